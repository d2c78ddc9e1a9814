package show_test

import (
	"testing"

	"onsale/domain/show"
)

func dispute(state show.DisputeState, amount int64) show.Reconcile {
	return show.Reconcile{AttemptID: id("a1.p1"), Disputes: []show.DisputeReport{{Reference: "dp1", State: state, Amount: amount, Reason: "fraudulent"}}}
}

// balances checks the money of order a1, which was paid in euros.
func (s *sale) balances(want show.Balance) {
	s.t.Helper()
	order := s.order("a1")
	want.Currency = "EUR"
	equal(s.t, "the balances", order.Balances(), []show.Balance{want})
}

func TestDisputeMovesOnlyForwardsAndChangesNoTicket(t *testing.T) {
	s := onSale(t)
	s.after(buy("a1", "A1")...)
	closed := func(result show.DisputeState) *show.DisputeClosed {
		return &show.DisputeClosed{OrderID: id("a1"), AttemptID: id("a1.p1"), DisputeID: "dp1", Result: result}
	}
	s.decides(dispute(show.DisputeLost, 100),
		&show.DisputeOpened{OrderID: id("a1"), AttemptID: id("a1.p1"), DisputeID: "dp1", Amount: 100, Currency: "EUR", Reason: "fraudulent"}, closed(show.DisputeLost))
	s.decides(dispute(show.DisputeOpen, 100))
	equal(t, "status", s.order("a1").Status, show.OrderPaid)
	s.decides(dispute(show.DisputeWon, 100), closed(show.DisputeWon))
	s.decides(dispute(show.DisputeLost, 100))
}

func TestDisputedPaymentIsNotPaidBackAgainUntilTheDisputeIsWon(t *testing.T) {
	open, rejected := dispute(show.DisputeOpen, 100), reported("a1.r1-1", "re1", show.RefundRejected)
	for name, steps := range map[string][]decider{
		"a refund":                   {open, refund("a1", "")},
		"a move to a free seat":      {open, move("a1", "A1", "C1")},
		"a cancelled show":           {open, show.Cancel{}},
		"a refund that had failed":   {refund("a1", ""), rejected, open},
		"a refund that then fails":   {refund("a1", ""), open, rejected},
		"a refund after it was lost": {dispute(show.DisputeLost, 100), refund("a1", "")},
	} {
		t.Run(name, func(t *testing.T) {
			s := onSale(t)
			s.after(append(buy("a1", "A1"), steps...)...)
			s.balances(show.Balance{Taken: 100, Withheld: 100, Disputed: 100})
			equal(t, "owed by the show", show.ReadRefunds{}.Answer(s.state).Owed, 0)
			s.refuses(show.RetryRefund{RefundID: id("a1.r1")}, show.PaymentDisputed)
			s.refuses(show.SettleRefundOutside{RefundID: id("a1.r1")}, show.PaymentDisputed)
			s.after(dispute(show.DisputeWon, 100))
			s.balances(show.Balance{Taken: 100, Owed: 100, Unanswered: 100})
			s.decides(reported("a1.r1-2", "re2", show.RefundPaid), settled("a1.r1", "re2", 100))
		})
	}
}

func TestDisputeOverAPartStandsInForOnlyThatMuchOnceItIsLost(t *testing.T) {
	for _, steps := range [][]decider{
		{dispute(show.DisputeOpen, 30), refund("a1", ""), dispute(show.DisputeLost, 30)},
		{dispute(show.DisputeLost, 30), refund("a1", "")},
	} {
		s := onSale(t)
		s.after(append(buy("a1", "A1"), steps...)...)
		s.balances(show.Balance{Taken: 100, Owed: 70, Unanswered: 70, Withheld: 30, Disputed: 30})
	}
}

func TestRefundAtTheProcessorThatComesWithAWonDisputeIsNotPaidAgain(t *testing.T) {
	s, won := onSale(t), dispute(show.DisputeWon, 200)
	won.Refunds = []show.RefundReport{atProcessor("re1", 100).RefundReport}
	s.after(append(buy("a1", "A1 A2"), dispute(show.DisputeOpen, 200), refund("a1", "A1"), won)...)
	s.balances(show.Balance{Taken: 200, PaidBack: 100})
}

func TestDisputedMoneyUnderReviewBuysNoSeats(t *testing.T) {
	s := underReview(t)
	s.after(dispute(show.DisputeOpen, 200))
	s.refuses(attach("a1", "A1 A2"), show.PaymentDisputed)
	s.after(dispute(show.DisputeWon, 200), attach("a1", "A1 A2"))
}
