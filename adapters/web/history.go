package web

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain"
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
	route(s, "GET /admin/events/{id}/seats/{seat}/history", staff(domain.Support, domain.Auditor), huma.Operation{
		OperationID: "getSeatHistory", Summary: "Replay a seat's history", Description: "It may lag by a moment.",
	}, func(ctx context.Context, _ caller, in *historyInput) (*body[History], error) {
		m, err := s.Live.SeatMap(ctx, in.ShowID)
		if err != nil {
			return nil, err
		}
		history, err := m.Origin(in.SeatID)
		if err != nil {
			return nil, err
		}
		moves, err := s.Views.SeatHistory(ctx, in.ShowID, in.SeatID)
		if err != nil {
			return nil, err
		}
		history = append(history, moves...)
		return &body[History]{History{history}}, s.Views.AddReasons(ctx, history)
	})
}
