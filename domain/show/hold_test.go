package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

func TestHoldTakesAllOfItsSeatsOrNone(t *testing.T) {
	s := onSale(t)
	s.given(held("a1", "A2", 600))
	refusal := s.refuses(hold("b1", "A1 A2 B3"), show.SeatsTaken)
	equal(t, "taken", refusal.Taken, ids("A2 B3"))
	s.decides(hold("c1", "A1 B1"), held("c1", "A1 B1", 600))
}

func TestHoldOfNoUnknownOrRepeatedSeatsIsRefused(t *testing.T) {
	s := onSale(t)
	s.refuses(hold("a1", ""), domain.Invalid)
	s.refuses(hold("a1", "A1 Z9"), seating.UnknownSeat)
	s.refuses(hold("a1", "A1 A2 A1"), seating.RepeatedSeat)
	s.refuses(show.Hold{Choice: show.Choice{SeatIDs: make([]string, show.MaxSeatsPerOrder+1)}}, domain.Invalid)
	noShow(t).refuses(hold("a1", "A1"), domain.NotFound)
}

func TestHoldsRunFromTheOnsaleUntilSalesClose(t *testing.T) {
	s := onSale(t, show.Changes{SalesCloseAt: new(second(100))})
	s.at(-1)
	s.refuses(hold("a1", "A1"), show.NotOnSaleYet)
	s.at(0)
	s.decides(hold("a1", "A1"), held("a1", "A1", 600))
	s.at(100)
	s.refuses(hold("b1", "A2"), show.SalesClosed)
	s.decides(pay("a1"), started("a1.p1", "A1", 900))
}

func TestSameHoldAgainIsTheSameOrderWithItsFirstDeadline(t *testing.T) {
	s := onSale(t)
	s.given(held("a1", "A1 A2", 600), &show.SalesSuspended{})
	s.at(599)
	again := hold("a2", "A2 A1")
	s.decides(again)
	equal(t, "order", again.Answer(s.state), s.order("a1"))
}

func TestNewHoldSupersedesTheOldAndKeepsItsDeadline(t *testing.T) {
	s := onSale(t)
	s.given(held("a1", "A1 A2", 600))
	s.at(500)
	s.decides(hold("a2", "A2 A3"), &show.HoldSuperseded{OrderSeats: of("a1", "A1 A2"), By: id("a2")}, held("a2", "A2 A3", 600))
	s.decides(hold("b1", "A1"), held("b1", "A1", 1100))
	s.refuses(hold("c1", "A2"), show.SeatsTaken)
}

func TestRefusedHoldLeavesTheOldOneStanding(t *testing.T) {
	s := onSale(t)
	s.given(held("a1", "A1", 600), held("b1", "A2", 600))
	s.refuses(hold("a2", "A2"), show.SeatsTaken)
	equal(t, "status", s.order("a1").Status, show.OrderHeld)
}

func TestOnlyAHoldThatWouldSucceedAsksToEndAPayment(t *testing.T) {
	s := onSale(t)
	s.given(held("a1", "A1", 600), started("a1.p1", "A1", 900))
	s.refuses(hold("a2", "B3"), show.SeatsTaken)
	s.refuses(hold("a2", "A2"), show.PaymentInProgress)
}

func TestLimitsCountAcrossOrdersAndARefundGivesRoomBack(t *testing.T) {
	s := onSale(t, show.Changes{MaxPerOrder: new(2), MaxPerFan: new(3)})
	s.refuses(hold("a1", "A1 A2 A3"), show.OrderLimit)
	s.after(buy("a1", "A1 A2")...)
	s.refuses(hold("a2", "A3 A4"), show.FanLimit)
	s.after(refund("a1", "A1"))
	s.decides(hold("a2", "A3 A4"), held("a2", "A3 A4", 600))
}

func TestReleaseFreesOnlyHeldSeatsAndMayBeRepeated(t *testing.T) {
	s := onSale(t)
	s.given(held("a1", "A1", 600))
	s.decides(release("a1"), &show.HoldReleased{OrderSeats: of("a1", "A1")})
	s.after(hold("b1", "A1"), pay("b1"))
	s.decides(release("a1"))
	s.refuses(release("b1"), show.PaymentInProgress)
	s.after(settle("b1.p1", show.Succeeded))
	s.refuses(release("b1"), show.AlreadyPaid)
	s.refuses(release("z1"), domain.NotFound)
}
