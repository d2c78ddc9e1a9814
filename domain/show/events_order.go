package show

import (
	"time"

	"onsale/domain"
)

var orderEvents = []domain.Event{
	(*SeatsHeld)(nil), (*HoldReleased)(nil), (*HoldExpired)(nil), (*HoldSuperseded)(nil),
	(*OrderCancelled)(nil), (*WaitlistJoined)(nil), (*WaitlistLeft)(nil), (*WaitlistEnded)(nil),
	(*waitlistJoinedV1)(nil),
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
	// CouponID is the coupon that this order claims a use of. Prices are after its Discount.
	CouponID string `json:"coupon_id,omitempty"`
	Discount int64  `json:"discount,omitempty"`
	// Origin is empty when the fan asked for the seats.
	Origin Origin `json:"origin,omitempty"`
	// Wish is a digest of a request that left the choice of seats to the show, so
	// that a repeat of it is known.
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
)

// HoldReleased is the fan giving the seats up.
type HoldReleased struct{ OrderSeats }

// HoldExpired is the deadline passing with the order unpaid.
type HoldExpired struct{ OrderSeats }

// HoldSuperseded is the fan's next order taking this one's place.
type HoldSuperseded struct {
	OrderSeats
	By string `json:"by_order_id"`
}

// OrderCancelled takes an unpaid order's seats away, even in mid-payment.
type OrderCancelled struct{ OrderSeats }

// WaitlistJoined puts a party on the waitlist, or changes what it waits for.
type WaitlistJoined struct {
	FanID   string `json:"fan_id"`
	OrderID string `json:"order_id"` // of the offer, if one is ever made
	Party
}

// waitlistJoinedV1 is read, and no longer written.
type waitlistJoinedV1 struct {
	FanID      string   `json:"fan_id"`
	OrderID    string   `json:"order_id"`
	Quantity   int      `json:"quantity"`
	Categories []string `json:"categories,omitempty" doc:"Default: any."`
	AllowSplit bool     `json:"allow_split,omitempty" doc:"The party need not sit together."`
}

func (e *waitlistJoinedV1) Upcast() domain.Event {
	return &WaitlistJoined{FanID: e.FanID, OrderID: e.OrderID, Party: Party{Quantity: e.Quantity, Categories: e.Categories, AllowSplit: e.AllowSplit}}
}

// WaitlistEnded takes parties off the waitlist of a show that has been cancelled.
type WaitlistEnded struct {
	FanIDs []string `json:"fan_ids"`
}

// WaitlistLeft takes a party off the waitlist at its own request.
type WaitlistLeft struct {
	FanID string `json:"fan_id"`
}

// The stored name of each event.

func (*SeatsHeld) EventType() string        { return "SeatsHeld.v1" }
func (*HoldReleased) EventType() string     { return "HoldReleased.v1" }
func (*HoldExpired) EventType() string      { return "HoldExpired.v1" }
func (*HoldSuperseded) EventType() string   { return "HoldSuperseded.v1" }
func (*OrderCancelled) EventType() string   { return "OrderCancelled.v1" }
func (*WaitlistJoined) EventType() string   { return "WaitlistJoined.v2" }
func (*WaitlistLeft) EventType() string     { return "WaitlistLeft.v1" }
func (*WaitlistEnded) EventType() string    { return "WaitlistEnded.v1" }
func (*waitlistJoinedV1) EventType() string { return "WaitlistJoined.v1" }
