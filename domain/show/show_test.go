package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/show"
)

func TestEventAboutSomethingUnknownIsAnError(t *testing.T) {
	for _, e := range []domain.Event{
		held("b1", "Z9", 600), expired("b1", "A2"), succeeded("a1.p1", 100),
		&show.RefundSettled{OrderID: id("a1"), RefundID: id("a1.r1")},
		&show.TicketsIssued{OrderSeats: of("a1", "A1")},
	} {
		s := onSale(t)
		s.given(held("a1", "A1", 600))
		if s.state.Apply(e, s.now) == nil {
			t.Errorf("%+v was folded", e)
		}
	}
}

func TestAnswerDoesNotChangeWithLaterEvents(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"), pay("a1"))
	paying := s.order("a1")
	s.after(settle("a1.p1", show.Succeeded))
	paid := s.order("a1")
	s.after(refund("a1", ""))
	equal(t, "attempt", paying.Attempts[0].State, show.Open)
	equal(t, "void", paid.Tickets[0].Void, false)
}
