package e2e

import (
	"testing"

	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestADeclineKeepsTheHoldAndASecondCardPays(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fan := site.CreateShow(nil), site.Fan()
		held := fan.MustHold(id, "C-1-1")
		firstCard := fan.With("Idempotency-Key", "first")
		firstCard.Pay(held.ID, "sandbox_declined").Refused(402, "declined")
		firstCard.Pay(held.ID, "sandbox_declined").Refused(402, "declined")
		firstCard.Pay(held.ID, "sandbox_ok").Refused(422, "idempotency_key_reused")
		expect.Equal(t, "the deadline", fan.Order(held.ID).HeldUntil, held.HeldUntil)
		expect.Equal(t, "attempts", history(site, id, "C-1-1"), []string{"SeatsHeld", "PaymentStarted", "PaymentFailed"})

		for _, click := range atOnce(10, func(int) nodetest.Answer { return fan.Pay(held.ID, "sandbox_ok") }) {
			expect.Equal(t, "tickets", len(click.Want(200).Order().Tickets), 1)
		}
	})
}

func TestALostAnswerIsSettledAfterARestart(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		first := nodetest.Start(t, c)
		id, fan := first.CreateShow(nil), first.Fan()
		order := fan.Pay(fan.MustHold(id, "C-1-1").ID, "sandbox_timeout").Want(202).Order()
		expect.Equal(t, "status", order.Status, "paying")
		first.Stop()

		fan = fan.On(nodetest.Start(t, c))
		expect.Eventually(t, "the order is paid", func() bool { return len(fan.Order(order.ID).Tickets) == 1 })
	})
}

func TestTheBankPageSettlesARedirect(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := site.CreateShow(nil), site.Fan()
	held := fan.MustHold(id, "C-1-1")
	bank := site.Public.With("Content-Type", "application/x-www-form-urlencoded")
	for _, step := range []struct{ choice, status string }{{"cancel", "held"}, {"decline", "held"}, {"approve", "paid"}} {
		paying := fan.Post("/orders/"+held.ID+"/pay", nil).Want(202).Order()
		expect.Equal(t, "staff's view of the seat", site.Statuses(id)["C-1-1"], "paying")
		expect.Equal(t, "a fan's view of it", nodetest.As[web.SeatMap](fan.Get("/events/" + id + "/seats?section=C").Want(200)).Seats[0].Status, "held")
		wantText(t, string(bank.Get(paying.RedirectURL).Want(200).Body), "€95.00")
		wantText(t, bank.Post(paying.RedirectURL, "choice="+step.choice).Want(303).Header.Get("Location"), "/shows/"+id+"?order=")
		expect.Equal(t, "after "+step.choice, string(fan.Order(held.ID).Status), step.status)
	}
}

func TestChoosingAgainCancelsAnOpenPaymentFirst(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := site.CreateShow(nil), site.Fan()
	paying := fan.Pay(fan.MustHold(id, "C-1-1").ID, "sandbox_redirect").Want(202).Order()
	fan.MustHold(id, "C-1-2")
	site.Public.With("Content-Type", "application/x-www-form-urlencoded").Post(paying.RedirectURL, "choice=approve").Want(303)
	expect.Equal(t, "history", history(site, id, "C-1-1"), []string{"SeatsHeld", "PaymentStarted", "PaymentFailed", "HoldSuperseded"})
}

func TestAnAbandonedPaymentIsCancelledBeforeItsSeatsAreFreed(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := site.CreateShow(M{"hold_seconds": 3, "payment_seconds": 1}), site.Fan()
	order := fan.Pay(fan.MustHold(id, "C-1-1").ID, "sandbox_redirect").Want(202).Order()
	expect.Eventually(t, "the order expires", func() bool { return fan.Order(order.ID).Status == "expired" })
	expect.Equal(t, "history", history(site, id, "C-1-1"), []string{"SeatsHeld", "PaymentStarted", "PaymentFailed", "HoldExpired"})
}

func TestEachSeatIsRefundedOnce(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fan := site.CreateShow(nil), site.Fan()
		order := fan.Buy(id, "C-1-1", "C-1-2", "C-1-3")
		path, seat1 := "/admin/orders/"+order.ID+"/refunds", M{"seat_ids": []string{"C-1-1"}, "reason": "asked"}

		answers := atOnce(2, func(int) nodetest.Answer { return site.Admin.With("Idempotency-Key", "one").Post(path, seat1) })
		expect.Equal(t, "a repeat", string(answers[1].Want(201).Body), string(answers[0].Want(201).Body))
		site.Admin.With("Idempotency-Key", "two").Post(path, seat1).Refused(409, "already_refunded")
		seat2 := atOnce(2, func(int) nodetest.Answer {
			return site.Admin.Post(path, M{"seat_ids": []string{"C-1-2"}, "reason": "asked"})
		})
		expect.Equal(t, "two refunds at once", countStatuses(seat2), map[int]int{201: 1, 409: 1})
		partly := fan.Order(order.ID)
		expect.Equal(t, "a partly refunded order", []any{string(partly.Status), partly.Refunded, len(partly.Tickets)}, []any{"paid", int64(19000), 1})

		expect.Equal(t, "the rest", nodetest.As[staffapi.Refund](site.Admin.Post(path, M{"reason": "asked"}).Want(201)).Amount, 9500)
		expect.Equal(t, "status", fan.Order(order.ID).Status, "refunded")
	})
}

func TestAFreeOrderNeverReachesTheProcessor(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := site.CreateShow(M{"prices": M{"Gold": 0}}), site.Fan()
	order := fan.Pay(fan.MustHold(id, "C-1-1").ID, "sandbox_declined").Want(200).Order()
	site.Admin.Post("/admin/orders/"+order.ID+"/refunds", M{"reason": "asked"}).Want(201)
	var charges int
	if err := site.Node.Pool.QueryRow(t.Context(), `SELECT count(*) FROM sandbox.charges`).Scan(&charges); err != nil || charges != 0 {
		t.Errorf("the sandbox has %d charges (error: %v), want none", charges, err)
	}
}
