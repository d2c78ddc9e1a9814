package web

func (s *Server) signInRoutes() {}
