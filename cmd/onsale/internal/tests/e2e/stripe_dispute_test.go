package e2e

import (
	"strings"
	"testing"

	"onsale/adapters/payments/stripe/stripetest"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// verdict is what support is told about the order.
func (b basket) verdict() string {
	return search(b.shop.Site, "", b.id).Case.Orders[0].Verdict
}

func (b basket) preview(body M) staffapi.Outcome {
	return nodetest.As[staffapi.Outcome](b.shop.Admin.Post("/admin/orders/"+b.id+"/preview", body).Want(200))
}

func TestStripeDisputedRefundIsNotOwedUntilTheDisputeIsWon(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		s := newStripeShop(t, c)
		id := s.newShow(nil)
		b := s.buy(id, "C-1-1")
		s.fake.EmptyBalance()
		refund := nodetest.As[staffapi.Refund](b.staff("refunds", M{}).Want(201))
		expect.Equal(t, "the refund", []any{refund.State, refund.Reason}, []any{show.RefundPending, "insufficient_funds"})
		wantText(t, b.verdict(), "€95.00 is still owed", "Top it up")

		b.Dispute(9500)
		expect.Eventually(t, "the refund is withheld, with no webhook", func() bool { return b.record().Refunds[0].State == show.RefundDisputed })
		for _, action := range []string{"paid-outside", "retry"} {
			s.Admin.Post("/admin/refunds/"+refund.ID+"/"+action, M{"reason": "asked"}).Refused(409, "payment_disputed")
		}
		s.webhooks()
		record := b.record()
		expect.Equal(t, "the record", []any{record.Owed, record.Disputes[0].State, record.Disputes[0].Amount}, []any{int64(0), show.DisputeOpen, int64(9500)})
		expect.Equal(t, "reviews", s.reviews(id), nil)
		wantText(t, b.verdict(), "Do not pay it again")
		expect.Equal(t, "said to be owed", strings.Contains(b.verdict(), "owed"), false)

		b.CloseDisputes("won")
		s.webhooks()
		expect.Eventually(t, "it is sent again", func() bool { return len(b.Payment().Refunds) == 2 })
		b.MoveRefund(1, "succeeded")
		s.webhooks()
		b.await(show.OrderRefunded)
		wantText(t, strings.Join(told(search(s.Site, "", b.id).Case.Lines), "\n"), "which took €95.00 back", "decided against the fan")
	})
}

func TestStripeDisputeThatNoWebhookToldOfIsFoundByTheAuditAndNeverPaidAgain(t *testing.T) {
	s := parallelStripeShop(t)
	id := s.newShow(nil)
	checked, cancelled := s.buy(id, "C-1-1"), s.buy(id, "C-1-2")
	for _, b := range []basket{checked, cancelled} {
		b.Dispute(9500)
		b.CloseDisputes("lost")
	}
	out, err := s.command("audit", id).CombinedOutput()
	expect.Equal(t, "the audit fails", err != nil, true)
	wantText(t, string(out), "has lost 9500 to disputes")

	checked.staff("refresh", M{}).Want(200)
	outcome := checked.preview(M{"action": "refund"})
	expect.Equal(t, "to be paid, and kept back", []int64{outcome.Refund, outcome.Withheld}, []int64{0, 9500})
	s.Admin.Post("/admin/events/"+id+"/cancel", M{"reason": "rain"}).Want(202)
	expect.Eventually(t, "nothing is owed", func() bool {
		return nodetest.As[staffapi.RefundProgress](s.Admin.Get("/admin/events/"+id+"/refunds").Want(200)) == staffapi.RefundProgress{Cancelled: true, Disputed: 2, Withheld: 19000}
	})
	s.CatchUp()
	if out, err := s.command("audit", id).CombinedOutput(); err != nil {
		t.Errorf("in the end: %v\n%s", err, out)
	}
}

func TestStripeFailedRefundIsSettledByPartsFromTheDashboard(t *testing.T) {
	s := parallelStripeShop(t)
	id := s.newShow(nil)
	b := s.buy(id, "C-1-1", "C-1-2")
	refund := nodetest.As[staffapi.Refund](b.staff("refunds", M{"seat_ids": []string{"C-1-1"}}).Want(201))
	b.MoveRefund(0, "failed")
	b.RefundInDashboard(4000)
	s.webhooks()
	wantText(t, b.verdict(), "€40.00 has been paid back", "€55.00 is still owed", "The card has expired")
	s.fake.StartRefundsAs("pending")
	b.RefundInDashboard(5500)
	s.Admin.Post("/admin/refunds/"+refund.ID+"/retry", M{"reason": "impatient"}).Refused(409, "refund_not_failed")
	b.MoveRefund(2, "succeeded")
	s.Admin.Post("/admin/refunds/"+refund.ID+"/retry", M{"reason": "before the webhook"}).Want(200)
	order := b.is(show.OrderPaid, 1)
	expect.Equal(t, "refunded, owed, and refunded at Stripe", []int64{order.Refunded, order.Owed, b.Payment().Refunded}, []int64{9500, 0, 9500})
	expect.Equal(t, "reviews", s.reviews(id), nil)
}

func TestStripeRefundOfAPaymentInAnotherCurrencyIsToldInThatOne(t *testing.T) {
	s := parallelStripeShop(t)
	id := s.newShow(nil)
	b := s.checkOut(id, "C-1-1")
	b.Alter(func(t *stripetest.Terms) { t.Currency = "jpy" })
	b.Pay()
	s.webhooks()
	expect.Equal(t, "the preview", b.preview(M{"action": "refund"}), staffapi.Outcome{Seats: []staffapi.SeatChange{}, Refund: 9500, Currency: "JPY"})
	refund := nodetest.As[staffapi.Refund](b.staff("refunds", M{}).Want(201))
	expect.Equal(t, "currencies", []string{refund.Currency, b.record().Refunds[0].Currency}, []string{"JPY", "JPY"})
	expect.Equal(t, "refunded in euros", b.is(show.OrderRefunded, 0).Refunded, 0)
	wantText(t, b.verdict(), "¥9,500 was taken, and ¥9,500 has been paid back")
	wantText(t, string(s.Admin.Get("/admin/exports/orders?show="+id).Want(200).Body), "EUR,9500,95.00,0,0.00")
}
