package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

func TestMoveVoidsTheOldTicketAndRefundsTheDifference(t *testing.T) {
	s := onSale(t)
	s.after(buy("a1", "A1 A2")...)
	keyed := move("a1", "A1", "B1")
	keyed.Key = withKey
	moved := &show.TicketsMoved{TicketsIssued: *issued("a1.p1", "B1"), IdempotencyKey: withKey}
	moved.Tickets[0].ID, moved.Tickets[0].Replaces = id("a1.t3"), id("a1.t1")
	s.decides(keyed, &show.TicketsVoided{OrderSeats: of("a1", "A1"), TicketIDs: tickets("a1.t1")}, moved, owed(show.CheaperSeats, "a1.r1", "a1.p1", "", 40))
	s.decides(keyed)
	equal(t, "seats", s.order("a1").Items.SeatIDs(), ids("B1 A2"))
	s.holds(hold("b1", "A1"), "A1")
	s.decides(refund("a1", ""), closing(owed(show.ByStaff, "a1.r2", "a1.p1", "A2 B1", 160, "a1.t2", "a1.t3")))
}

func TestMoveNeedsAsManyFreeSeatsThatCostNoMore(t *testing.T) {
	s := onSale(t)
	s.after(append(buy("a1", "A1 B1"), hold("b1", "A2"))...)
	s.refuses(move("a1", "A1 B1", "A3 A4"), show.DearerSeat)
	s.refuses(move("a1", "A1", "A2"), show.SeatsTaken)
	s.refuses(move("a1", "A1", "B3"), show.SeatsTaken)
	s.refuses(move("a1", "A1", "A3 A4"), domain.Invalid)
	s.refuses(move("a1", "A2", "A3"), seating.UnknownSeat)
	s.refuses(move("b1", "A2", "A3"), show.NotPaid)
}

func TestDiscountedTicketMovesAtItsOwnPriceEvenToASeatThatItsOrderGaveUp(t *testing.T) {
	s := onSale(t)
	s.after(coupon(0, 50, 1), withCoupon(hold("a1", "A1 A2")), pay("a1"), settle("a1.p1", show.Succeeded))
	s.after(refund("a1", "A1"), move("a1", "A2", "A1"))
	order := s.order("a1")
	equal(t, "order", []any{order.Items.SeatIDs(), order.Items.Totals(), order.Refunded()}, []any{ids("A1"), []int64{50}, int64(50)})
}

func TestReissueChangesOnlyTheTicket(t *testing.T) {
	s := onSale(t)
	s.after(buy("a1", "A1 A2")...)
	keyed := show.Reissue{OrderID: id("a1"), SeatIDs: ids("A2"), Key: withKey}
	again := &show.TicketsReissued{TicketsIssued: *issued("a1.p1", "A2"), IdempotencyKey: withKey}
	again.Tickets[0].ID, again.Tickets[0].Replaces = id("a1.t3"), id("a1.t2")
	s.decides(keyed, again)
	s.decides(keyed)
	s.refuses(hold("b1", "A2"), show.SeatsTaken)
	s.decides(refund("a1", "A2"), owed(show.ByStaff, "a1.r1", "a1.p1", "A2", 100, "a1.t3"))
}

// underReview has a1's 200 arrive after staff cancelled it.
func underReview(t *testing.T) *sale {
	t.Helper()
	s := onSale(t, show.Changes{LatePayment: new(show.ReviewLatePayment)})
	s.after(hold("a1", "A1 A2"), pay("a1"), cancel("a1"))
	s.decides(settle("a1.p1", show.Succeeded), succeeded("a1.p1", 200),
		&show.PaymentHeldForReview{OrderSeats: of("a1", ""), AttemptID: id("a1.p1"), Reason: show.CameLate})
	return s
}

func attach(order, seats string) show.Attach {
	return show.Attach{OrderID: id(order), SeatIDs: ids(seats)}
}

