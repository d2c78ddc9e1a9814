package planfile_test

import (
	"strings"
	"testing"

	"onsale/adapters/files/planfile"
	"onsale/domain/seating"
	"onsale/domain/show"
)

const smallPretix = `{"name": "Hall", "size": {"width": 10.5, "height": 10.5}, "zones": [
 {"rows": [
  {"row_number": "1", "position": {"x": 10, "y": 5}, "seats": [
   {"seat_guid": "a", "seat_number": "1-1", "category": "Gold", "position": {"x": 0.5, "y": 0}},
   {"seat_guid": "a", "seat_number": "1-2", "category": "Gold", "position": {"x": 30.5, "y": 0}}]},
  {"seats": [
   {"seat_number": 2, "category": "Closed", "position": {"x": 0, "y": 40}, "own": [1]},
   {"seat_number": 1, "category": "", "position": {"x": 30, "y": 40}}], "row_number": 2},
  {"row_number": "1", "seats": [
   {"seat_number": "1-3", "category": "Gold", "position": {"x": 70.5, "y": 5}}]}],
  "position": {"x": 100, "y": 200}, "areas": [{"shape": "text"}]}]}`

func TestPretixRowObjectsOfOneNameAreNotNeighbours(t *testing.T) {
	warnings := wantSketch(t, smallPretix, "Zone 1/1: 1-1 1-2 | 1-3; Zone 1/2: 2 1")
	wantWarning(t, warnings, `line 2: a zone has no name`)
	wantWarning(t, warnings, `line 8: section "Zone 1", row "2", seat "1" has no category`)
}

func TestAPretixSeatStandsAtTheSumOfThreePositions(t *testing.T) {
	plan, _ := parse(t, smallPretix)
	if seat := plan.Seats[1]; seat.X != 140.5 || seat.Y != 205 || seat.Category != "Gold" {
		t.Errorf("got %+v", seat)
	}
}

func TestAShowHasItsStageWherePretixDrawsIt(t *testing.T) {
	plan, _ := parse(t, strings.Replace(smallPretix, `{"shape": "text"}`,
		`{"text": 1}, {"position": {"x": 200, "y": 10}, "rotation": 90, "text": {"text": "BÜHNE", "position": {"x": 15, "y": 5}}}`, 1))
	plan = must(planfile.Complete(plan, []seating.StandingSection{{Section: "Pit", Category: "Gold", Capacity: 5}}, nil))
	draft, _ := show.NewDraft("s", show.Changes{}, plan, seating.Selection{}) // it lacks a name and more
	if stage := draft.Settings.Stage; stage == nil || *stage != (seating.Point{X: 295, Y: 225}) {
		t.Errorf("the stage is at %v", stage)
	}
}

func TestBrokenPretixIsRefusedWithLineAndCause(t *testing.T) {
	swap := func(from, to string) string { return strings.Replace(smallPretix, from, to, 1) }
	for want, text := range map[string]string{
		`line 5: the JSON is broken`:                  swap(`"1-2"`, `1-2`),
		`line 11: the JSON is broken: unexpected end`: strings.TrimSuffix(smallPretix, "]}"),
		`line 12: there is more text`:                 smallPretix + "\n{}",
		`lists them under zones`:                      `{"seats": []}`,
		`line 1: zones must be a list`:                `{"zones": 3}`,
		`line 5: a seat has no seat_number`:           swap(`"1-2"`, `null`),
		`line 5: seat_number must be text`:            swap(`"1-2"`, `[]`),
		`seat "1-1" is already on line 4`:             swap(`"1-3"`, `"1-1"`),
		`line 3: a position needs the numbers`:        swap(`"x": 10, `, ``),
		`line 5: a position must be an object`:        swap(`30.5`, `"n/a"`),
	} {
		wantRefusal(t, text, want)
	}
}
