package audit

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

type waitlist struct {
	byFan  map[string]*party
	queues map[string][]*party // by wish, in turn; a party that has gone stays until an offer passes it
}

type party struct {
	FanID      string   `json:"fan_id"`
	OrderID    string   `json:"order_id"`
	Quantity   int      `json:"quantity"`
	Categories []string `json:"categories"`
	AllowSplit bool     `json:"allow_split"`

	turn int64 // the version at which its fan joined
}

func (p *party) wish() string { return fmt.Sprintf("%d %t %q", p.Quantity, p.AllowSplit, p.Categories) }

func (w *waitlist) gone(p *party) bool { return w.byFan[p.FanID] != p }

func (c *showChecker) waitlistJoined(p *party) {
	w := &c.waitlist
	if p.turn = c.version; w.byFan[p.FanID] != nil {
		p.turn = w.byFan[p.FanID].turn
	} else if c.settings.Room != nil && c.roomClosedAt == 0 {
		c.flag(Waitlist, "fan %q joins the waitlist while the waiting room is open", p.FanID)
	}
	if f := c.fans[p.FanID]; f != nil && f.heldUnpaid(c.now) >= holdPeriodsPerDay*c.settings.holdPeriod() {
		c.flag(Limit, "fan %q joins the waitlist having held seats unpaid for %s in a day", f.id, f.heldUnpaid(c.now))
	}
	wish := p.wish()
	i, _ := slices.BinarySearchFunc(w.queues[wish], p, func(a, b *party) int { return cmp.Compare(a.turn, b.turn) })
	w.byFan[p.FanID], w.queues[wish] = p, slices.Insert(w.queues[wish], i, p)
}

func (c *showChecker) waitlistLeft(e *party) {
	if c.waitlist.byFan[e.FanID] == nil {
		c.flag(Waitlist, "fan %q leaves the waitlist, but is not on it", e.FanID)
	}
	delete(c.waitlist.byFan, e.FanID)
}

func (c *showChecker) checkOffer(o *order) {
	if period := time.Duration(c.settings.OfferSeconds) * time.Second; o.asked != period {
		c.flag(Deadline, "order %q is offered for %s, but the show's offers last %s", o.id, o.asked, period)
	}
	p := c.waitlist.byFan[o.fan.id]
	if p == nil || p.OrderID != o.id {
		c.flag(Waitlist, "order %q is an offer to fan %q, who was not waiting for it", o.id, o.fan.id)
		return
	}
	delete(c.waitlist.byFan, o.fan.id)
	c.checkFit(o, p)
	c.checkTurn(o, p)
}

func (c *showChecker) checkFit(o *order, p *party) {
	if len(o.seatIDs) != p.Quantity {
		c.flag(Waitlist, "order %q offers %s to a party of %d", o.id, plural(len(o.seatIDs), "seat"), p.Quantity)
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

// checkTurn looks at the earlier parties that want just the same, since the seats
// surely fit those. It excuses a fan whom any limit might have kept from holding.
func (c *showChecker) checkTurn(o *order, p *party) {
	w, wish := &c.waitlist, p.wish()
	queue := w.queues[wish]
	end := slices.Index(queue, p) + 1
	ahead := slices.DeleteFunc(slices.Clone(queue[:end]), w.gone)
	copy(queue[end-len(ahead):], ahead)
	w.queues[wish] = queue[end-len(ahead):]
	for _, other := range ahead {
		if f := c.fan(other.FanID); !f.everIdle && (f.latest == nil || !f.latest.unpaid()) && f.tickets+p.Quantity <= c.settings.MaxPerFan {
			c.flag(Waitlist, "order %q goes to fan %q, but fan %q has waited for the same since version %d", o.id, p.FanID, f.id, other.turn)
			return
		}
	}
}
