package audit_test

import (
	"testing"

	"onsale/domain/show"
	"onsale/domain/testkit/showtest"
	"onsale/projections/audit"
)

func (s *sale) moving(from int) show.MoveSeats {
	return show.MoveSeats{OrderID: s.buy("a", from), From: seatIDs(from), To: seatIDs(7)}
}

// cutShort stores only the first events of a decision, and blames the last of them.
func (s *sale) cutShort(c command, events int) {
	s.store(s.decide(c)[:events]...)
	s.blamed = s.head.Version
}

func TestMovedOrReissuedTicketRestsOnTheSamePayment(t *testing.T) {
	t.Parallel()
	move := func(change func(*show.TicketsMoved), rules ...audit.Rule) forgery {
		return forgery{rules, func(s *sale) { tamper(s, s.moving(6), change) }}
	}
	reissue := func(change func(*show.TicketsReissued), rules ...audit.Rule) forgery {
		return forgery{rules, func(s *sale) { tamper(s, show.Reissue{OrderID: s.buy("a", 6)}, change) }}
	}
	checkForgeries(t, map[string]forgery{
		"a move on another payment":     move(func(e *show.TicketsMoved) { e.AttemptID = "gig.1.p1" }, audit.Replacement),
		"a move to a dearer seat":       move(func(e *show.TicketsMoved) { e.SeatIDs = seatIDs(0) }, audit.Price),
		"a move that raises the price":  move(func(e *show.TicketsMoved) { raise(&e.Tickets[0].Item, 1) }, audit.Price),
		"a move to a sold seat":         move(func(e *show.TicketsMoved) { e.SeatIDs = seatIDs(20) }, audit.OneOwner, audit.Counts),
		"a move to a blocked seat":      move(func(e *show.TicketsMoved) { e.SeatIDs = seatIDs(5) }, audit.OneOwner),
		"a move that replaces nothing":  move(func(e *show.TicketsMoved) { e.Tickets[0].Replaces = "" }, audit.Malformed, audit.UnaccountedPayment),
		"a reissue on another payment":  reissue(func(e *show.TicketsReissued) { e.AttemptID = "gig.1.p1" }, audit.Replacement),
		"a reissue in another mode":     reissue(func(e *show.TicketsReissued) { e.Test = true }, audit.Replacement),
		"a reissue at another price":    reissue(func(e *show.TicketsReissued) { raise(&e.Tickets[0].Item, 1) }, audit.Price),
		"a reissue for another seat":    reissue(func(e *show.TicketsReissued) { e.SeatIDs = seatIDs(0) }, audit.OrderSeats),
		"a reissue to another fan":      reissue(func(e *show.TicketsReissued) { e.FanID = "b" }, audit.OneOwner),
		"a reissue of another's ticket": reissue(func(e *show.TicketsReissued) { e.Tickets[0].Replaces = "gig.1.t1" }, audit.UnknownID),
		"a reissue of a refunded ticket": {breaks(audit.VoidedTwice, audit.Counts), func(s *sale) {
			order := s.buy("a", 6)
			s.stale(show.Reissue{OrderID: order}, func() { s.do(show.RefundSeats{OrderID: order}) })
		}},
		"a move that keeps the old ticket":    {breaks(audit.Replacement), func(s *sale) { s.forge(s.decide(s.moving(6))[1]) }},
		"a move that gives no new ticket":     {breaks(audit.UnaccountedPayment), func(s *sale) { s.cutShort(s.moving(6), 1) }},
		"a move that keeps the difference":    {breaks(audit.UnaccountedPayment), func(s *sale) { s.cutShort(s.moving(0), 2) }},
		"a move that returns a cent too much": {breaks(audit.RefundAmount), func(s *sale) { tamper(s, s.moving(0), func(e *show.RefundOrdered) { e.Amount++ }) }},
		"a difference that is returned twice": {breaks(audit.RefundAmount), func(s *sale) {
			s.do(show.Correct{Changes: show.Changes{Prices: map[string]int64{"Silver": gold - 1}}})
			repeat(s, s.moving(0), func(e *show.RefundOrdered) { e.RefundID += "b" })
		}},
	})
}

