package planfile_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"onsale/adapters/files/planfile"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

const (
	drawnHall  = "section,row,seat,x,y\nA,1,1,0,0\nA,1,2,10,0\nA,1,3,20,0\nA,2,1,0,13\nA,2,2,10,13\nA,2,3,20,13\nB,1,1,40,0\nB,1,2,50,0\n"
	listedHall = "section,row,start,end\nA,1,1,3\nA,2,1,3\nB,1,1,2\n"
)

func planOf(t *testing.T, text string) *seating.Plan {
	t.Helper()
	plan, _ := parse(t, text)
	return plan
}

// differences also checks that the stored edits give the very plan that was wanted.
func differences(t *testing.T, stored, plan *seating.Plan) string {
	t.Helper()
	expect.Equal(t, "the edited plan", must(stored.Edited(must(stored.EditsTo(plan)), plan.Sketch)).Seats, plan.Seats)
	var counts []string
	for _, d := range stored.DifferencesTo(plan) {
		counts = append(counts, fmt.Sprint(d.Seats, " ", d.Aspect))
	}
	return strings.Join(counts, ", ")
}

func TestAChangedFileGivesItsDifferenceOrIsRefusedWithTheCause(t *testing.T) {
	swap := func(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }
	renumbered := swap(drawnHall, "A,1,1,", "A,1,3,", "A,1,3,", "A,1,1,")
	const table = `{"zones": [{"name": "A", "rows": [{"row_number": "1", "seats": [
		{"seat_number": "1", "position": {"x": 0, "y": 0}}, {"seat_number": "2", "position": {"x": 9, "y": 0}}]}]}]}`
	type renames = []planfile.Rename
	for name, c := range map[string]struct {
		stored, file string
		wanted       planfile.Wanted
		want         string
	}{
		"nothing":           {stored: drawnHall, file: drawnHall},
		"nothing, unplaced": {stored: listedHall, file: listedHall},
		"a seat":            {stored: drawnHall, file: drawnHall + "A,2,4,30,13\n", want: "1 added"},
		"a position":        {stored: drawnHall, file: swap(drawnHall, "50,0", "51,0"), want: "1 position"},
		"a row's wording":   {stored: table, file: swap(table, `"seats"`, `"row_label": "Table %s", "seats"`), want: "2 labels"},
		"an aisle":          {stored: listedHall, file: swap(listedHall, "A,2,1,3", "A,2,1,1\nA,2,2,3"), want: "1 aisle"},
		"no coordinates":    {stored: drawnHall, file: listedHall + "B,2,1,2\n", want: "2 added"},
		"a lost seat":       {stored: drawnHall, file: swap(drawnHall, "B,1,2,50,0\n", ""), want: "lacks 1 of the show's seats"},
		"a new label":       {stored: listedHall, file: swap(listedHall, "B", "Box"), want: "If their labels were corrected"},
		"a rename":          {listedHall, swap(listedHall, "B", "Box"), planfile.Wanted{Renames: renames{{Section: "B", To: "Box"}}}, "2 labels"},
		"a wrong rename":    {listedHall, listedHall, planfile.Wanted{Renames: renames{{Section: "A", Row: "9", To: "3"}}}, `no section "A", row "9" to rename`},
		"a clash":           {listedHall, listedHall, planfile.Wanted{Renames: renames{{Section: "A", Row: "1", To: "2"}}}, "would have the same labels"},
		"unclear":           {stored: drawnHall, file: renumbered, want: "either seats have moved or their labels were corrected"},
		"renumbered":        {drawnHall, renumbered, planfile.Wanted{Match: planfile.ByPosition}, "2 labels"},
		"swapped":           {drawnHall, renumbered, planfile.Wanted{Match: planfile.ByLabels}, "2 position"},
		"no positions":      {listedHall, listedHall, planfile.Wanted{Match: planfile.ByPosition}, "only if both"},
	} {
		t.Run(name, func(t *testing.T) {
			stored := planOf(t, c.stored)
			c.wanted.Plan = planOf(t, c.file)
			plan, _, err := planfile.Revise(stored, c.wanted)
			if err != nil {
				if domain.CodeOf(err) != domain.Invalid || len(c.want) < 12 || !strings.Contains(err.Error(), c.want) {
					t.Fatalf("got %v, want %q", err, c.want)
				}
				return
			}
			got := differences(t, stored, plan)
			if !strings.HasPrefix(got, c.want) || c.want == "" && got != "" {
				t.Errorf("got %q, want %q", got, c.want)
			}
			again, _, err := planfile.Revise(plan, planfile.Wanted{Plan: c.wanted.Plan})
			expect.OK(t, err)
			expect.Equal(t, "the same file again", differences(t, plan, again), "")
		})
	}
}

