package web

import "github.com/danielgtaylor/huma/v2"

// Schemas has the type behind each schema of the routes that are registered.
func (s *Server) Schemas() huma.Registry { return s.api.OpenAPI().Components.Schemas }
