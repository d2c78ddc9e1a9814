package audit_test

import (
	"testing"
	"time"

	"onsale/domain/show"
	"onsale/domain/testkit/showtest"
	"onsale/projections/audit"
)

func TestPaymentIsOfItsOrderAndInTime(t *testing.T) {
	t.Parallel()
	checkForgeries(t, map[string]forgery{
		"a start at the deadline": {breaks(audit.LateStart), func(s *sale) {
			s.stale(paying(s.hold("a", 0)), func() { s.now = s.now.Add(holdPeriod) })
		}},
		"a start after a release": {breaks(audit.OutOfTurn), func(s *sale) {
			order := s.hold("a", 0)
			s.stale(paying(order), func() { s.do(show.Release{OrderID: order}) })
		}},
		"an attempt id used twice": {breaks(audit.RepeatedID), func(s *sale) {
			tamper(s, paying(s.hold("a", 0)), func(e *show.PaymentStarted) { e.AttemptID = "gig.1.p1" })
		}},
		"a start for another amount": {breaks(audit.PaymentAmount), func(s *sale) {
			tamper(s, paying(s.hold("a", 0)), func(e *show.PaymentStarted) { e.Amount++ })
		}},
		"a start that moves another order's seat": {breaks(audit.OrderSeats), func(s *sale) {
			tamper(s, paying(s.hold("a", 0)), func(e *show.PaymentStarted) { e.SeatIDs = seatIDs(20) })
		}},
		"a decline that leaves a seat paying": {breaks(audit.OrderSeats), func(s *sale) {
			tamper(s, settling(s.startPaying("a", 0, 1), 1, show.Declined), func(e *show.PaymentFailed) { e.SeatIDs = seatIDs(0) })
		}},
		"a settlement in another currency": {breaks(audit.PaymentAmount), func(s *sale) {
			tamper(s, settling(s.startPaying("a", 0), 1, show.Succeeded), func(e *show.PaymentSucceeded) { e.Currency = "JPY" })
		}},
		"more time to pay than the show gives": {breaks(audit.Deadline), func(s *sale) {
			tamper(s, paying(s.hold("a", 0)), func(e *show.PaymentStarted) { e.PayUntil = e.PayUntil.Add(time.Second) })
		}},
		"a decline that renews the hold": {breaks(audit.Deadline), func(s *sale) {
			tamper(s, settling(s.startPaying("a", 0), 1, show.Declined), func(e *show.PaymentFailed) { e.HeldUntil = e.HeldUntil.Add(time.Second) })
		}},
		"a decline after the settlement": {breaks(audit.OutOfTurn), func(s *sale) {
			order := s.startPaying("a", 0)
			s.stale(settling(order, 1, show.Declined), func() { s.do(settling(order, 1, show.Succeeded)) })
		}},
		"a decline that puts sold seats back on hold": {breaks(audit.OrderSeats), func(s *sale) {
			order := s.retryPaying()
			s.stale(settling(order, 2, show.Declined), func() { s.do(settling(order, 1, show.Succeeded)) })
		}},
		"a settlement of another order's attempt": {breaks(audit.UnknownID), func(s *sale) {
			s.forge(&show.PaymentSucceeded{OrderID: s.hold("a", 0), AttemptID: "gig.1.p1", Amount: gold, Currency: "EUR"})
		}},
	})
}

// retryPaying makes an order whose first attempt was declined and whose second is open.
func (s *sale) retryPaying() string {
	order := s.startPaying("a", 0)
	s.do(settling(order, 1, show.Declined))
	s.do(paying(order))
	return order
}

func TestTicketsAndPaymentsAccountForEachOther(t *testing.T) {
	t.Parallel()
	checkForgeries(t, map[string]forgery{
		"a ticket without payment": {breaks(audit.UnpaidTicket), func(s *sale) {
			s.forge(s.decide(settling(s.startPaying("a", 0), 1, show.Succeeded))[1])
		}},
		"a free ticket without its settlement": {breaks(audit.UnpaidTicket), func(s *sale) {
			events := s.decide(paying(s.hold("a", 4)))
			s.store(events[0])
			s.forge(events[2])
		}},
		"a ticket on another order's payment": {breaks(audit.UnpaidTicket, audit.UnaccountedPayment), func(s *sale) {
			tamper(s, settling(s.startPaying("a", 0), 1, show.Succeeded), func(e *show.TicketsIssued) { e.AttemptID = "gig.1.p1" })
		}},
		"a ticket on too small a payment": {breaks(audit.UnpaidTicket, audit.PaymentAmount), func(s *sale) {
			tamper(s, settling(s.startPaying("a", 0), 1, show.Succeeded), func(e *show.PaymentSucceeded) { e.Amount-- })
			s.blamed++
		}},
		"a real ticket on a test payment": {breaks(audit.UnpaidTicket), func(s *sale) {
			order := s.hold("a", 0)
			s.do(show.Pay{OrderID: order, Processor: "bank", Test: true})
			tamper(s, settling(order, 1, show.Succeeded), func(e *show.TicketsIssued) { e.Test = false })
		}},
		"a second ticket on one payment": {breaks(audit.UnpaidTicket, audit.OneOwner, audit.OutOfTurn, audit.Counts), func(s *sale) {
			repeat(s, settling(s.startPaying("a", 0), 1, show.Succeeded), func(e *show.TicketsIssued) { e.Tickets[0].ID = "copy" })
		}},
		"a ticket priced above what was paid": {breaks(audit.Price), func(s *sale) {
			tamper(s, settling(s.startPaying("a", 0), 1, show.Succeeded), func(e *show.TicketsIssued) { raise(&e.Tickets[0].Item, 1) })
		}},
		"fewer tickets than seats": {breaks(audit.Malformed, audit.UnaccountedPayment), func(s *sale) {
			tamper(s, settling(s.startPaying("a", 0, 1), 1, show.Succeeded), func(e *show.TicketsIssued) { e.Tickets = e.Tickets[:1] })
		}},
		"a payment without tickets or a refund": {breaks(audit.UnaccountedPayment), func(s *sale) {
			s.forge(s.decide(settling(s.startPaying("a", 0), 1, show.Succeeded))[0])
			s.buy("b", 1)
		}},
		"a second payment that is kept": {breaks(audit.ChargedTwice), func(s *sale) {
			order := s.retryPaying()
			s.do(settling(order, 2, show.Succeeded))
			s.forge(s.decide(settling(order, 1, show.Succeeded))[0])
		}},
		"one attempt settled twice": {breaks(audit.ChargedTwice), func(s *sale) {
			events := s.decide(settling(s.startPaying("a", 0), 1, show.Succeeded))
			s.store(events...)
			s.forge(events[0])
		}},
		"two attempts open at once": {breaks(audit.ChargedTwice), func(s *sale) {
			repeat(s, paying(s.hold("a", 0)), func(e *show.PaymentStarted) { e.AttemptID += "b" })
		}},
	})
}

