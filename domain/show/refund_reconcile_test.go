package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/showtest"
)

func reported(key, reference string, state show.RefundState) showtest.SettleRefund {
	return showtest.SettleRefund{AttemptID: show.OrderOf(id(key)) + ".p1", RefundReport: show.RefundReport{Key: id(key), Reference: reference, State: state}}
}

func atProcessor(reference string, amount int64) showtest.SettleRefund {
	return showtest.SettleRefund{AttemptID: id("a1.p1"), RefundReport: show.RefundReport{Reference: reference, Amount: amount, State: show.RefundPaid}}
}

func settled(refund, reference string, amount int64) *show.RefundSettled {
	return &show.RefundSettled{OrderID: show.OrderOf(id(refund)), RefundID: id(refund), Amount: amount, Reference: reference}
}

func TestRefundMovesOnlyForwardsAndIsOwedAgainIfItFails(t *testing.T) {
	s := onSale(t)
	s.after(append(buy("a1", "A1"), refund("a1", ""))...)
	pending, paid, rejected := reported("a1.r1-1", "re1", show.RefundPending), reported("a1.r1-1", "re1", show.RefundPaid), reported("a1.r1-1", "re1", show.RefundRejected)
	retry := show.RetryRefund{RefundID: id("a1.r1")}
	s.decides(pending, &show.RefundSubmitted{OrderID: id("a1"), RefundID: id("a1.r1"), Reference: "re1"})
	s.decides(retry)
	s.decides(paid, settled("a1.r1", "re1", 100))
	s.decides(pending)
	s.decides(rejected, &show.RefundFailed{OrderID: id("a1"), RefundID: id("a1.r1"), Amount: 100, Reference: "re1"})
	order := s.order("a1")
	equal(t, "owed, and live tickets", []int{int(order.Owed()), len(order.LiveTickets())}, []int{100, 0})

	s.decides(retry, &show.RefundRetried{OrderID: id("a1"), RefundID: id("a1.r1"), Try: 2})
	for _, stale := range []decider{pending, paid, rejected} {
		s.decides(stale)
	}
	s.decides(reported("a1.r1-2", "re2", show.RefundPaid), settled("a1.r1", "re2", 100))
	s.refuses(show.RetryRefund{RefundID: id("a1.r2")}, domain.NotFound)
}

func TestRefundMadeAtTheProcessorVoidsTicketsOnlyWhenNothingIsLeft(t *testing.T) {
	s := onSale(t)
	s.after(buy("a1", "A1 A2")...)
	s.decides(atProcessor("re1", 150), owed(show.AtProcessor, "a1.r1", "a1.p1", "", 150), settled("a1.r1", "re1", 150))
	s.decides(atProcessor("re1", 150))
	s.decides(atProcessor("re2", 50), closing(owed(show.AtProcessor, "a1.r2", "a1.p1", "A1 A2", 50, "a1.t1", "a1.t2")), settled("a1.r2", "re2", 50))
}

func TestSeatThatWasPaidBackAtTheProcessorIsNotPaidBackAgain(t *testing.T) {
	s := onSale(t)
	s.after(append(buy("a1", "A1 A2"), atProcessor("re1", 70))...)
	s.decides(refund("a1", "A1"), owed(show.ByStaff, "a1.r2", "a1.p1", "A1", 30, "a1.t1"))
	s.after(refund("a1", "A2"))
	equal(t, "the second seat's refund", s.order("a1").Refunds[2].Amount, 100)
}

func TestPayingAFailedRefundAtTheProcessorVoidsNoOtherTicket(t *testing.T) {
	for name, paying := range map[string][]decider{
		"in parts":                    {atProcessor("re2", 50), atProcessor("re3", 50)},
		"after it was marked as paid": {show.SettleRefundOutside{RefundID: id("a1.r1")}, atProcessor("re2", 100)},
	} {
		s := onSale(t)
		s.after(append(buy("a1", "A1 A2"), refund("a1", "A1"), reported("a1.r1-1", "re1", show.RefundRejected))...)
		s.after(paying...)
		equal(t, name, s.order("a1").Status, show.OrderPaid)
		s.after(atProcessor("re9", 100))
		equal(t, name+", and then the rest", s.order("a1").Status, show.OrderRefunded)
	}
}

