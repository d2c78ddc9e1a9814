package audit

type refund struct {
	order     *order
	amount    int64
	settledAt int64 // a version, or zero
}

type refundOrdered struct {
	ofSeats
	RefundID  string   `json:"refund_id"`
	AttemptID string   `json:"attempt_id"`
	TicketIDs []string `json:"ticket_ids"`
	Amount    int64    `json:"amount"`
	Currency  string   `json:"currency"`
}

func (c *showChecker) refundOrdered(o *order, e *refundOrdered) {
	if len(e.TicketIDs) != len(e.SeatIDs) {
		c.flag(Malformed, "refund %q needs a ticket for each seat", e.RefundID)
		return
	}
	a := c.attempt(o, e.AttemptID)
	if a == nil || !enter(c, c.refunds, "refund", e.RefundID, &refund{order: o, amount: e.Amount}) {
		return
	}
	var due int64
	for i, id := range e.TicketIDs {
		due += c.void(o, id, e.SeatIDs[i])
	}
	if len(e.TicketIDs) == 0 && !a.spent {
		due, a.spent = a.taken, a.settledAt != 0
	}
	switch left := a.taken - a.returned; {
	case e.Amount > left:
		c.flag(OverRefund, "refund %q returns %d of attempt %q, which took %d and has %d left", e.RefundID, e.Amount, a.id, a.taken, left)
	case e.Amount != due || e.Currency != o.currency:
		c.flag(RefundAmount, "refund %q returns %d %q, but %d %q is due for what it gives up", e.RefundID, e.Amount, e.Currency, due, o.currency)
	case len(e.TicketIDs) > 0 && a != o.paidBy:
		c.flag(RefundAmount, "refund %q draws on attempt %q, which did not buy its tickets", e.RefundID, a.id)
	}
	a.returned += e.Amount
}

type refundSettled struct {
	ofOrder
	RefundID string `json:"refund_id"`
	Amount   int64  `json:"amount"`
}

func (c *showChecker) refundSettled(o *order, e *refundSettled) {
	switch r := c.refunds[e.RefundID]; {
	case r == nil || r.order != o:
		c.flag(UnknownID, "order %q has no refund %q", o.id, e.RefundID)
	case r.settledAt != 0:
		c.flag(OverRefund, "refund %q was paid at version %d already; compare it with the processor's ledger", e.RefundID, r.settledAt)
	default:
		if e.Amount != r.amount {
			c.flag(RefundAmount, "refund %q pays %d, but %d was owed", e.RefundID, e.Amount, r.amount)
		}
		r.settledAt = c.version
	}
}
