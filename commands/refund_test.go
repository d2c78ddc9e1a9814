package commands_test

import (
	"slices"
	"testing"
	"time"

	"onsale/adapters/payments/sandbox"
	"onsale/commands/internal/storetest"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func (s *shop) refund(reason, key string, seats ...int) *storetest.Pending[show.Repayment] {
	return storetest.Start(func() (show.Repayment, error) {
		return s.Refund(s.T.Context(), byStaff(), orderID("a1"), reason, show.RefundSeats{
			OrderID: orderID("a1"), SeatIDs: seatIDs(seats...), Key: domain.NewIdempotencyKey("refund", key, slices.Sorted(slices.Values(seats))),
		})
	})
}

func TestRefundFreesTheSeatAtOnceAndStaysOwedUntilConfirmed(t *testing.T) {
	s := newShop(t)
	s.checkOut("a1", sandbox.OK, 1)
	s.bank.failNext("Refund")
	expect.OK(t, s.refund("ill", "").Wait())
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
	expect.Equal(t, "with no reason", domain.CodeOf(s.refund(" ", "k", 3).Wait()), domain.Invalid)
	first, second := s.refund("ill", "k", 1), s.refund("ill", "k", 1)
	expect.OK(t, first.Wait())
	expect.OK(t, second.Wait())
	expect.Equal(t, "the repeat", second.Result.Refund, first.Result.Refund)
	expect.Equal(t, "under the same key", domain.CodeOf(s.refund("ill", "k", 2).Wait()), domain.KeyReused)
	expect.OK(t, s.refund("ill", "k2", 2).Wait())
	expect.Equal(t, "ledger", s.ledger(), [2]int64{300, 200})
}
