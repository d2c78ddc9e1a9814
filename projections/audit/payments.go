package audit

import (
	"cmp"
	"time"
)

var moneyEvents = allOf(disputeEvents, eventTypes[*showChecker]{
	"PaymentStarted.v1":       onOrder((*showChecker).paymentStarted),
	"PaymentOpened.v1":        onOrder((*showChecker).paymentOpened),
	"PaymentFailed.v1":        onOrder((*showChecker).paymentFailed),
	"PaymentSucceeded.v1":     onOrder((*showChecker).paymentSucceeded),
	"TicketsIssued.v2":        onOrder((*showChecker).ticketsIssued),
	"RefundOrdered.v2":        onOrder((*showChecker).refundOrdered),
	"RefundSettled.v1":        onOrder((*showChecker).refundSettled),
	"RefundSubmitted.v1":      onOrder((*showChecker).refundSubmitted),
	"RefundFailed.v1":         onOrder((*showChecker).refundFailed),
	"RefundRetried.v1":        onOrder((*showChecker).refundRetried),
	"PaymentHeldForReview.v1": onOrder((*showChecker).paymentHeldForReview),
	"TicketsVoided.v1":        onOrder((*showChecker).ticketsVoided),
	"TicketsMoved.v2":         onOrder((*showChecker).ticketsMoved),
	"TicketsReissued.v2":      onOrder((*showChecker).ticketsReissued),
	"RefundExplained.v1":      onOrder((*showChecker).refundExplained),
	"RefundSplit.v1":          onOrder((*showChecker).refundSplit),
})

// attempt is one try at paying, and what became of its money.
type attempt struct {
	id        string
	order     *order
	processor string
	test      bool
	open      bool
	reference string
	started   time.Time
	startedAt int64 // a version
	amount    int64 // that it asked for

	settledAt  int64 // a version, or zero
	paid       time.Time
	taken      int64
	currency   string
	spent      bool // on tickets, or on a refund or a review in their place
	returned   int64
	kept       int64 // of returned, what the processor has not paid and will not: see refund.kept
	change     int64 // what cheaper seats left over, until a refund is ordered for it
	changeAt   int64 // the version that gave those seats
	fullChange int64 // the same, with nothing taken off for refunds at the processor
	disputed   disputed
}

// left is what no refund has claimed. One made at the processor may claim too much.
func (a *attempt) left() int64 { return max(0, a.taken-a.returned) }

type paymentStarted struct {
	ofSeats
	AttemptID string    `json:"attempt_id"`
	Amount    int64     `json:"amount"`
	Currency  string    `json:"currency"`
	Processor string    `json:"processor"`
	Test      bool      `json:"test"`
	PayUntil  time.Time `json:"pay_until"`
}

func (c *showChecker) paymentStarted(o *order, e *paymentStarted) {
	a := &attempt{id: e.AttemptID, order: o, processor: e.Processor, test: e.Test, open: true, started: c.now, startedAt: c.version, amount: e.Amount}
	if !register(c, c.attempts, "attempt", a.id, a) {
		return
	}
	switch {
	case o.status == paying, o.status == paid, o.status == refunded, o.status == inReview:
		c.flag(ChargedTwice, "attempt %q starts although order %q is %s", e.AttemptID, o.id, o.status)
	case !c.now.Before(o.deadline):
		c.flag(LateStart, "attempt %q starts at %s, but order %q was held until %s", e.AttemptID, instant(c.now), o.id, instant(o.deadline))
	case o.status != held:
		c.flag(OutOfTurn, "attempt %q starts although order %q was %s", e.AttemptID, o.id, o.status)
	}
	if want := o.deadline.Add(c.settings.paymentPeriod()); !e.PayUntil.Equal(want) {
		c.flag(Deadline, "attempt %q may run until %s, but the hold's deadline plus payment_seconds is %s", e.AttemptID, instant(e.PayUntil), instant(want))
	}
	if e.Amount != o.amount || e.Currency != o.currency {
		c.flag(PaymentAmount, "attempt %q is for %d %q, but order %q costs %d %q", e.AttemptID, e.Amount, e.Currency, o.id, o.amount, o.currency)
	}
	if o.origin != comp {
		c.processor = cmp.Or(c.processor, e.Processor)
		if e.Processor != c.processor {
			c.flag(OneProcessor, "attempt %q goes through %q, but the show's payments go through %q", e.AttemptID, e.Processor, c.processor)
		}
	}
	c.checkNotCancelled(o, "starts a payment")
	c.checkMoves(e.ofSeats, o.seatIDs)
	if o.status == held {
		c.move(o, paying)
	}
}

