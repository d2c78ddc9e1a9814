package stadium_test

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"testing"

	"onsale/cmd/onsale/internal/rehearsal/stadium"
	"onsale/domain/seating"
)

func TestTheStadiumHasFiftyThousandPricedSeats(t *testing.T) {
	plan := stadium.Plan()
	if len(plan.Seats) != 50_000 || len(plan.Sections) != 116 {
		t.Errorf("%d seats in %d sections", len(plan.Seats), len(plan.Sections))
	}
	if priced := slices.Sorted(maps.Keys(stadium.Prices())); !slices.Equal(priced, slices.Sorted(slices.Values(plan.Categories))) {
		t.Errorf("%q have prices, but the categories are %q", priced, plan.Categories)
	}
}

func TestEveryCallGivesAnEqualPlanOfItsOwn(t *testing.T) {
	a, b := stadium.Plan(), stadium.Plan()
	if !reflect.DeepEqual(a, b) || &a.Seats[0] == &b.Seats[0] {
		t.Error("the plans differ, or share their seats")
	}
}

func TestTheStadiumSellsOutInPairsOfNeighbours(t *testing.T) {
	plan := stadium.Plan()
	wheelchairs := 0
	for i := 0; i < len(plan.Seats); i += 2 {
		a, b := plan.Seats[i], plan.Seats[i+1]
		if apart := math.Hypot(a.X-b.X, a.Y-b.Y); !plan.NextTo(i) || math.Abs(apart-1) > 0.15 {
			t.Fatalf("%s and %s, %g apart, are no pair", a.ID, b.ID, apart)
		}
		if (a.Access == seating.Wheelchair) != (b.Access == seating.Companion) {
			t.Errorf("%s is %q beside %q", a.ID, a.Access, b.Access)
		}
		if a.Access == seating.Wheelchair {
			wheelchairs++
		}
	}
	if wheelchairs != 32 {
		t.Errorf("%d wheelchair places", wheelchairs)
	}
}

func TestSeatsNeverOverlapAndAislesPartTheSections(t *testing.T) {
	const aisle = 2
	squares := map[[2]int][]seating.Seat{}
	for _, seat := range stadium.Plan().Seats {
		x, y := int(math.Floor(seat.X/aisle)), int(math.Floor(seat.Y/aisle))
		for around := range 9 {
			for _, other := range squares[[2]int{x + around%3 - 1, y + around/3 - 1}] {
				if apart := math.Hypot(seat.X-other.X, seat.Y-other.Y); apart < 0.85 || apart < aisle && seat.Section != other.Section {
					t.Fatalf("%s and %s are %g apart", seat.ID, other.ID, apart)
				}
			}
		}
		squares[[2]int{x, y}] = append(squares[[2]int{x, y}], seat)
	}
}
