package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

func standing(order string, quantity int, seats string) show.Hold {
	return choosing(order, show.Choice{SeatIDs: ids(seats), Standing: []seating.Standing{{Section: "F", Quantity: quantity}}})
}

func TestStandingIsNeverOversoldAndMixesWithSeats(t *testing.T) {
	s := arena(t)
	s.holds(standing("a1", 2, "A1"), "A1 F1 F2")
	s.decides(standing("a2", 2, "A1"))
	s.refuses(standing("b1", 2, "A2"), show.StandingFull)
	equal(t, "alternatives", s.refuses(hold("b1", "F1"), show.SeatsTaken).Alternatives, ids("F3"))
	s.holds(standing("a2", 2, "F1"), "F1 F2 F3")
	s.after(release("a2"))
	s.holds(standing("b1", 3, "A2"), "A2 F1 F2 F3")
}

func TestBestAvailableNeverGivesStandingPlaces(t *testing.T) {
	s := arena(t)
	s.refuses(best("a1", show.Best{Quantity: 3, Category: "B", AllowSplit: true}), show.NoSeatsMatch)
}

func TestStandingGoesBehindTheSeatsAndLeavesTheStageWhereItWas(t *testing.T) {
	for name, backwards := range map[string]float64{"stage at the top": 1, "stage at the bottom": -1} {
		seated := planOf(t, []seating.Seat{
			{Section: "A", Row: "1", Number: "1", Category: "A"},
			{Section: "A", Row: "2", Number: "1", Category: "A", X: 2, Y: 10 * backwards},
		})
		sections := []seating.StandingSection{{Section: "F", Category: "A", Capacity: 500}}
		plan, err := seated.WithStanding(sections)
		equal(t, name, []any{err, plan.Stage(), plan.StandingSections()}, []any{nil, seated.Stage(), sections})
		equal(t, name+", in front of the first row", plan.Stage().Y*backwards < 0, true)
		for _, place := range plan.Seats[2:] {
			equal(t, name+", "+place.ID+" behind the last row", place.Y*backwards > 10, true)
		}
	}
}

func TestStandingSectionNeedsANameOfItsOwnAndASaneCapacity(t *testing.T) {
	floor := seating.StandingSection{Section: "F", Category: "A", Capacity: 1}
	for _, sections := range [][]seating.StandingSection{
		{floor, floor},
		{{Section: "A", Category: "A", Capacity: 1}},
		{{Section: "F", Category: "A"}},
		{{Section: "F", Capacity: 1}},
		{{Section: "F", Category: "A", Capacity: seating.MaxSeats}},
		make([]seating.StandingSection, seating.MaxSections),
	} {
		_, err := hall(t).Plan.WithStanding(sections)
		equal(t, "refusal", domain.CodeOf(err), domain.Invalid)
	}
}
