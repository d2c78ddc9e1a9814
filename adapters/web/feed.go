package web

// Analytics is what the routes for analysts work with.
type Analytics struct{}

func (s *Server) analystRoutes() {}
