package audit_test

import (
	"testing"

	"onsale/domain/show"
	"onsale/projections/audit"
)

func disputing(order string, state show.DisputeState) show.Reconcile {
	return show.Reconcile{AttemptID: order + ".p1", Disputes: []show.DisputeReport{{Reference: "dp_1", State: state, Amount: gold}}}
}

func TestDisputedMoneyGoesBackOnce(t *testing.T) {
	t.Parallel()
	failed := func(s *sale) string {
		order := s.buy("a", 0)
		s.do(show.RefundSeats{OrderID: order})
		s.do(reporting(order, show.RefundRejected))
		return order
	}
	withheld := func(s *sale) string {
		order := failed(s)
		s.do(disputing(order, show.DisputeOpen))
		return order
	}
	checkForgeries(t, map[string]forgery{
		"a dispute of money that was never taken": {breaks(audit.Dispute), func(s *sale) {
			order := s.startPaying("a", 0)
			s.forge(&show.DisputeOpened{OrderID: order, AttemptID: order + ".p1", DisputeID: "dp_1", Amount: gold, Currency: "EUR"})
		}},
		"a dispute in another currency": {breaks(audit.Dispute), func(s *sale) {
			tamper(s, disputing(s.buy("a", 0), show.DisputeOpen), func(e *show.DisputeOpened) { e.Currency = "JPY" })
		}},
		"a won dispute that is lost": {breaks(audit.Dispute), func(s *sale) {
			repeat(s, disputing(s.buy("a", 0), show.DisputeWon), func(e *show.DisputeClosed) { e.Result = show.DisputeLost })
		}},
		"a refund withheld with no dispute": {breaks(audit.Dispute), func(s *sale) {
			order := failed(s)
			s.forge(&show.RefundWithheld{OrderID: order, RefundID: order + ".r1", Amount: gold, Currency: "EUR"})
		}},
		"a refund that stays withheld after a win": {breaks(audit.Dispute), func(s *sale) { s.cutShort(disputing(withheld(s), show.DisputeWon), 1) }},
		"a refund released while the dispute is open": {breaks(audit.OverRefund), func(s *sale) {
			s.forge(s.decide(disputing(withheld(s), show.DisputeWon))[1])
		}},
		"a refund paid in spite of a dispute": {breaks(audit.OverRefund), func(s *sale) {
			order := s.buy("a", 0)
			s.do(disputing(order, show.DisputeLost))
			s.cutShort(show.RefundSeats{OrderID: order}, 1)
			s.forge(&show.RefundSettled{OrderID: order, RefundID: order + ".r1", Amount: gold})
		}},
		"a disputed refund sent again": {breaks(audit.OverRefund), func(s *sale) {
			order := failed(s)
			s.stale(show.RetryRefund{RefundID: order + ".r1"}, func() { s.cutShort(disputing(order, show.DisputeOpen), 1) })
		}},
		"a disputed refund paid by hand": {breaks(audit.OverRefund), func(s *sale) {
			order := failed(s)
			s.stale(show.SettleRefundOutside{RefundID: order + ".r1"}, func() { s.cutShort(disputing(order, show.DisputeOpen), 1) })
		}},
		"seats attached to disputed money": {breaks(audit.UnpaidTicket), func(s *sale) {
			c := s.attaching(1)
			s.stale(c, func() { s.do(disputing(c.OrderID, show.DisputeOpen)) })
		}},
		"more split off a refund than it has": {breaks(audit.RefundAmount), func(s *sale) {
			order := failed(s)
			s.forge(&show.RefundSplit{OrderID: order, RefundID: order + ".r1", PartID: order + ".r2", Amount: gold + 1})
		}},
		"a reason for a refund that is not held up": {breaks(audit.OutOfTurn), func(s *sale) {
			order := withheld(s)
			s.forge(&show.RefundExplained{OrderID: order, RefundID: order + ".r1", Reason: "processing"})
		}},
	})
}

func TestMovesThatAnEarlierReleasePricedStillPass(t *testing.T) {
	t.Parallel()
	for name, before := range map[string]func(s *sale, order string) (to int, price, refund int64){
		"a refund after a price cut": func(s *sale, _ string) (int, int64, int64) {
			s.do(show.Correct{Changes: show.Changes{Prices: map[string]int64{"Gold": gold - 100}}})
			return 1, gold - 100, 100
		},
		"the whole difference after a refund at the processor": func(s *sale, order string) (int, int64, int64) {
			s.do(atProcessor(order, 100))
			return 7, silver, gold - silver
		},
	} {
		s := newSale(t, smallHall)
		order := s.buy("a", 0)
		to, price, amount := before(s, order)
		decided := s.decide(show.MoveSeats{OrderID: order, To: seatIDs(to)})
		moved, _ := decided[1].(*show.TicketsMoved)
		s.store(decided[0], movedV1(moved, price), older{"RefundOrdered.v1", map[string]any{
			"order_id": order, "refund_id": order + ".r9", "attempt_id": order + ".p1", "amount": amount, "currency": "EUR", "cause": show.CheaperSeats,
		}})
		if report := run(t, s.log()); !report.OK() {
			t.Errorf("%s: %+v", name, report.Findings)
		}
	}
}
