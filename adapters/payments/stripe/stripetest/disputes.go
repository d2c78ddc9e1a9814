package stripetest

type dispute struct {
	id, status string
	amount     int64
	of         *session
}

func (d *dispute) render() object {
	return object{
		"id": d.id, "object": "dispute", "status": d.status, "amount": d.amount, "currency": d.of.currency,
		"payment_intent": d.of.intent, "reason": "product_not_received", "metadata": object{},
	}
}

func (s *Stripe) listDisputes(c Call) answer {
	return ofPayment(s, c, s.disputes, func(o *session) []*dispute { return o.disputes }, func(d *dispute) string { return d.id }, (*dispute).render)
}

// Dispute has the fan's bank take so much of the page's payment back, and reports whether
// there was one. Its pending refunds fail.
func (p Page) Dispute(amount int64) bool { return p.openDispute(amount, "needs_response") }

// Inquire has the bank only ask about the payment.
func (p Page) Inquire() bool { return p.openDispute(p.Payment().Amount, "warning_needs_response") }

func (p Page) openDispute(amount int64, status string) bool {
	s, o := p.stripe, p.session
	s.mu.Lock()
	defer s.mu.Unlock()
	if o.intentStatus != "succeeded" || amount <= 0 {
		return false
	}
	d := &dispute{id: s.newID("dp"), status: status, amount: amount, of: o}
	s.disputes, o.disputes = append(s.disputes, d), append(o.disputes, d)
	s.emit("charge.dispute.created", d.render())
	for _, r := range o.refunds {
		if r.status == "pending" && status == "needs_response" {
			s.moveRefund(r, "failed", "charge_for_pending_refund_disputed")
		}
	}
	return true
}

// CloseDisputes gives the page's disputes a result: "won" or "lost".
func (p Page) CloseDisputes(status string) {
	p.stripe.mu.Lock()
	defer p.stripe.mu.Unlock()
	for _, d := range p.session.disputes {
		d.status = status
		p.stripe.emit("charge.dispute.closed", d.render())
	}
}