type paymentOpened struct {
	ofOrder
	AttemptID string `json:"attempt_id"`
}

func (c *showChecker) paymentOpened(o *order, e *paymentOpened) { c.openAttempt(o, e.AttemptID) }

type paymentFailed struct {
	ofSeats
	AttemptID string    `json:"attempt_id"`
	HeldUntil time.Time `json:"held_until"`
}

func (c *showChecker) paymentFailed(o *order, e *paymentFailed) {
	a := c.openAttempt(o, e.AttemptID)
	if a == nil {
		return
	}
	a.open = false
	if !e.HeldUntil.Equal(o.deadline) {
		c.flag(Deadline, "the failure of attempt %q moves its order's deadline from %s to %s", a.id, instant(o.deadline), instant(e.HeldUntil))
	}
	if o.status != paying {
		c.checkMoves(e.ofSeats, nil)
		return
	}
	c.checkMoves(e.ofSeats, o.seatIDs)
	c.move(o, held)
}

type paymentSucceeded struct {
	ofOrder
	AttemptID string `json:"attempt_id"`
	Amount    int64  `json:"amount"`
	Currency  string `json:"currency"`
	Reference string `json:"reference"`
}

// paymentSucceeded accepts any amount, and an attempt that had failed, because the processor has
// taken the money either way.
func (c *showChecker) paymentSucceeded(o *order, e *paymentSucceeded) {
	switch a := c.attempt(o, e.AttemptID); {
	case a == nil:
	case a.settledAt != 0:
		c.flag(ChargedTwice, "attempt %q was settled at version %d already; compare it with the processor's ledger", a.id, a.settledAt)
	default:
		a.open, a.settledAt, a.taken, a.currency, a.reference = false, c.version, e.Amount, e.Currency, e.Reference
		a.paid = c.now
		c.settled = append(c.settled, a)
	}
}

func (c *showChecker) checkPaymentsAccountedFor() {
	for _, a := range c.settled {
		c.checkWithheldRefunds(a)
		switch o := a.order; {
		case a.change > 0:
			c.flagAt(a.changeAt, UnaccountedPayment, "the new seats of order %q cost %d less than was paid; fan %q is due that, and no refund was ordered", o.id, a.change, o.fan.id)
		case a.spent:
		case o.paidBy != nil && o.paidBy != a:
			c.flagAt(a.settledAt, ChargedTwice, "attempt %q took %d for order %q, which attempt %q paid for; fan %q is due a refund", a.id, a.taken, o.id, o.paidBy.id, o.fan.id)
		default:
			c.flagAt(a.settledAt, UnaccountedPayment, "attempt %q took %d for order %q; fan %q is due tickets or a refund, and got neither", a.id, a.taken, o.id, o.fan.id)
		}
	}
}

// attempt returns one of the order's attempts, or flags the event and returns nil.
func (c *showChecker) attempt(o *order, id string) *attempt {
	if a := c.attempts[id]; a != nil && a.order == o {
		return a
	}
	c.flag(UnknownID, "order %q never started an attempt %q", o.id, id)
	return nil
}

// openAttempt is like attempt, but also flags an attempt that has ended.
func (c *showChecker) openAttempt(o *order, id string) *attempt {
	a := c.attempt(o, id)
	if a != nil && !a.open {
		c.flag(OutOfTurn, "attempt %q has ended already", id)
		return nil
	}
	return a
}