func TestRefundReturnsWhatWasPaidOnce(t *testing.T) {
	t.Parallel()
	firstOfTwo := func(s *sale) show.RefundSeats {
		return show.RefundSeats{OrderID: s.buy("a", 0, 1), SeatIDs: seatIDs(0)}
	}
	owed := func(s *sale) showtest.SettleRefund {
		c := firstOfTwo(s)
		s.do(c)
		return paidBack(c.OrderID + ".r1")
	}
	checkForgeries(t, map[string]forgery{
		"more than was paid": {breaks(audit.OverRefund), func(s *sale) {
			tamper(s, show.RefundSeats{OrderID: s.buy("a", 0)}, func(e *show.RefundOrdered) { e.Amount++ })
		}},
		"a late payment returned twice": {breaks(audit.OverRefund), func(s *sale) {
			order := s.retryPaying()
			s.do(settling(order, 2, show.Succeeded))
			repeat(s, settling(order, 1, show.Succeeded), func(e *show.RefundOrdered) { e.RefundID += "b" })
		}},
		"money that never came": {breaks(audit.OverRefund), func(s *sale) {
			order := s.startPaying("a", 0)
			s.forge(&show.RefundOrdered{OrderSeats: of(order), RefundID: "r", AttemptID: order + ".p1", Amount: gold, Currency: "EUR"})
		}},
		"a refund paid out twice": {breaks(audit.OverRefund), func(s *sale) {
			repeat(s, owed(s), func(*show.RefundSettled) {})
		}},
		"less than the ticket cost": {breaks(audit.RefundAmount), func(s *sale) {
			tamper(s, firstOfTwo(s), func(e *show.RefundOrdered) { e.Amount-- })
		}},
		"money back with the ticket kept": {breaks(audit.RefundAmount), func(s *sale) {
			tamper(s, firstOfTwo(s), func(e *show.RefundOrdered) { e.SeatIDs, e.TicketIDs = nil, nil })
		}},
		"another amount paid out than was owed": {breaks(audit.RefundAmount), func(s *sale) {
			tamper(s, owed(s), func(e *show.RefundSettled) { e.Amount-- })
		}},
		"tickets refunded from a payment that did not buy them": {breaks(audit.RefundAmount, audit.ChargedTwice), func(s *sale) {
			order := s.retryPaying()
			s.do(settling(order, 2, show.Succeeded))
			s.store(s.decide(settling(order, 1, show.Succeeded))[0])
			tamper(s, show.RefundSeats{OrderID: order}, func(e *show.RefundOrdered) { e.AttemptID = order + ".p1" })
		}},
		"a refund id used twice": {breaks(audit.RepeatedID), func(s *sale) {
			repeat(s, firstOfTwo(s), func(*show.RefundOrdered) {})
		}},
		"a ticket voided twice": {breaks(audit.VoidedTwice, audit.RefundAmount), func(s *sale) {
			repeat(s, firstOfTwo(s), func(e *show.RefundOrdered) { e.RefundID += "b" })
		}},
		"another order's ticket": {breaks(audit.UnknownID, audit.RefundAmount), func(s *sale) {
			tamper(s, firstOfTwo(s), func(e *show.RefundOrdered) { e.TicketIDs = []string{"gig.1.t1"} })
		}},
		"another seat freed than the ticket's": {breaks(audit.OrderSeats), func(s *sale) {
			tamper(s, firstOfTwo(s), func(e *show.RefundOrdered) { e.SeatIDs = seatIDs(1) })
		}},
		"a seat freed with no ticket voided": {breaks(audit.Malformed), func(s *sale) {
			tamper(s, firstOfTwo(s), func(e *show.RefundOrdered) { e.SeatIDs = seatIDs(0, 1) })
		}},
		"a payout that was never ordered": {breaks(audit.UnknownID), func(s *sale) {
			tamper(s, owed(s), func(e *show.RefundSettled) { e.RefundID += "b" })
		}},
	})
}
