package show_test

import (
	"fmt"
	"testing"

	"onsale/domain/show"
)

func TestHoarderLosesTheSeatsWithinThreeHoldPeriods(t *testing.T) {
	s := onSale(t)
	for n, start := range []int{0, 599, 1198} {
		order := fmt.Sprint("a", n)
		s.decides(hold(order, "A1"), held(order, "A1", start+600))
		s.at(start + 599)
		s.after(release(order))
	}
	s.decides(hold("a3", "A1"), held("a3", "A1", 1800))
	s.after(hold("a4", "A1 A2"))
	s.at(1800)
	s.refuses(hold("a5", "A1"), show.HoldingLimit)
	s.decides(hold("b1", "A1"), held("b1", "A1", 2400))

	const day = 24 * 60 * 60
	s.at(1800 + day - 1)
	s.refuses(hold("a5", "A1"), show.HoldingLimit)
	s.at(1800 + day)
	s.decides(hold("a5", "A1"), held("a5", "A1", 2400+day))
}

func TestAllowanceCountsAFailedPaymentButNotALateRecordOrAPurchase(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"))
	s.at(5000) // counts 600
	s.after(hold("a2", "A1"), pay("a2"))
	s.at(5900) // counts 900
	s.after(settle("a2.p1", show.Abandoned), hold("a3", "A1"))
	s.at(6100) // counts nothing
	s.after(pay("a3"), settle("a3.p1", show.Succeeded))
	s.decides(hold("a4", "A2"), held("a4", "A2", 6400))
}

func TestFanCannotMakeOrdersWithoutEnd(t *testing.T) {
	s := onSale(t)
	for n := range show.UnpaidOrdersPerDay {
		order := fmt.Sprint("a", n)
		s.given(held(order, "A1", 600), &show.HoldReleased{OrderSeats: of(order, "A1")})
	}
	s.refuses(hold("ax", "A1"), show.HoldingLimit)
}
