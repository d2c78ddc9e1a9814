package e2e

import (
	"fmt"
	"strings"
	"testing"

	"onsale/adapters/payments/stripe"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func (s *stripeShop) awaitPaymentsDown(showID string, down bool) {
	s.t.Helper()
	expect.Eventually(s.t, fmt.Sprint("payments_down is ", down), func() bool {
		return nodetest.As[web.ShowNow](s.Public.Get("/events/"+showID).Want(200)).PaymentsDown == down
	})
}

func TestStripeOutagePausesTheSaleAndEndsByItselfAfterTheNodeThatNoticedHasDied(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		s := newStripeShop(t, c)
		s.Stop()
		doomed := s.process()
		s.Site = doomed.Site
		id := s.newShow(M{"room": M{"rate_per_second": 1000}})
		payer, idler := s.Fan().Enter(id), s.Fan().Enter(id)
		b, held := basket{shop: s, fan: payer, id: payer.MustHold(id, "C-1-1").ID}, idler.MustHold(id, "C-1-2")

		s.fake.Always(stripetest.Unavailable)
		payer.Pay(b.id, "").Want(202)
		s.awaitPaymentsDown(id, true)
		awaitState(s.Site, id, "paused")
		latecomer := s.Fan()
		place := latecomer.MustJoin(id)
		latecomer.Claim(id, place.Ticket).Want(403)
		expect.Equal(t, "the hold is extended", idler.Order(held.ID).HeldUntil.After(held.HeldUntil), true)
		doomed.Kill()
		wantText(t, doomed.Output(), "the payment processor is down")
		expect.Equal(t, "a secret in the log", strings.Contains(doomed.Output(), "standIn"), false)

		s.fake.Intercept(nil)
		s.Site = s.anotherNode()
		s.awaitPaymentsDown(id, false)
		latecomer.On(s.Site).Enter(id)
		b.fan = payer.On(s.Site)
		b.toStripe().Pay()
		s.webhooks()
		b.is(show.OrderPaid, 1)
	})
}

func TestStripeFansWhoWaitForTheLimiterKeepTheirSeats(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	c.Payments.Stripe = &stripe.Config{Limits: stripe.Limits{Endpoint: 5}}
	s := newStripeShop(t, c)
	id, fans := s.newShow(nil), s.Fans(20)
	orders := make([]string, len(fans))
	for i, fan := range fans {
		orders[i] = fan.MustHold(id, fmt.Sprint("C-1-", i+1)).ID
	}
	putOff := 0
	for _, a := range atOnce(len(fans), func(i int) nodetest.Answer { return fans[i].Pay(orders[i], "") }) {
		if a.Want(202).Order().RedirectURL == "" {
			putOff++
		}
	}
	expect.Equal(t, "some fans are put off", putOff > 0, true)
	expect.Eventually(t, "every fan has a Session", func() bool { return s.count(id, "PaymentOpened") == len(fans) })
	expect.Equal(t, "attempts given up, and outages", s.count(id, "PaymentFailed")+s.count(id, "PaymentsInterrupted"), 0)
}
