package stripetest

import (
	"cmp"
	"net/http"
)

type refund struct {
	id, status string
	reason     string // why it is pending or has failed
	amount     int64
	metadata   map[string]string
	of         *session
}

func (r *refund) render() object {
	body := object{
		"id": r.id, "object": "refund", "status": r.status, "amount": r.amount, "currency": r.of.currency,
		"payment_intent": r.of.intent, "metadata": r.metadata,
	}
	switch r.status {
	case "pending":
		body["pending_reason"] = cmp.Or(r.reason, "processing")
	case "failed":
		body["failure_reason"] = cmp.Or(r.reason, "expired_or_canceled_card")
	}
	return body
}

func (o *session) refundable() int64 {
	left := o.amount
	for _, r := range o.refunds {
		if r.status != "failed" && r.status != "canceled" {
			left -= r.amount
		}
	}
	return left
}

// undisputed is what can be refunded now: nothing while a dispute is open, and not what one has lost.
func (o *session) undisputed() int64 {
	left := o.refundable()
	for _, d := range o.disputes {
		switch d.status {
		case "needs_response":
			return 0
		case "lost":
			left -= d.amount
		}
	}
	return left
}

func (s *Stripe) createRefund(c Call) answer {
	o, amount := s.byID[c.Form.Get("payment_intent")], number(c.Form, "amount")
	switch {
	case o == nil, o.intent != c.Form.Get("payment_intent"):
		return missing
	case o.intentStatus != "succeeded":
		return invalid("", "The PaymentIntent has no successful charge.")
	case o.refundable() == 0:
		return invalid("charge_already_refunded", "The charge has been refunded already.")
	case amount < 1, amount > o.refundable():
		return invalid("amount_too_large", "The amount is more than is left of the charge.")
	case amount > o.undisputed():
		return invalid("charge_disputed", "The charge has been charged back.")
	}
	return reply(http.StatusOK, s.addRefund(o, amount, metadataIn(c.Form, "metadata")).render())
}

func (s *Stripe) addRefund(o *session, amount int64, metadata map[string]string) *refund {
	r := &refund{id: s.newID("re"), status: s.refundStatus, amount: amount, metadata: metadata, of: o}
	if s.account.shortBalance {
		r.status, r.reason = "pending", "insufficient_funds"
	}
	s.refunds, o.refunds = append(s.refunds, r), append(o.refunds, r)
	s.emit("refund.created", r.render())
	return r
}

func (s *Stripe) listRefunds(c Call) answer {
	return ofPayment(s, c, s.refunds, func(o *session) []*refund { return o.refunds }, func(r *refund) string { return r.id }, (*refund).render)
}

// ofPayment lists the objects of the payment that a request names, or else all.
func ofPayment[T any](s *Stripe, c Call, all []T, of func(*session) []T, id func(T) string, render func(T) object) answer {
	if c.Form.Has("payment_intent") {
		o := s.byID[c.Form.Get("payment_intent")]
		if o == nil {
			return missing
		}
		all = of(o)
	}
	return page(c, all, id, render)
}

// StartRefundsAs sets the status of new refunds, which is at first "succeeded".
func (s *Stripe) StartRefundsAs(status string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refundStatus = status
}

// MoveRefund gives the page's nth refund, from 0, another status.
func (p Page) MoveRefund(n int, status string) {
	p.stripe.mu.Lock()
	defer p.stripe.mu.Unlock()
	p.stripe.moveRefund(p.session.refunds[n], status, "")
}

func (s *Stripe) moveRefund(r *refund, status, reason string) {
	r.status, r.reason = status, reason
	event := "refund.updated"
	if status == "failed" {
		event = "refund.failed"
	}
	s.emit(event, r.render())
}

// RefundInDashboard reports whether the page's payment had so much left to pay back.
func (p Page) RefundInDashboard(amount int64) bool {
	p.stripe.mu.Lock()
	defer p.stripe.mu.Unlock()
	possible := p.session.intentStatus == "succeeded" && amount > 0 && amount <= p.session.undisputed()
	if possible {
		p.stripe.addRefund(p.session, amount, map[string]string{})
	}
	return possible
}

// Payment is a line of the account's ledger, in Stripe's units.
type Payment struct {
	ID       string
	Metadata map[string]string
	Currency string
	Amount   int64 // zero if nothing was charged
	Refunded int64
	Disputed int64    // in disputes that are open or lost
	Refunds  []string // their statuses, oldest first
}

func (o *session) payment() Payment {
	p := Payment{ID: o.intent, Metadata: o.intentMetadata, Currency: o.currency}
	if o.intentStatus == "succeeded" {
		p.Amount = o.amount
	}
	for _, r := range o.refunds {
		p.Refunds = append(p.Refunds, r.status)
		if r.status == "succeeded" {
			p.Refunded += r.amount
		}
	}
	for _, d := range o.disputes {
		if d.status == "needs_response" || d.status == "lost" {
			p.Disputed += d.amount
		}
	}
	return p
}

// Payment is what has been charged on the page, and paid back.
func (p Page) Payment() Payment {
	p.stripe.mu.Lock()
	defer p.stripe.mu.Unlock()
	return p.session.payment()
}

// Ledger has a line for every Session, paid or not, oldest first.
func (s *Stripe) Ledger() (ledger []Payment) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, o := range s.sessions {
		ledger = append(ledger, o.payment())
	}
	return ledger
}
