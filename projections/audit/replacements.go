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

func (c *showChecker) ticketsMoved(o *order, e *ticketsIssued) {
	old := c.replaced(o, e)
	if old == nil {
		return
	}
	var replaced []string
	for _, t := range e.Tickets {
		replaced = append(replaced, t.Replaces)
	}
	if r := c.removal; r == nil || r.version != c.version-1 || !slices.Equal(r.ticketIDs, replaced) {
		c.flag(Replacement, "order %q gets tickets in place of %q, which the event before did not void", o.id, replaced)
	} else {
		c.removal = nil
	}
	var change int64
	var swaps []swap
	for i, t := range old {
		to := e.SeatIDs[i]
		swaps, change = append(swaps, swap{t.item, e.Tickets[i].item}), change+t.Total-e.Tickets[i].Total
		if s := c.seats[to]; to == t.SeatID && s != nil && s.owner == nil { // only its type changes, so the seat may be a blocked one
			c.setOwner(s, o)
			continue
		}
		c.claim(o, e.SeatIDs[i:i+1], paid)
		o.seatIDs = slices.DeleteFunc(o.seatIDs, func(id string) bool { return id == to })
		if n := slices.Index(o.seatIDs, t.SeatID); n >= 0 {
			o.seatIDs[n] = to
		}
	}
	c.checkSwaps(o, e, swaps, true)
	if e.Upgrade {
		c.checkByStaff(o, "gets a free upgrade")
	}
	if o.paidBy != nil {
		c.oweChange(o.paidBy, change, o.earned()+sumOf(e.items()).Total)
	}
	c.registerTickets(o, e)
}

func (c *showChecker) ticketsReissued(o *order, e *ticketsIssued) {
	old := c.replaced(o, e)
	if old == nil {
		return
	}
	for i, t := range old {
		c.void(o, e.Tickets[i].Replaces, e.SeatIDs[i])
		if s := c.seats[t.SeatID]; s != nil && t.voidedAt == c.version {
			c.setOwner(s, cmp.Or(s.owner, o))
		}
		if issued := e.Tickets[i]; !e.samePrice(issued.item, t.item) {
			c.flag(Price, "ticket %q is priced %+v, but replaces one of %+v", issued.ID, issued.price, t.price)
		}
	}
	c.registerTickets(o, e)
}

// replaced returns the old tickets, or flags the event and returns nil.
func (c *showChecker) replaced(o *order, e *ticketsIssued) (old []*ticket) {
	if !e.paired() || len(e.Tickets) == 0 || slices.ContainsFunc(e.Tickets, func(t newTicket) bool { return t.Replaces == "" }) {
		c.flag(Malformed, "order %q needs an old ticket and a new one for each seat", o.id)
		return nil
	}
	c.checkNoReceipt(o, e)
	for _, issued := range e.Tickets {
		t := c.tickets[issued.Replaces]
		if t == nil || t.order != o {
			c.flag(UnknownID, "order %q has no ticket %q", o.id, issued.Replaces)
			return nil
		}
		old = append(old, t)
	}
	if a := o.paidBy; a != nil && (a.id != e.AttemptID || a.test != e.Test) {
		c.flag(Replacement, "the new tickets of order %q rest on attempt %q with test=%t, but the old ones on %q with test=%t", o.id, e.AttemptID, e.Test, a.id, a.test)
	}
	return old
}
