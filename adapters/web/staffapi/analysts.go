package staffapi

import (
	"context"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/files/export"
	"onsale/adapters/messaging/eventschema"
	"onsale/adapters/web"
	"onsale/projections"
	"onsale/readmodels"
)

// analystsAPI gives out the events, as a feed and as exports.
type analystsAPI struct {
	feed     *readmodels.Feed
	exports  export.Store
	live     *projections.Live
	guard    *web.Guard
	recorder web.Recorder
}

func (a *analystsAPI) analystRoutes(s *web.Server) {
	a.feedRoute(s, streamReaders)
	a.exportRoutes(s, streamReaders)

	reference := sync.OnceValues(eventschema.Document)
	web.Route(s, "GET /events.schema.json", web.Anyone, huma.Operation{
		OperationID: "getEventSchema", Summary: "Read the JSON Schema of every event type", Responses: web.Sends("application/schema+json"),
	}, func(context.Context, web.Caller, *struct{}) (*huma.StreamResponse, error) {
		document, err := reference()
		return web.SendBytes("application/schema+json", document), err
	})
}
