package web

import (
	"context"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/files/export"
	"onsale/adapters/messaging/eventschema"
	"onsale/domain"
	"onsale/readmodels"
)

// Analytics is what the routes for analysts work with.
type Analytics struct {
	Feed    *readmodels.Feed
	Exports export.Store
}

func (s *Server) analystRoutes() {
	readers := staff(domain.Analyst, domain.Auditor)
	s.feedRoute(readers)
	s.exportRoute(readers)

	reference := sync.OnceValues(eventschema.Document)
	route(s, "GET /events.schema.json", anyone, huma.Operation{
		OperationID: "getEventSchema", Summary: "Read the JSON Schema of every event type", Responses: sends("application/schema+json"),
	}, func(context.Context, caller, *struct{}) (*huma.StreamResponse, error) {
		document, err := reference()
		return sendBytes("application/schema+json", document), err
	})
}
