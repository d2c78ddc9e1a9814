package staffapi

import (
	"context"
	"net/http"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/domain"
	"onsale/readmodels"
)

// timelinePage bounds the entries and seats in one answer. A stadium that sold out
// with no seat changing hands takes some 225,000.
const timelinePage = 400_000

// TimelinePage is a stretch of a show's past.
type TimelinePage struct {
	CreatedAt time.Time                `json:"created_at"`
	Now       time.Time                `json:"now"`
	Initial   string                   `json:"initial,omitempty" doc:"The first letter of each seat's status at the show's creation. A seat that was added later is b. Only the first page has it."`
	Plans     []readmodels.PlanVersion `json:"plans" doc:"The plan's versions. Seats are numbered by the last, so start again if this list grows between pages."`
	readmodels.Changes
	More bool `json:"more" doc:"Another page is ready."`
}

type staffSeatsInput struct {
	web.SectionQuery
	AtVersion int64  `query:"at_version" minimum:"1" doc:"The map after this version of the show's stream."`
	At        string `query:"at" doc:"The map at this instant."`
}

type timelineInput struct {
	web.ShowPath
	After int64 `query:"after" minimum:"0" doc:"The up_to of the page before."`
}

func (a *consoleAPI) replayRoutes(s *web.Server) {
	web.Route(s, "GET /admin/events/{id}/seats", allStaff, huma.Operation{
		OperationID: "getSeatsAsStaff", Summary: "Read the seat map, now or as it stood", Responses: s.Responds(http.StatusOK, reflect.TypeFor[web.SeatMap]()),
	}, a.staffSeats)

	web.Route(s, "GET /admin/events/{id}/timeline", allStaff, huma.Operation{
		OperationID: "getTimeline", Summary: "Read every change to the seat map, to play it back",
		Description: "Start from 'initial' and apply each entry up to an instant. A held seat is then free if its deadline, " +
			"with every later extension added, is not after that instant.",
		Responses: s.Responds(http.StatusOK, reflect.TypeFor[TimelinePage]()),
	}, a.timeline)
}

func (a *consoleAPI) staffSeats(ctx context.Context, _ web.Caller, in *staffSeatsInput) (*huma.StreamResponse, error) {
	m, err := a.live.SeatMap(ctx, in.ShowID)
	if err != nil {
		return nil, err
	}
	at, err := web.Instant("at", in.At)
	switch {
	case err != nil:
		return nil, err
	case in.At != "" && in.AtVersion != 0:
		return nil, domain.Refuse(domain.Invalid, "give at or at_version, not both")
	case in.At == "" && in.AtVersion == 0:
		span, err := m.Span(a.now(), in.Section)
		return a.maps.ForStaff(span, false), err
	}
	then, err := a.mapAt(ctx, in.ShowID, m, readmodels.Moment{Version: in.AtVersion, Time: at})
	if err != nil {
		return nil, err
	}
	span, err := then.Span(in.Section)
	return a.maps.ForStaff(span, true), err
}

func (a *consoleAPI) mapAt(ctx context.Context, showID string, m *readmodels.SeatMap, at readmodels.Moment) (readmodels.Snapshot, error) {
	timeline, err := a.timelines.Of(ctx, showID, m)
	if err != nil {
		return readmodels.Snapshot{}, err
	}
	return timeline.At(at)
}

func (a *consoleAPI) timeline(ctx context.Context, _ web.Caller, in *timelineInput) (*huma.StreamResponse, error) {
	m, err := a.live.SeatMap(ctx, in.ShowID)
	if err != nil {
		return nil, err
	}
	now := a.now()
	timeline, err := a.timelines.Of(ctx, in.ShowID, m)
	if err != nil {
		return nil, err
	}
	page := TimelinePage{CreatedAt: timeline.CreatedAt(), Now: now, Plans: timeline.Plans(), Changes: timeline.Changes(in.After, timelinePage)}
	if page.More = page.UpTo < timeline.Version(); in.After == 0 {
		page.Initial = readmodels.Letters(timeline.Initial())
	}
	return web.Compressed(page), nil
}
