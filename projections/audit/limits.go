package audit

import "time"

// holdPeriodsPerDay is how long a fan may hold seats without paying for them.
const holdPeriodsPerDay = 3

// offersPerDay is how many offers a fan may let go and still join the waitlist.
const offersPerDay = 3

type fan struct {
	id      string
	latest  *order
	tickets int // live ones, not counting comps

	presaleTickets map[string]int // those of them from each presale

	everUnpaid  bool
	unpaidHolds []unpaidHold // oldest first
	unpaidTotal time.Duration
}

// unpaidHold is an order that ended unpaid.
type unpaidHold struct {
	ended  time.Time
	length time.Duration
	offer  bool
}

func (c *showChecker) fan(id string) *fan {
	f := c.fans[id]
	if f == nil {
		f = &fan{id: id}
		c.fans[id] = f
	}
	return f
}

func (c *showChecker) checkOnlyUnpaid(o *order) {
	if other := o.fan.latest; other != nil && other.unpaid() {
		c.flag(OneUnpaidOrder, "fan %q makes order %q while order %q is %s", o.fan.id, o.id, other.id, other.status)
	}
}

func (c *showChecker) checkLimits(o *order) {
	c.checkOnlyUnpaid(o)
	if seats := len(o.seatIDs); seats > c.settings.MaxPerOrder {
		c.flag(Limit, "order %q holds %s, but max_per_order is %d", o.id, plural(seats, "seat"), c.settings.MaxPerOrder)
	} else {
		c.checkFanLimit(o)
	}
}

func (c *showChecker) checkFanLimit(o *order) {
	c.checkPresaleLimit(o)
	if total := o.fan.tickets + len(o.seatIDs); total > c.settings.MaxPerFan {
		c.flag(Limit, "order %q brings fan %q to %s, but max_per_fan is %d", o.id, o.fan.id, plural(total, "seat"), c.settings.MaxPerFan)
	}
}

// noteUnpaid records an order that ended unpaid. It does not count time that the fan did not ask for.
func (f *fan) noteUnpaid(o *order, ended time.Time) {
	if o.deadline.Before(ended) {
		ended = o.deadline
	}
	length := min(ended.Sub(o.madeAt), o.asked)
	f.everUnpaid = true
	f.unpaidHolds, f.unpaidTotal = append(f.unpaidHolds, unpaidHold{ended, length, o.origin == offer}), f.unpaidTotal+length
}

// heldUnpaid sums the orders that ended unpaid in the last day.
func (f *fan) heldUnpaid(now time.Time) time.Duration {
	for len(f.unpaidHolds) > 0 && now.Sub(f.unpaidHolds[0].ended) >= 24*time.Hour {
		f.unpaidHolds, f.unpaidTotal = f.unpaidHolds[1:], f.unpaidTotal-f.unpaidHolds[0].length
	}
	return f.unpaidTotal
}

func (f *fan) unpaidOffers(now time.Time) (n int) {
	for _, h := range f.unpaidHolds {
		if h.offer && now.Sub(h.ended) < 24*time.Hour {
			n++
		}
	}
	return n
}

func (c *showChecker) checkHoarding(o *order) {
	f := o.fan
	if total, most := f.heldUnpaid(c.now)+o.asked, holdPeriodsPerDay*c.settings.holdPeriod(); total > most {
		c.flag(Limit, "order %q lets fan %q hold seats unpaid for %s in a day, but the limit is %s", o.id, f.id, total, most)
	}
}
