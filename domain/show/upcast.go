package show

import (
	"slices"
	"time"

	"onsale/domain"
)

// Only this file knows the older versions of events. They are still read, but no longer written.
// Their shapes are released, so they must not use any type that may change.

var supersededEvents = []domain.Registration{
	domain.Register[*seatsHeldV1]("As SeatsHeld.v2, with one price for each seat, after any discount, in place of items. Only older logs have it."),
	domain.Register[*ticketsIssuedV1]("As TicketsIssued.v2, with one id and one price for each seat in place of tickets. Only older logs have it."),
	domain.Register[*ticketsMovedV1]("As TicketsMoved.v2, in the shape of TicketsIssued.v1. Only older logs have it."),
	domain.Register[*ticketsReissuedV1]("As TicketsReissued.v2, in the shape of TicketsIssued.v1. Only older logs have it."),
	domain.Register[*refundOrderedV1]("As RefundOrdered.v2, without fee_kept and credit_note. Only older logs have it."),
	domain.Register[*seatsBlockedV1]("As SeatsAllocated.v1 to blocked, for free seats. Only older logs have it."),
	domain.Register[*seatsUnblockedV1]("As SeatsAllocated.v1 to general, for free seats. Only older logs have it."),
	domain.Register[*waitlistJoinedV1]("As WaitlistJoined.v2, without wheelchair. Only older logs have it."),
}

type seatsHeldV1 struct {
	OrderID   string                `json:"order_id"`
	SeatIDs   []string              `json:"seat_ids"`
	FanID     string                `json:"fan_id"`
	Prices    []int64               `json:"prices"`
	Amount    int64                 `json:"amount"`
	Currency  string                `json:"currency"`
	HeldUntil time.Time             `json:"held_until"`
	CouponID  string                `json:"coupon_id,omitempty"`
	Discount  int64                 `json:"discount,omitempty"`
	Origin    Origin                `json:"origin,omitempty"`
	Wish      string                `json:"wish,omitempty"`
	Retry     domain.IdempotencyKey `json:"retry,omitzero"`
}

func (e *seatsHeldV1) Upcast() domain.Event {
	return &SeatsHeld{
		OrderSeats: OrderSeats{OrderID: e.OrderID, SeatIDs: e.SeatIDs}, FanID: e.FanID, Items: itemsV1(e.SeatIDs, e.Prices),
		Amount: e.Amount, Currency: e.Currency, HeldUntil: e.HeldUntil, CouponID: e.CouponID, Discount: e.Discount,
		Origin: e.Origin, Wish: e.Wish, IdempotencyKey: e.Retry,
	}
}

// itemsV1 uses the price paid as the face value, since the event states no other. If a price is
// missing it returns no items, which the fold refuses.
func itemsV1(seatIDs []string, prices []int64) (items Items) {
	if len(prices) != len(seatIDs) {
		return nil
	}
	for n, id := range seatIDs {
		items = append(items, Item{SeatID: id, Price: Price{Face: prices[n], Total: prices[n]}})
	}
	return items
}

// completePrices fills in the face values and discounts of a new order that came from a
// SeatsHeld.v1 with a coupon. This needs the show's prices, which an upcast does not have. That
// version priced every seat at its category's price at the time.
func (s *Show) completePrices(o *Order) {
	if s.Empty() || o.Items.Sum().Discount == o.Discount {
		return
	}
	o.Items = slices.Clone(o.Items) // other folds may share the event
	for n := range o.Items {
		item := &o.Items[n]
		item.Face = s.faceValue(s.seatOf(*item))
		item.Discount = item.Face - item.Total
	}
}

type ticketsIssuedV1 struct {
	OrderID   string   `json:"order_id"`
	SeatIDs   []string `json:"seat_ids"`
	AttemptID string   `json:"attempt_id"`
	FanID     string   `json:"fan_id"`
	TicketIDs []string `json:"ticket_ids"`
	Prices    []int64  `json:"prices"`
	Test      bool     `json:"test"`
	Attached  bool     `json:"attached,omitempty"`
}

func (e *ticketsIssuedV1) Upcast() domain.Event { return new(e.issued(make([]string, len(e.SeatIDs)))) }

func (e *ticketsIssuedV1) issued(replaces []string) TicketsIssued {
	issued := TicketsIssued{
		OrderSeats: OrderSeats{OrderID: e.OrderID, SeatIDs: e.SeatIDs}, AttemptID: e.AttemptID, FanID: e.FanID, Test: e.Test, Attached: e.Attached,
	}
	if len(e.TicketIDs) == len(e.SeatIDs) && len(replaces) == len(e.SeatIDs) {
		for n, item := range itemsV1(e.SeatIDs, e.Prices) {
			issued.Tickets = append(issued.Tickets, NewTicket{ID: e.TicketIDs[n], HolderID: e.FanID, Item: item, Replaces: replaces[n]})
		}
	}
	return issued
}

