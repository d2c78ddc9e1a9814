package stripe_test

import (
	"strconv"
	"testing"
	"time"

	"onsale/adapters/payments/stripe/stripetest"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func refundOf(amount int64) show.Refund {
	return show.Refund{ID: "s.a.r1", Try: 1, Amount: amount, OrderedAt: time.Now()}
}

func (r *rig) refund(a show.Attempt, refund show.Refund) show.RefundState {
	r.t.Helper()
	return got(r.Refund(r.t.Context(), a, refund))(r.t).State
}

func TestARefundIsPaidOnceHoweverLateItIsRepeated(t *testing.T) {
	for _, fault := range []stripetest.Fault{stripetest.None, stripetest.LoseReply, stripetest.FailAfter} {
		inRig(t, func(r *rig) {
			a, page := r.paid(attempt("a"))
			part := refundOf(500)
			r.fake.Next(stripetest.CreateRefund, fault)
			for range 10 {
				expect.Equal(r.t, "state", r.refund(a, part), show.RefundPaid)
				time.Sleep(7 * time.Hour)
			}
			expect.Equal(r.t, "refunded", page.Payment().Refunded, 500)
		})
	}
}

func TestARefundThatGotA500StaysOwedUntilItsKeyIsForgotten(t *testing.T) {
	inRig(t, func(r *rig) {
		a, page := r.paid(attempt("a"))
		part := refundOf(500)
		r.fake.Next(stripetest.CreateRefund, stripetest.FailBefore)
		expect.Equal(r.t, "it fails", failed(r.Refund(r.t.Context(), a, part)), true)
		r.fake.Advance(stripetest.KeyLifetime)
		expect.Equal(r.t, "state", r.refund(a, part), show.RefundPaid)
		expect.Equal(r.t, "refunds", page.Payment().Refunds, []string{"succeeded"})
	})
}

func TestARepeatedRefundReportsItsPresentState(t *testing.T) {
	inRig(t, func(r *rig) {
		a, page := r.paid(attempt("a"))
		part := refundOf(500)
		r.refund(a, part)
		for status, want := range map[string]show.RefundState{
			"pending": show.RefundPending, "requires_action": show.RefundPending, "succeeded": show.RefundPaid,
			"failed": show.RefundRejected, "canceled": show.RefundRejected,
		} {
			page.MoveRefund(0, status)
			expect.Equal(r.t, status, r.refund(a, part), want)
		}
		part.Try, part.Amount = 2, 2000
		expect.Equal(r.t, "more than was paid", r.refund(a, part), show.RefundRejected)
	})
}

func TestTheLedgerHasEveryPaymentAndOnlyRefundsThatWerePaid(t *testing.T) {
	inRig(t, func(r *rig) {
		first := attempt("a")
		first.Currency = "ISK"
		first, page := r.paid(first)
		r.refund(first, refundOf(500))
		page.RefundInDashboard(300_00)
		page.RefundInDashboard(100_00)
		page.MoveRefund(2, "pending")
		reports := got(r.Refunds(r.t.Context(), first))(r.t)
		expect.Equal(r.t, "oldest first", []any{reports[0].Key, reports[1].Key, reports[1].Amount}, []any{"s.a.r1-1", "", int64(300)})
		r.open(attempt("unpaid"))
		for i := range 120 {
			r.paid(attempt(strconv.Itoa(i)))
		}
		var entries []domain.LedgerEntry
		expect.Equal(r.t, "error", r.Ledger(r.t.Context(), domain.LedgerQuery{}, func(e domain.LedgerEntry) error { entries = append(entries, e); return nil }), nil)
		expect.Equal(r.t, "entries", len(entries), 121)
		expect.Equal(r.t, "the oldest", entries[120], domain.LedgerEntry{AttemptID: first.ID, Reference: first.Reference, Currency: "ISK", Amount: 1999, Refunded: 800})
	})
}
