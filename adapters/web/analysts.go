package web

import (
	"context"
	"net/http"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"onsale/adapters/eventschema"
	"onsale/adapters/export"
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

// sendBytes answers with a body that is encoded already.
func sendBytes(mediaType string, content []byte) *huma.StreamResponse {
	return raw(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", mediaType)
		_, _ = w.Write(content) // it fails only if the client has gone
	})
}

// sends documents an answer that has no schema of its own.
func sends(mediaTypes ...string) map[string]*huma.Response {
	content := map[string]*huma.MediaType{}
	for _, mediaType := range mediaTypes {
		content[mediaType] = &huma.MediaType{}
	}
	return map[string]*huma.Response{"200": {Description: http.StatusText(http.StatusOK), Content: content}}
}

// atMost refuses a route's requests while this node is serving n of them.
func atMost(n int, what string) huma.Middlewares {
	serving := make(chan struct{}, n)
	return huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
		select {
		case serving <- struct{}{}:
			defer func() { <-serving }()
			next(ctx)
		default:
			r, w := humago.Unwrap(ctx)
			writeProblem(r.Context(), w, domain.Refuse(domain.Overloaded, "this server is busy with %d %s; try again in a moment", n, what))
		}
	}}
}
