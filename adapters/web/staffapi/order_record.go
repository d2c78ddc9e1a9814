package staffapi

import (
	"time"

	"onsale/adapters/web"
	"onsale/domain/show"
	"onsale/readmodels"
)

// OrderRecord is an order as staff see it. It has no ticket's code.
type OrderRecord struct {
	ID           string            `json:"order_id"`
	ShowID       string            `json:"show_id"`
	FanID        string            `json:"fan_id"`
	Status       show.OrderStatus  `json:"status"`
	Origin       show.Origin       `json:"origin,omitempty" enum:"waitlist,complimentary,box_office"`
	Presale      string            `json:"presale,omitempty" doc:"The id of the presale in which it was held."`
	ReviewReason show.ReviewReason `json:"review_reason,omitempty" enum:"lost_seats,mismatch"`
	SeatIDs      []string          `json:"seat_ids"`
	Items        []web.Item        `json:"items" doc:"One for each of seat_ids."`
	Amount       int64             `json:"amount"`
	Discount     int64             `json:"discount"`
	Refunded     int64             `json:"refunded_amount" doc:"Paid back, or on its way. Refunds in another currency, and disputed ones, are left out."`
	Owed         int64             `json:"owed_amount" doc:"The part of refunded_amount that the processor has not confirmed."`
	Currency     string            `json:"currency"`
	HeldAt       time.Time         `json:"held_at"`
	HeldUntil    time.Time         `json:"held_until"`
	Payments     []PaymentRecord   `json:"payments"`
	Tickets      []TicketRecord    `json:"tickets"`
	Transfers    []TransferRecord  `json:"transfers,omitempty" doc:"Every offer of its tickets, oldest first."`
	Refunds      []RefundRecord    `json:"refunds"`
	Disputes     []DisputeRecord   `json:"disputes"`
	web.Paperwork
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
	ID       string               `json:"id"`
	SeatID   string               `json:"seat_id"`
	Price    int64                `json:"price"`
	Void     bool                 `json:"void"`
	Used     *readmodels.DoorScan `json:"used,omitempty" doc:"The entry made with this ticket, or with one before or after it for the same place. Only reading the order and the search give it."`
	HolderID string               `json:"holder_id" doc:"The fan who gets its code. Money goes back to the order's fan."`
}

// TransferRecord is the offer of a ticket from one fan to another.
type TransferRecord struct {
	ID          string             `json:"transfer_id"`
	TicketID    string             `json:"ticket_id" doc:"The one that was offered."`
	FromID      string             `json:"from_fan_id"`
	ToID        string             `json:"to_fan_id"`
	State       show.TransferState `json:"state" enum:"open,accepted,taken_back,declined,overtaken"`
	OfferedAt   time.Time          `json:"offered_at"`
	EndedAt     time.Time          `json:"ended_at,omitzero" required:"false"`
	NewTicketID string             `json:"new_ticket_id,omitempty" doc:"Once it is accepted."`
}

// RefundRecord is a refund and how it stands.
type RefundRecord struct {
	Refund
	Cause     show.RefundCause `json:"cause" enum:"staff,fan,bulk,goodwill,lost_seats,paid_twice,cheaper_seats,show_cancelled,at_processor"`
	Reference string           `json:"reference"`
	OrderedAt time.Time        `json:"ordered_at"`
	Outside   bool             `json:"outside,omitempty" doc:"Staff paid it by other means."`
}

// DisputeRecord is a fan asking their bank for a payment back.
type DisputeRecord struct {
	ID        string            `json:"dispute_id" doc:"The processor's own name for it."`
	AttemptID string            `json:"attempt_id"`
	State     show.DisputeState `json:"state" enum:"open,won,lost" doc:"The money comes back only if it is won."`
	Amount    int64             `json:"amount"`
	Currency  string            `json:"currency"`
	Reason    string            `json:"reason" doc:"The processor's code for what the fan told their bank."`
	OpenedAt  time.Time         `json:"opened_at"`
	ClosedAt  time.Time         `json:"closed_at,omitzero" required:"false"`
}

func recordOf(o show.Order) OrderRecord {
	r := OrderRecord{
		ID: o.ID, ShowID: show.Of(o.ID), FanID: o.FanID, Status: o.Status, Origin: o.Origin, Presale: o.Presale, SeatIDs: o.Items.SeatIDs(), Items: web.ItemsOf(o.Items),
		Amount: o.Amount, Discount: o.Discount, Refunded: o.Refunded(), Owed: o.Owed(), Currency: o.Currency, HeldAt: o.HeldAt, HeldUntil: o.HeldUntil,
		Payments: []PaymentRecord{}, Tickets: []TicketRecord{}, Refunds: []RefundRecord{}, Disputes: []DisputeRecord{},
		Paperwork: web.PaperworkOf(&o, "/admin"),
	}
	if o.Review != nil {
		r.ReviewReason = o.Review.Reason
	}
	for _, a := range o.Attempts {
		r.Payments = append(r.Payments, PaymentRecord{a.ID, a.State, a.Amount, a.Currency, a.Processor, a.Reference, a.StartedAt, a.EndedAt})
	}
	for _, t := range o.Tickets {
		r.Tickets = append(r.Tickets, TicketRecord{ID: t.ID, SeatID: t.SeatID, Price: t.Total, Void: t.Void, HolderID: t.HolderID})
	}
	for _, t := range o.Transfers {
		r.Transfers = append(r.Transfers, TransferRecord(t))
	}
	for _, refund := range o.Refunds {
		r.Refunds = append(r.Refunds, RefundRecord{refundOf(&o, refund), refund.Cause, refund.Reference, refund.OrderedAt, refund.Outside})
	}
	for _, d := range o.Disputes {
		r.Disputes = append(r.Disputes, DisputeRecord{d.ID, d.AttemptID, d.State, d.Amount, o.Attempt(d.AttemptID).Currency, d.Reason, d.OpenedAt, d.ClosedAt})
	}
	return r
}
