package audit

import "time"

// refundState is what the processor last reported about a refund.
type refundState string

const (
	refundOwed     refundState = "owed"
	refundPending  refundState = "pending"
	refundPaid     refundState = "paid"
	refundFailed   refundState = "failed"
	refundDisputed refundState = "disputed"
)

type refund struct {
	id      string
	attempt *attempt
	amount  int64
	state   refundState
	since   int64 // the version that gave it its state
	try     int
	outside bool      // paid, but not by the processor
	waiting time.Time // since when it has waited for the processor or, if failed, for staff
	blocked bool      // it was ordered while a dispute stood in its way, and must be withheld next
}

// kept reports whether the processor has not paid the refund, and will not as things stand.
func (r *refund) kept() bool {
	return r.state == refundFailed || r.state == refundDisputed || r.outside
}

// count adds a refund, as it now stands, to the sums of its payment and its order, or with -1 takes it off.
func (r *refund) count(sign int64) {
	a, amount := r.attempt, sign*r.amount
	a.returned += amount
	if r.kept() {
		a.kept += amount
	}
	if r.state == refundDisputed {
		a.disputed.withheld += amount
	} else if a.currency == a.order.currency {
		a.order.returned += amount
	}
}

type refundOrdered struct {
	ofSeats
	RefundID   string   `json:"refund_id"`
	AttemptID  string   `json:"attempt_id"`
	TicketIDs  []string `json:"ticket_ids"`
	Amount     int64    `json:"amount"`
	Currency   string   `json:"currency"`
	Closes     bool     `json:"closes"`
	Cause      string   `json:"cause"`
	HolderIDs  []string `json:"holder_ids"`
	FeeKept    int64    `json:"fee_kept"`
	CreditNote int      `json:"credit_note"`

	older bool // it is a RefundOrdered.v1, which states no number
}

func (c *showChecker) refundOrdered(o *order, e *refundOrdered) {
	if len(e.TicketIDs) != len(e.SeatIDs) {
		c.flag(Malformed, "refund %q needs a ticket for each seat", e.RefundID)
		return
	}
	a := c.attempt(o, e.AttemptID)
	if a == nil {
		return
	}
	r := &refund{id: e.RefundID, attempt: a, amount: e.Amount, state: refundOwed, since: c.version, try: 1, waiting: c.now}
	r.blocked = a.disputed.blocks() && e.Amount > 0 && e.Cause != "at_processor"
	if !register(c, c.refunds, "refund", r.id, r) {
		return
	}
	c.checkRefundsHolders(o, a, e)
	var cost, fees int64
	for i, id := range e.TicketIDs {
		voided := c.void(o, id, e.SeatIDs[i])
		cost, fees = cost+voided.Total, fees+voided.feeWithTax()
	}
	c.keepFees(o, e, fees)
	c.numberCreditNote(e)
	switch e.Cause {
	case "at_processor":
		c.checkOutsideRefund(a, e)
	case "goodwill":
		c.checkGoodwill(a, e)
	default:
		c.checkOwnRefund(a, e, cost-e.FeeKept)
	}
	if e.Cause == "bulk" {
		c.checkByStaff(o, "is refunded in bulk")
	}
	if e.Cause == "show_cancelled" && c.cancelledAt == 0 {
		c.flag(Cancellation, "refund %q is for the show's cancellation, but it is not cancelled", e.RefundID)
	}
	r.count(1)
	if o.review == a && (a.left() == 0 || e.Cause != "at_processor") {
		o.review = nil
	}
	closes := o.tickets == 0 && o.review == nil && !o.unpaid()
	if e.Closes != closes {
		c.flag(OutOfTurn, "refund %q has closes=%t, but leaves order %q %s with %s", e.RefundID, e.Closes, o.id, o.status, plural(o.tickets, "live ticket"))
	}
	if closes {
		c.conclude(o, refunded)
	}
}

// refundEvent is any event about a refund that has been ordered.
type refundEvent struct {
	ofOrder
	RefundID string `json:"refund_id"`
	Amount   int64  `json:"amount"`
	Try      int    `json:"try"`
	Outside  bool   `json:"outside"`
	PartID   string `json:"part_id"`
}

