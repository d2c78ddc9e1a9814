package web

// Office is what the routes about staff and personal data work with.
type Office struct{}

func (s *Server) officeRoutes() {}
