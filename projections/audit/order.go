package audit

import (
	"slices"
	"time"
)

// status is where an order stands. The first three are also statuses of its seats.
type status string

const (
	held       status = "held"
	paying     status = "paying"
	paid       status = "paid"
	released   status = "released"
	expired    status = "expired"
	superseded status = "superseded"
	cancelled  status = "cancelled"
	inReview   status = "needs_review"
	refunded   status = "refunded"
)

// The origins of an order that its fan did not ask for.
const (
	offer     = "waitlist"
	comp      = "complimentary"
	boxOffice = "box_office"
)

type order struct {
	id            string
	fan           *fan
	status        status
	seatIDs       []string
	items         []item // as it was last held
	amount        int64
	discount      int64
	currency      string
	madeAt        time.Time
	changed       time.Time // of its last event
	deadline      time.Time
	presale       string
	origin        string
	coupon        *coupon
	firstVersion  int64
	pricedAt      map[string]int64 // by seat: the version at which it was priced, if not firstVersion
	replaces      *order           // the one that it supersedes, if any
	forWheelchair bool             // offered to a party that waited for a wheelchair place

	typeChanges int

	extended bool          // by its fan, here or in an order that it supersedes
	asked    time.Duration // the part of its time that counts against its fan

	paidBy       *attempt // the one that bought its tickets
	review       *attempt // the one whose money waits for staff
	tickets      int      // live ones
	ticketsWorth int64
	feesKept     int64 // of refunded tickets, with the tax on them
	returned     int64 // by all its refunds, paid or owed
}

func (o *order) unpaid() bool { return o.status == held || o.status == paying }

// conclude moves an order to a status other than held or paying. An unpaid order that does not
// become paid gives back its seats and its use of a coupon.
func (c *showChecker) conclude(o *order, to status) {
	if o.unpaid() {
		c.countTypes(-1, o.items...)
	}
	if o.unpaid() && to != paid {
		c.free(o, o.seatIDs...)
		o.coupon.count(o.fan, -1)
		o.fan.noteUnpaid(o, c.now)
	}
	o.status = to
	delete(c.unpaid, o)
}

// ofOrder is embedded in every event about an order.
type ofOrder struct {
	OrderID string `json:"order_id"`
}

func (e ofOrder) orderID() string { return e.OrderID }

// ofSeats is embedded in every event that moves seats. An event that changes an allocation has
// no order id.
type ofSeats struct {
	ofOrder
	SeatIDs []string `json:"seat_ids"`
}

func (e ofSeats) seats() ofSeats { return e }

// checkMoves requires that an event names exactly these seats. The seat map follows the event's
// list of seats, not the order's.
func (c *showChecker) checkMoves(e ofSeats, want []string) {
	if !slices.Equal(e.SeatIDs, want) {
		c.flag(OrderSeats, "the event moves the seats %q for order %q, but should move %q", e.SeatIDs, e.OrderID, want)
	}
}
