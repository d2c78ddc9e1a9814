package planfile_test

import (
	"math"
	"strconv"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

func TestBestAvailableNeverCrossesAnAisle(t *testing.T) {
	t.Run("pretix demo", func(t *testing.T) { wantNoPartyAcrossAGap(t, realPlan(t, "pretix-demo.json"), 30) })
	t.Run("numbers that run on across a gap", func(t *testing.T) {
		plan, _ := parse(t, oneRow("seat,x,y", "1,0,0 2,1,0 3,2,0 4,5,0 5,6,0 6,7,0 7,8,0 8,9,0 9,12,0 10,13,0 11,14,0"))
		wantNoPartyAcrossAGap(t, plan, 1)
	})
}

// wantNoPartyAcrossAGap sells a plan out to parties of each size, and judges
// their seats by where they stand alone.
func wantNoPartyAcrossAGap(t *testing.T, plan *seating.Plan, pitch float64) {
	t.Helper()
	for size := 2; size <= 5; size++ {
		state := onSale(t, plan)
		for n := 0; ; n++ {
			hold := show.Hold{OrderID: "s." + strconv.Itoa(n), FanID: strconv.Itoa(n), Choice: show.Choice{Best: &show.Best{Quantity: size}}}
			if err := carryOut(t, state, hold); domain.CodeOf(err) == show.NoSeatsMatch && n > 0 {
				break
			} else if err != nil {
				t.Fatal(err)
			}
			seats, err := plan.Indexes(hold.Answer(state).Items.SeatIDs())
			if err != nil || len(seats) != size {
				t.Fatalf("a party of %d got %v (%v)", size, seats, err)
			}
			for n := range size - 1 {
				if a, b := plan.Seats[seats[n]], plan.Seats[seats[n+1]]; a.Y != b.Y || math.Abs(a.X-b.X) != pitch {
					t.Errorf("%s and %s went to one party", a.ID, b.ID)
				}
			}
		}
	}
}

var opening = time.Date(2027, 1, 15, 8, 0, 0, 0, time.UTC)

func onSale(t *testing.T, plan *seating.Plan) *show.Show {
	t.Helper()
	settings := show.Defaults().With(show.Changes{OnsaleAt: &opening, StartsAt: new(opening.Add(time.Hour))})
	state := show.New()
	events := []domain.Event{&show.PlanPartStored{Seats: plan.Seats}, &show.Created{Settings: settings}}
	if plan.Sketch {
		events = append(events, &show.PlanSketched{})
	}
	for _, e := range events {
		if err := state.Apply(e, opening); err != nil {
			t.Fatal(err)
		}
	}
	return state
}

func carryOut(t *testing.T, state *show.Show, hold show.Hold) error {
	t.Helper()
	events, refusal := hold.Decide(state, opening)
	for _, e := range events {
		if err := state.Apply(e, opening); err != nil {
			t.Fatal(err)
		}
	}
	return refusal
}
