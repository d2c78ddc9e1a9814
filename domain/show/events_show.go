package show

import (
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

var showEvents = []domain.Registration{
	domain.Register[*PlanPartStored]("A stretch of a plan. It counts only once ShowCreated names that plan."),
	domain.Register[*Created]("The show exists, with these settings."),
	domain.Register[*Corrected]("All the settings are replaced. Orders keep their prices and deadlines."),
	domain.Register[*PhasesSet]("The named allocations, the presales and which rooms use the beacon are replaced. It moves no seat."),
	domain.Register[*TariffSet]("The ticket types, the fee, the tax and the seller are replaced. Orders keep their prices."),
	domain.Register[*PresentationSet]("The description, the picture and the time for doors are replaced."),
	domain.Register[*SalesSuspended]("No new holds are made. Held seats can still be paid for."),
	domain.Register[*SalesResumed]("The suspension of sales ends."),
	domain.Register[*RoomClosed]("The waiting room ends, at a sell-out or by the operator. Nobody needs a pass while it is closed."),
	domain.Register[*Cancelled]("The show is off. Every order is then cancelled or refunded."),
	domain.Register[*SeatsAllocated]("Seats move to an allocation, such as blocked or general. An order that has one of them keeps it."),
	domain.Register[*AccessibleSeatsReleased]("Wheelchair places and companion seats go on general sale."),
	domain.Register[*CouponCreated]("A discount is defined. Its code is a secret, and is not in the log."),
	domain.Register[*CouponLimited]("A coupon's limits are replaced: its end, its categories and its number of seats."),
	domain.Register[*Rescheduled]("The correction before it gave the show another start or venue. Ticket holders are told."),
	domain.Register[*RoomReopened]("A room that closed at a sell-out guards the seats that the operator adds."),
	domain.Register[*PlanSketched]("The plan came without positions, so the stored ones are made up."),
	domain.Register[*PaymentsInterrupted]("The payment processor was found to be down."),
	domain.Register[*PaymentsRestored]("The payment processor answers again."),
	domain.Register[*StreamLinked]("One of the show's lines has been shuffled, or its door has been used. It names that record."),
}

// PlanPartStored holds a stretch of a plan. Parts mean nothing until a Created
// names their plan, so an import that dies halfway leaves no show behind.
type PlanPartStored struct {
	PlanID string         `json:"plan_id"`
	Part   int            `json:"part"` // from 1
	Seats  []seating.Seat `json:"seats"`
}

// Created creates the show, on a plan whose parts are all stored.
type Created struct {
	PlanID                string   `json:"plan_id"`
	Capacity              int      `json:"capacity"`
	Settings              Settings `json:"settings"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// PlanSketched says that the plan came without positions, and that those which were
// stored are made up. It directly follows Created.
type PlanSketched struct{}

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

// PaymentsInterrupted is the processor being found down.
type PaymentsInterrupted struct{}

// PaymentsRestored is the processor answering again.
type PaymentsRestored struct{}

// PhasesSet replaces the named allocations and the presales. It moves no seat.
type PhasesSet struct {
	Phases
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// TariffSet replaces the tariff. Items name it by its version.
type TariffSet struct {
	Version int32 `json:"tariff"` // from 1
	Tariff
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// PresentationSet replaces the presentation.
type PresentationSet struct {
	Presentation
	domain.IdempotencyKey `json:"retry,omitzero"`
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

// RoomReopened opens a room that closed at a sell-out, because the operator has added seats.
type RoomReopened struct{}

// Cancelled cancels the show. Every order is then cancelled or refunded.
type Cancelled struct{}

// SeatsAllocated moves seats to an allocation. An order that has one of them keeps it.
type SeatsAllocated struct {
	SeatIDs               []string   `json:"seat_ids"`
	Allocation            Allocation `json:"allocation"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// AccessibleSeatsReleased puts wheelchair places and companion seats on general sale.
type AccessibleSeatsReleased struct{}

// CouponCreated defines a discount. Its code is a secret, and is kept elsewhere.
type CouponCreated struct {
	Coupon
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// CouponLimited replaces a coupon's limits. Once the coupon exists, only its end changes.
type CouponLimited struct {
	CouponID string `json:"coupon_id"`
	CouponLimits
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// The stored name of each event.

func (*PlanPartStored) EventType() string          { return "PlanPartStored.v1" }
func (*Created) EventType() string                 { return "ShowCreated.v1" }
func (*Corrected) EventType() string               { return "ShowCorrected.v1" }
func (*PhasesSet) EventType() string               { return "PhasesSet.v1" }
func (*TariffSet) EventType() string               { return "TariffSet.v1" }
func (*PresentationSet) EventType() string         { return "PresentationSet.v1" }
func (*SalesSuspended) EventType() string          { return "SalesSuspended.v1" }
func (*SalesResumed) EventType() string            { return "SalesResumed.v1" }
func (*RoomClosed) EventType() string              { return "RoomClosed.v1" }
func (*Cancelled) EventType() string               { return "ShowCancelled.v1" }
func (*SeatsAllocated) EventType() string          { return "SeatsAllocated.v1" }
func (*AccessibleSeatsReleased) EventType() string { return "AccessibleSeatsReleased.v1" }
func (*CouponCreated) EventType() string           { return "CouponCreated.v1" }
func (*CouponLimited) EventType() string           { return "CouponLimited.v1" }
func (*Rescheduled) EventType() string             { return "ShowRescheduled.v1" }
func (*RoomReopened) EventType() string            { return "RoomReopened.v1" }
func (*PlanSketched) EventType() string            { return "PlanSketched.v1" }
func (*PaymentsInterrupted) EventType() string     { return "PaymentsInterrupted.v1" }
func (*PaymentsRestored) EventType() string        { return "PaymentsRestored.v1" }

func (*PlanPartStored) aboutListing()          {}
func (*Created) aboutListing()                 {}
func (*PlanSketched) aboutListing()            {}
func (*Corrected) aboutListing()               {}
func (*Rescheduled) aboutListing()             {}
func (*PhasesSet) aboutListing()               {}
func (*TariffSet) aboutListing()               {}
func (*PresentationSet) aboutListing()         {}
func (*SalesSuspended) aboutListing()          {}
func (*SalesResumed) aboutListing()            {}
func (*RoomClosed) aboutListing()              {}
func (*RoomReopened) aboutListing()            {}
func (*Cancelled) aboutListing()               {}
func (*AccessibleSeatsReleased) aboutListing() {}
func (*PaymentsInterrupted) aboutListing()     {}
func (*PaymentsRestored) aboutListing()        {}
