package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

func TestSeatsAreRefundedOnceEachAtTheirOwnPrice(t *testing.T) {
	s := onSale(t)
	s.after(buy("a1", "A1 A2 B1")...)
	s.decides(refund("a1", "A1"), owed(show.ByStaff, "a1.r1", "a1.p1", "A1", 100, "a1.t1"))
	equal(t, "status", s.order("a1").Status, show.OrderPaid)
	s.after(buy("b1", "A1")...)
	s.refuses(refund("a1", "A2 A1"), show.AlreadyRefunded)
	s.decides(refund("a1", ""), closing(owed(show.ByStaff, "a1.r2", "a1.p1", "A2 B1", 160, "a1.t2", "a1.t3")))
	equal(t, "status", s.order("a1").Status, show.OrderRefunded)
	s.refuses(refund("a1", ""), show.AlreadyRefunded)
	s.refuses(hold("c1", "A1"), show.SeatsTaken)
}

func TestRefundNeedsTicketsOfThatOrder(t *testing.T) {
	s := onSale(t)
	s.after(append(buy("a1", "A1"), hold("b1", "A2"))...)
	s.refuses(refund("b1", ""), show.NotPaid)
	s.refuses(refund("a1", "A2"), seating.UnknownSeat)
	s.refuses(refund("a1", "A1 A1"), seating.RepeatedSeat)
	s.refuses(refund("a1", " "), domain.Invalid) // an empty list does not mean all
}

func TestRepeatedKeyGetsItsOwnRefundBack(t *testing.T) {
	s := onSale(t)
	keyed := refund("a1", "A1")
	keyed.Key = withKey
	s.after(append(buy("a1", "A1 B1"), keyed, refund("a1", "B1"))...)
	s.decides(keyed)
	equal(t, "refund", keyed.Answer(s.state).Refund, show.Refund{
		ID: id("a1.r1"), AttemptID: id("a1.p1"), Amount: 100, Cause: show.ByStaff, State: show.RefundOwed, Try: 1, OrderedAt: opening,
	})
}

func TestRefundIsSettledOnceAndAtOnceIfItIsOfNothing(t *testing.T) {
	s := onSale(t)
	s.after(append(buy("a1", "A1 C1"), refund("a1", "A1"))...)
	confirm := paidBack(id("a1.r1"))
	s.decides(confirm, &show.RefundSettled{OrderID: id("a1"), RefundID: id("a1.r1"), Amount: 100, Reference: confirm.Reference})
	s.decides(confirm)
	s.decides(paidBack(id("a1.r2"))) // a key that the show never gave out
	s.refuses(paidBack(id("z1.r1")), domain.NotFound)
	s.decides(refund("a1", "C1"), closing(owed(show.ByStaff, "a1.r2", "a1.p1", "C1", 0, "a1.t2")), &show.RefundSettled{OrderID: id("a1"), RefundID: id("a1.r2")})
}
