package fanapi

import (
	"context"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/projections"
)

// showsAPI tells anyone about shows and their plans.
type showsAPI struct {
	origins web.Origins
	live    *projections.Live
	now     func() time.Time
	sandbox bool
	plans   *web.Plans
}

// cached is an answer that browsers and a CDN may keep for a while.
type cached[T any] struct {
	CacheControl string `header:"Cache-Control"`
	Body         T
}

const cacheBriefly = "public, max-age=5, stale-if-error=300"

func (a *showsAPI) showRoutes(s *web.Server) {
	web.Route(s, "GET /events/{id}", web.Anyone, huma.Operation{OperationID: "getShow", Summary: "Read a show"},
		func(ctx context.Context, _ web.Caller, in *web.ShowPath) (*cached[web.ShowNow], error) {
			details, err := a.live.Details(ctx, in.ShowID)
			if err != nil {
				return nil, err
			}
			details.Description = a.live.Description(ctx, details)
			return &cached[web.ShowNow]{cacheBriefly, web.ShowNowOf(details, a.sandbox)}, nil
		})
}
