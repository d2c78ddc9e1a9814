package show_test

import (
	"slices"
	"testing"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// revision works a change out from the sale's plan. It stores nothing.
func (s *sale) revision(r show.Revision, edit func([]seating.Seat) []seating.Seat) show.PlanChange {
	s.t.Helper()
	r.Plan = planOf(s.t, edit(slices.Clone(s.state.Plan.Seats)))
	change, err := s.state.Revise(r, domain.IdempotencyKey{})
	if err != nil {
		s.t.Fatalf("%v", err)
	}
	return change
}

func (s *sale) stored(change show.PlanChange) show.PlanChange {
	s.t.Helper()
	for _, part := range change.Parts() {
		s.after(part)
	}
	return change
}

// addingA0 shifts the index of every seat, and of every category.
func addingA0(category string) func([]seating.Seat) []seating.Seat {
	return func(seats []seating.Seat) []seating.Seat {
		return slices.Insert(seats, 0, seating.Seat{Section: "A", Row: "1", Number: "0", Category: category})
	}
}

func putting(category, names string) func([]seating.Seat) []seating.Seat {
	return func(seats []seating.Seat) []seating.Seat {
		for i := range seats {
			if slices.Contains(ids(names), seats[i].ID) {
				seats[i].Category = category
			}
		}
		return seats
	}
}

func TestAChangeThatStopsHalfwayChangesNothingAndCanBeFinished(t *testing.T) {
	s := onSale(t)
	change := s.revision(show.Revision{}, addingA0("A"))
	s.refuses(change, domain.Unavailable)
	s.stored(change)
	s.refuses(hold("1", "A0"), seating.UnknownSeat)
	s.decides(change.Parts()[0])
	s.after(change)
	s.holds(hold("1", "A0"), "A0")
}

func TestAChangeOfAnEarlierPlanIsRefused(t *testing.T) {
	s := onSale(t)
	late := s.stored(s.revision(show.Revision{}, addingA0("A")))
	s.after(s.stored(s.revision(show.Revision{}, putting("B", "A1"))))
	s.refuses(late, show.PlanOutdated)
	s.refuses(late.Parts()[0], show.PlanOutdated)
}

func TestOnlyBlockedSeatsMayBeInACategoryWithNoPrice(t *testing.T) {
	s := onSale(t)
	s.refuses(s.stored(s.revision(show.Revision{}, putting("Kill", "A1"))), domain.Invalid)
	s.after(show.Allocate{SeatIDs: ids("A1"), To: show.BlockedAllocation}, show.Allocate{SeatIDs: ids("B3"), To: show.GeneralAllocation})
	s.refuses(s.stored(s.revision(show.Revision{}, putting("Kill", "B3"))), domain.Invalid) // though it started out blocked
	s.after(s.stored(s.revision(show.Revision{}, putting("Kill", "A1"))), show.Correct{Changes: show.Changes{Venue: new("Hall")}})
	s.refuses(show.Allocate{SeatIDs: ids("A1"), To: show.GeneralAllocation}, domain.Invalid)
}

func TestACategoryWithNoSeatsLeftLosesItsPrice(t *testing.T) {
	s := onSale(t)
	s.after(s.stored(s.revision(show.Revision{}, putting("A", "C1"))))
	equal(t, "the prices", s.state.Settings.Prices, map[string]int64{"A": 100, "B": 60})
}

func TestAWaitingPartyKeepsItsCategoryWhenThePlanChanges(t *testing.T) {
	s := onSale(t)
	s.after(hold("1", "C1"), join("2", 1, "C"))
	s.after(s.stored(s.revision(show.Revision{}, addingA0("B"))))
	s.fallsDue()
	s.after(s.stored(s.revision(show.Revision{}, putting("C", "A5"))))
	s.recordDue()
	equal(t, "the offer", s.order("2").Items.SeatIDs(), ids("A5"))
}

func TestOnlySeatsForEveryoneReopenARoomThatSoldOut(t *testing.T) {
	for to, reopens := range map[show.Allocation]bool{show.GeneralAllocation: true, show.BlockedAllocation: false, "artist": false} {
		s := onSale(t, show.Changes{Room: &show.RoomChanges{}})
		s.given(&show.RoomClosed{SoldOut: true})
		s.after(s.stored(s.revision(show.Revision{AllocationOf: func(int) show.Allocation { return to }}, addingA0("A"))))
		equal(t, "whether seats in "+string(to)+" reopen it", s.state.NeedsPass(), reopens)
	}
}

func TestAFanWhoChoosesAgainKeepsTheCategoryThatAKeptSeatWasPricedIn(t *testing.T) {
	s := onSale(t)
	first, again := hold("1", "B1"), hold("2", "B1 C1")
	again.FanID = first.FanID
	s.after(first)
	s.after(s.stored(s.revision(show.Revision{}, putting("A", "B1"))), again, pay("2"), settle("2.p1", show.Succeeded))
	equal(t, "the amount", s.order("2").Amount, 60)
	s.refuses(move("2", "B1", "A1"), show.DearerSeat)
}
