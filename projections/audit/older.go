package audit

// olderEvents are the versions that only earlier releases wrote. Each is read into today's shape.
var olderEvents = eventTypes[*showChecker]{
	"SeatsHeld.v1":       onShow((*showChecker).seatsHeldV1),
	"TicketsIssued.v1":   onOrder(func(c *showChecker, o *order, e *ticketsV1) { c.ticketsIssued(o, e.read(false)) }),
	"TicketsMoved.v1":    onOrder(func(c *showChecker, o *order, e *ticketsV1) { c.ticketsMoved(o, e.read(true)) }),
	"TicketsReissued.v1": onOrder(func(c *showChecker, o *order, e *ticketsV1) { c.ticketsReissued(o, e.read(true)) }),
	"RefundOrdered.v1":   onOrder((*showChecker).refundOrderedV1),
	"SeatsBlocked.v1":    onShow(func(c *showChecker, e *ofSeats) { c.blockV1(e, blocked) }),
	"SeatsUnblocked.v1":  onShow(func(c *showChecker, e *ofSeats) { c.blockV1(e, general) }),
	"WaitlistJoined.v1":  onShow((*showChecker).waitlistJoinedV1),
}

type seatsHeldV1 struct {
	seatsHeld
	Prices []int64 `json:"prices"`
}

// seatsHeldV1 works out the face values, which that version does not state. It gave every seat
// its category's price at the time.
func (c *showChecker) seatsHeldV1(e *seatsHeldV1) {
	e.Items, e.older = nil, true
	for i := range min(len(e.Prices), len(e.SeatIDs)) {
		face, priced := c.settings.Prices[c.categoryOf(e.SeatIDs[i])]
		if !priced || e.CouponID == "" {
			face = e.Prices[i]
		}
		e.Items = append(e.Items, item{SeatID: e.SeatIDs[i], price: price{Face: face, Discount: face - e.Prices[i], Total: e.Prices[i]}})
	}
	c.seatsHeld(&e.seatsHeld)
}

func (c *showChecker) refundOrderedV1(o *order, e *refundOrdered) {
	e.FeeKept, e.older = 0, true
	c.refundOrdered(o, e)
}

// blockV1 checks an older block or unblock, which names only free seats. Earlier releases
// repeated the block of a seat, once, when it came back from a comp.
func (c *showChecker) blockV1(e *ofSeats, to string) {
	moved := &seatsAllocated{Allocation: to}
	for _, id := range e.SeatIDs {
		repeated := false
		switch s := c.seats[id]; {
		case s == nil:
		case s.owner != nil:
			c.flag(Blocking, "seat %q moves to the allocation %q, but order %q (%s) has it", id, to, s.owner.id, s.status)
		default:
			repeated = to == blocked && s.allocation == blocked && s.lastOwner != nil && s.lastOwner.origin == comp
			s.lastOwner = nil
		}
		if !repeated {
			moved.SeatIDs = append(moved.SeatIDs, id)
		}
	}
	c.seatsAllocated(moved)
}

type ticketsV1 struct {
	ticketsIssued
	TicketIDs []string `json:"ticket_ids"`
	Prices    []int64  `json:"prices"`
	Replaces  []string `json:"replaces"`
}

// read converts the event to the current shape, with the buyer as every ticket's holder. It
// gives no tickets if the lists differ in length.
func (e *ticketsV1) read(replacing bool) *ticketsIssued {
	e.Tickets, e.older = nil, true
	if !replacing {
		e.Replaces = make([]string, len(e.SeatIDs))
	}
	if n := len(e.SeatIDs); len(e.TicketIDs) == n && len(e.Prices) == n && len(e.Replaces) == n {
		for i, id := range e.TicketIDs {
			it := item{SeatID: e.SeatIDs[i], price: price{Face: e.Prices[i], Total: e.Prices[i]}}
			e.Tickets = append(e.Tickets, newTicket{ID: id, HolderID: e.FanID, item: it, Replaces: e.Replaces[i]})
		}
	}
	return &e.ticketsIssued
}

// checkSwapsV1 requires that each new seat costs its list price, or what was paid for the seat
// that it replaces if that is less.
func (c *showChecker) checkSwapsV1(o *order, swaps []swap, limited bool) {
	for _, s := range swaps {
		list := c.listPrice(o, s.to)
		if s.to.Total != min(s.from.Total, list) || limited && list > max(s.from.Total, c.priceOf(s.from.SeatID)) {
			c.flag(Price, "order %q gets seat %q, which costs %d, at %d in place of one for %d", o.id, s.to.SeatID, list, s.to.Total, s.from.Total)
		}
	}
}

// fansCalledV1 checks a call that does not say which version of the show it went by.
func (c *lineChecker) fansCalledV1(e *fansCalled) {
	if len(c.book.calls) > 0 {
		c.flag(CallSeats, "the call names no version of the show, although an earlier one did")
	}
	e.ShowVersion = 0
	c.seen.OlderCalls++
	c.takeCall(e)
}
