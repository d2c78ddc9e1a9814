package show

import (
	"time"

	"onsale/domain"
)

var extensionEvents = []domain.Event{
	(*HoldExtended)(nil), (*HoldsExtended)(nil), (*PaymentsInterrupted)(nil), (*PaymentsRestored)(nil),
	(*StoreInterrupted)(nil),
}

// HoldExtended is the fan's one request for more time.
type HoldExtended struct {
	OrderSeats
	HeldUntil time.Time `json:"held_until"`
}

// HoldsExtended moves the deadlines of every unpaid order, and of its payment.
type HoldsExtended struct {
	Seconds               int  `json:"seconds"`
	Outage                bool `json:"outage"` // otherwise the operator asked
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// PaymentsInterrupted is the processor being found down.
type PaymentsInterrupted struct{}

// PaymentsRestored is the processor answering again.
type PaymentsRestored struct{}

// StoreInterrupted is the store having been out of reach while orders were unpaid. The
// next event is the HoldsExtended that gives them that time back.
type StoreInterrupted struct {
	From  time.Time `json:"from"`
	Until time.Time `json:"until"`
}

// The stored name of each event.

func (*HoldExtended) EventType() string        { return "HoldExtended.v1" }
func (*HoldsExtended) EventType() string       { return "HoldsExtended.v1" }
func (*PaymentsInterrupted) EventType() string { return "PaymentsInterrupted.v1" }
func (*PaymentsRestored) EventType() string    { return "PaymentsRestored.v1" }
func (*StoreInterrupted) EventType() string    { return "StoreInterrupted.v1" }
