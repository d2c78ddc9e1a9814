package e2e

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"onsale/adapters/payments/stripe/stripetest"
	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/money"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestStripeGivesTicketsOnceIfItsWebhookIsLostOrFailsAndIsResent(t *testing.T) {
	s := parallelStripeShop(t)
	id := s.newShow(nil)
	lost := s.checkOut(id, "C-1-1")
	lost.Pay()
	lost.await(show.OrderPaid)
	s.fake.TakeEvents()

	resent := s.checkOut(id, "C-1-2")
	s.fake.Always(stripetest.Throttle)
	resent.Pay()
	e := s.fake.TakeEvents()[1]
	wantText(t, e.Body, "checkout.session.completed", stripetest.APIVersion)
	sendWebhook(s.Site, e).Want(503)
	s.fake.Intercept(nil)
	sendWebhook(s.Site, e).Want(200)
	resent.is(show.OrderPaid, 1)
	expect.Equal(t, "issues of tickets", s.count(id, "TicketsIssued"), 2)
}

func TestStripeDeclineThenPaymentIsPaidInEveryOrderOfWebhooks(t *testing.T) {
	s := parallelStripeShop(t)
	id := s.newShow(nil)
	for n, sequence := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		b := s.checkOut(id, fmt.Sprint("C-1-", n+1))
		b.Decline()
		b.Pay()
		events := s.fake.TakeEvents()
		for _, i := range sequence {
			sendWebhook(s.Site, events[i]).Want(200)
		}
		b.is(show.OrderPaid, 1)
	}
}

func TestStripeWebhooksRaceTheFansReturnOnTwoNodes(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		c, post := withMail(t, c)
		s := newStripeShop(t, c)
		id, sites, fan := s.newShow(nil), []*nodetest.Site{s.Site, s.anotherNode()}, s.Fan()
		s.Admin.Post("/admin/events/"+id+"/coupons", M{"code": "TEN", "amount_off": 1000, "max_redemptions": 2}).Want(201)
		withCoupon := func(fan *nodetest.Client, seat string) nodetest.Answer {
			return fan.Post("/events/"+id+"/holds", M{"seat_ids": []string{seat}, "coupon": "TEN"})
		}
		b := basket{shop: s, fan: fan, id: withCoupon(fan, "C-1-1").Want(201).Order().ID}.toStripe()
		b.Pay()
		completed := s.fake.TakeEvents()[1]
		expect.Equal(t, "answers", countStatuses(atOnce(12, func(i int) nodetest.Answer {
			if i < 10 {
				return sendWebhook(sites[i%2], completed)
			}
			return sites[i%2].Public.Get(strings.TrimPrefix(b.SuccessURL(), stripeReturnsTo))
		})), map[int]int{200: 10, 303: 2})
		b.is(show.OrderPaid, 1)
		expect.Equal(t, "issues of tickets", s.count(id, "TicketsIssued"), 1)
		withCoupon(s.Fan(), "C-1-2").Want(201)
		withCoupon(s.Fan(), "C-1-3").Refused(409, "coupon_used_up")
		post.Wait(fan.Email, 1)
		post.Wait(s.buy(id, "C-1-4").fan.Email, 1)
		expect.Equal(t, "mails, once a later fan has theirs", len(post.Messages()), 2)
	})
}

func TestStripeForeignPaymentBuysNothingAndIsNeverRefunded(t *testing.T) {
	s := parallelStripeShop(t)
	b := s.checkOut(s.newShow(nil), "C-1-1")
	foreign := b.Copy()
	foreign.Pay()
	s.foreign = foreign.Payment().ID
	events := s.fake.TakeEvents()
	for _, status := range []show.OrderStatus{show.OrderPaying, show.OrderCancelled} {
		for _, e := range events {
			sendWebhook(s.Site, e).Want(200)
			sendWebhook(s.Site, stripetest.Event{Body: strings.ReplaceAll(e.Body, show.Of(b.id), "elsewhere")}).Want(200)
		}
		b.is(status, 0)
		b.staff("cancel", M{}).Want(200)
	}
	expect.Equal(t, "refunds", []int{len(b.record().Refunds), s.fake.Calls(stripetest.CreateRefund)}, []int{0, 0})
}

