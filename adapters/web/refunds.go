package web

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain"
)

// RefundRequest names what to refund, and why.
type RefundRequest struct {
	SeatIDs []string `json:"seat_ids,omitempty" doc:"Default: every seat that still has a ticket."`
	Reason  string   `json:"reason"`
}

// Refund is money on its way back.
type Refund struct {
	ID       string `json:"refund_id"`
	Amount   int64  `json:"amount"`
	Currency string `json:"currency"`
}

type refundInput struct {
	OrderPath
	Idempotent
	Body RefundRequest
}

func (s *Server) refundRoutes() {
	route(s, "POST /admin/orders/{id}/refunds", staff(domain.Support), huma.Operation{
		OperationID: "refundOrder", Summary: "Refund an order, or some of its seats", DefaultStatus: http.StatusCreated,
		Description: "The tickets are void and the seats on sale at once. The money stays owed until the processor confirms it.",
	}, func(ctx context.Context, c caller, in *refundInput) (*body[Refund], error) {
		r, err := s.Sales.Refund(ctx, c.meta(), in.OrderID, in.Body.SeatIDs, in.Body.Reason, in.Key)
		return &body[Refund]{Refund{ID: r.Refund.ID, Amount: r.Refund.Amount, Currency: r.Order.Currency}}, err
	})
}
