package show

import (
	"time"

	"onsale/domain"
)

var moneyEvents = []domain.Registration{
	domain.Register[*PaymentStarted]("An attempt to pay, recorded before the processor hears of it. With test, no real money moves."),
	domain.Register[*PaymentOpened]("The processor's reference for an attempt that is still open."),
	domain.Register[*PaymentFailed]("The attempt was declined or abandoned. The seats listed, if any, go back to held."),
	domain.Register[*PaymentSucceeded]("The processor took the money, or none was due. Tickets, a refund or a review come next."),
	domain.Register[*PaymentHeldForReview]("Money that bought nothing waits for staff to decide. The seats listed, if any, are freed."),
	domain.Register[*RefundOrdered]("Money is owed back. The tickets listed, if any, are void and their seats are freed."),
	domain.Register[*RefundSubmitted]("The processor has taken a refund on, with no result yet."),
	domain.Register[*RefundSettled]("The processor paid the refund, or none was due, or staff paid a failed one outside the processor."),
	domain.Register[*RefundFailed]("The processor gave a refund up, perhaps after paying it. The money is owed again."),
	domain.Register[*RefundRetried]("Staff sent a failed refund to the processor again."),
	domain.Register[*RefundExplained]("The processor's code for why a refund is pending or has failed."),
	domain.Register[*RefundSplit]("An amount is taken off an unpaid refund and becomes a refund of its own. The next event says what becomes of it."),
}

// PaymentStarted records an attempt to pay, before the processor hears of it.
type PaymentStarted struct {
	OrderSeats
	AttemptID             string    `json:"attempt_id"`
	Amount                int64     `json:"amount"`
	Currency              string    `json:"currency"`
	Processor             string    `json:"processor"`
	Test                  bool      `json:"test"` // no real money moves
	Method                string    `json:"method,omitempty"`
	PayUntil              time.Time `json:"pay_until"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// ResultID is the attempt.
func (e *PaymentStarted) ResultID() string { return e.AttemptID }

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

// PaymentHeldForReview leaves money that bought nothing for staff to decide about.
// SeatIDs, which are freed, is empty unless the order still had its seats.
type PaymentHeldForReview struct {
	OrderSeats
	AttemptID string       `json:"attempt_id"`
	Reason    ReviewReason `json:"reason"`
}

// RefundOrdered owes money back, voids the tickets that it names, if any, and
// frees their seats.
type RefundOrdered struct {
	OrderSeats
	RefundID  string   `json:"refund_id"`
	AttemptID string   `json:"attempt_id"`
	FanID     string   `json:"fan_id"`
	TicketIDs []string `json:"ticket_ids"` // one for each of SeatIDs
	Amount    int64    `json:"amount"`
	Currency  string   `json:"currency"`
	// Closes says that the order is left with neither a ticket nor money under review.
	Closes bool        `json:"closes"`
	Cause  RefundCause `json:"cause"`
	// HolderIDs are the fans other than FanID who held those tickets.
	HolderIDs []string `json:"holder_ids,omitempty"`
	// FeeKept is the tickets' fees with the tax on them, if those are not paid back.
	FeeKept int64 `json:"fee_kept,omitempty"`
	// CreditNote counts the show's refunds from 1. A refund of nothing has none.
	CreditNote            int `json:"credit_note,omitempty"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// ResultID is the refund.
func (e *RefundOrdered) ResultID() string { return e.RefundID }

// RefundSubmitted records that the processor has accepted a refund, which has no result yet.
type RefundSubmitted struct {
	OrderID   string `json:"order_id"`
	RefundID  string `json:"refund_id"`
	Reference string `json:"reference"`
}

// RefundSettled is the processor confirming a refund, or none being due.
type RefundSettled struct {
	OrderID   string `json:"order_id"`
	RefundID  string `json:"refund_id"`
	Amount    int64  `json:"amount"`
	Reference string `json:"reference,omitempty"`
	// Outside says that staff paid a failed refund by other means, such as a bank transfer.
	Outside bool `json:"outside,omitempty"`
}

// RefundFailed records that the processor could not pay a refund, which it may report weeks
// after confirming it. The money is owed again, and the tickets stay void.
type RefundFailed struct {
	OrderID   string `json:"order_id"`
	RefundID  string `json:"refund_id"`
	Amount    int64  `json:"amount"`
	Reference string `json:"reference,omitempty"`
}

// RefundRetried is staff sending a failed refund to the processor again.
type RefundRetried struct {
	OrderID  string `json:"order_id"`
	RefundID string `json:"refund_id"`
	Try      int    `json:"try"` // from 2
}

// RefundExplained is the processor saying why a refund is pending or has failed.
type RefundExplained struct {
	OrderID  string `json:"order_id"`
	RefundID string `json:"refund_id"`
	Reason   string `json:"reason"` // the processor's own code
}

// RefundSplit takes an amount off an unpaid refund, and makes it a refund of its own
// in the same state. The next event says what becomes of that part.
type RefundSplit struct {
	OrderID  string `json:"order_id"`
	RefundID string `json:"refund_id"`
	PartID   string `json:"part_id"`
	Amount   int64  `json:"amount"` // of the part
}

// The stored name of each event.

func (*PaymentStarted) EventType() string       { return "PaymentStarted.v1" }
func (*PaymentOpened) EventType() string        { return "PaymentOpened.v1" }
func (*PaymentFailed) EventType() string        { return "PaymentFailed.v1" }
func (*PaymentSucceeded) EventType() string     { return "PaymentSucceeded.v1" }
func (*PaymentHeldForReview) EventType() string { return "PaymentHeldForReview.v1" }
func (*RefundOrdered) EventType() string        { return "RefundOrdered.v2" }
func (*RefundSubmitted) EventType() string      { return "RefundSubmitted.v1" }
func (*RefundSettled) EventType() string        { return "RefundSettled.v1" }
func (*RefundFailed) EventType() string         { return "RefundFailed.v1" }
func (*RefundRetried) EventType() string        { return "RefundRetried.v1" }
func (*RefundExplained) EventType() string      { return "RefundExplained.v1" }
func (*RefundSplit) EventType() string          { return "RefundSplit.v1" }

func (e *PaymentOpened) order() string    { return e.OrderID }
func (e *PaymentSucceeded) order() string { return e.OrderID }
func (e *RefundSubmitted) order() string  { return e.OrderID }
func (e *RefundSettled) order() string    { return e.OrderID }
func (e *RefundFailed) order() string     { return e.OrderID }
func (e *RefundExplained) order() string  { return e.OrderID }
func (e *RefundSplit) order() string      { return e.OrderID }
func (e *RefundRetried) order() string    { return e.OrderID }