func TestStripeMismatchOnOurOwnPaymentGoesToReview(t *testing.T) {
	s := parallelStripeShop(t)
	id := s.newShow(nil)
	for _, alter := range []func(*stripetest.Terms){
		func(t *stripetest.Terms) { t.Amount = 95 }, func(t *stripetest.Terms) { t.Currency = "usd" }, func(t *stripetest.Terms) { t.Live = false },
	} {
		b := s.checkOut(id, "C-1-1")
		b.Alter(alter)
		b.Pay()
		s.webhooks()
		b.is(show.OrderNeedsReview, 0)
		expect.Equal(t, "the reason", b.record().ReviewReason, show.Mismatch)
		b.staff("refunds", M{}).Want(201)
		expect.Equal(t, "paid back", b.Payment().Refunded, b.Payment().Amount)
	}
}

func TestStripeCancelLinkRestoresTheHoldAndASecondCardPaysOnceThroughLostRepliesAndARestart(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		s := newStripeShop(t, c)
		id := s.newShow(nil)
		first := s.checkOut(id, "C-1-1")
		first.Decline()
		first.follow(first.CancelURL() + "x")
		deadline := first.is(show.OrderPaying, 0).HeldUntil
		first.follow(first.CancelURL())
		expect.Equal(t, "the deadline", first.is(show.OrderHeld, 0).HeldUntil, deadline)
		expect.Equal(t, "the old page takes money", first.Pay(), false)

		s.fake.Always(stripetest.LoseReply, stripetest.CreateSession)
		expect.Equal(t, "where to go", first.fan.Pay(first.id, "").Want(202).Order().RedirectURL, "")
		s.Stop()
		s.fake.Intercept(nil)
		s.Site = s.anotherNode()
		first.fan = first.fan.On(s.Site)
		tabs := atOnce(2, func(int) nodetest.Answer { return first.fan.Pay(first.id, "") })
		for _, tab := range tabs {
			s.fake.Page(tab.Want(202).Order().RedirectURL).Pay()
		}
		s.webhooks()
		first.is(show.OrderPaid, 1)
		expect.Equal(t, "Sessions and charges", []int{len(s.fake.Ledger()), s.count(id, "PaymentSucceeded")}, []int{2, 1})
	})
}

func TestStripeTakesNothingForANodeThatWakesAfterAnotherGaveItsAttemptUp(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		s := newStripeShop(t, c)
		id, other, fan := s.newShow(nil), s.anotherNode(), s.Fan()
		order := fan.MustHold(id, "C-1-1").ID
		var calls atomic.Int32
		s.fake.Intercept(func(stripetest.Call) stripetest.Fault {
			if calls.Add(1) == 1 {
				expect.Equal(t, "the release on the other node", fan.On(other).Delete("/orders/"+order).Status, 204)
			}
			return stripetest.None
		})
		fan.Pay(order, "").Refused(410, "hold_ended")
		expect.Equal(t, "Sessions", len(s.fake.Ledger()), 1)
		expect.Equal(t, "its end", s.fake.TakeEvents()[0].Type, "checkout.session.expired")
	})
}

func TestStripeSessionIsExpiredBeforeItsSeatsAreFreed(t *testing.T) {
	s := parallelStripeShop(t)
	b := s.checkOut(s.newShow(M{"hold_seconds": 3, "payment_seconds": 1}), "C-1-1")
	b.await(show.OrderExpired)
	expect.Equal(t, "the page takes money", b.Pay(), false)
}

func TestStripeGetsEachCurrencyInItsOwnUnit(t *testing.T) {
	t.Parallel()
	config, post := withMail(t, nodetest.Config(t))
	s := newStripeShop(t, config)
	for _, c := range []struct {
		currency, decimal, mailed string
		price, atStripe           int64
	}{{"JPY", "5000", "¥5,000", 5000, 5000}, {"USD", "19.99", "$19.99", 1999, 1999}, {"ISK", "5000", "ISK\u00a05,000", 5000, 500000}} {
		id := s.newShow(M{"currency": c.currency, "prices": M{"Gold": c.price}})
		b := s.buy(id, "C-1-1")
		expect.Equal(t, "at Stripe", b.Payment().Amount, c.atStripe)
		expect.Equal(t, "in the fan's order", money.Decimal(b.is(show.OrderPaid, 1).Amount, c.currency), c.decimal)
		wantText(t, post.Wait(b.fan.Email, 1).Text, c.mailed)
		s.CatchUp()
		rows, err := csv.NewReader(strings.NewReader(string(s.Admin.Get("/admin/exports/orders?show=" + id).Want(200).Body))).ReadAll()
		if err != nil || !slices.Contains(rows[1], c.decimal) {
			t.Errorf("the export is %q (error: %v), want %s in it", rows, err, c.decimal)
		}
		b.staff("refunds", M{}).Want(201)
		expect.Equal(t, "paid back", b.Payment().Refunded, c.atStripe)
	}
	wantText(t, s.Admin.Post("/admin/events", nodetest.ShowBody(M{"currency": "MGA"})).Refused(422, "invalid_request").Detail, "MGA")
	s.Fan().Hold(s.newShow(M{"prices": M{"Gold": 49}}), "C-1-1").Refused(409, "below_minimum")
}

