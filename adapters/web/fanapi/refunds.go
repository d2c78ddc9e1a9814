package fanapi

import (
	"context"
	"net/http"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/domain"
	"onsale/domain/show"
)

// OwnRefundRequest says which tickets a buyer gives back.
type OwnRefundRequest struct {
	SeatIDs []string `json:"seat_ids,omitempty" minItems:"1" maxItems:"100" doc:"Default: every ticket that can be refunded."`
}

// OwnRefund is money on its way back to a buyer.
type OwnRefund struct {
	ID       string           `json:"refund_id"`
	State    show.RefundState `json:"state" enum:"owed,pending,paid,failed,disputed"`
	Amount   int64            `json:"amount"`
	Currency string           `json:"currency"`
	Order    web.Order        `json:"order" doc:"As it stands afterwards."`
}

type refundInput struct {
	web.OrderPath
	web.Idempotent
	Body *OwnRefundRequest
}

func (a *ordersAPI) refundRoute(s *web.Server) {
	web.Route(s, "POST /orders/{id}/refund", web.Fans, huma.Operation{
		OperationID: "refundOwnTickets", Summary: "Refund your own tickets, while the show's refund window is open", DefaultStatus: http.StatusCreated,
		Description: "Fees are paid back too. Tickets that are used or that another fan holds are not refunded.",
	}, a.refund)
}

func (a *ordersAPI) refund(ctx context.Context, c web.Caller, in *refundInput) (*web.Body[OwnRefund], error) {
	if err := a.owners.checkOwner(ctx, c, in.OrderID); err != nil {
		return nil, err
	}
	if in.Body == nil {
		in.Body = &OwnRefundRequest{}
	}
	key := domain.NewIdempotencyKey("own refund "+in.OrderID, in.Key, slices.Sorted(slices.Values(in.Body.SeatIDs)))
	a.guard.SaveLanguage(ctx, c)
	r, err := a.window.Refund(ctx, c.Meta(), show.RefundOwn{OrderID: in.OrderID, SeatIDs: in.Body.SeatIDs, Key: key})
	if err != nil {
		return nil, err
	}
	order, err := a.orderOf(ctx, r.Order)
	return web.Reply(OwnRefund{ID: r.Refund.ID, State: r.Refund.State, Amount: r.Refund.Amount, Currency: r.Order.Currency, Order: order}), err
}

// refundable returns nil unless the buyer can refund some of the order now.
func (a *ordersAPI) refundable(ctx context.Context, o *show.Order, l *show.Listing) (*web.Refundable, error) {
	if len(o.Tickets) == 0 { // as for every hold, which need not pay for the making of a refusal
		return nil, nil
	}
	tickets, err := a.window.Refundable(ctx, o, l)
	if err != nil || len(tickets) == 0 {
		return nil, err
	}
	return &web.Refundable{Until: web.AfterSaleOf(l).RefundsUntil, SeatIDs: show.SeatIDs(tickets), Amount: o.RefundFor(tickets)}, nil
}
