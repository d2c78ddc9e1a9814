package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/show"
)

func TestStaffCancelAnUnpaidOrderEvenInMidPayment(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"), pay("a1"))
	s.decides(cancel("a1"), cancelled("a1", "A1"))
	s.decides(cancel("a1"))
	s.after(buy("b1", "A1")...)
	s.refuses(cancel("b1"), show.AlreadyPaid)
	s.decides(settle("a1.p1", show.Succeeded), succeeded("a1.p1", 100), closing(owed(show.LostSeats, "a1.r1", "a1.p1", "", 100)))
}

func TestCancelledShowWindsUpEveryOrderAndSellsNothingMore(t *testing.T) {
	s := underReview(t)
	s.after(append(buy("b1", "A3 A4"), refund("b1", "A3"), hold("c1", "A5"), pay("c1"), hold("d1", "B1 B2"), join("e1", 2, "B"))...)
	s.decides(show.Cancel{}, &show.Cancelled{})
	equal(t, "orders left", show.Cancel{}.Answer(s.state).OrdersLeft, 4)
	s.decides(show.Cancel{},
		closing(owed(show.ShowCancelled, "a1.r1", "a1.p1", "", 200)), closing(owed(show.ShowCancelled, "b1.r2", "b1.p1", "A4", 100, "b1.t2")),
		cancelled("c1", "A5"), cancelled("d1", "B1 B2"), &show.WaitlistEnded{FanIDs: []string{"e"}})
	s.decides(settle("c1.p1", show.Succeeded), succeeded("c1.p1", 100), closing(owed(show.ShowCancelled, "c1.r1", "c1.p1", "", 100)))
	for _, c := range []decider{hold("f1", "A1"), give("f1", "A1"), join("f1", 1)} {
		s.refuses(c, show.CalledOff)
	}
	s.after(paidBack(id("a1.r1")), reported("b1.r1-1", "re", show.RefundRejected))
	equal(t, "progress", show.ReadRefunds{}.Answer(s.state), show.RefundProgress{Cancelled: true, Settled: 1, Waiting: 2, Failed: 1, Paid: 200, Owed: 300})
	noShow(t).refuses(show.Cancel{}, domain.NotFound)
}