func TestOnlyAFailedRefundCanBePaidOutsideTheProcessor(t *testing.T) {
	s, byHand := onSale(t), show.SettleRefundOutside{RefundID: id("a1.r1")}
	s.refuses(byHand, domain.NotFound)
	s.after(append(buy("a1", "A1"), refund("a1", "A1"))...)
	s.refuses(byHand, show.NotFailed)
	s.after(reported("a1.r1-1", "re1", show.RefundRejected))
	s.decides(byHand, &show.RefundSettled{OrderID: id("a1"), RefundID: id("a1.r1"), Amount: 100, Outside: true})
	s.decides(byHand)
	s.decides(reported("a1.r1-1", "re1", show.RefundRejected))
	s.decides(show.RetryRefund{RefundID: id("a1.r1")})
}

func TestRefundMadeAtTheProcessorSettlesAFailedOneOfItsAmount(t *testing.T) {
	s := onSale(t)
	s.after(append(buy("a1", "A1 A2"), refund("a1", "A1"), reported("a1.r1-1", "re1", show.RefundRejected))...)
	s.decides(atProcessor("re2", 100), settled("a1.r1", "re2", 100))
}

func TestFailedRefundThatIsPaidAtTheProcessorInPartsSettles(t *testing.T) {
	s := onSale(t)
	s.after(append(buy("a1", "A1 A2"), refund("a1", "A1"), reported("a1.r1-1", "re1", show.RefundRejected))...)
	s.decides(atProcessor("re2", 30), &show.RefundSplit{OrderID: id("a1"), RefundID: id("a1.r1"), PartID: id("a1.r2"), Amount: 30}, settled("a1.r2", "re2", 30))
	s.decides(atProcessor("re2", 30))
	s.balances(show.Balance{Taken: 200, PaidBack: 30, Owed: 70, Failed: 70})
	s.decides(atProcessor("re3", 70), settled("a1.r1", "re3", 70))
	s.balances(show.Balance{Taken: 200, PaidBack: 100})

	bounced := atProcessor("re2", 30)
	bounced.State = show.RefundRejected
	s.after(bounced)
	s.balances(show.Balance{Taken: 200, PaidBack: 70, Owed: 30, Failed: 30})
}

func TestRefundAtTheProcessorWaitsForTheAnswerToOneOfOursThatItLeavesNoMoneyFor(t *testing.T) {
	s := onSale(t)
	s.after(append(buy("a1", "A1"), refund("a1", ""))...)
	part := atProcessor("re1", 30)
	s.decides(part)
	s.after(show.Reconcile{AttemptID: part.AttemptID, Refunds: []show.RefundReport{part.RefundReport, reported("a1.r1-1", "", show.RefundRejected).RefundReport}})
	s.balances(show.Balance{Taken: 100, PaidBack: 30, Owed: 70, Failed: 70})
}

func TestRefundKeepsTheProcessorsReasonWhileItIsPendingOrFailed(t *testing.T) {
	s := onSale(t)
	s.after(append(buy("a1", "A1"), refund("a1", ""))...)
	for _, step := range []struct {
		state        show.RefundState
		reason, want string
	}{
		{show.RefundPending, "processing", "processing"}, {show.RefundPending, "insufficient_funds", "insufficient_funds"},
		{show.RefundPaid, "", ""}, {show.RefundPending, "stale", ""}, {show.RefundRejected, "declined", "declined"},
	} {
		report := reported("a1.r1-1", "re1", step.state)
		report.Reason = step.reason
		s.after(report)
		s.decides(report)
		equal(t, "the reason", s.order("a1").Refunds[0].Reason, step.want)
	}
}

func TestRefundInAnotherCurrencyIsNotAddedToTheOrdersOwn(t *testing.T) {
	s, yen := onSale(t), settle("a1.p1", show.Succeeded)
	yen.Mismatch = &show.Taken{Amount: 5000, Currency: "JPY"}
	s.after(hold("a1", "A1"), pay("a1"), yen, refund("a1", ""))
	order := s.order("a1")
	equal(t, "refunded and owed in euros", []int64{order.Refunded(), order.Owed()}, []int64{0, 0})
	equal(t, "progress", show.ReadRefunds{}.Answer(s.state), show.RefundProgress{Waiting: 1, Foreign: 1})
}

func TestAnOrderStaysClosedWhenPartOfAKeptFeeIsRefundedAtTheProcessor(t *testing.T) {
	s := charging(t, vat)
	s.after(append(buy("a1", "A1"), show.RefundSeats{OrderID: id("a1"), KeepFee: true})...)
	s.after(showtest.SettleRefund{AttemptID: id("a1.p1"), RefundReport: show.RefundReport{Key: id("a1.r1-1"), Reference: "re1", Amount: 9500, State: show.RefundPaid}})
	s.decides(atProcessor("re2", 100), closing(owed(show.AtProcessor, "a1.r2", "a1.p1", "", 100)), settled("a1.r2", "re2", 100))
}
