package planfile_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"onsale/adapters/files/planfile"
	"onsale/domain/seating"
)

func checkUnchanged(t *testing.T, text string, stored *seating.Plan) error {
	t.Helper()
	path := filepath.Join(t.TempDir(), "plan")
	check(os.WriteFile(path, []byte(text), 0o600))
	return planfile.CheckUnchanged(path, stored)
}

func TestAChangedPlanFileIsToldFromTheStoredPlan(t *testing.T) {
	stored, _ := parse(t, cleanCSV)
	if err := checkUnchanged(t, strings.ReplaceAll(cleanCSV, ",", ";"), stored); err != nil {
		t.Error(err)
	}
	for want, swap := range map[string][2]string{
		`seat "3" is no longer in it`: {"Café,0,3,Silver,1002.5,-2,,\n", ""},
		`and was in "Silver"`:         {"Silver", "Gold"},
		"has another access":          {"wheelchair", ""},
		"has another position":        {"-2", "-3"},
		"has other neighbours":        {"yes", ""},
	} {
		if err := checkUnchanged(t, strings.ReplaceAll(cleanCSV, swap[0], swap[1]), stored); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	sketch, _ := parse(t, "section,seat\nA,1\nB,1\n")
	if err := checkUnchanged(t, "section,seat\nB,1\nA,1\n", sketch); err == nil {
		t.Error("the order of a sketch's sections changed unnoticed")
	}
}

func TestAPlanAsTheFirstReleaseReadItCountsAsUnchanged(t *testing.T) {
	seat := func(row, number string, x, y float64, aisle bool) seating.Seat {
		return seating.Seat{Section: "A", Row: row, Number: number, Category: "standard", X: x, Y: y, AisleAfter: aisle}
	}
	for text, seats := range map[string][]seating.Seat{
		oneRow("seat", "IV V VI"):   {seat("1", "V", 7, 7, false), seat("1", "IV", 8, 7, false), seat("1", "VI", 9, 7, false)},
		oneRow("seat", "n/a 2-Jan"): {seat("1", "n/a", 0, 0, false), seat("1", "2-Jan", 1, 0, false)},
		oneRow("seat,x,y", "1,0,0 2,1,0 3,1,3 4,0,3"): {
			seat("1", "1", 0, 0, false), seat("1", "2", 1, 0, true), seat("1", "3", 1, 3, false), seat("1", "4", 0, 3, false),
		},
		"section,seat_row,seat\nA,1,1\nA,2,2\n": {seat("", "1", 0, 0, false), seat("", "2", 1, 0, false)},
		`{"zones": [{"name": "A", "rows": [{"row_number": "1", "row_label": "Table %s", "seats": [{"seat_number": "1"}]}]}]}`: {seat("1", "1", 0, 0, false)},
	} {
		if err := checkUnchanged(t, text, must(seating.NewPlan(seats))); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}
