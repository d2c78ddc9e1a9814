package stripetest

import (
	"maps"
	"strings"
)

// Page is a Session's hosted page, as a fan's browser has it.
type Page struct {
	stripe  *Stripe
	session *session
}

// Page opens the address that a fan was sent to. It panics on one that no Session has.
func (s *Stripe) Page(redirectURL string) Page {
	s.mu.Lock()
	defer s.mu.Unlock()
	o := s.byID[strings.TrimPrefix(redirectURL, pageURL)]
	if o == nil {
		panic("stripetest: no Session has the address " + redirectURL)
	}
	return Page{s, o}
}

// SuccessURL is where the page sends a fan who has paid.
func (p Page) SuccessURL() string { return p.session.successURL }

// CancelURL is where its back link leads.
func (p Page) CancelURL() string { return p.session.cancelURL }

// Line is a line item, in Stripe's units.
type Line struct {
	Name, Description    string
	Quantity, UnitAmount int64
}

// Lines are what the page lists.
func (p Page) Lines() []Line { return p.session.lines }

// Pay reports whether a good card was charged, which takes an open Session.
func (p Page) Pay() bool { return p.confirm("succeeded") }

// Decline tries a bad card, which leaves the Session open.
func (p Page) Decline() bool { return p.confirm("requires_payment_method") }

// GoToBank tries a card that needs 3-D Secure. Approve finishes that.
func (p Page) GoToBank() bool { return p.confirm("requires_action") }

// Approve reports whether a payment in 3-D Secure was charged, which it is even if
// the Session has expired since.
func (p Page) Approve() bool {
	p.stripe.mu.Lock()
	defer p.stripe.mu.Unlock()
	waiting := p.session.intentStatus == "requires_action"
	if waiting {
		p.stripe.moveIntent(p.session, "succeeded")
	}
	return waiting
}

func (p Page) confirm(status string) bool {
	p.stripe.mu.Lock()
	defer p.stripe.mu.Unlock()
	open := p.stripe.session(p.session.id).status == "open"
	if open {
		p.stripe.moveIntent(p.session, status)
	}
	return open
}

func (s *Stripe) moveIntent(o *session, status string) {
	if o.intent == "" {
		o.intent = s.newID("pi")
		s.byID[o.intent] = o
	}
	o.intentStatus = status
	switch status {
	case "requires_payment_method":
		s.emit("payment_intent.payment_failed", o.renderIntent(false))
	case "succeeded":
		s.emit("payment_intent.succeeded", o.renderIntent(false))
		if o.status == "open" {
			o.status = "complete"
			s.emit("checkout.session.completed", o.render(""))
		}
	}
}

// Terms are what a Session charges, in Stripe's units.
type Terms struct {
	Amount   int64
	Currency string
	Mode     string
	Live     bool
}

// Alter changes what the Session will charge.
func (p Page) Alter(change func(*Terms)) {
	p.stripe.mu.Lock()
	defer p.stripe.mu.Unlock()
	o := p.session
	t := Terms{o.amount, o.currency, o.mode, o.live}
	change(&t)
	o.amount, o.currency, o.mode, o.live = t.Amount, t.Currency, t.Mode, t.Live
}

// Copy is the page of a Session that other software has made on the account, with
// the same terms and metadata.
func (p Page) Copy() Page {
	p.stripe.mu.Lock()
	defer p.stripe.mu.Unlock()
	o := p.session
	foreign := &session{
		status: "open", mode: o.mode, live: o.live, created: p.stripe.now(), amount: o.amount, currency: o.currency,
		metadata: maps.Clone(o.metadata), intentMetadata: maps.Clone(o.intentMetadata),
	}
	p.stripe.addSession(foreign)
	return Page{p.stripe, foreign}
}
