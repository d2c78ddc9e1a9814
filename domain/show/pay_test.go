package show_test

import (
	"fmt"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/show"
)

func TestPaymentGivesTicketsOnceHoweverOftenItIsAskedOrReported(t *testing.T) {
	s := onSale(t)
	s.given(held("a1", "A1 B1", 600))
	s.decides(pay("a1"), started("a1.p1", "A1 B1", 900))
	s.decides(pay("a1"))
	opened := show.Settle{AttemptID: id("a1.p1"), State: show.Open, Reference: "ch"}
	s.decides(opened, &show.PaymentOpened{OrderID: id("a1"), AttemptID: id("a1.p1"), Reference: "ch"})
	s.decides(opened)
	s.decides(settle("a1.p1", show.Succeeded), succeeded("a1.p1", 160), issued("a1.p1", "A1 B1"))
	for _, state := range []show.AttemptState{show.Succeeded, show.Declined, show.Abandoned, show.Open} {
		s.decides(settle("a1.p1", state))
	}
	s.decides(pay("a1"))
	s.refuses(settle("a1.p2", show.Succeeded), domain.NotFound)
}

func TestOrderThatLostItsSeatsCannotBePaid(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"), hold("b1", "A2"), release("b1"), hold("c1", "A3"), hold("c2", "A4"))
	s.after(append(buy("d1", "A5"), refund("d1", ""))...)
	s.at(600)
	s.refuses(pay("a1"), show.Expired)
	s.refuses(pay("b1"), show.HoldEnded)
	s.refuses(pay("c1"), show.HoldEnded)
	s.refuses(pay("d1"), show.AlreadyRefunded)
}

func TestSecondAttemptHasItsOwnIDButNoMoreTime(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"), pay("a1"))
	s.at(599)
	s.decides(settle("a1.p1", show.Declined), failed("a1.p1", "A1", show.Declined))
	s.decides(pay("a1"), started("a1.p2", "A1", 900))
	s.decides(settle("a1.p2", show.Succeeded), succeeded("a1.p2", 100), issued("a1.p2", "A1"))
}

func TestRepeatedKeyGetsItsOwnAttemptBack(t *testing.T) {
	s := onSale(t)
	keyed := pay("a1")
	keyed.Key = withKey
	s.after(hold("a1", "A1"), keyed, settle("a1.p1", show.Declined))
	s.decides(keyed)
	s.after(pay("a1"))
	equal(t, "attempt", keyed.Answer(s.state).Attempt.ID, id("a1.p1"))
	keyed.Key.RequestDigest = "another card"
	s.refuses(keyed, domain.KeyReused)
}

func TestNoPaymentBeginsForAnotherDateOrVenueThanTheFanSawButOneThatHasBegunGoesOn(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"), hold("b1", "A2"))
	was := s.state.Settings
	seeing := func(order string, start time.Time, venue string) show.Pay {
		c := pay(order)
		c.Seen = show.Seen{StartsAt: &start, Venue: &venue}
		return c
	}
	begun := seeing("a1", was.StartsAt.In(time.FixedZone("", 3600)), was.Venue)
	begun.Key = withKey
	later := was.StartsAt.Add(time.Hour)
	s.after(begun, show.Correct{Changes: show.Changes{StartsAt: &later, Venue: new("Annex")}})

	s.decides(begun)
	s.decides(seeing("a1", was.StartsAt, was.Venue))
	s.after(settle("a1.p1", show.Declined))
	s.decides(begun)
	s.refuses(seeing("a1", was.StartsAt, was.Venue), show.DateOrVenueChanged)

	s.refuses(seeing("b1", was.StartsAt, "Annex"), show.DateOrVenueChanged)
	s.refuses(seeing("b1", later, ""), show.DateOrVenueChanged)
	s.decides(seeing("b1", later, "Annex"), started("b1.p1", "A2", 900))
}

func TestAttemptsAreLimited(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"))
	for n := range show.MaxAttempts {
		s.after(pay("a1"), settle(fmt.Sprint("a1.p", n+1), show.Declined))
	}
	s.refuses(pay("a1"), show.AttemptLimit)
}

func TestShowKeepsToOneProcessor(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"), pay("a1"), hold("b1", "A2"))
	other := pay("b1")
	other.Processor = "other"
	s.refuses(other, show.OtherProcessor)
}

func TestFreeOrderIsSettledAtOnce(t *testing.T) {
	s := onSale(t)
	s.given(held("a1", "C1", 600))
	s.decides(pay("a1"), started("a1.p1", "C1", 900), succeeded("a1.p1", 0), issued("a1.p1", "C1"))
}

func TestLateMoneyIsRefundedOnceAndTakesNoSeatBack(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"), pay("a1"), settle("a1.p1", show.Abandoned), release("a1"))
	s.after(buy("b1", "A1")...)
	s.decides(settle("a1.p1", show.Succeeded), succeeded("a1.p1", 100), closing(owed(show.LostSeats, "a1.r1", "a1.p1", "", 100)))
	s.decides(settle("a1.p1", show.Succeeded))
	equal(t, "status", s.order("a1").Status, show.OrderRefunded)
	equal(t, "the buyer's status", s.order("b1").Status, show.OrderPaid)
	s.refuses(hold("c1", "A1"), show.SeatsTaken)
}

func TestLateMoneyBuysSeatsThatAreStillHeldAndTheOtherAttemptCannotHarmThem(t *testing.T) {
	for state, want := range map[show.AttemptState][]domain.Event{
		show.Succeeded: {succeeded("a1.p2", 100), owed(show.PaidTwice, "a1.r1", "a1.p2", "", 100)},
		show.Abandoned: {failed("a1.p2", "", show.Abandoned)},
	} {
		s := onSale(t)
		s.after(hold("a1", "A1"), pay("a1"), settle("a1.p1", show.Declined), pay("a1"))
		s.decides(settle("a1.p1", show.Succeeded), succeeded("a1.p1", 100), issued("a1.p1", "A1"))
		s.decides(settle("a1.p2", state), want...)
		s.at(9000)
		equal(t, "status", s.order("a1").Status, show.OrderPaid)
		s.refuses(hold("b1", "A1"), show.SeatsTaken)
	}
}
