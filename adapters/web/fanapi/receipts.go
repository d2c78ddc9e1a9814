package fanapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/language"
	"onsale/adapters/web"
	"onsale/domain/shop"
)

func (a *ordersAPI) receiptRoute(s *web.Server, seller func() shop.Seller) {
	web.Route(s, "GET /orders/{id}/receipt", web.FansByLink, huma.Operation{
		OperationID: "getReceipt", Summary: "Read an order's receipt and credit notes, as a printable page",
		Description: "Only for the fan who paid. A browser that has not signed in is sent to do so.", Responses: web.Sends("text/html"),
	}, func(ctx context.Context, c web.Caller, in *web.OrderPath) (*huma.StreamResponse, error) {
		if err := a.owners.checkOwner(ctx, c, in.OrderID); err != nil {
			return nil, err
		}
		order, err := a.sales.Paperwork(ctx, in.OrderID)
		if err != nil {
			return nil, err
		}
		return web.SendReceipt(language.Of(c.Request), seller(), &order)
	})
}
