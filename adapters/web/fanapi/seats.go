package fanapi

import (
	"context"
	"net/http"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/internal/ratelimit"
	"onsale/adapters/web"
	"onsale/adapters/web/live"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/projections"
)

// seatsAPI serves the seat map, once or live.
type seatsAPI struct {
	live      *projections.Live
	maps      *web.SeatMaps
	hub       *live.Hub
	unlocked  web.PhaseCheck
	admit     web.PassCheck
	now       func() time.Time
	publicURL string
	origins   web.Origins
	seatsRead *ratelimit.Limiter // in thousands, by fan
}

var errTooManyMaps = domain.RefuseFor(2*time.Second, "you are reading the map too often; read one section, or watch /live for what changes")

func (a *seatsAPI) seatRoutes(s *web.Server) {
	web.Route(s, "GET /events/{id}/seats", web.InPhase(a.unlocked).WithPass(a.admit), huma.Operation{
		OperationID: "getSeats", Summary: "Read the seat map", Responses: s.Responds(http.StatusOK, reflect.TypeFor[web.SeatMap]()),
	}, func(ctx context.Context, c web.Caller, in *web.SectionQuery) (*huma.StreamResponse, error) {
		m, err := a.live.SeatMap(ctx, in.ShowID)
		if err != nil {
			return nil, err
		}
		span, err := m.Span(a.now(), in.Section)
		if err != nil {
			return nil, err
		}
		if !a.seatsRead.AllowN(c.Fan.ID, (len(span.Seats)+999)/1000) {
			return nil, errTooManyMaps
		}
		return a.maps.ForFans(span, show.PresaleOf(c.PhaseID))
	})
}
