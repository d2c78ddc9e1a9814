package commands_test

import (
	"testing"
	"time"

	"onsale/adapters/sandbox"
	"onsale/domain"
	"onsale/domain/show"
)

func (s *shop) refund(reason, key string, seats ...int) *pending[show.Repayment] {
	return start(func() (show.Repayment, error) {
		return s.Refund(s.t.Context(), byStaff(), orderID("a1"), seatIDs(seats...), reason, key)
	})
}

func TestRefundFreesTheSeatAtOnceAndStaysOwedUntilConfirmed(t *testing.T) {
	s := newShop(t)
	s.checkOut("a1", sandbox.OK, 1)
	s.bank.failNext("Refund")
	must(t, s.refund("ill", "").wait())
	must(t, s.hold("b1", 1))
	s.bank.failNext("Refund")
	for _, settled := range []bool{false, true} {
		s.sweepAfter(2 * time.Second)
		equal(t, "settled", s.is("a1", show.OrderRefunded).Refunds[0].State == show.RefundPaid, settled)
	}
	equal(t, "ledger", s.ledger(), [2]int64{100, 100})
}

func TestOneSeatTwiceAtOnceAndThenAnotherMakeTwoRefunds(t *testing.T) {
	s := newShop(t)
	s.checkOut("a1", sandbox.OK, 1, 2, 3)
	equal(t, "with no reason", domain.CodeOf(s.refund(" ", "k", 3).wait()), domain.Invalid)
	first, second := s.refund("ill", "k", 1), s.refund("ill", "k", 1)
	must(t, first.wait())
	must(t, second.wait())
	equal(t, "the repeat", second.result.Refund, first.result.Refund)
	equal(t, "under the same key", domain.CodeOf(s.refund("ill", "k", 2).wait()), domain.KeyReused)
	must(t, s.refund("ill", "k2", 2).wait())
	equal(t, "ledger", s.ledger(), [2]int64{300, 200})
}
