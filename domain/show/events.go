package show

import (
	"time"

	"onsale/domain"
)

// Codec decodes the events of a show's stream.
var Codec = domain.NewCodec(
	(*PlanPartStored)(nil), (*Created)(nil), (*Corrected)(nil), (*SalesSuspended)(nil), (*SalesResumed)(nil), (*RoomClosed)(nil),
	(*SeatsHeld)(nil), (*HoldReleased)(nil), (*HoldExpired)(nil), (*HoldSuperseded)(nil),
	(*PaymentStarted)(nil), (*PaymentOpened)(nil), (*PaymentFailed)(nil), (*PaymentSucceeded)(nil),
	(*TicketsIssued)(nil), (*RefundOrdered)(nil), (*RefundSettled)(nil),
)

// PlanPartStored holds a stretch of a plan. Parts mean nothing until a Created
// names their plan, so an import that dies halfway leaves no show behind.
type PlanPartStored struct {
	PlanID string `json:"plan_id"`
	Part   int    `json:"part"` // from 1
	Seats  []Seat `json:"seats"`
}

// Created brings the show into being on a plan whose parts are all stored.
type Created struct {
	PlanID   string       `json:"plan_id"`
	Capacity int          `json:"capacity"`
	Settings Settings     `json:"settings"`
	Retry    domain.Retry `json:"retry,omitzero"`
}

// Corrected replaces the settings. Orders keep their prices and deadlines.
type Corrected struct {
	Settings Settings     `json:"settings"`
	Retry    domain.Retry `json:"retry,omitzero"`
}

// SalesSuspended stops new holds. Fans who hold seats can still pay for them.
type SalesSuspended struct {
	Retry domain.Retry `json:"retry,omitzero"`
}

// SalesResumed undoes SalesSuspended.
type SalesResumed struct {
	Retry domain.Retry `json:"retry,omitzero"`
}

// RoomClosed ends the waiting room. From then on nobody needs a pass.
type RoomClosed struct {
	SoldOut bool `json:"sold_out"` // otherwise the operator closed it
}

// OrderSeats opens every event that moves an order's seats, so that a reader
// can follow a seat without knowing about orders.
type OrderSeats struct {
	OrderID string   `json:"order_id"`
	SeatIDs []string `json:"seat_ids"`
}

// SeatsHeld makes an order and gives it its seats until a deadline.
type SeatsHeld struct {
	OrderSeats
	FanID     string    `json:"fan_id"`
	Prices    []int64   `json:"prices"` // one for each of SeatIDs
	Amount    int64     `json:"amount"`
	Currency  string    `json:"currency"`
	HeldUntil time.Time `json:"held_until"`
}

// HoldReleased is the fan giving the seats up.
type HoldReleased struct{ OrderSeats }

// HoldExpired is the deadline passing with the order unpaid.
type HoldExpired struct{ OrderSeats }

// HoldSuperseded is the fan's next order taking this one's place.
type HoldSuperseded struct {
	OrderSeats
	By string `json:"by_order_id"`
}

// PaymentStarted records an attempt to pay, before the processor hears of it.
type PaymentStarted struct {
	OrderSeats
	AttemptID string       `json:"attempt_id"`
	Amount    int64        `json:"amount"`
	Currency  string       `json:"currency"`
	Processor string       `json:"processor"`
	Test      bool         `json:"test"` // no real money moves
	Method    string       `json:"method,omitempty"`
	PayUntil  time.Time    `json:"pay_until"`
	Retry     domain.Retry `json:"retry,omitzero"`
}

// PaymentOpened records the processor's name for an attempt that is still open.
type PaymentOpened struct {
	OrderID   string `json:"order_id"`
	AttemptID string `json:"attempt_id"`
	Reference string `json:"reference"`
}

// PaymentFailed is the processor saying that an attempt can never succeed.
// SeatIDs, which go back to held, is empty if the order was no longer paying.
type PaymentFailed struct {
	OrderSeats
	AttemptID string       `json:"attempt_id"`
	Reason    AttemptState `json:"reason"` // Declined or Abandoned
	HeldUntil time.Time    `json:"held_until"`
}

// PaymentSucceeded is a settlement: the processor took the money, or none was due.
type PaymentSucceeded struct {
	OrderID   string `json:"order_id"`
	AttemptID string `json:"attempt_id"`
	Amount    int64  `json:"amount"`
	Currency  string `json:"currency"`
	Reference string `json:"reference,omitempty"`
}

// TicketsIssued sells an order's seats against a settlement.
type TicketsIssued struct {
	OrderSeats
	AttemptID string   `json:"attempt_id"`
	FanID     string   `json:"fan_id"`
	TicketIDs []string `json:"ticket_ids"` // one for each of SeatIDs
	Prices    []int64  `json:"prices"`     // one for each of SeatIDs
	Test      bool     `json:"test"`
}

// RefundOrdered voids tickets, frees their seats, and owes their price back. For
// a payment that bought no tickets it names none, and owes the whole payment.
type RefundOrdered struct {
	OrderSeats
	RefundID  string       `json:"refund_id"`
	AttemptID string       `json:"attempt_id"`
	TicketIDs []string     `json:"ticket_ids"` // one for each of SeatIDs
	Amount    int64        `json:"amount"`
	Currency  string       `json:"currency"`
	Retry     domain.Retry `json:"retry,omitzero"`
}

// RefundSettled is the processor confirming a refund, or none being due.
type RefundSettled struct {
	OrderID   string `json:"order_id"`
	RefundID  string `json:"refund_id"`
	Amount    int64  `json:"amount"`
	Reference string `json:"reference,omitempty"`
}

// The stored name of each event.

func (*PlanPartStored) EventType() string   { return "PlanPartStored.v1" }
func (*Created) EventType() string          { return "ShowCreated.v1" }
func (*Corrected) EventType() string        { return "ShowCorrected.v1" }
func (*SalesSuspended) EventType() string   { return "SalesSuspended.v1" }
func (*SalesResumed) EventType() string     { return "SalesResumed.v1" }
func (*RoomClosed) EventType() string       { return "RoomClosed.v1" }
func (*SeatsHeld) EventType() string        { return "SeatsHeld.v1" }
func (*HoldReleased) EventType() string     { return "HoldReleased.v1" }
func (*HoldExpired) EventType() string      { return "HoldExpired.v1" }
func (*HoldSuperseded) EventType() string   { return "HoldSuperseded.v1" }
func (*PaymentStarted) EventType() string   { return "PaymentStarted.v1" }
func (*PaymentOpened) EventType() string    { return "PaymentOpened.v1" }
func (*PaymentFailed) EventType() string    { return "PaymentFailed.v1" }
func (*PaymentSucceeded) EventType() string { return "PaymentSucceeded.v1" }
func (*TicketsIssued) EventType() string    { return "TicketsIssued.v1" }
func (*RefundOrdered) EventType() string    { return "RefundOrdered.v1" }
func (*RefundSettled) EventType() string    { return "RefundSettled.v1" }
