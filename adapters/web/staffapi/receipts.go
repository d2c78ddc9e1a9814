package staffapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
)

func (a *ordersAPI) receiptRoute(s *web.Server) {
	web.Route(s, "GET /admin/orders/{id}/receipt", caseReaders, huma.Operation{
		OperationID: "getReceiptAsStaff", Summary: "Read an order's receipt and credit notes, as the fan's printable page", Responses: web.Sends("text/html"),
	}, func(ctx context.Context, _ web.Caller, in *web.OrderPath) (*huma.StreamResponse, error) {
		return web.SendReceipt(a.sales.PaperworkForStaff(ctx, in.OrderID))
	})
}
