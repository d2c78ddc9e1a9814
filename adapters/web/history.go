package web

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/readmodels"
)

// History is a seat's past, oldest first.
type History struct {
	History []readmodels.HistoryEntry `json:"history"`
}

type historyInput struct {
	ShowPath
	SeatID string `path:"seat"`
}

func (s *Server) historyRoutes() {
	route(s, "GET /admin/events/{id}/seats/{seat}/history", caseReaders, huma.Operation{
		OperationID: "getSeatHistory", Summary: "Replay a seat's history", Description: "It may lag by a moment.",
	}, func(ctx context.Context, _ caller, in *historyInput) (*body[History], error) {
		_, history, err := s.seatHistory(ctx, in.ShowID, in.SeatID)
		return &body[History]{History{history}}, err
	})
}

// seatHistory also returns the show's live map.
func (s *Server) seatHistory(ctx context.Context, showID, seatID string) (*readmodels.SeatMap, []readmodels.HistoryEntry, error) {
	m, err := s.Live.SeatMap(ctx, showID)
	if err != nil {
		return nil, nil, err
	}
	history, err := m.Origin(seatID)
	if err != nil {
		return nil, nil, err
	}
	moves, err := s.Views.SeatHistory(ctx, showID, seatID)
	if err != nil {
		return nil, nil, err
	}
	history = append(history, moves...)
	return m, history, s.Views.AddReasons(ctx, history)
}
