package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/show"
)

// refundOwn has the door closed to the order's first five tickets.
func refundOwn(order, seats string) show.RefundOwn {
	return show.RefundOwn{
		OrderID: id(order), SeatIDs: refund(order, seats).SeatIDs,
		Barred: tickets(order+".t1", order+".t2", order+".t3", order+".t4", order+".t5"), VoidBy: second(5000),
	}
}

var openWindow = show.Correct{Changes: show.Changes{RefundsUntil: new(second(1000))}}

func TestABuyerRefundsOnlyWhileTheWindowIsOpen(t *testing.T) {
	s := onSale(t)
	s.after(buy("a1", "A1 A2")...)
	s.refuses(refundOwn("a1", ""), show.RefundsClosed)
	s.after(openWindow)
	s.at(999)
	keyed, want := refundOwn("a1", "A1"), owed(show.ByFan, "a1.r1", "a1.p1", "A1", 100, "a1.t1")
	keyed.Key, want.IdempotencyKey = withKey, withKey
	s.decides(keyed, want)
	s.refuses(refundOwn("a1", "A1"), show.AlreadyRefunded)
	s.at(1000)
	s.refuses(refundOwn("a1", ""), show.RefundsClosed)
	s.decides(keyed)
}

func TestABuyerRefundsOnlyTicketsThatTheyHoldAndHaveNotUsed(t *testing.T) {
	s := onSale(t)
	s.after(buy("a1", "A1 A2 A3")...)
	s.after(openWindow, offerTicket("a1.t1", "a", "b"), accept("a1.x1", "b"), offerTicket("a1.t3", "a", "b"))
	usedA2 := func(seats string) show.RefundOwn {
		c := refundOwn("a1", seats)
		c.Used = tickets("a1.t2")
		return c
	}
	s.refuses(usedA2("A1 A3"), show.GivenAway)
	s.refuses(usedA2("A2 A3"), show.TicketUsed)
	s.decides(usedA2(""), offerEnded("a1.x2", "A3", show.Overtaken), owed(show.ByFan, "a1.r1", "a1.p1", "A3", 100, "a1.t3"))
	s.refuses(usedA2(""), show.TicketUsed)
	s.after(offerTicket("a1.t4", "b", "a"), accept("a1.x3", "a"))
	s.decides(usedA2(""), owed(show.ByFan, "a1.r2", "a1.p1", "A1", 100, "a1.t5"))
}

func TestABuyersRefundNeedsTheDoorClosedToEveryTicket(t *testing.T) {
	s := onSale(t)
	s.after(append(buy("a1", "A1 A2"), openWindow)...)
	late, partly := refundOwn("a1", ""), refundOwn("a1", "")
	late.VoidBy, partly.Barred = s.now, tickets("a1.t1")
	s.refuses(late, domain.Unavailable)
	s.refuses(partly, domain.Unavailable)
}

func TestABuyersRefundIncludesFeesAndLeavesOutGoodwill(t *testing.T) {
	s := onSale(t)
	s.after(show.Correct{Changes: show.Changes{Fee: &show.Fee{Amount: 10}}})
	s.after(append(buy("a1", "A1"), openWindow, show.RefundGoodwill{OrderID: id("a1"), Amount: 30})...)
	order := s.order("a1")
	equal(t, "what the order says", order.RefundFor(order.LiveTickets()), 80)
	s.decides(refundOwn("a1", ""), closing(owed(show.ByFan, "a1.r2", "a1.p1", "A1", 80, "a1.t1")))
}

func TestABuyerCannotRefundCompsOrADisputedPayment(t *testing.T) {
	s := onSale(t)
	dispute := func(state show.DisputeState) show.Reconcile {
		return show.Reconcile{AttemptID: id("a1.p1"), Disputes: []show.DisputeReport{{Reference: "dp", Amount: 100, State: state}}}
	}
	s.after(append(buy("a1", "A1"), openWindow, give("b1", "A2"), dispute(show.DisputeOpen))...)
	s.refuses(refundOwn("b1", ""), show.NotRefundable)
	s.refuses(refundOwn("a1", ""), show.NotRefundable)
	s.after(dispute(show.DisputeWon), refundOwn("a1", ""))
}
