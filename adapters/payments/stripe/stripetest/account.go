package stripetest

import (
	"net/http"
	"slices"
)

// account is how the account is set up, and how it stands with Stripe.
type account struct {
	managedPayments bool
	shortBalance    bool
	refusal         string
	forbidden       []string
}

func (s *Stripe) change(edit func(*account)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	edit(&s.account)
}

// ManagePayments turns Managed Payments on for every Session that does not turn it off.
func (s *Stripe) ManagePayments() { s.change(func(a *account) { a.managedPayments = true }) }

// RefuseCheckouts answers every new Session with a 400 of this code, such as
// "testmode_charges_only". Reads go on working. An empty code ends the refusals.
func (s *Stripe) RefuseCheckouts(code string) { s.change(func(a *account) { a.refusal = code }) }

// EmptyBalance leaves new refunds pending for want of funds.
func (s *Stripe) EmptyBalance() { s.change(func(a *account) { a.shortBalance = true }) }

// Forbid closes these endpoints to RestrictedKey, in place of any others.
func (s *Stripe) Forbid(endpoints ...string) { s.change(func(a *account) { a.forbidden = endpoints }) }

func (a *account) forbids(c Call) bool { return slices.Contains(a.forbidden, c.Endpoint) }

// Replace stands for a change to another account, which knows none of this one's objects.
func (s *Stripe) Replace() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sessions, s.refunds, s.disputes = nil, nil, nil
	clear(s.byID)
	clear(s.keys)
}

// listNothing is for the endpoints that are called only to see whether a key has access.
func (*Stripe) listNothing(Call) answer {
	return reply(http.StatusOK, object{"object": "list", "data": []object{}, "has_more": false})
}
