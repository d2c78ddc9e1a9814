package planfile_test

import (
	"os"
	"path/filepath"
	"testing"

	"onsale/adapters/files/planfile"
	"onsale/domain/seating"
	"onsale/domain/testkit/expect"
)

// revisedFrom returns the edits that a file makes to a stored plan.
func revisedFrom(t *testing.T, text string, stored *seating.Plan) []seating.Edit {
	t.Helper()
	path := filepath.Join(t.TempDir(), "plan")
	check(os.WriteFile(path, []byte(text), 0o600))
	file, _, err := planfile.ReadFileFor(path, stored)
	expect.OK(t, err)
	plan, _, err := planfile.Revise(stored, planfile.Wanted{Plan: file})
	expect.OK(t, err)
	return must(stored.EditsTo(plan))
}

func TestAPlanAsTheFirstReleaseReadItCountsAsUnchanged(t *testing.T) {
	seat := func(row, number string, x, y float64, aisle bool) seating.Seat {
		return seating.Seat{Section: "A", Row: row, Number: number, Category: "standard", X: x, Y: y, AisleAfter: aisle}
	}
	for text, seats := range map[string][]seating.Seat{
		oneRow("seat", "IV V VI"):               {seat("1", "V", 7, 7, false), seat("1", "IV", 8, 7, false), seat("1", "VI", 9, 7, false)},
		oneRow("seat", "n/a 2-Jan"):             {seat("1", "n/a", 0, 0, false), seat("1", "2-Jan", 1, 0, false)},
		"section,seat_row,seat\nA,1,1\nA,2,2\n": {seat("", "1", 0, 0, false), seat("", "2", 1, 0, false)},
	} {
		if edits := revisedFrom(t, text, must(seating.NewPlan(seats))); edits != nil {
			t.Errorf("%q: %+v", text, edits)
		}
	}
}
