package show

import (
	"time"

	"onsale/domain"
)

var extensionEvents = []domain.Registration{
	domain.Register[*HoldExtended]("The fan asked for more time, and the order has a new deadline."),
	domain.Register[*HoldsExtended]("The deadline of every unpaid order moves, for an outage of the processor or the store, or by the operator."),
	domain.Register[*StoreInterrupted]("The store was out of reach while orders were unpaid. HoldsExtended follows."),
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

// StoreInterrupted is the store having been out of reach while orders were unpaid. The
// next event is the HoldsExtended that gives them that time back.
type StoreInterrupted struct {
	From  time.Time `json:"from"`
	Until time.Time `json:"until"`
}

// The stored name of each event.

func (*HoldExtended) EventType() string     { return "HoldExtended.v1" }
func (*HoldsExtended) EventType() string    { return "HoldsExtended.v1" }
func (*StoreInterrupted) EventType() string { return "StoreInterrupted.v1" }
