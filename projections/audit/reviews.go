package audit

type paymentHeldForReview struct {
	ofSeats
	AttemptID string `json:"attempt_id"`
	Reason    string `json:"reason"`
}

// paymentHeldForReview does not verify a mismatch, because one between test and live mode is not
// recorded in the log.
func (c *showChecker) paymentHeldForReview(o *order, e *paymentHeldForReview) {
	a := c.attempt(o, e.AttemptID)
	switch {
	case a == nil:
		return
	case a.settledAt == 0 || a.spent:
		c.flag(Review, "attempt %q is held for review, but has no money that is unspent", a.id)
		return
	case o.paidBy != nil || o.review != nil:
		c.flag(ChargedTwice, "attempt %q is held for review, but order %q has a payment already; fan %q is due a refund", a.id, o.id, o.fan.id)
		a.spent = true
		return
	case e.Reason == "mismatch":
	case o.unpaid():
		c.flag(Review, "attempt %q is held for review, but order %q still has its seats and is due tickets", a.id, o.id)
	case c.settings.LatePayment != "review":
		c.flag(Review, "attempt %q is held for review, but the show's late_payment is %q", a.id, c.settings.LatePayment)
	}
	if o.unpaid() {
		c.checkMoves(e.ofSeats, o.seatIDs)
	} else {
		c.checkMoves(e.ofSeats, nil)
	}
	c.conclude(o, inReview)
	a.spent, o.review = true, a
}

// attach checks seats that are sold against a payment under review: as many as the order had,
// for no more than the old ones cost.
func (c *showChecker) attach(o *order, e *ticketsIssued) {
	c.claim(o, e.SeatIDs, paid)
	c.useCoupon(o)
	c.checkFanLimit(o)
	if len(e.SeatIDs) != len(o.seatIDs) {
		c.flag(OrderSeats, "order %q gets %s, but was for %d", o.id, plural(len(e.SeatIDs), "seat"), len(o.seatIDs))
	}
	var swaps []swap
	for i := range min(len(e.Tickets), len(o.items)) {
		swaps = append(swaps, swap{o.items[i], e.Tickets[i].item})
	}
	c.checkSwaps(o, e, swaps, false)
	a := o.review
	if a == nil || a.id != e.AttemptID {
		c.flag(UnpaidTicket, "order %q gets seats for attempt %q, which is not under review", o.id, e.AttemptID)
		return
	}
	switch {
	case a.currency != o.currency || a.left() < o.amount:
		c.flag(UnpaidTicket, "order %q costs %d %q, but attempt %q has %d %q", o.id, o.amount, o.currency, a.id, a.left(), a.currency)
	case a.disputed.amount > 0:
		c.flag(UnpaidTicket, "order %q gets seats for attempt %q, which is disputed", o.id, a.id)
	case a.test != e.Test:
		c.flag(UnpaidTicket, "the tickets of order %q have test=%t, but attempt %q has test=%t", o.id, e.Test, a.id, a.test)
	}
	worth := sumOf(e.items()).Total
	c.oweChange(a, a.left()-worth, worth)
	o.review, o.paidBy = nil, a
}