type ticketsMovedV1 struct {
	OrderID   string                `json:"order_id"`
	SeatIDs   []string              `json:"seat_ids"`
	AttemptID string                `json:"attempt_id"`
	FanID     string                `json:"fan_id"`
	TicketIDs []string              `json:"ticket_ids"`
	Prices    []int64               `json:"prices"`
	Test      bool                  `json:"test"`
	Attached  bool                  `json:"attached,omitempty"`
	Replaces  []string              `json:"replaces"`
	Retry     domain.IdempotencyKey `json:"retry,omitzero"`
}

func (e *ticketsMovedV1) Upcast() domain.Event { return e.moved() }

func (e *ticketsMovedV1) moved() *TicketsMoved {
	old := ticketsIssuedV1{e.OrderID, e.SeatIDs, e.AttemptID, e.FanID, e.TicketIDs, e.Prices, e.Test, e.Attached}
	return &TicketsMoved{TicketsIssued: old.issued(e.Replaces), IdempotencyKey: e.Retry}
}

type ticketsReissuedV1 ticketsMovedV1

func (e *ticketsReissuedV1) Upcast() domain.Event {
	moved := (*ticketsMovedV1)(e).moved()
	return &TicketsReissued{TicketsIssued: moved.TicketsIssued, IdempotencyKey: moved.IdempotencyKey}
}

type refundOrderedV1 struct {
	OrderID   string                `json:"order_id"`
	SeatIDs   []string              `json:"seat_ids"`
	RefundID  string                `json:"refund_id"`
	AttemptID string                `json:"attempt_id"`
	FanID     string                `json:"fan_id"`
	TicketIDs []string              `json:"ticket_ids"`
	Amount    int64                 `json:"amount"`
	Currency  string                `json:"currency"`
	Closes    bool                  `json:"closes"`
	Cause     RefundCause           `json:"cause"`
	Retry     domain.IdempotencyKey `json:"retry,omitzero"`
}

func (e *refundOrderedV1) Upcast() domain.Event {
	return &RefundOrdered{
		OrderSeats: OrderSeats{OrderID: e.OrderID, SeatIDs: e.SeatIDs}, RefundID: e.RefundID, AttemptID: e.AttemptID, FanID: e.FanID,
		TicketIDs: e.TicketIDs, Amount: e.Amount, Currency: e.Currency, Closes: e.Closes, Cause: e.Cause, IdempotencyKey: e.Retry,
	}
}

type seatsBlockedV1 struct {
	SeatIDs []string              `json:"seat_ids"`
	Retry   domain.IdempotencyKey `json:"retry,omitzero"`
}

// Upcast may name seats that are in the allocation already, which changes nothing. Earlier
// releases wrote this event again when a blocked seat that was given as a comp came back.
func (e *seatsBlockedV1) Upcast() domain.Event {
	return &SeatsAllocated{SeatIDs: e.SeatIDs, Allocation: BlockedAllocation, IdempotencyKey: e.Retry}
}

type seatsUnblockedV1 seatsBlockedV1

func (e *seatsUnblockedV1) Upcast() domain.Event {
	return &SeatsAllocated{SeatIDs: e.SeatIDs, Allocation: GeneralAllocation, IdempotencyKey: e.Retry}
}

type waitlistJoinedV1 struct {
	FanID      string   `json:"fan_id"`
	OrderID    string   `json:"order_id"`
	Quantity   int      `json:"quantity"`
	Categories []string `json:"categories,omitempty"`
	AllowSplit bool     `json:"allow_split,omitempty"`
}

func (e *waitlistJoinedV1) Upcast() domain.Event {
	return &WaitlistJoined{FanID: e.FanID, OrderID: e.OrderID, Party: Party{Quantity: e.Quantity, Categories: e.Categories, AllowSplit: e.AllowSplit}}
}

// The stored name of each event.

func (*seatsHeldV1) EventType() string       { return "SeatsHeld.v1" }
func (*ticketsIssuedV1) EventType() string   { return "TicketsIssued.v1" }
func (*ticketsMovedV1) EventType() string    { return "TicketsMoved.v1" }
func (*ticketsReissuedV1) EventType() string { return "TicketsReissued.v1" }
func (*refundOrderedV1) EventType() string   { return "RefundOrdered.v1" }
func (*seatsBlockedV1) EventType() string    { return "SeatsBlocked.v1" }
func (*seatsUnblockedV1) EventType() string  { return "SeatsUnblocked.v1" }
func (*waitlistJoinedV1) EventType() string  { return "WaitlistJoined.v1" }
