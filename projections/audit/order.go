package audit

import (
	"slices"
	"time"
)

// status is where an order stands. The first three are also what it makes of its seats.
type status string

const (
	held       status = "held"
	paying     status = "paying"
	paid       status = "paid" // even after its tickets are void
	released   status = "released"
	expired    status = "expired"
	superseded status = "superseded"
)

type order struct {
	id       string
	fan      *fan
	status   status
	seatIDs  []string
	prices   []int64
	amount   int64
	currency string
	madeAt   time.Time
	deadline time.Time
	paidBy   *attempt // the one that bought its tickets
}

func (o *order) unpaid() bool { return o.status == held || o.status == paying }

// ofOrder opens every event about an order.
type ofOrder struct {
	OrderID string `json:"order_id"`
}

func (e ofOrder) orderID() string { return e.OrderID }

// ofSeats opens every event that moves an order's seats.
type ofSeats struct {
	ofOrder
	SeatIDs []string `json:"seat_ids"`
}

// checkMoves matters because the seat map goes by an event's seats, not its order's.
func (c *showChecker) checkMoves(e ofSeats, want []string) {
	if !slices.Equal(e.SeatIDs, want) {
		c.flag(OrderSeats, "the event moves the seats %q for order %q, but should move %q", e.SeatIDs, e.OrderID, want)
	}
}