// late returns a payment's success, for an order that staff have cancelled meanwhile.
func (s *sale) late(policy show.LatePayment) show.Settle {
	s.try(show.Correct{Changes: show.Changes{LatePayment: &policy}})
	order := s.startPaying("a", 0)
	s.do(show.CancelOrder{OrderID: order})
	return settling(order, 1, show.Succeeded)
}

func (s *sale) attaching(seat int) show.Attach {
	c := s.late(show.ReviewLatePayment)
	s.do(c)
	return show.Attach{OrderID: show.OrderOf(c.AttemptID), SeatIDs: seatIDs(seat)}
}

func TestMoneyUnderReviewIsAccountedFor(t *testing.T) {
	t.Parallel()
	s := newSale(t, smallHall)
	s.do(s.late(show.ReviewLatePayment))
	if report := run(t, s.log()); !report.OK() || report.Streams[0].Show.Review != gold {
		t.Errorf("got %+v with %+v, want a pass with %d under review", report.Findings, report.Streams[0].Show, gold)
	}
}

func TestOnlyMoneyThatCannotBuyItsSeatsIsReviewedAndItBuysNoMore(t *testing.T) {
	t.Parallel()
	review := func(order string, attempt string, seats ...int) *show.PaymentHeldForReview {
		return &show.PaymentHeldForReview{OrderSeats: of(order, seats...), AttemptID: order + attempt, Reason: show.CameLate}
	}
	checkForgeries(t, map[string]forgery{
		"a review in place of tickets": {breaks(audit.Review), func(s *sale) {
			s.do(show.Correct{Changes: show.Changes{LatePayment: new(show.ReviewLatePayment)}})
			order := s.startPaying("a", 0)
			s.cutShort(settling(order, 1, show.Succeeded), 1)
			s.forge(review(order, ".p1", 0))
		}},
		"a review against the show's policy": {breaks(audit.Review), func(s *sale) {
			s.cutShort(s.late(show.RefundLatePayment), 1)
			s.forge(review("gig.2", ".p1"))
		}},
		"a review of money that bought tickets": {breaks(audit.Review), func(s *sale) { s.forge(review("gig.1", ".p1")) }},
		"a review of a second payment": {breaks(audit.ChargedTwice), func(s *sale) {
			order := s.startPaying("a", 0)
			s.do(settling(order, 1, show.Declined))
			s.do(paying(order))
			s.do(settling(order, 2, show.Succeeded))
			s.cutShort(settling(order, 1, show.Succeeded), 1)
			s.forge(review(order, ".p1"))
		}},
		"seats attached after the refund": {breaks(audit.UnpaidTicket), func(s *sale) {
			c := s.attaching(1)
			s.stale(c, func() { s.do(show.RefundSeats{OrderID: c.OrderID}) })
		}},
		"seats attached after a part went back at the processor": {breaks(audit.UnpaidTicket), func(s *sale) {
			c := s.attaching(1)
			s.stale(c, func() { s.do(atProcessor(c.OrderID, 1)) })
		}},
		"a seat attached that is sold": {breaks(audit.OneOwner, audit.Counts), func(s *sale) {
			s.stale(s.attaching(1), func() { s.buy("b", 1) })
		}},
		"a seat attached over the fan's limit": {breaks(audit.Limit), func(s *sale) {
			s.stale(s.attaching(1), func() {
				s.do(show.Correct{Changes: show.Changes{MaxPerOrder: new(1), MaxPerFan: new(1)}})
				s.buy("a", 2)
			})
		}},
		"a seat attached at more than was paid": {breaks(audit.Price), func(s *sale) {
			tamper(s, s.attaching(1), func(e *show.TicketsIssued) { raise(&e.Tickets[0].Item, 1) })
		}},
		"one seat too many attached": {breaks(audit.OrderSeats), func(s *sale) {
			tamper(s, s.attaching(1), func(e *show.TicketsIssued) {
				e.SeatIDs = seatIDs(1, 2)
				e.Tickets = append(e.Tickets, show.NewTicket{ID: "gig.2.t2", HolderID: e.FanID, Item: show.Item{SeatID: e.SeatIDs[1]}})
			})
		}},
		"a cheaper seat attached with no refund": {breaks(audit.UnaccountedPayment), func(s *sale) { s.cutShort(s.attaching(6), 1) }},
		"a payment through another processor": {breaks(audit.OneProcessor), func(s *sale) {
			tamper(s, paying(s.hold("a", 0)), func(e *show.PaymentStarted) { e.Processor = "other" })
		}},
	})
}

