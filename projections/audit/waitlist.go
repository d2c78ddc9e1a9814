package audit

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

type waitlist struct {
	byFan  map[string]*party
	queues map[string][]*party // by criteria, oldest first; a party that has left stays until a later party gets an offer
}

type party struct {
	FanID      string   `json:"fan_id"`
	OrderID    string   `json:"order_id"`
	Quantity   int      `json:"quantity"`
	Categories []string `json:"categories"`
	AllowSplit bool     `json:"allow_split"`
	Wheelchair bool     `json:"wheelchair"`

	joinedAt int64 // the version at which its fan joined
}

func (p *party) criteria() string {
	return fmt.Sprintf("%d %t %t %q", p.Quantity, p.AllowSplit, p.Wheelchair, p.Categories)
}

func (w *waitlist) gone(p *party) bool { return w.byFan[p.FanID] != p }

func (c *showChecker) waitlistJoinedV1(p *party) {
	if c.waitlist.byFan[p.FanID] == nil && c.settings.Room != nil && c.roomClosedAt == 0 {
		c.flag(Waitlist, "fan %q joins the waitlist while the waiting room is open", p.FanID)
	}
	if f := c.fans[p.FanID]; f != nil && f.heldUnpaid(c.now) >= holdPeriodsPerDay*c.settings.holdPeriod() {
		c.flag(Limit, "fan %q joins the waitlist having held seats unpaid for %s in a day", f.id, f.heldUnpaid(c.now))
	}
	c.enqueue(p)
}

func (c *showChecker) waitlistJoinedV2(p *party) {
	if f := c.fans[p.FanID]; f != nil && f.unpaidOffers(c.now) >= offersPerDay {
		c.flag(Limit, "fan %q joins the waitlist having let %d offers go in a day", f.id, f.unpaidOffers(c.now))
	}
	c.enqueue(p)
}

func (c *showChecker) enqueue(p *party) {
	w := &c.waitlist
	p.joinedAt = c.version
	if earlier := w.byFan[p.FanID]; earlier != nil {
		p.joinedAt = earlier.joinedAt
	}
	criteria := p.criteria()
	i, _ := slices.BinarySearchFunc(w.queues[criteria], p, func(a, b *party) int { return cmp.Compare(a.joinedAt, b.joinedAt) })
	w.byFan[p.FanID], w.queues[criteria] = p, slices.Insert(w.queues[criteria], i, p)
}

func (c *showChecker) waitlistLeft(e *party) {
	if c.waitlist.byFan[e.FanID] == nil {
		c.flag(Waitlist, "fan %q leaves the waitlist, but is not on it", e.FanID)
	}
	delete(c.waitlist.byFan, e.FanID)
}

type waitlistEnded struct {
	FanIDs []string `json:"fan_ids"`
}

func (c *showChecker) waitlistEnded(e *waitlistEnded) {
	if c.cancelledAt == 0 {
		c.flag(Waitlist, "parties are taken off the waitlist of a show that has not been cancelled")
	}
	for _, fanID := range e.FanIDs {
		c.waitlistLeft(&party{FanID: fanID})
	}
}

func (c *showChecker) checkOffer(o *order) {
	if period := time.Duration(c.settings.OfferSeconds) * time.Second; o.asked != period {
		c.flag(Deadline, "order %q is offered for %s, but the show's offers last %s", o.id, o.asked, period)
	}
	o.asked = 0 // the fan did not choose how long it lasts
	p := c.waitlist.byFan[o.fan.id]
	if p == nil || p.OrderID != o.id {
		c.flag(Waitlist, "order %q is an offer to fan %q, who was not waiting for it", o.id, o.fan.id)
		return
	}
	delete(c.waitlist.byFan, o.fan.id)
	o.forWheelchair = p.Wheelchair
	c.checkFit(o, p)
	c.checkJoinOrder(o, p)
}

func (c *showChecker) checkFit(o *order, p *party) {
	if len(o.seatIDs) != p.Quantity {
		c.flag(Waitlist, "order %q offers %s to a party of %d", o.id, plural(len(o.seatIDs), "seat"), p.Quantity)
	}
	if p.Wheelchair && !slices.ContainsFunc(o.seatIDs, func(id string) bool { return c.seats[id] != nil && c.seats[id].access == "wheelchair" }) {
		c.flag(Accessible, "order %q offers no wheelchair place to a party that waited for one", o.id)
	}
	var places []int
	for _, id := range o.seatIDs {
		s := c.seats[id]
		if s == nil {
			continue // claim has flagged it
		}
		if len(p.Categories) > 0 && !slices.Contains(p.Categories, s.category) {
			c.flag(Waitlist, "order %q offers seat %q, of category %q, to a party that waited for %q", o.id, id, s.category, p.Categories)
		}
		if !s.standing {
			places = append(places, s.place)
		}
	}
	if !p.AllowSplit && places != nil && slices.Max(places)-slices.Min(places) >= len(places) {
		c.flag(Waitlist, "order %q offers the seats %q, which are not neighbours, to a party that would not be split", o.id, o.seatIDs)
	}
}

// checkJoinOrder flags an offer that skips an earlier party with the same criteria, since the
// seats certainly fit that party. It allows skipping a fan whom any limit might have kept from
// holding seats.
func (c *showChecker) checkJoinOrder(o *order, p *party) {
	w, criteria := &c.waitlist, p.criteria()
	queue := w.queues[criteria]
	end := slices.Index(queue, p) + 1
	ahead := slices.DeleteFunc(slices.Clone(queue[:end]), w.gone)
	copy(queue[end-len(ahead):], ahead)
	w.queues[criteria] = queue[end-len(ahead):]
	for _, other := range ahead {
		if f := c.fan(other.FanID); !f.everUnpaid && (f.latest == nil || !f.latest.unpaid()) && f.tickets+p.Quantity <= c.settings.MaxPerFan {
			c.flag(Waitlist, "order %q goes to fan %q, but fan %q has waited for the same since version %d", o.id, p.FanID, f.id, other.joinedAt)
			return
		}
	}
}
