package audit

import (
	"slices"
	"time"
)

type ticket struct {
	order *order
	item
	parts          price // as it was sold; an older event's item has only the total
	holderID       string
	test           bool
	issued, voided time.Time
	voidedAt       int64 // a version, or zero
	ticketTransfers
}

type ticketsIssued struct {
	ofSeats
	AttemptID string      `json:"attempt_id"`
	FanID     string      `json:"fan_id"`
	Tickets   []newTicket `json:"tickets"`
	Test      bool        `json:"test"`
	Attached  bool        `json:"attached"`
	Presale   string      `json:"presale"`
	Upgrade   bool        `json:"upgrade"` // only a move has it
	Receipt   int         `json:"receipt"`

	transferred bool // it is a transfer, whose own rule says who gets the ticket
	older       bool // it is a first version, which states only each ticket's total
}

type newTicket struct {
	ID       string `json:"ticket_id"`
	HolderID string `json:"holder_id"`
	item
	Replaces string `json:"replaces"`
}

func (e *ticketsIssued) items() (items []item) {
	for _, t := range e.Tickets {
		items = append(items, t.item)
	}
	return items
}

// samePrice compares one of the event's items with an earlier one, as far as the event states it.
func (e *ticketsIssued) samePrice(stated, earlier item) bool {
	stated.SeatID = earlier.SeatID
	return stated == earlier || e.older && stated.Total == earlier.Total
}

func (e *ticketsIssued) paired() bool {
	return slices.Equal(seatsOf(e.items()), e.SeatIDs)
}

func (c *showChecker) ticketsIssued(o *order, e *ticketsIssued) {
	if !e.paired() {
		c.flag(Malformed, "order %q needs a ticket for each seat", o.id)
		return
	}
	if e.Attached {
		c.attach(o, e)
		o.seatIDs = e.SeatIDs
	} else {
		c.sellHeldSeats(o, e)
	}
	c.conclude(o, paid)
	c.numberReceipt(o, e)
	c.registerTickets(o, e)
}

func (c *showChecker) sellHeldSeats(o *order, e *ticketsIssued) {
	c.sell(o, e.SeatIDs)
	c.checkMoves(e.ofSeats, o.seatIDs)
	c.spendOnTickets(o, e)
	if !o.unpaid() {
		c.flag(OutOfTurn, "order %q gets tickets although it was %s; its payment was due a refund", o.id, o.status)
	}
	if !slices.EqualFunc(e.items(), o.items, e.samePrice) {
		c.flag(Price, "the tickets are priced %+v, but order %q was held at %+v", e.items(), o.id, o.items)
	}
}

func (c *showChecker) registerTickets(o *order, e *ticketsIssued) {
	c.checkNotCancelled(o, "gets tickets")
	if e.Presale != o.presale {
		c.flag(Malformed, "the tickets are said to be of presale %q, but order %q is of %q", e.Presale, o.id, o.presale)
	}
	if e.FanID != o.fan.id {
		c.flag(OneOwner, "the tickets go to fan %q, but order %q is that of fan %q", e.FanID, o.id, o.fan.id)
	}
	for n, t := range e.Tickets {
		holderID, parts := e.FanID, t.price
		var past ticketTransfers
		if old := c.tickets[t.Replaces]; old != nil {
			holderID, past.passedOn = old.holderID, old.passedOn
			if old.voidedAt == c.version { // a reissue
				parts = old.parts
			}
		} else if e.older && !e.Attached && n < len(o.items) {
			parts = o.items[n].price
		}
		if t.HolderID != holderID && !e.transferred {
			c.flag(OneOwner, "ticket %q goes to fan %q, but is due to fan %q", t.ID, t.HolderID, holderID)
		}
		if register(c, c.tickets, "ticket", t.ID, &ticket{order: o, item: t.item, parts: parts, holderID: t.HolderID, test: e.Test, issued: c.now, ticketTransfers: past}) {
			o.countTickets(1, t.Total)
			c.countTypes(1, t.item)
		}
	}
}

func (o *order) countTickets(n int, price int64) {
	o.ticketsWorth += int64(n) * price
	o.tickets += n
	if o.origin != comp {
		o.fan.tickets += n
	}
	if o.presale != "" {
		if o.fan.presaleTickets == nil {
			o.fan.presaleTickets = map[string]int{}
		}
		o.fan.presaleTickets[o.presale] += n
	}
}

func (c *showChecker) spendOnTickets(o *order, e *ticketsIssued) {
	a := c.attempts[e.AttemptID]
	if a == nil || a.order != o || a.settledAt == 0 {
		c.flag(UnpaidTicket, "order %q gets tickets, but has no settlement of attempt %q", o.id, e.AttemptID)
		return
	}
	if a.taken != o.amount || a.currency != o.currency {
		c.flagAt(a.settledAt, PaymentAmount, "attempt %q took %d %q and buys tickets, but order %q costs %d %q", a.id, a.taken, a.currency, o.id, o.amount, o.currency)
	}
	switch {
	case a.spent:
		c.flag(UnpaidTicket, "order %q gets tickets for attempt %q, whose money already went on tickets or a refund", o.id, a.id)
	case a.taken < o.amount:
		c.flag(UnpaidTicket, "order %q gets tickets worth %d, but attempt %q took %d", o.id, o.amount, a.id, a.taken)
	case a.test != e.Test:
		c.flag(UnpaidTicket, "the tickets of order %q have test=%t, but attempt %q has test=%t", o.id, e.Test, a.id, a.test)
	}
	a.spent, o.paidBy = true, a
}

// void voids a ticket and returns what it cost. That is nothing for one that is unknown or already void.
func (c *showChecker) void(o *order, ticketID, seatID string) price {
	t := c.tickets[ticketID]
	switch {
	case t == nil || t.order != o:
		c.flag(UnknownID, "order %q has no ticket %q", o.id, ticketID)
		return price{}
	case t.voidedAt != 0:
		c.flag(VoidedTwice, "ticket %q was voided at version %d already", ticketID, t.voidedAt)
		return price{}
	case t.SeatID != seatID:
		c.flag(OrderSeats, "the event frees seat %q, but ticket %q is for seat %q", seatID, ticketID, t.SeatID)
	}
	if t.offer != nil {
		c.flag(Transfer, "ticket %q is voided while its offer %q is open", ticketID, t.offer.id)
	}
	t.voidedAt, t.voided = c.version, c.now
	o.countTickets(-1, t.Total)
	c.countTypes(-1, t.item)
	c.free(o, t.SeatID)
	return t.price
}
