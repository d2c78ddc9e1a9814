package audit

import (
	"slices"
	"time"
)

type seatsHeld struct {
	ofSeats
	FanID     string    `json:"fan_id"`
	Items     []item    `json:"items"`
	Amount    int64     `json:"amount"`
	Currency  string    `json:"currency"`
	HeldUntil time.Time `json:"held_until"`
	CouponID  string    `json:"coupon_id"`
	Discount  int64     `json:"discount"`
	Origin    string    `json:"origin"`
	Presale   string    `json:"presale"`
	Replaces  string    `json:"replaces_order_id"`

	older bool // it is a SeatsHeld.v1, which gave every seat its current price
}

func (c *showChecker) seatsHeld(e *seatsHeld) {
	if e.FanID == "" || len(e.SeatIDs) == 0 || !slices.Equal(seatsOf(e.Items), e.SeatIDs) {
		c.flag(Malformed, "order %q needs a fan, at least one seat, and an item for each seat", e.OrderID)
		return
	}
	o := &order{
		id: e.OrderID, fan: c.fan(e.FanID), status: held, seatIDs: e.SeatIDs, items: e.Items,
		amount: e.Amount, discount: e.Discount, currency: e.Currency, madeAt: c.now, deadline: e.HeldUntil,
		origin: e.Origin, presale: e.Presale, asked: e.HeldUntil.Sub(c.now),
	}
	if !register(c, c.orders, "order", o.id, o) {
		return
	}
	c.unpaid[o] = true
	c.countTypes(1, o.items...)
	if o.origin == "" {
		o.replaces = c.predecessor(o)
	}
	c.claim(o, o.seatIDs, held)
	c.checkNotCancelled(o, "is made")
	c.checkPrices(o, e)
	c.checkNoReleaseDue(o)
	c.tieHold(o, e.older)
	if (o.origin == comp || o.origin == boxOffice) && o.presale != "" {
		c.flag(Malformed, "order %q has the origin %q, so it cannot be of presale %q", o.id, o.origin, o.presale)
	}
	switch o.origin {
	case comp:
		c.checkByStaff(o, "is complimentary")
		return
	case boxOffice:
		c.checkStaffOffer(o, e)
		o.fan.latest = o
		return
	case offer:
		c.checkOffer(o)
	case "":
		c.checkDeadline(o)
	default:
		c.flag(Malformed, "order %q has the unknown origin %q", o.id, o.origin)
	}
	c.checkOnSale(o)
	c.checkLimits(o)
	c.checkTypeLimits(o, o.supersededItems())
	c.checkAccess(o)
	o.fan.latest = o
}

func (c *showChecker) checkDeadline(o *order) {
	if old := o.replaces; old != nil {
		if old.origin == boxOffice {
			c.flag(OutOfTurn, "order %q supersedes order %q, an offer from staff, which can only be paid for or given up", o.id, old.id)
		}
		if !o.deadline.Equal(old.deadline) {
			c.flag(Deadline, "order %q is held until %s, but supersedes one held until %s", o.id, instant(o.deadline), instant(old.deadline))
		}
		granted := old.deadline.Sub(old.madeAt) - old.asked
		o.extended, o.asked = old.extended, max(0, o.asked-granted)
		return
	}
	if length := o.deadline.Sub(c.now); length <= 0 || length > c.settings.holdPeriod() {
		c.flag(Deadline, "order %q is held for %s, but the show's hold period is %s", o.id, length, c.settings.holdPeriod())
	} else {
		c.checkHoarding(o)
	}
}

func (c *showChecker) holdReleased(o *order, e *ofSeats) { c.endHold(o, *e, released) }

func (c *showChecker) holdExpired(o *order, e *ofSeats) {
	if c.now.Before(o.deadline) {
		c.flag(ExpiryEarly, "order %q expires at %s, but was held until %s", o.id, instant(c.now), instant(o.deadline))
	}
	c.endHold(o, *e, expired)
}

func (c *showChecker) endHold(o *order, e ofSeats, to status) {
	if !o.unpaid() {
		c.flag(OutOfTurn, "order %q is %s, but was %s already", o.id, to, o.status)
		return
	}
	if o.status == paying && to != cancelled {
		c.flag(PayingFreed, "order %q is %s while its payment is open, so the fan may yet be charged", o.id, to)
	}
	c.checkMoves(e, o.seatIDs)
	c.conclude(o, to)
}

type holdSuperseded struct {
	ofSeats
	By string `json:"by_order_id"`
}

// succession is a superseded order whose successor has yet to be made.
type succession struct {
	old     *order
	by      string
	version int64
}

func (c *showChecker) holdSuperseded(o *order, e *holdSuperseded) {
	c.abandonSuccession()
	c.endHold(o, e.ofSeats, superseded)
	c.succession = &succession{old: o, by: e.By, version: c.version}
}

// predecessor returns the order that a new one supersedes, if any.
func (c *showChecker) predecessor(o *order) *order {
	s := c.succession
	if s == nil || s.by != o.id || s.old.fan != o.fan {
		c.abandonSuccession()
		return nil
	}
	c.succession = nil
	return s.old
}

func (c *showChecker) abandonSuccession() {
	if s := c.succession; s != nil {
		c.flagAt(s.version, OutOfTurn, "order %q loses its seats to order %q, which its fan did not make next", s.old.id, s.by)
		c.succession = nil
	}
}
