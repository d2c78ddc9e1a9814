package e2e

import (
	"fmt"
	"testing"

	"onsale/adapters/payments/stripe/stripetest"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// payLate has staff cancel an order while its fan is at the bank, and sells its seat to another.
func (s *stripeShop) payLate(showID, seatID string) (late, owner basket) {
	late = s.checkOut(showID, seatID)
	late.GoToBank()
	late.staff("cancel", M{}).Want(200)
	owner = s.buy(showID, seatID)
	expect.Equal(s.t, "the bank pays", late.Approve(), true)
	return late, owner
}

func (s *stripeShop) reviews(showID string) (ids []string) {
	s.CatchUp()
	for _, o := range nodetest.As[staffapi.Reviews](s.Admin.Get("/admin/reviews?show=" + showID).Want(200)).Orders {
		ids = append(ids, o.ID)
	}
	return ids
}

func TestStripeLateMoneyIsRefundedOnceThroughACrash(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		s := newStripeShop(t, c)
		s.Stop()
		doomed := s.process()
		s.Site = doomed.Site
		s.fake.Always(stripetest.LoseRequest, stripetest.CreateRefund)
		late, owner := s.payLate(s.newShow(nil), "C-1-1")
		s.webhooks()
		expect.Eventually(t, "the refund is on its way", func() bool { return s.fake.Calls(stripetest.CreateRefund) > 0 })
		doomed.Kill()

		s.fake.Next(stripetest.CreateRefund, stripetest.LoseReply)
		s.Site = s.anotherNode()
		late.await(show.OrderRefunded)
		s.webhooks()
		late.is(show.OrderRefunded, 0)
		owner.is(show.OrderPaid, 1)
		expect.Equal(t, "refunds", late.Payment().Refunds, []string{"succeeded"})
	})
}

func TestStripeLateMoneyUnderReviewIsSeatedOrRefundedByStaff(t *testing.T) {
	s := parallelStripeShop(t)
	id := s.newShow(M{"late_payment": "review"})
	seated, _ := s.payLate(id, "C-1-1")
	repaid, _ := s.payLate(id, "C-1-2")
	s.webhooks()
	seated.is(show.OrderNeedsReview, 0)
	expect.Equal(t, "reviews", s.reviews(id), []string{seated.id, repaid.id})

	seated.staff("attach", M{"seat_ids": []string{"C-1-1"}}).Refused(409, "seats_taken")
	seated.staff("attach", M{"seat_ids": []string{"C-2-1"}}).Want(200)
	repaid.staff("refunds", M{}).Want(201)
	expect.Equal(t, "the new seat", seated.is(show.OrderPaid, 1).SeatIDs, []string{"C-2-1"})
	repaid.is(show.OrderRefunded, 0)
	expect.Equal(t, "paid back", []int64{seated.Payment().Refunded, repaid.Payment().Refunded}, []int64{0, 9500})
	expect.Equal(t, "reviews left", s.reviews(id), nil)
}

func TestStripeRefundsOneSeatOnceAndAnotherOfTheSamePriceToo(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		s := newStripeShop(t, c)
		b := s.buy(s.newShow(nil), "C-1-1", "C-1-2", "C-1-3")
		twice := atOnce(2, func(int) nodetest.Answer { return b.staff("refunds", M{"seat_ids": []string{"C-1-1"}}) })
		expect.Equal(t, "answers", countStatuses(twice), map[int]int{201: 1, 409: 1})
		b.staff("refunds", M{"seat_ids": []string{"C-1-2"}}).Want(201)
		s.webhooks()
		expect.Equal(t, "refunds", b.Payment().Refunds, []string{"succeeded", "succeeded"})
		expect.Equal(t, "refunded", b.is(show.OrderPaid, 1).Refunded, 19000)
	})
}

func TestStripeRefundThatIsPendingOrFailsLaterIsOwedWhileItsSeatIsResold(t *testing.T) {
	s := parallelStripeShop(t)
	id := s.newShow(nil)
	b := s.buy(id, "C-1-1")
	code := b.is(show.OrderPaid, 1).Tickets[0].Code
	s.fake.StartRefundsAs("pending")
	refund := nodetest.As[staffapi.Refund](b.staff("refunds", M{}).Want(201))
	s.buy(id, "C-1-1")
	expect.Equal(t, "owed while pending", b.is(show.OrderRefunded, 0).Owed, 9500)

	b.MoveRefund(0, "succeeded")
	b.await(show.OrderRefunded) // with no webhook
	stale := s.fake.TakeEvents()
	b.MoveRefund(0, "failed")
	for _, e := range append(s.fake.TakeEvents(), stale...) {
		sendWebhook(s.Site, e).Want(200)
		expect.Equal(t, "owed once failed", b.is(show.OrderRefunded, 0).Owed, 9500)
	}
	expect.Equal(t, "reviews", s.reviews(id), []string{b.id})
	expect.Equal(t, "the old ticket is valid", nodetest.As[M](s.Admin.Post("/admin/tickets/check", M{"code": code}).Want(200))["valid"], any(false))

	s.fake.StartRefundsAs("succeeded")
	s.Admin.Post("/admin/refunds/"+refund.ID+"/retry", M{"reason": "new card"}).Want(200)
	expect.Equal(t, "owed in the end", b.is(show.OrderRefunded, 0).Owed, 0)
	expect.Equal(t, "refunds", b.Payment().Refunds, []string{"failed", "succeeded"})
}

