package show_test

import (
	"fmt"
	"strings"
	"testing"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// withPresale keeps A1 to A4 for the artist, whose presale runs for the hour before the on-sale.
func withPresale(t *testing.T, changes ...show.Changes) *sale {
	s := onSale(t, changes...)
	s.at(-3600)
	s.correct(show.Changes{
		Allocations: map[show.Allocation]show.AllocationChange{"artist": {Seats: seating.Selection{SeatIDs: ids("A1 A2 A3 A4")}}},
		Presales:    &[]show.PresaleChange{presale("fanclub", "artist")},
	})
	return s
}

func presale(id string, allocations ...show.Allocation) show.PresaleChange {
	return show.PresaleChange{ID: id, OpensAt: second(-3600), ClosesAt: second(0), Allocations: allocations, MaxPerFan: 3}
}

func in(presaleID string, c show.Hold) show.Hold {
	c.Presale = presaleID
	return c
}

// correct moves the seats and then corrects the show, as the commands do.
func (s *sale) correct(changes show.Changes) {
	s.t.Helper()
	moves := show.PlanMoves{TryCorrect: show.TryCorrect{Correct: show.Correct{Changes: changes}}}
	s.after(moves)
	for _, c := range moves.Answer(s.state) {
		s.after(c)
	}
	s.after(moves.Correct)
}

func (s *sale) allocations() map[show.Allocation]show.Stock {
	stocks := map[show.Allocation]show.Stock{}
	for _, a := range (show.ReadAllocations{}).Answer(s.state) {
		stocks[a.Name] = a.Stock
	}
	return stocks
}

func TestAPresaleSellsOnlyItsOwnSeatsAndOnlyInItsWindow(t *testing.T) {
	s := withPresale(t)
	s.refuses(hold("a1", "A5"), show.NotOnSaleYet)
	s.refuses(in("nothing", hold("a1", "A1")), domain.NotFound)
	equal(t, "alternatives", s.refuses(in("fanclub", hold("a1", "A5 A6")), show.SeatsTaken).Alternatives, ids("A1 A2"))
	s.holds(in("fanclub", best("a1", show.Best{Quantity: 2})), "A1 A2")
	s.refuses(in("fanclub", best("b1", show.Best{Quantity: 3})), show.NoSeatsMatch)
	s.at(0)
	s.refuses(in("fanclub", hold("b1", "A3")), show.SalesClosed)
	s.refuses(hold("b1", "A3"), show.SeatsTaken)
	s.holds(best("b1", show.Best{Quantity: 3, Section: "A"}), "A5 A6 A7")
}

func TestAPresaleHasALimitOfItsOwn(t *testing.T) {
	s := withPresale(t)
	s.after(in("fanclub", hold("a1", "A1 A2")), pay("a1"), settle("a1.p1", show.Succeeded))
	s.refuses(in("fanclub", hold("a2", "A3 A4")), show.FanLimit)
	s.after(refund("a1", "A1"), in("fanclub", hold("a2", "A3 A4")), pay("a2"), settle("a2.p1", show.Succeeded))
	s.at(0)
	s.holds(hold("a3", "A5 A6"), "A5 A6")
}

func TestAFanCannotCarryAPresalesSeatIntoAnotherPhase(t *testing.T) {
	s := withPresale(t)
	s.at(-1)
	s.after(in("fanclub", hold("a1", "A1")))
	s.at(0)
	s.refuses(hold("a2", "A1"), show.SeatsTaken)
	s.holds(hold("a2", "A5"), "A5")
	equal(t, "the artist's", s.allocations()["artist"], show.Stock{Free: 4})
}

func TestAnAllocationIsReleasedAtItsTimeToTheWaitlistFirst(t *testing.T) {
	s := withPresale(t)
	s.correct(show.Changes{Allocations: map[show.Allocation]show.AllocationChange{"artist": {ReleaseAt: new(second(60))}}})
	s.at(0)
	s.after(join("a1", 4, "A"))
	s.at(60)
	s.refuses(hold("b1", "A1"), show.SeatsTaken)
	equal(t, "the offer", s.order("a1").Items.SeatIDs(), ids("A1 A2 A3 A4"))
	s.after(show.Allocate{SeatIDs: ids("A5"), To: "artist"})
	s.fallsDue()
}

func TestAPresaleThatSellsEverythingLeavesTheGeneralRoomOpenUntilTheOnSale(t *testing.T) {
	s := withPresale(t, show.Changes{Room: &show.RoomChanges{}})
	s.after(s.block("A6 A7 B1 B2 C1", true))
	s.correct(show.Changes{Presales: &[]show.PresaleChange{presale("all", show.GeneralAllocation)}})
	s.after(in("all", hold("a1", "A5")), pay("a1"), settle("a1.p1", show.Succeeded))
	s.fallsDue()
	s.at(0)
	s.fallsDue(&show.RoomClosed{SoldOut: true})
}

func TestASelectionReplacesAnAllocationsSeatsUnlessItIsTheSameAsBefore(t *testing.T) {
	s := withPresale(t)
	give := func(seats string) {
		s.correct(show.Changes{Allocations: map[show.Allocation]show.AllocationChange{"artist": {Seats: seating.Selection{SeatIDs: ids(seats)}}}})
	}
	s.after(s.block("A1", false))
	give("A1 A2 A3 A4")
	equal(t, "after the same selection", s.allocations()["artist"].Free, 3)
	give("A4 A5 B3")
	equal(t, "after another", s.allocations(), map[show.Allocation]show.Stock{"artist": {Free: 2}, "blocked": {Free: 1}, "general": {Free: 9}})
}

func TestStaffGiveAndMoveIntoANamedAllocationAndTheSeatReturnsThere(t *testing.T) {
	s := withPresale(t)
	s.at(0)
	comp := give("a1", "")
	comp.Choice, comp.Allocation = show.Choice{Best: &show.Best{Quantity: 2}}, "artist"
	s.after(append(buy("b1", "A5"), comp, move("b1", "A5", "A4"))...)
	s.refuses(move("b1", "A4", "B3"), show.SeatsTaken)
	equal(t, "with guests", s.allocations()["artist"], show.Stock{Free: 1, Sold: 3})
	s.after(refund("a1", ""), refund("b1", ""))
	equal(t, "after the refunds", s.allocations()["artist"], show.Stock{Free: 4})
}

func TestBadPhasesAreRefusedByName(t *testing.T) {
	section := show.AllocationChange{Seats: seating.Selection{Sections: []string{"A"}}}
	presales := func(all ...show.PresaleChange) show.Changes { return show.Changes{Presales: &all} }
	backwards := presale("p", "artist")
	backwards.ClosesAt = backwards.OpensAt
	for cause, changes := range map[string]show.Changes{
		`"general" already`:                              {Allocations: map[show.Allocation]show.AllocationChange{"General": section}},
		`allocation "a b"`:                               {Allocations: map[show.Allocation]show.AllocationChange{"a b": section}},
		`"x" and "y" both have`:                          {Allocations: map[show.Allocation]show.AllocationChange{"x": section, "y": section}},
		`presale p: this show has no allocation "house"`: presales(presale("p", "house")),
		"presale p: blocked seats":                       presales(presale("p", "blocked")),
		"presale p: allocations is required":             presales(presale("p")),
		"presale p: opens_at must come before":           presales(backwards),
		"two presales":                                   presales(presale("p", "artist"), presale("p", "artist")),
		`id "a.b"`:                                       presales(presale("a.b", "artist")),
		"number of presales":                             presales(make([]show.PresaleChange, show.MaxPresales+1)...),
	} {
		if refusal := withPresale(t).refuses(show.Correct{Changes: changes}, domain.Invalid); !strings.Contains(refusal.Error(), cause) {
			t.Errorf("%q does not say %s", refusal.Error(), cause)
		}
	}
}

func TestARefusalCallsNoFreeSeatTaken(t *testing.T) {
	s := withPresale(t)
	s.after(in("fanclub", hold("a1", "A1")))
	for seats, want := range map[string]string{
		"A1":    "these seats are taken, so none was held: A-1-1",
		"A2 A5": "these seats are not part of this sale, so none was held: A-1-5",
		"A1 A5": "these seats are taken or are not part of this sale, so none was held: A-1-1, A-1-5",
	} {
		equal(t, seats, s.refuses(in("fanclub", hold("b1", seats)), show.SeatsTaken).String(), want)
	}
}

func TestALimitOfOneSeatIsInTheSingular(t *testing.T) {
	s := onSale(t, show.Changes{MaxPerOrder: new(1)})
	equal(t, "words", s.refuses(hold("a1", "A1 A2"), show.OrderLimit).String(), "an order holds at most 1 seat")
}

func TestAnAllocationIsNotReleasedBeforeItsPresaleOpens(t *testing.T) {
	s := withPresale(t)
	releaseAt := func(n int) show.Correct {
		return show.Correct{Changes: show.Changes{Allocations: map[show.Allocation]show.AllocationChange{"artist": {ReleaseAt: new(second(n))}}}}
	}
	s.refuses(releaseAt(-3601), domain.Invalid)
	s.refuses(releaseAt(-3600), domain.Invalid)
	s.after(releaseAt(-60))
	later := presale("late", "artist")
	later.OpensAt = second(-30)
	s.refuses(show.Correct{Changes: show.Changes{Presales: &[]show.PresaleChange{later}}}, domain.Invalid)
}

func TestRemovedAllocationsMakeRoomForAnyNumberOfNewOnes(t *testing.T) {
	s := withPresale(t)
	for n := range 2 * show.MaxAllocations {
		name := show.Allocation(fmt.Sprint("guests", n))
		s.after(show.Allocate{SeatIDs: ids("A5 A6"), To: name})
		equal(t, "its stock", s.allocations()[name], show.Stock{Free: 2})
		s.refuses(show.RemoveAllocation{Name: name}, show.AllocationInUse)
		s.after(show.ReleaseAllocation{Name: name}, show.RemoveAllocation{Name: name})
	}
	equal(t, "allocations", len(s.allocations()), 3)
	s.holds(in("fanclub", best("a1", show.Best{Quantity: 2})), "A1 A2")
}