func TestReviewEndsInFreeSeatsWithTheDifferenceRefunded(t *testing.T) {
	s := underReview(t)
	s.after(hold("b1", "A1"))
	s.refuses(pay("a1"), show.UnderReview)
	s.refuses(attach("a1", "A1 A2"), show.SeatsTaken)
	s.refuses(attach("a1", "A2"), domain.Invalid)
	s.refuses(attach("b1", "A2"), show.NotUnderReview)
	seated := issued("a1.p1", "B1 A2") // A2 was the order's second seat, and stays that
	seated.Attached = true
	s.decides(attach("a1", "A2 B1"), seated, owed(show.CheaperSeats, "a1.r1", "a1.p1", "", 40))
	s.decides(attach("a1", "A2 B1"))
}

func TestAttachedSeatsStayWithinTheFansLimit(t *testing.T) {
	s := underReview(t)
	s.after(show.Correct{Changes: show.Changes{MaxPerOrder: new(2), MaxPerFan: new(2)}}, hold("a2", "B1"))
	s.refuses(attach("a1", "A1 A2"), show.FanLimit)
	s.after(release("a2"), attach("a1", "A1 A2"))
}

func TestAttachedSeatsTakeTheirCouponsUseAgain(t *testing.T) {
	s := onSale(t, show.Changes{LatePayment: new(show.ReviewLatePayment)})
	s.after(coupon(10, 0, 1), withCoupon(hold("a1", "A1")), pay("a1"), cancel("a1"), settle("a1.p1", show.Succeeded))
	s.after(withCoupon(hold("b1", "A2")))
	s.refuses(attach("a1", "A1"), show.CouponUsedUp)
	s.after(release("b1"), attach("a1", "A1"))
	s.refuses(withCoupon(hold("b2", "A2")), show.CouponUsedUp)
}

func TestReviewEndsInARefundOfTheWholePayment(t *testing.T) {
	s := underReview(t)
	s.decides(refund("a1", ""), closing(owed(show.LostSeats, "a1.r1", "a1.p1", "", 200)))
	s.refuses(attach("a1", "A1 A2"), show.NotUnderReview)
}

func TestTooLittleMoneyBuysNoTicketAndCanOnlyBeRefunded(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"), pay("a1"))
	short := settle("a1.p1", show.Succeeded)
	short.Mismatch = &show.Taken{Amount: 99, Currency: "EUR"}
	s.decides(short, succeeded("a1.p1", 99), &show.PaymentHeldForReview{OrderSeats: of("a1", "A1"), AttemptID: id("a1.p1"), Reason: show.Mismatch})
	s.refuses(attach("a1", "A1"), show.UnderReview)
	s.decides(refund("a1", ""), closing(owed(show.ByStaff, "a1.r1", "a1.p1", "", 99)))
}

func TestTheRightAmountInTheWrongModeBuysNoTicket(t *testing.T) {
	s := onSale(t)
	wrongMode := settle("a1.p1", show.Succeeded)
	wrongMode.Mismatch = &show.Taken{Amount: 100, Currency: "EUR"}
	s.after(hold("a1", "A1"), pay("a1"), wrongMode)
	s.refuses(attach("a1", "A1"), show.UnderReview)
}

func TestATicketKeepsItsHolderThroughAMoveAndAReissue(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1 A2"), pay("a1"))
	sold := issued("a1.p1", "A1 A2")
	sold.Tickets[1].HolderID = "friend"
	s.given(succeeded("a1.p1", 200), sold)
	s.after(move("a1", "A1 A2", "A3 A4"), show.Reissue{OrderID: id("a1")})
	holders := map[string]string{}
	for _, ticket := range new(s.order("a1")).LiveTickets() {
		holders[ticket.SeatID] = ticket.HolderID
	}
	equal(t, "holders", holders, map[string]string{"A-1-3": "a", "A-1-4": "friend"})
}
