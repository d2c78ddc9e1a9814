package audit

import (
	"cmp"
	"slices"
)

type ticketsVoided struct {
	ofSeats
	TicketIDs []string `json:"ticket_ids"`
}

// removal is tickets that were voided for a move, whose new seats have yet to be given.
type removal struct {
	order     *order
	ticketIDs []string
	version   int64
}

func (c *showChecker) ticketsVoided(o *order, e *ticketsVoided) {
	if len(e.TicketIDs) != len(e.SeatIDs) {
		c.flag(Malformed, "order %q needs a ticket for each seat that it leaves", o.id)
		return
	}
	c.abandonRemoval()
	for i, id := range e.TicketIDs {
		c.void(o, id, e.SeatIDs[i])
	}
	c.removal = &removal{order: o, ticketIDs: e.TicketIDs, version: c.version}
}

func (c *showChecker) abandonRemoval() {
	if r := c.removal; r != nil {
		c.flagAt(r.version, UnaccountedPayment, "order %q loses the tickets %q; fan %q is due others or a refund, and got neither", r.order.id, r.ticketIDs, r.order.fan.id)
		c.removal = nil
	}
}

type ticketsReplaced struct {
	ticketsIssued
	Replaces []string `json:"replaces"`
}

func (c *showChecker) ticketsMoved(o *order, e *ticketsReplaced) {
	old := c.replaced(o, e)
	if old == nil {
		return
	}
	if r := c.removal; r == nil || r.version != c.version-1 || !slices.Equal(r.ticketIDs, e.Replaces) {
		c.flag(Replacement, "order %q gets tickets in place of %q, which the event before did not void", o.id, e.Replaces)
	} else {
		c.removal = nil
	}
	c.claim(o, e.SeatIDs, paid)
	var change int64
	var swaps []swap
	for i, t := range old {
		to := e.SeatIDs[i]
		swaps, change = append(swaps, swap{t.seatID, to, t.price, e.Prices[i]}), change+t.price-e.Prices[i]
		o.seatIDs = slices.DeleteFunc(o.seatIDs, func(id string) bool { return id == to })
		if n := slices.Index(o.seatIDs, t.seatID); n >= 0 {
			o.seatIDs[n] = to
		}
	}
	c.checkSwaps(o, swaps, true)
	if o.paidBy != nil {
		c.oweChange(o.paidBy, change, o.ticketsWorth+sum(e.Prices))
	}
	c.enterTickets(o, &e.ticketsIssued)
}

func (c *showChecker) ticketsReissued(o *order, e *ticketsReplaced) {
	old := c.replaced(o, e)
	if old == nil {
		return
	}
	for i, t := range old {
		c.void(o, e.Replaces[i], e.SeatIDs[i])
		if s := c.seats[t.seatID]; s != nil && t.voidedAt == c.version {
			s.owner = cmp.Or(s.owner, o)
		}
		if e.Prices[i] != t.price {
			c.flag(Price, "ticket %q is priced %d, but replaces one of %d", e.TicketIDs[i], e.Prices[i], t.price)
		}
	}
	c.enterTickets(o, &e.ticketsIssued)
}

// replaced returns the old tickets, or flags the event and returns nil.
func (c *showChecker) replaced(o *order, e *ticketsReplaced) (old []*ticket) {
	if !e.paired() || len(e.Replaces) != len(e.SeatIDs) || len(e.Replaces) == 0 {
		c.flag(Malformed, "order %q needs an old ticket, a new one and a price for each seat", o.id)
		return nil
	}
	for _, id := range e.Replaces {
		t := c.tickets[id]
		if t == nil || t.order != o {
			c.flag(UnknownID, "order %q has no ticket %q", o.id, id)
			return nil
		}
		old = append(old, t)
	}
	if a := o.paidBy; a != nil && (a.id != e.AttemptID || a.test != e.Test) {
		c.flag(Replacement, "the new tickets of order %q rest on attempt %q with test=%t, but the old ones on %q with test=%t", o.id, e.AttemptID, e.Test, a.id, a.test)
	}
	return old
}
