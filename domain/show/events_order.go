package show

import (
	"time"

	"onsale/domain"
)

var orderEvents = []domain.Registration{
	domain.Register[*SeatsHeld]("A new order holds its seats until a deadline. Each item is a seat and its price."),
	domain.Register[*TicketTypesChosen]("The fan gave a held order's seats other ticket types. Its items and its amount are replaced."),
	domain.Register[*HoldReleased]("The fan gave an unpaid order's seats back."),
	domain.Register[*HoldExpired]("The deadline passed with the order unpaid. It may be recorded later, but always before the seats' next owner."),
	domain.Register[*HoldSuperseded]("The fan chose again, and their next order takes this one's place."),
	domain.Register[*HoldCancelled]("An unpaid order's seats are taken away, even in mid-payment."),
}

// OrderSeats is embedded in every event that moves an order's seats, so that a reader can follow
// a seat without knowing about orders.
type OrderSeats struct {
	OrderID string   `json:"order_id"`
	SeatIDs []string `json:"seat_ids"`
}

// SeatsHeld makes an order and gives it its seats until a deadline.
type SeatsHeld struct {
	OrderSeats
	FanID     string    `json:"fan_id"`
	Items     Items     `json:"items"`  // in the order of SeatIDs
	Amount    int64     `json:"amount"` // the sum of their totals
	Currency  string    `json:"currency"`
	HeldUntil time.Time `json:"held_until"`
	// CouponID is the coupon that this order claims a use of. Discount is the sum of the items' discounts.
	CouponID string `json:"coupon_id,omitempty"`
	Discount int64  `json:"discount,omitempty"`
	// Origin is empty when the fan asked for the seats.
	Origin Origin `json:"origin,omitempty"`
	// Presale is the id of the one in which the fan holds the seats, if any.
	Presale string `json:"presale,omitempty"`
	// Replaces is the fan's unpaid order, if staff cancelled that to make this offer.
	Replaces string `json:"replaces_order_id,omitempty"`
	// Wish is a digest of a request that left the choice of seats to the show. A repeat of the
	// request is recognised by it.
	Wish                  string `json:"wish,omitempty"`
	domain.IdempotencyKey `json:"retry,omitzero"`
}

// ResultID is the order.
func (e *SeatsHeld) ResultID() string { return e.OrderID }

// Origin is how an order came about, if not by a fan's own request.
type Origin string

// The other origins of an order.
const (
	Offered       Origin = "waitlist"      // it takes the fan's party off the waitlist
	Complimentary Origin = "complimentary" // it is outside the fan's limits
	BoxOffice     Origin = "box_office"    // staff offer the seats, for the fan to pay for
)

// TicketTypesChosen replaces the items of a held order, on the same seats.
type TicketTypesChosen struct {
	OrderSeats
	Items     Items     `json:"items"`
	Amount    int64     `json:"amount"`
	Discount  int64     `json:"discount,omitempty"`
	HeldUntil time.Time `json:"held_until"` // unchanged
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

// HoldCancelled takes an unpaid order's seats away, even in mid-payment.
type HoldCancelled struct{ OrderSeats }

// The stored name of each event.

func (*SeatsHeld) EventType() string         { return "SeatsHeld.v2" }
func (*TicketTypesChosen) EventType() string { return "TicketTypesChosen.v1" }
func (*HoldReleased) EventType() string      { return "HoldReleased.v1" }
func (*HoldExpired) EventType() string       { return "HoldExpired.v1" }
func (*HoldSuperseded) EventType() string    { return "HoldSuperseded.v1" }
func (*HoldCancelled) EventType() string     { return "OrderCancelled.v1" }
