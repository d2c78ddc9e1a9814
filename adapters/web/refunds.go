package web

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain"
)

// Refund is money on its way back.
type Refund struct {
	ID       string `json:"refund_id"`
	Amount   int64  `json:"amount"`
	Currency string `json:"currency"`
}

func (s *Server) refundRoutes() {
	route(s, "POST /admin/orders/{id}/refunds", staff(domain.Support), huma.Operation{
		OperationID: "refundOrder", Summary: "Refund an order, some of its seats, or money under review", DefaultStatus: http.StatusCreated,
		Description: "The tickets are void and the seats on sale at once. The money stays owed until the processor confirms it.",
	}, func(ctx context.Context, c caller, in *amendInput[SeatsAndReason]) (*body[Refund], error) {
		r, err := s.Sales.Refund(ctx, c.meta(), in.OrderID, in.Body.SeatIDs, in.Body.Reason, in.Key)
		return &body[Refund]{Refund{ID: r.Refund.ID, Amount: r.Refund.Amount, Currency: r.Order.Currency}}, err
	})
}
