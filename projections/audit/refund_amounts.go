package audit

// earned is what the seller is due of the order's payment: its live tickets, and the fees that were kept.
func (o *order) earned() int64 { return o.ticketsWorth + o.feesKept }

// keepFees requires that a refund keeps all the fees of its tickets, with the tax on them, or none.
func (c *showChecker) keepFees(o *order, e *refundOrdered, fees int64) {
	switch {
	case e.FeeKept == 0:
	case e.FeeKept != fees:
		c.flag(FeeKept, "refund %q keeps %d, but the fees of its tickets are %d with their tax", e.RefundID, e.FeeKept, fees)
	case e.Cause != "staff":
		c.flag(FeeKept, "refund %q keeps %d, but one with the cause %q pays fees back", e.RefundID, e.FeeKept, e.Cause)
	}
	o.feesKept += e.FeeKept
}

// checkGoodwill accepts any part of what is left of the payment that bought the order's tickets.
func (c *showChecker) checkGoodwill(a *attempt, e *refundOrdered) {
	c.checkByStaff(a.order, "gets a goodwill refund")
	switch {
	case e.Amount > a.left():
		c.flag(OverRefund, "refund %q returns %d of attempt %q, which took %d and has %d left", e.RefundID, e.Amount, a.id, a.taken, a.left())
	case e.Amount <= 0 || e.Currency != a.currency:
		c.flag(RefundAmount, "refund %q returns %d %q of a payment in %q", e.RefundID, e.Amount, e.Currency, a.currency)
	case len(e.TicketIDs) > 0 || a != a.order.paidBy:
		c.flag(RefundAmount, "refund %q is goodwill, so it must void nothing and draw on the payment that bought the tickets", e.RefundID)
	case a.disputed.amount > 0:
		c.flag(Dispute, "refund %q is goodwill from attempt %q, which is disputed", e.RefundID, a.id)
	}
}

// checkOwnRefund requires that a refund is exactly the money that no longer pays for tickets. So
// a payment's live tickets and refunds never add up to more than it took.
func (c *showChecker) checkOwnRefund(a *attempt, e *refundOrdered, due int64) {
	switch {
	case len(e.TicketIDs) > 0: // less what has gone back as goodwill or at the processor
		due = max(0, min(due, a.left()-a.order.earned()))
	case !a.spent, a.order.review == a:
		due, a.spent = a.taken, a.settledAt != 0
	case e.older && e.Amount == a.fullChange && a.fullChange > 0:
		due, a.change, a.fullChange = a.fullChange, 0, 0
	default:
		due, a.change, a.fullChange = a.change, 0, 0
	}
	switch due = min(due, a.left()); {
	case e.Amount > a.left():
		c.flag(OverRefund, "refund %q returns %d of attempt %q, which took %d and has %d left", e.RefundID, e.Amount, a.id, a.taken, a.left())
	case e.Amount != due || e.Currency != a.currency:
		c.flag(RefundAmount, "refund %q returns %d %q, but %d %q is due for what it gives up", e.RefundID, e.Amount, e.Currency, due, a.currency)
	case len(e.TicketIDs) > 0 && a != a.order.paidBy:
		c.flag(RefundAmount, "refund %q draws on attempt %q, which did not buy its tickets", e.RefundID, a.id)
	}
}

// checkOutsideRefund checks a refund made in the processor's dashboard. It accepts any part of a
// payment, even a part that is owed already: only the processor's ledger can show that the money
// was not returned.
func (c *showChecker) checkOutsideRefund(a *attempt, e *refundOrdered) {
	// mayVoid and mustVoid differ only if refunds exceed what was taken. Earlier releases kept the
	// tickets then.
	mayVoid, mustVoid := e.Amount >= a.taken-a.returned+a.kept, e.Amount >= a.left()+a.kept
	switch o := a.order; {
	case e.Amount > a.taken:
		c.flag(OverRefund, "refund %q returns %d of attempt %q, which took %d", e.RefundID, e.Amount, a.id, a.taken)
	case e.Amount < 0, e.Amount == 0 && len(e.TicketIDs) == 0, e.Currency != a.currency:
		c.flag(RefundAmount, "refund %q returns %d %q of a payment in %q", e.RefundID, e.Amount, e.Currency, a.currency)
	case len(e.TicketIDs) > 0 && (!mayVoid || a != o.paidBy):
		c.flag(RefundAmount, "refund %q voids tickets, but is not the rest of the payment that bought them", e.RefundID)
	case mustVoid && a == o.paidBy && o.tickets > 0:
		c.flag(UnpaidTicket, "refund %q returns all that is left of attempt %q, but order %q keeps %s", e.RefundID, a.id, o.id, plural(o.tickets, "live ticket"))
	}
}