func TestStripeThatIsSlowOrSays429CostsNoHoldAndNoConnection(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	c.DatabaseURL += "&pool_max_conns=2"
	s := newStripeShop(t, c)
	id, fans := s.newShow(nil), s.Fans(6)
	baskets := make([]basket, len(fans))
	for i, fan := range fans {
		baskets[i] = basket{shop: s, fan: fan, id: fan.MustHold(id, fmt.Sprint("C-1-", i+1)).ID}
	}
	payAll := func() []nodetest.Answer {
		return atOnce(len(fans), func(i int) nodetest.Answer { return fans[i].Pay(baskets[i].id, "") })
	}
	s.fake.Always(stripetest.Throttle)
	for _, a := range payAll() {
		expect.Equal(t, "under 429", []any{a.Want(202).Order().Status, a.Order().RedirectURL}, []any{show.OrderPaying, ""})
	}

	bystander := s.Fan()
	s.fake.Intercept(func(c stripetest.Call) stripetest.Fault {
		if c.Endpoint != stripetest.CreateSession {
			return stripetest.None
		}
		expect.Equal(t, "a hold while more calls than connections wait for Stripe", bystander.Hold(id, "C-2-1").Status, 201)
		return stripetest.Linger
	})
	expect.Equal(t, "when slow", countStatuses(payAll()), map[int]int{202: len(fans)})
	s.fake.Intercept(nil)
	for _, b := range baskets {
		b.toStripe().Pay()
		s.webhooks()
		b.is(show.OrderPaid, 1)
	}
	expect.Equal(t, "outages", s.count(id, "PaymentsInterrupted"), 0)
}

func TestStripeShowNeverMixesTestAndLiveMoney(t *testing.T) {
	s := parallelStripeShop(t)
	account := *s.config.Payments.Stripe
	account.Key, s.config.Payments.Stripe = stripetest.TestKey, &account
	testMode := s.anotherNode()
	for _, price := range []int{9500, 0} {
		live, rehearsal := s.newShow(M{"prices": M{"Gold": price}}), s.newShow(M{"prices": M{"Gold": price}})
		awaitShow(t, live, testMode)
		awaitShow(t, rehearsal, testMode)
		for id, sites := range map[string][2]*nodetest.Site{live: {s.Site, testMode}, rehearsal: {testMode, s.Site}} {
			first, second := sites[0].Fan(), sites[1].Fan()
			for _, ticket := range nodetest.As[web.Order](first.Pay(first.MustHold(id, "C-1-1").ID, "")).Tickets {
				expect.Equal(t, "a free ticket says TEST", strings.HasPrefix(ticket.Code, "TEST"), id == rehearsal)
			}
			second.Pay(second.MustHold(id, "C-1-2").ID, "").Refused(409, "other_processor")
		}
	}
	expect.Equal(t, "Sessions, none of them for a free order", len(s.fake.Ledger()), 2)
}

func TestStripeIsRefusedWithoutItsSecretsAndPublicURL(t *testing.T) {
	t.Parallel()
	fake := stripetest.Start(t)
	settings := map[string]string{
		"ONSALE_STRIPE_KEY": stripetest.LiveKey, "ONSALE_STRIPE_WEBHOOK_SECRET": stripetest.WebhookSecret, "ONSALE_PUBLIC_URL": stripeReturnsTo,
	}
	for missing := range settings {
		cmd := nodetest.Command(t, node.Config{}, "serve", "--payments", "stripe", "--stripe-url", fake.URL, "--listen", "127.0.0.1:0")
		for name, value := range settings {
			cmd.Env = append(cmd.Env, name+"="+value)
		}
		cmd.Env = append(cmd.Env, missing+"=")
		out, _ := cmd.CombinedOutput()
		expect.Equal(t, "exit status, and a secret in the output", []any{cmd.ProcessState.ExitCode(), strings.Contains(string(out), "standIn")}, []any{2, false})
		wantText(t, string(out), strings.Replace(missing, "ONSALE_PUBLIC_URL", "--public-url", 1)+" must")
	}
}
