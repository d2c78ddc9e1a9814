package web

import (
	"time"

	"onsale/domain/show"
)

// OrderRecord is an order as staff see it. It has no ticket's code.
type OrderRecord struct {
	ID           string            `json:"order_id"`
	ShowID       string            `json:"show_id"`
	FanID        string            `json:"fan_id"`
	Status       show.OrderStatus  `json:"status"`
	Origin       show.Origin       `json:"origin,omitempty" enum:"waitlist,complimentary"`
	ReviewReason show.ReviewReason `json:"review_reason,omitempty" enum:"lost_seats,mismatch"`
	SeatIDs      []string          `json:"seat_ids"`
	Amount       int64             `json:"amount"`
	Discount     int64             `json:"discount"`
	Refunded     int64             `json:"refunded_amount" doc:"Paid back, or on its way."`
	Owed         int64             `json:"owed_amount" doc:"The part of refunded_amount that the processor has not confirmed."`
	Currency     string            `json:"currency"`
	HeldAt       time.Time         `json:"held_at"`
	HeldUntil    time.Time         `json:"held_until"`
	Payments     []PaymentRecord   `json:"payments"`
	Tickets      []TicketRecord    `json:"tickets"`
	Refunds      []RefundRecord    `json:"refunds"`
}

// PaymentRecord is an attempt to pay.
type PaymentRecord struct {
	ID        string            `json:"attempt_id"`
	State     show.AttemptState `json:"state" enum:"open,succeeded,declined,abandoned"`
	Amount    int64             `json:"amount"`
	Currency  string            `json:"currency"`
	Processor string            `json:"processor"`
	Reference string            `json:"reference" doc:"The processor's own name for it."`
	StartedAt time.Time         `json:"started_at"`
	EndedAt   time.Time         `json:"ended_at,omitzero" required:"false"`
}

// TicketRecord is a ticket, live or void.
type TicketRecord struct {
	ID     string `json:"id"`
	SeatID string `json:"seat_id"`
	Price  int64  `json:"price"`
	Void   bool   `json:"void"`
}

// RefundRecord is a refund and how it stands.
type RefundRecord struct {
	ID        string           `json:"refund_id"`
	State     show.RefundState `json:"state" enum:"owed,pending,paid,failed"`
	Amount    int64            `json:"amount"`
	Cause     show.RefundCause `json:"cause" enum:"staff,lost_seats,paid_twice,cheaper_seats,show_cancelled,at_processor"`
	Reference string           `json:"reference"`
	OrderedAt time.Time        `json:"ordered_at"`
	Outside   bool             `json:"outside,omitempty" doc:"Staff paid it by other means."`
}

func recordOf(o show.Order) OrderRecord {
	r := OrderRecord{
		ID: o.ID, ShowID: show.Of(o.ID), FanID: o.FanID, Status: o.Status, Origin: o.Origin, SeatIDs: o.SeatIDs,
		Amount: o.Amount, Discount: o.Discount, Refunded: o.Refunded(), Owed: o.Owed(), Currency: o.Currency, HeldAt: o.HeldAt, HeldUntil: o.HeldUntil,
		Payments: []PaymentRecord{}, Tickets: []TicketRecord{}, Refunds: []RefundRecord{},
	}
	if o.Review != nil {
		r.ReviewReason = o.Review.Reason
	}
	for _, a := range o.Attempts {
		r.Payments = append(r.Payments, PaymentRecord{a.ID, a.State, a.Amount, a.Currency, a.Processor, a.Reference, a.StartedAt, a.EndedAt})
	}
	for _, t := range o.Tickets {
		r.Tickets = append(r.Tickets, TicketRecord{t.ID, t.SeatID, t.Price, t.Void})
	}
	for _, refund := range o.Refunds {
		r.Refunds = append(r.Refunds, RefundRecord{refund.ID, refund.State, refund.Amount, refund.Cause, refund.Reference, refund.OrderedAt, refund.Outside})
	}
	return r
}
