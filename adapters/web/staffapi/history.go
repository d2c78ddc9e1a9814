package staffapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/domain/door"
	"onsale/readmodels"
)

// History is a seat's past, oldest first.
type History struct {
	History []readmodels.HistoryEntry `json:"history"`
}

type historyInput struct {
	web.ShowPath
	SeatID string `path:"seat"`
}

func (a *consoleAPI) historyRoutes(s *web.Server) {
	web.Route(s, "GET /admin/events/{id}/seats/{seat}/history", caseReaders, huma.Operation{
		OperationID: "getSeatHistory", Summary: "Replay a seat's history", Description: "It may lag by a moment.",
	}, func(ctx context.Context, _ web.Caller, in *historyInput) (*web.Body[History], error) {
		_, history, err := a.seatHistory(ctx, in.ShowID, in.SeatID)
		return web.Reply(History{history}), err
	})
}

// seatHistory also returns the show's live map.
func (a *consoleAPI) seatHistory(ctx context.Context, showID, seatID string) (*readmodels.SeatMap, []readmodels.HistoryEntry, error) {
	m, err := a.live.SeatMap(ctx, showID)
	if err != nil {
		return nil, nil, err
	}
	history, err := a.views.SeatHistory(ctx, m, showID, seatID)
	if err != nil {
		return nil, nil, err
	}
	var steps []door.Step
	err = a.live.ReadDoorIfUsed(ctx, showID, func(d *door.Door, t *door.Tickets) { steps = readmodels.StepsForSeat(d, t, seatID) })
	if err != nil || len(steps) == 0 {
		return m, history, err
	}
	history = readmodels.WithDoorSteps(history, steps)
	return m, history, a.views.AddReasons(ctx, history)
}