func (c *showChecker) refundSubmitted(o *order, e *refundEvent) {
	if r := c.refund(o, e); r != nil {
		c.advance(r, refundPending, r.state == refundOwed)
	}
}

// refundSettled accepts a refund that had failed: staff may have paid it at the processor.
func (c *showChecker) refundSettled(o *order, e *refundEvent) {
	switch r := c.refund(o, e); {
	case r == nil:
	case r.state == refundPaid:
		c.flag(OverRefund, "refund %q was paid at version %d already; compare it with the processor's ledger", r.id, r.since)
	case e.Outside && r.state != refundFailed:
		c.flag(OverRefund, "refund %q is paid outside the processor, where it has been %s since version %d, so it may be paid twice", r.id, r.state, r.since)
	default:
		if e.Outside {
			c.checkNotDisputed(r)
		}
		c.checkRefundAmount(r, e)
		c.advance(r, refundPaid, r.state != refundDisputed)
		r.count(-1)
		r.outside = e.Outside
		r.count(1)
	}
}

func (c *showChecker) refundFailed(o *order, e *refundEvent) {
	if r := c.refund(o, e); r != nil {
		c.checkRefundAmount(r, e)
		c.advance(r, refundFailed, !r.kept())
	}
}

func (c *showChecker) refundRetried(o *order, e *refundEvent) {
	switch r := c.refund(o, e); {
	case r == nil:
	case r.state != refundFailed:
		c.flag(OverRefund, "refund %q is sent again although it has been %s since version %d, so it may be paid twice", r.id, r.state, r.since)
	default:
		c.checkNotDisputed(r)
		c.countTry(r, e)
		c.advance(r, refundOwed, true)
	}
}

func (c *showChecker) countTry(r *refund, e *refundEvent) {
	r.try++
	if e.Try != r.try {
		c.flag(OutOfTurn, "try %d of refund %q stands where try %d should", e.Try, r.id, r.try)
	}
}

func (c *showChecker) refundExplained(o *order, e *refundEvent) {
	if r := c.refund(o, e); r != nil && r.state != refundPending && r.state != refundFailed {
		c.flag(OutOfTurn, "refund %q is said to be held up, but has been %s since version %d", r.id, r.state, r.since)
	}
}

func (c *showChecker) refundSplit(o *order, e *refundEvent) {
	switch r := c.refund(o, e); {
	case r == nil:
	case r.state == refundPaid, r.state == refundPending:
		c.flag(OutOfTurn, "refund %q is split, but has been %s since version %d", r.id, r.state, r.since)
	case e.Amount <= 0 || e.Amount >= r.amount:
		c.flag(RefundAmount, "%d is split off refund %q, which is of %d", e.Amount, r.id, r.amount)
	default:
		part := *r
		part.id, part.amount, part.try = e.PartID, e.Amount, 1
		if register(c, c.refunds, "refund", part.id, &part) {
			r.amount, r.blocked = r.amount-part.amount, false
		}
	}
}

func (c *showChecker) advance(r *refund, to refundState, inTurn bool) {
	if !inTurn {
		c.flag(OutOfTurn, "refund %q becomes %s, but has been %s since version %d", r.id, to, r.state, r.since)
		return
	}
	if r.blocked && to != refundDisputed {
		c.flag(OverRefund, "refund %q becomes %s although attempt %q is disputed, so the fan may get the money twice", r.id, to, r.attempt.id)
	}
	r.count(-1)
	r.state, r.since, r.blocked = to, c.version, false
	r.count(1)
	if to != refundPending {
		r.waiting = c.now
	}
}

func (c *showChecker) checkRefundAmount(r *refund, e *refundEvent) {
	if e.Amount != r.amount {
		c.flag(RefundAmount, "refund %q is reported at %d, but %d was owed", r.id, e.Amount, r.amount)
	}
}

// refund returns one of the order's refunds, or flags the event and returns nil.
func (c *showChecker) refund(o *order, e *refundEvent) *refund {
	if r := c.refunds[e.RefundID]; r != nil && r.attempt.order == o {
		return r
	}
	c.flag(UnknownID, "order %q has no refund %q", o.id, e.RefundID)
	return nil
}
