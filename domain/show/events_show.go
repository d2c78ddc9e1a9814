package show

import (
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

var showEvents = []domain.Event{
	(*PlanPartStored)(nil), (*Created)(nil), (*Corrected)(nil), (*SalesSuspended)(nil),
	(*SalesResumed)(nil), (*RoomClosed)(nil), (*Cancelled)(nil), (*SeatsBlocked)(nil),
	(*SeatsUnblocked)(nil), (*AccessibleSeatsReleased)(nil), (*CouponCreated)(nil),
	(*PlanSketched)(nil), (*Rescheduled)(nil), (*RoomReopened)(nil), (*BlockDeferred)(nil), (*BlockWithdrawn)(nil),
}

// PlanPartStored holds a stretch of a plan. Parts mean nothing until a Created
// names their plan, so an import that dies halfway leaves no show behind.
type PlanPartStored struct {
	PlanID string         `json:"plan_id"`
	Part   int            `json:"part"` // from 1
	Seats  []seating.Seat `json:"seats"`
}

// Created brings the show into being on a plan whose parts are all stored.
type Created struct {
	PlanID                string   `json:"plan_id"`
	Capacity              int      `json:"capacity"`
	Settings              Settings `json:"settings"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// Corrected replaces the settings. Orders keep their prices and deadlines.
type Corrected struct {
	Settings              Settings `json:"settings"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// Rescheduled follows the Corrected that gave the show another start or venue.
type Rescheduled struct {
	StartsAt    time.Time `json:"starts_at"`
	Venue       string    `json:"venue"`
	WasStartsAt time.Time `json:"was_starts_at"`
	WasVenue    string    `json:"was_venue"`
}

// SalesSuspended stops new holds. Fans who hold seats can still pay for them.
type SalesSuspended struct {
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// SalesResumed undoes SalesSuspended.
type SalesResumed struct {
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// RoomClosed ends the waiting room. From then on nobody needs a pass.
type RoomClosed struct {
	SoldOut bool `json:"sold_out"` // otherwise the operator closed it
}

// RoomReopened has a room that closed by selling out guard the seats that are added.
type RoomReopened struct{}

// Cancelled calls the show off. Every order is then cancelled or refunded.
type Cancelled struct{}

// SeatsBlocked withholds free seats from sale.
type SeatsBlocked struct {
	SeatIDs               []string `json:"seat_ids"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// SeatsUnblocked puts blocked seats on sale.
type SeatsUnblocked struct {
	SeatIDs               []string `json:"seat_ids"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// BlockDeferred marks seats that fans have, to be blocked when they come free.
type BlockDeferred struct {
	SeatIDs               []string `json:"seat_ids"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// BlockWithdrawn lets seats that fans have go on sale after all when they come free.
type BlockWithdrawn struct {
	SeatIDs               []string `json:"seat_ids"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// AccessibleSeatsReleased puts wheelchair places and companion seats on general sale.
type AccessibleSeatsReleased struct{}

// CouponCreated defines a discount. Its code is a secret, and is kept elsewhere.
type CouponCreated struct {
	Coupon
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// The stored name of each event.

func (*PlanPartStored) EventType() string          { return "PlanPartStored.v1" }
func (*Created) EventType() string                 { return "ShowCreated.v1" }
func (*Corrected) EventType() string               { return "ShowCorrected.v1" }
func (*SalesSuspended) EventType() string          { return "SalesSuspended.v1" }
func (*SalesResumed) EventType() string            { return "SalesResumed.v1" }
func (*RoomClosed) EventType() string              { return "RoomClosed.v1" }
func (*Cancelled) EventType() string               { return "ShowCancelled.v1" }
func (*SeatsBlocked) EventType() string            { return "SeatsBlocked.v1" }
func (*SeatsUnblocked) EventType() string          { return "SeatsUnblocked.v1" }
func (*AccessibleSeatsReleased) EventType() string { return "AccessibleSeatsReleased.v1" }
func (*CouponCreated) EventType() string           { return "CouponCreated.v1" }
func (*Rescheduled) EventType() string             { return "ShowRescheduled.v1" }
func (*RoomReopened) EventType() string            { return "RoomReopened.v1" }
func (*BlockDeferred) EventType() string           { return "BlockDeferred.v1" }
func (*BlockWithdrawn) EventType() string          { return "BlockWithdrawn.v1" }
