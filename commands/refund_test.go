package commands_test

import (
	"testing"
	"time"

	"onsale/adapters/payments/sandbox"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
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
	expect.OK(t, s.refund("ill", "").wait())
	expect.OK(t, s.hold("b1", 1))
	s.bank.failNext("Refund")
	for _, settled := range []bool{false, true} {
		s.sweepAfter(2 * time.Second)
		expect.Equal(t, "settled", s.is("a1", show.OrderRefunded).Refunds[0].State == show.RefundPaid, settled)
	}
	expect.Equal(t, "ledger", s.ledger(), [2]int64{100, 100})
}

func TestOneSeatTwiceAtOnceAndThenAnotherMakeTwoRefunds(t *testing.T) {
	s := newShop(t)
	s.checkOut("a1", sandbox.OK, 1, 2, 3)
	expect.Equal(t, "with no reason", domain.CodeOf(s.refund(" ", "k", 3).wait()), domain.Invalid)
	first, second := s.refund("ill", "k", 1), s.refund("ill", "k", 1)
	expect.OK(t, first.wait())
	expect.OK(t, second.wait())
	expect.Equal(t, "the repeat", second.result.Refund, first.result.Refund)
	expect.Equal(t, "under the same key", domain.CodeOf(s.refund("ill", "k", 2).wait()), domain.KeyReused)
	expect.OK(t, s.refund("ill", "k2", 2).wait())
	expect.Equal(t, "ledger", s.ledger(), [2]int64{300, 200})
}