func TestANewSeatWithTheOldLabelsOfAnotherGetsItsOwnID(t *testing.T) {
	stored := planOf(t, "section,row,start,end\nA,1,1,1\n")
	plan, _, err := planfile.Revise(stored, planfile.Wanted{
		Plan: planOf(t, "section,row,start,end\nA,1,1,1\nA,2,1,1\n"), Renames: []planfile.Rename{{Section: "A", Row: "1", To: "2"}},
	})
	expect.OK(t, err)
	expect.Equal(t, "the ids", plan.IDs([]int{0, 1}), []string{"A-1-1~~2", "A-1-1"})
	expect.Equal(t, "row 1", must(plan.Select(seating.Selection{Rows: []seating.Row{{Section: "A", Row: "1"}}})), []bool{true, false})
}

func TestAddedSeatsTakeTheirPlaceInTheOrderAndCoverNoOther(t *testing.T) {
	const more = "section,row,start,end\nA,1,4,6\nA,2,0,0\nA,2,4,4\nA,3,1,3\nC,1,1,2\n"
	for _, text := range []string{drawnHall, listedHall} {
		stored := must(planfile.Complete(planOf(t, text), []seating.StandingSection{{Section: "Pit", Category: "standard", Capacity: 2}}, nil))
		plan, warnings, err := planfile.Extend(stored, planOf(t, more), []seating.StandingSection{{Section: "Pit", Category: "standard", Capacity: 3}})
		expect.OK(t, err)
		differences(t, stored, plan)
		var ids []string
		for i, seat := range plan.Seats {
			ids = append(ids, seat.ID)
			for _, other := range plan.Seats[:i] {
				if math.Hypot(seat.X-other.X, seat.Y-other.Y) < 0.6*stored.Pitch() {
					t.Errorf("%s covers %s", seat.ID, other.ID)
				}
			}
		}
		expect.Equal(t, "the order", strings.Join(ids, " "),
			"A-1-1 A-1-2 A-1-3 A-1-4 A-1-5 A-1-6 A-2-0 A-2-1 A-2-2 A-2-3 A-2-4 A-3-1 A-3-2 A-3-3 B-1-1 B-1-2 C-1-1 C-1-2 Pit--1 Pit--2 Pit--3")
		expect.Equal(t, "row 2 is together", plan.Together(ids[6:11]), true)
		crowded := !stored.Sketch // section B is where row 1 would go on
		expect.Equal(t, "row 1 is apart, with a warning", []bool{!plan.Together(ids[:6]), len(warnings) == 1}, []bool{crowded, crowded})
	}
}

func TestAnAddedSeatWithCoordinatesGoesBesideTheNearest(t *testing.T) {
	stored := planOf(t, "row,seat,x,y\n1,1,0,0\n1,2,10,0\n1,3,30,0\n1,4,40,0\n")
	plan, _, err := planfile.Extend(stored, planOf(t, "row,seat,x,y\n1,9,20,0\n1,8,-40,0\n"), nil)
	expect.OK(t, err)
	ids := plan.IDs([]int{0, 1, 2, 3, 4, 5})
	expect.Equal(t, "the order", strings.ReplaceAll(strings.Join(ids, " "), "Main-1-", ""), "8 1 2 9 3 4")
	expect.Equal(t, "the neighbours", []bool{plan.Together(ids[:2]), plan.Together(ids[1:])}, []bool{false, true})
	_, _, err = planfile.Extend(plan, planOf(t, "row,seat\n1,7\n1,9\n"), nil)
	expect.Equal(t, "adding a seat again", domain.CodeOf(err), show.SeatExists)
}
