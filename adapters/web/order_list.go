package web

import (
	"context"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// Orders is a fan's orders and places on waitlists, newest first.
type Orders struct {
	Orders    []readmodels.OrderSummary  `json:"orders"`
	Waitlists []readmodels.WaitlistPlace `json:"waitlists"`
}

type ordersInput struct {
	ShowID string `query:"show" doc:"Only this show's."`
}

func (s *Server) orderListRoute() {
	route(s, "GET /orders", fans, huma.Operation{
		OperationID: "listOrders", Summary: "List your orders and your places on waitlists",
		Description: "It leaves out holds that ended unpaid, and may lag by a moment.",
	}, func(ctx context.Context, c caller, in *ordersInput) (*body[Orders], error) {
		if err := domain.CheckText("show", in.ShowID, show.MaxNameLength); err != nil {
			return nil, err
		}
		ids, err := s.idsOf(ctx, c)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(ids, func(id string) bool { return s.Live.MayHaveOrders(id, in.ShowID) }) { // as for nearly everyone in a line
			return &body[Orders]{Orders{[]readmodels.OrderSummary{}, []readmodels.WaitlistPlace{}}}, nil
		}
		orders, err := s.Views.FanOrders(ctx, ids, in.ShowID)
		if err != nil {
			return nil, err
		}
		places, err := s.Views.FanWaitlists(ctx, ids, in.ShowID)
		return &body[Orders]{Orders{orders, places}}, err
	})
}