func TestStripeRefundThatCanNeverBePaidIsSettledByOtherMeans(t *testing.T) {
	s := parallelStripeShop(t)
	id := s.newShow(nil)
	b := s.buy(id, "C-1-1")
	refund := nodetest.As[staffapi.Refund](b.staff("refunds", M{}).Want(201))
	path, why := "/admin/refunds/"+refund.ID+"/paid-outside", M{"reason": "closed account, paid by transfer"}
	s.Admin.Post(path, why).Refused(409, "refund_not_failed")
	b.MoveRefund(0, "failed")
	s.webhooks()

	s.Admin.Post(path, why).Want(200)
	s.Admin.Post(path, why).Want(200)
	expect.Equal(t, "owed", b.is(show.OrderRefunded, 0).Owed, 0)
	expect.Equal(t, "orders for review", len(s.reviews(id)), 0)
	expect.Equal(t, "refunds at Stripe", b.Payment().Refunds, []string{"failed"})
}

func TestStripeDashboardRefundIsCountedOnce(t *testing.T) {
	s := parallelStripeShop(t)
	id := s.newShow(nil)
	books := func(b basket, status show.OrderStatus, tickets int, refunded int64) {
		t.Helper()
		order := b.is(status, tickets)
		expect.Equal(t, "refunded, owed, and refunded at Stripe", []int64{order.Refunded, order.Owed, b.Payment().Refunded}, []int64{refunded, 0, refunded})
	}
	inParts := s.buy(id, "C-1-1")
	inParts.RefundInDashboard(500)
	s.webhooks()
	books(inParts, show.OrderPaid, 1, 500)
	inParts.RefundInDashboard(9000)
	s.webhooks()
	books(inParts, show.OrderRefunded, 0, 9500)

	overtaking := s.checkOut(id, "C-1-2")
	overtaking.Pay()
	s.fake.TakeEvents()
	overtaking.RefundInDashboard(9500)
	s.webhooks()
	books(overtaking, show.OrderRefunded, 0, 9500)

	unheardOf := s.buy(id, "C-1-3", "C-1-4")
	unheardOf.RefundInDashboard(19000)
	unheardOf.staff("refunds", M{"seat_ids": []string{"C-1-3"}}).Want(201)
	books(unheardOf, show.OrderRefunded, 0, 19000)
	unheardOf.MoveRefund(0, "failed")
	s.webhooks()
	expect.Equal(t, "owed when it fails", unheardOf.is(show.OrderRefunded, 0).Owed, 19000)
}

func TestStripeLedgerShowsTheAuditARefundThatTheLogMissed(t *testing.T) {
	s := parallelStripeShop(t)
	id := s.newShow(nil)
	b := s.buy(id, "C-1-1")
	b.RefundInDashboard(500)
	out, err := s.command("audit", id).CombinedOutput()
	expect.Equal(t, "it fails", err != nil, true)
	wantText(t, string(out), b.Payment().ID, "has refunded 500")
	s.webhooks()
	if out, err := s.command("audit", id).CombinedOutput(); err != nil {
		t.Errorf("after the webhook: %v\n%s", err, out)
	}
}

func TestStripeCancelledShowIsRefundedAcrossARestartWhileAnotherSells(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		const orders = 24
		s := newStripeShop(t, c)
		off, on := s.newShow(M{"plan": nodetest.Plan(1, orders+1)}), s.newShow(nil)
		var baskets []basket
		for n := range orders {
			baskets = append(baskets, s.buy(off, fmt.Sprint("C-1-", n+1)))
		}
		unpaid := s.checkOut(off, fmt.Sprint("C-1-", orders+1))
		progress := func() staffapi.RefundProgress {
			return nodetest.As[staffapi.RefundProgress](s.Admin.Get("/admin/events/" + off + "/refunds").Want(200))
		}

		// Refunds are held up at Stripe after the first few, with every worker of the sweeper in one.
		passing, release := make(chan struct{}, 4), make(chan struct{})
		s.fake.Intercept(func(c stripetest.Call) stripetest.Fault {
			if c.Endpoint == stripetest.CreateRefund {
				select {
				case passing <- struct{}{}:
					return stripetest.None
				case <-release:
				case <-t.Context().Done():
				}
				return stripetest.FailAfter
			}
			return stripetest.None
		})
		s.Admin.Post("/admin/events/"+off+"/cancel", M{"reason": "rain"}).Want(202)
		expect.Eventually(t, "some are refunded", func() bool { return progress().Settled == cap(passing) })
		s.buy(on, "C-1-1")
		expect.Equal(t, "refunds still waiting", progress().Waiting, orders-cap(passing))

		s.fake.Always(stripetest.Throttle, stripetest.CreateRefund, stripetest.ListRefunds)
		close(release)
		s.Stop()
		s.fake.Intercept(nil)
		s.Site = s.anotherNode()
		expect.Eventually(t, "all are refunded", func() bool { return progress().Settled == orders })
		expect.Equal(t, "progress", progress(), staffapi.RefundProgress{Cancelled: true, Settled: orders, Paid: orders * 9500})
		for _, b := range baskets {
			expect.Equal(t, "refunds", b.Payment().Refunds, []string{"succeeded"})
		}
		expect.Eventually(t, "the open payment ends", func() bool { return unpaid.record().Payments[0].State == show.Abandoned })
		expect.Equal(t, "its page takes money", unpaid.Pay(), false)
	})
}
