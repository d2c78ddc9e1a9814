package fanapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// Orders is a fan's orders and places on waitlists, newest first.
type Orders struct {
	Orders    []readmodels.OrderSummary  `json:"orders"`
	Waitlists []readmodels.WaitlistPlace `json:"waitlists"`
}

func (a *ordersAPI) orderListRoute(s *web.Server) {
	web.Route(s, "GET /orders", web.Fans, huma.Operation{
		OperationID: "listOrders", Summary: "List your orders and your places on waitlists",
		Description: "It leaves out holds that ended unpaid, and may lag by a moment.",
	}, func(ctx context.Context, c web.Caller, in *web.ShowFilter) (*web.Body[Orders], error) {
		if err := domain.CheckText("show", in.ShowID, show.MaxNameLength); err != nil {
			return nil, err
		}
		ids, err := a.owners.idsOf(ctx, c)
		if err != nil {
			return nil, err
		}
		if !a.live.MayHaveOrders(ctx, ids, in.ShowID) { // as for nearly everyone in a line
			return web.Reply(Orders{[]readmodels.OrderSummary{}, []readmodels.WaitlistPlace{}}), nil
		}
		a.guard.NoteLanguage(c)
		orders, err := a.views.FanOrders(ctx, ids, in.ShowID)
		if err != nil {
			return nil, err
		}
		places, err := a.views.FanWaitlists(ctx, ids, in.ShowID)
		return web.Reply(Orders{orders, places}), err
	})
}
