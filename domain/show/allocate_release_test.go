package show_test

import (
	"strings"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

func TestAReleaseByHandGivesBackTakenSeatsTooAndLeavesThemWithTheirFans(t *testing.T) {
	s := withPresale(t)
	s.after(in("fanclub", hold("a1", "A1")))
	c := show.ReleaseAllocation{Name: "artist"}
	s.decides(c, allocated("A1 A2 A3 A4", show.GeneralAllocation))
	equal(t, "left", c.Answer(s.state), 0)
	s.decides(c)
	equal(t, "general", s.allocations()["general"], show.Stock{Free: 10, Held: 1})
	s.refuses(show.ReleaseAllocation{Name: "blocked"}, domain.Invalid)
	s.refuses(show.ReleaseAllocation{Name: "nobody"}, domain.NotFound)
}

func TestATimeThatHasBeenCarriedOutReleasesNothingWhenItIsGivenAgain(t *testing.T) {
	s := withPresale(t)
	at := func(n int) show.Correct {
		return show.Correct{Changes: show.Changes{Allocations: map[show.Allocation]show.AllocationChange{"artist": {ReleaseAt: new(second(n))}}}}
	}
	s.after(at(60))
	s.at(120)
	s.after(show.Allocate{SeatIDs: ids("A5"), To: "artist"})
	s.decides(at(60))
	s.after(at(90), show.ReadListing{})
	equal(t, "after another time", s.allocations()["artist"], show.Stock{})
}

func TestUnblockingLeavesNamedAllocationsAlone(t *testing.T) {
	s := withPresale(t)
	unblock := show.Allocate{SeatIDs: ids("A1 B2 B3"), To: show.GeneralAllocation, KeepNamed: true}
	s.decides(unblock, allocated("B3", show.GeneralAllocation))
	equal(t, "seats on sale", unblock.Answer(s.state).Free, 2)
}

func TestANewSelectionMayNotOverlapOneThatIsGivenAgain(t *testing.T) {
	refusal := withPresale(t).refuses(show.Correct{Changes: show.Changes{Allocations: map[show.Allocation]show.AllocationChange{
		"artist": {Seats: seating.Selection{SeatIDs: ids("A1 A2 A3 A4")}}, "house": {Seats: seating.Selection{SeatIDs: ids("A4")}},
	}}}, domain.Invalid)
	equal(t, refusal.Error(), strings.Contains(refusal.Error(), "both have"), true)
}

func TestAttachingSeatsCountsWhatTheFanHoldsInTheSamePresale(t *testing.T) {
	s := withPresale(t, show.Changes{LatePayment: new(show.ReviewLatePayment)})
	s.after(in("fanclub", hold("a1", "A1 A2")), pay("a1"), cancel("a1"), settle("a1.p1", show.Succeeded), in("fanclub", hold("a2", "A3 A4")))
	attach := show.Attach{OrderID: id("a1"), SeatIDs: ids("A1 A2")}
	s.refuses(attach, show.FanLimit)
	s.after(release("a2"), attach)
}

func TestASelectionThatIsSpeltAnewDoesNotUndoARelease(t *testing.T) {
	s := withPresale(t)
	respelt := func(releaseAt *time.Time) show.PlanMoves {
		change := show.AllocationChange{Seats: seating.Selection{SeatIDs: s.state.Plan.IDs([]int{1, 0})}, ReleaseAt: releaseAt}
		return show.PlanMoves{TryCorrect: show.TryCorrect{Correct: show.Correct{Changes: show.Changes{Allocations: map[show.Allocation]show.AllocationChange{"artist": change}}}}}
	}
	s.decides(respelt(nil))
	s.after(show.ReleaseAllocation{Name: "artist"})
	s.refuses(respelt(nil), domain.Invalid)
	s.decides(respelt(new(second(3600))))
}
