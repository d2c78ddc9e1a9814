package staffapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/readmodels"
	"onsale/readmodels/support"
)

// SeatStory is a seat's past in plain words.
type SeatStory struct {
	Seat  web.SeatView        `json:"seat" doc:"As it stands now."`
	Lines []support.StoryLine `json:"timeline" doc:"Oldest first."`
	Then  *support.SeatThen   `json:"then,omitempty" doc:"Given with 'at'."`
}

type seatStoryInput struct {
	web.ShowPath
	SeatID string `path:"seat"`
	At     string `query:"at" doc:"An instant to ask about."`
}

func (a *consoleAPI) seatStoryRoute(s *web.Server) {
	web.Route(s, "GET /admin/events/{id}/seats/{seat}/story", caseReaders, huma.Operation{
		OperationID: "getSeatStory", Summary: "Read a seat's history in plain words, and who had it at a moment",
		Description: "A lost race leaves no event: ask who had the seat then. It may lag by a moment.",
	}, a.seatStory)
}

func (a *consoleAPI) seatStory(ctx context.Context, _ web.Caller, in *seatStoryInput) (*web.Body[SeatStory], error) {
	at, err := web.Instant("at", in.At)
	if err != nil {
		return nil, err
	}
	m, history, err := a.seatHistory(ctx, in.ShowID, in.SeatID)
	if err != nil {
		return nil, err
	}
	now := m.Snapshot(a.now(), nil)
	i, _ := now.Plan.Index(in.SeatID) // it has a history
	story := SeatStory{Seat: web.StaffSeatViewOf(&now, i), Lines: support.SeatLines(in.ShowID, history)}
	if in.At != "" {
		then, err := a.mapAt(ctx, in.ShowID, m, readmodels.Moment{Time: at})
		if err != nil {
			return nil, err
		}
		zone := readmodels.Zone(now.Settings.TimeZone)
		story.Then = new(support.SeatNotYetAdded(zone, at))
		if i, ok := then.Plan.Index(in.SeatID); ok {
			story.Then = new(support.SeatAt(zone, history, then.Seats[i], then.Version, at))
		}
	}
	return web.Reply(story), nil
}
