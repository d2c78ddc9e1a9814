package staffapi

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands/writer"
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

// RefundTerms says what to refund: tickets, or an amount.
type RefundTerms struct {
	SeatIDs []string    `json:"seat_ids,omitempty" doc:"Default: every seat that still has a ticket."`
	KeepFee bool        `json:"keep_fee,omitempty" doc:"The tickets' fees, with the tax on them, are not paid back."`
	Amount  GivenAmount `json:"amount,omitzero" required:"false" doc:"Alone, for goodwill: it voids no ticket, and is taken off later refunds."`
}

// GivenAmount tells an amount that is left out from one that is null. A form's blank field is null, and
// must not turn goodwill into a refund of every ticket.
type GivenAmount struct {
	given bool
	minor int64
}

// UnmarshalJSON reads null as 0.
func (a *GivenAmount) UnmarshalJSON(text []byte) error {
	a.given = true
	return json.Unmarshal(text, &a.minor)
}

// MarshalJSON is for the digest of a request.
func (a GivenAmount) MarshalJSON() ([]byte, error) { return json.Marshal(a.minor) }

// Schema is for huma.
func (GivenAmount) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeInteger, Format: "int64"}
}

// RefundRequest is a refund and why it is made.
type RefundRequest struct {
	RefundTerms
	Reason string `json:"reason"`
}

func (t RefundTerms) command(orderID, idempotencyKey string) (writer.Command[*show.Show, show.Repayment], error) {
	var request any = slices.Sorted(slices.Values(t.SeatIDs)) // the digest of a plain refund is stored
	if t.KeepFee || t.Amount.given {
		request = []any{request, t.KeepFee, t.Amount.minor}
	}
	key := domain.NewIdempotencyKey("refund "+orderID, idempotencyKey, request)
	switch {
	case !t.Amount.given:
		return show.RefundSeats{OrderID: orderID, SeatIDs: t.SeatIDs, KeepFee: t.KeepFee, Key: key}, nil
	case t.SeatIDs != nil || t.KeepFee:
		return nil, domain.Refuse(domain.Invalid, "amount is for goodwill, which voids no ticket; send it without seat_ids and keep_fee")
	}
	return show.RefundGoodwill{OrderID: orderID, Amount: t.Amount.minor, Key: key}, nil
}

func refundOf(o *show.Order, r show.Refund) Refund {
	return Refund{ID: r.ID, State: r.State, Amount: r.Amount, Currency: o.Attempt(r.AttemptID).Currency, Reason: r.Reason, ReasonText: support.WhyUnpaid(r)}
}

func (a *ordersAPI) refundRoutes(s *web.Server) {
	web.Route(s, "POST /admin/orders/{id}/refunds", web.Staff(domain.Support), huma.Operation{
		OperationID: "refundOrder", Summary: "Refund an order, some of its seats, an amount as goodwill, or money under review", DefaultStatus: http.StatusCreated,
		Description: "The tickets are void and the seats on sale at once. The money stays owed until the processor confirms it.",
	}, func(ctx context.Context, c web.Caller, in *amendInput[RefundRequest]) (*web.Body[Refund], error) {
		command, err := in.Body.command(in.OrderID, in.Key)
		if err != nil {
			return nil, err
		}
		r, err := a.sales.Refund(ctx, c.Meta(), in.OrderID, in.Body.Reason, command)
		if err != nil {
			return nil, err
		}
		return web.Reply(refundOf(&r.Order, r.Refund)), nil
	})
}