func atProcessor(order string, amount int64) showtest.SettleRefund {
	return showtest.SettleRefund{AttemptID: order + ".p1", RefundReport: show.RefundReport{Reference: "re_outside", Amount: amount, State: show.RefundPaid}}
}

// reporting is the processor's word on the first try of an order's first refund.
func reporting(order string, state show.RefundState) showtest.SettleRefund {
	c := paidBack(order + ".r1")
	c.State = state
	return c
}

func TestRefundFollowsTheProcessorsWord(t *testing.T) {
	t.Parallel()
	refunded := func(s *sale) string {
		order := s.buy("a", 0)
		s.do(show.RefundSeats{OrderID: order})
		return order
	}
	outside := func(rule audit.Rule, amount int64, change func(*show.RefundOrdered)) forgery {
		return forgery{breaks(rule), func(s *sale) {
			e, _ := s.decide(atProcessor(s.buy("a", 0), amount))[0].(*show.RefundOrdered)
			change(e)
			s.forge(e)
		}}
	}
	checkForgeries(t, map[string]forgery{
		"sent again although it has not failed": {breaks(audit.OverRefund), func(s *sale) {
			order := refunded(s)
			s.forge(&show.RefundRetried{OrderID: order, RefundID: order + ".r1", Try: 2})
		}},
		"paid by hand while the processor may pay it": {breaks(audit.OverRefund), func(s *sale) {
			tamper(s, reporting(refunded(s), show.RefundPaid), func(e *show.RefundSettled) { e.Outside = true })
		}},
		"a seat that was paid back at the processor, paid again": {breaks(audit.RefundAmount), func(s *sale) {
			order := s.buy("a", 0, 1)
			s.do(atProcessor(order, gold-1))
			tamper(s, show.RefundSeats{OrderID: order, SeatIDs: seatIDs(0)}, func(e *show.RefundOrdered) { e.Amount = gold })
		}},
		"sent again under its old key": {breaks(audit.OutOfTurn), func(s *sale) {
			order := refunded(s)
			s.do(reporting(order, show.RefundRejected))
			tamper(s, show.RetryRefund{RefundID: order + ".r1"}, func(e *show.RefundRetried) { e.Try = 1 })
		}},
		"pending after it was paid": {breaks(audit.OutOfTurn), func(s *sale) {
			order := refunded(s)
			s.stale(reporting(order, show.RefundPending), func() { s.do(reporting(order, show.RefundPaid)) })
		}},
		"failed twice": {breaks(audit.OutOfTurn), func(s *sale) {
			repeat(s, reporting(refunded(s), show.RefundRejected), func(*show.RefundFailed) {})
		}},
		"failed for another amount": {breaks(audit.RefundAmount), func(s *sale) {
			tamper(s, reporting(refunded(s), show.RefundRejected), func(e *show.RefundFailed) { e.Amount++ })
		}},
		"said to close an order that keeps a ticket": {breaks(audit.OutOfTurn), func(s *sale) {
			tamper(s, show.RefundSeats{OrderID: s.buy("a", 0, 1), SeatIDs: seatIDs(0)}, func(e *show.RefundOrdered) { e.Closes = true })
		}},
		"a part of the payment, made here, that voids nothing": outside(audit.RefundAmount, 1, func(e *show.RefundOrdered) { e.Cause = show.ByStaff }),
		"more at the processor than was paid":                  outside(audit.OverRefund, gold, func(e *show.RefundOrdered) { e.Amount++ }),
		"less than nothing at the processor":                   outside(audit.RefundAmount, 1, func(e *show.RefundOrdered) { e.Amount = -1 }),
		"a part at the processor that voids the tickets":       outside(audit.RefundAmount, gold, func(e *show.RefundOrdered) { e.Amount-- }),
		"all at the processor, with the tickets left live":     outside(audit.UnpaidTicket, 1, func(e *show.RefundOrdered) { e.Amount = gold }),
	})
}
