package staffapi

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels/support"
)

// Refund is money on its way back, and how it stands.
type Refund struct {
	ID         string           `json:"refund_id"`
	State      show.RefundState `json:"state" enum:"owed,pending,paid,failed,disputed" doc:"A disputed one is not paid: the fan's bank has taken the money back."`
	Amount     int64            `json:"amount"`
	Currency   string           `json:"currency" doc:"The payment's, which may not be the order's."`
	Reason     string           `json:"reason,omitempty" doc:"The processor's code for why it is pending or has failed."`
	ReasonText string           `json:"reason_text,omitempty" doc:"The same for a person."`
}

func refundOf(o *show.Order, r show.Refund) Refund {
	return Refund{ID: r.ID, State: r.State, Amount: r.Amount, Currency: o.Attempt(r.AttemptID).Currency, Reason: r.Reason, ReasonText: support.WhyUnpaid(r)}
}

func (a *ordersAPI) refundRoutes(s *web.Server) {
	web.Route(s, "POST /admin/orders/{id}/refunds", web.Staff(domain.Support), huma.Operation{
		OperationID: "refundOrder", Summary: "Refund an order, some of its seats, or money under review", DefaultStatus: http.StatusCreated,
		Description: "The tickets are void and the seats on sale at once. The money stays owed until the processor confirms it.",
	}, func(ctx context.Context, c web.Caller, in *amendInput[SeatsAndReason]) (*web.Body[Refund], error) {
		r, err := a.sales.Refund(ctx, c.Meta(), in.OrderID, in.Body.SeatIDs, in.Body.Reason, in.Key)
		if err != nil {
			return nil, err
		}
		return web.Reply(refundOf(&r.Order, r.Refund)), nil
	})
}
