package e2e

import (
	"testing"
	"time"

	"onsale/adapters/payments/stripe"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestStripeAccountThatMayNotChargeIsAnOutageUntilItMay(t *testing.T) {
	t.Parallel()
	s := newStripeShop(t, withMetrics(nodetest.Config(t)))
	id, fan := s.newShow(nil), s.Fan()
	b := basket{shop: s, fan: fan, id: fan.MustHold(id, "C-1-1").ID}
	s.fake.RefuseCheckouts("testmode_charges_only")
	fan.Pay(b.id, "").Want(202)
	s.awaitPaymentsDown(id, true)
	wantMetrics(t, s.Site, map[string]string{"onsale_processor_up": "0"})
	calls := s.fake.Calls(stripetest.CreateSession)
	expect.Eventually(t, "it has tried again", func() bool { return s.fake.Calls(stripetest.CreateSession) >= calls+3 })
	expect.Equal(t, "outages ended, and attempts given up", s.count(id, "PaymentsRestored")+s.count(id, "PaymentFailed"), 0)

	s.fake.RefuseCheckouts("")
	s.awaitPaymentsDown(id, false)
	b.toStripe().Pay()
	s.webhooks()
	b.is(show.OrderPaid, 1)
}

func TestStripeNodeWithARevokedKeyStandsAsideWhileAnotherSells(t *testing.T) {
	t.Parallel()
	s := newStripeShop(t, withMetrics(nodetest.Config(t)))
	revoked := *s.config.Payments.Stripe
	revoked.Key = "sk_live_revoked"
	s.config.Payments.Stripe = &revoked
	sick := s.anotherNode()
	id, fan, other := s.newShow(nil), s.Fan(), s.Fan()
	b := basket{shop: s, fan: fan, id: fan.MustHold(id, "C-1-1").ID}
	fan.On(sick).Pay(b.id, "").Want(202)
	expect.Eventually(t, "the sick node is not ready", func() bool { return sick.Public.Get("/readyz").Status == 503 })
	s.awaitPaymentsDown(id, false) // on a slow machine, one short outage may come before the healthy node's word
	s.Public.Get("/readyz").Want(200)
	wantMetrics(t, sick, map[string]string{"onsale_processor_up": "0"})
	wantMetrics(t, s.Site, map[string]string{"onsale_processor_up": "1"})

	held := other.MustHold(id, "C-1-2")
	other.On(sick).Pay(held.ID, "").Refused(503, "unavailable")
	b.toStripe().Pay()
	s.webhooks()
	b.is(show.OrderPaid, 1)
	after := other.Order(held.ID)
	expect.Equal(t, "the other hold", []any{after.Status, after.HeldUntil}, []any{show.OrderHeld, held.HeldUntil})
}

func TestStripeNodeAdmitsNoTestTicketAndNoMoreFansThanCanPay(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	rehearsal := nodetest.Start(t, c)
	id := rehearsal.CreateShow(nil)
	code := rehearsal.Fan().Buy(id, "C-1-1").Tickets[0].Code
	c.Payments.Stripe = &stripe.Config{Limits: stripe.Limits{Share: 0.5}}
	live := newStripeShop(t, c)
	check := func(site *nodetest.Site, showID string) []any {
		verdict := nodetest.As[staffapi.TicketCheck](site.Admin.Post("/admin/tickets/check", M{"code": code, "show_id": showID}).Want(200))
		return []any{verdict.Valid, verdict.Reason}
	}
	expect.Equal(t, "in the rehearsal", check(rehearsal, id), []any{true, ""})
	expect.Equal(t, "at another show", check(rehearsal, "other"), []any{false, "wrong_show"})
	expect.Equal(t, "on a live node", check(live.Site, ""), []any{false, "test_ticket"})
	expect.Equal(t, "most calls a second", []float64{rehearsal.Node.Rooms.MostCalls("tour", time.Now()), live.Node.Rooms.MostCalls("tour", time.Now())}, []float64{0, 20})
}
