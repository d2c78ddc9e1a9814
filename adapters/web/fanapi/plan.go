package fanapi

import (
	"context"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/domain"
)

type planInput struct {
	web.ShowPath
	Version int `query:"version" minimum:"1" doc:"The latest version that the caller has heard of. The answer is of that version or a later one."`
}

var errPlanNotHere = domain.Refuse(domain.Unavailable, "this server does not have that version of the plan yet; try again in a moment")

func (a *showsAPI) planRoutes(s *web.Server) {
	web.Route(s, "GET /events/{id}/plan", web.Anyone, huma.Operation{
		OperationID: "getPlan", Summary: "Read where the seats are",
		Description: "It answers the current plan. That may be cached for long only if the address names its version.",
		Responses:   s.Responds(http.StatusOK, reflect.TypeFor[web.Geometry]()),
	}, func(ctx context.Context, _ web.Caller, in *planInput) (*huma.StreamResponse, error) {
		encoded, err := a.plans.Latest(ctx, in.ShowID, in.Version)
		if err != nil {
			return nil, err
		}
		if encoded.Version < in.Version {
			return nil, errPlanNotHere
		}
		return web.Raw(func(w http.ResponseWriter, r *http.Request) {
			h := w.Header()
			h.Set("Vary", a.origins.Vary("Accept-Encoding"))
			h.Set("Cache-Control", "public, max-age=5, stale-if-error=86400")
			if in.Version == encoded.Version {
				h.Set("Cache-Control", "public, max-age=3600, stale-if-error=86400")
			}
			h.Set("ETag", encoded.ETag)
			encoded.ServeHTTP(w, r)
		}), nil
	})
}
