package staffapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/language"
	"onsale/adapters/web"
	"onsale/domain/shop"
)

func (a *ordersAPI) receiptRoute(s *web.Server, seller func() shop.Seller) {
	web.Route(s, "GET /admin/orders/{id}/receipt", caseReaders, huma.Operation{
		OperationID: "getReceiptAsStaff", Summary: "Read an order's receipt and credit notes, as the fan's printable page", Responses: web.Sends("text/html"),
		Description: "It is in English, unless ?lang= names another language.",
	}, func(ctx context.Context, c web.Caller, in *web.OrderPath) (*huma.StreamResponse, error) {
		order, err := a.sales.PaperworkForStaff(ctx, in.OrderID)
		if err != nil {
			return nil, err
		}
		l, _ := language.Named(c.Request.URL.Query().Get(language.Parameter))
		return web.SendReceipt(l, seller(), &order)
	})
}
