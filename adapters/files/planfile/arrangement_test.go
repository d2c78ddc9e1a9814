package planfile_test

import (
	"fmt"
	"strings"
	"testing"

	"onsale/adapters/files/planfile"
	"onsale/domain"
	"onsale/domain/seating"
)

func wantArrangement(t *testing.T, plan *seating.Plan, want string) {
	t.Helper()
	var lines []string
	for _, line := range planfile.ArrangementOf(plan) {
		lines = append(lines, strings.Join(line, ", "))
	}
	if got := strings.Join(lines, "; "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// hallOf makes a plan of sections that are written like "West:1-8" or "East:A-F".
func hallOf(t *testing.T, sections string) *seating.Plan {
	t.Helper()
	text := "section,row,start,end\n"
	for section := range strings.SplitSeq(sections, ", ") {
		name, rows, _ := strings.Cut(section, ":")
		first, last, format := int(rows[0]), int(rows[len(rows)-1]), "%s,%c,1,10\n"
		if _, err := fmt.Sscanf(rows, "%d-%d", &first, &last); err == nil {
			format = "%s,%d,1,10\n"
		}
		for row := first; row <= last; row++ {
			text += fmt.Sprintf(format, name, row)
		}
	}
	plan, _ := parse(t, text)
	return plan
}

func TestASketchGoesByRowsThatRunOnAndByNames(t *testing.T) {
	for sections, want := range map[string]string{
		"W1:2-8, W2:9-14, W3:16-25, E1:2-8, E2:9-14, E3:16-25": "W1, E1; W2, E2; W3, E3",
		"W1:2-8, W2:9-20, E1:2-8, E2:9-20, U1:8-12, U2:13-22":  "W1, E1; W2, E2; U1; U2",
		"Far:N-Z, Near:A-M":                                          "Near; Far",
		"W1:A-M, E1:A-M, W2:N-Z, E2:N-T, Top:A-F":                    "W1, E1; W2, E2; Top",
		"W:1-9, M:1-20, E:5-20":                                      "W, M, E",
		"Balcony:1-5, Stalls:1-9":                                    "Stalls; Balcony",
		"Rear stalls:1-5, Front stalls:1-9, Circle:1-3":              "Front stalls; Rear stalls; Circle",
		"Right:1-5, Centre:1-5, Left:1-5, Balcony left:1-2, Bar:1-5": "Left, Centre, Bar, Right; Balcony left",
	} {
		wantArrangement(t, hallOf(t, sections), want)
	}
	floors, _ := parse(t, "floor,section,row,seat\n0,A,1,1\n1,B,1,1\n0,C,1,1\n")
	wantArrangement(t, floors, "A, C; B")
}

func TestTheBestSeatsOfASketchAreInItsFirstRow(t *testing.T) {
	plan := hallOf(t, "Far:16-17, W:5-15, E:2-15")
	if best := plan.Seats[seatParty(t, onSale(t, plan), 0, 2)[0]]; best.Row != "2" {
		t.Errorf("the best seat is %s", best.Name())
	}
}

func TestAnArrangementPlacesSectionsAndStandingAreas(t *testing.T) {
	plan, pit := hallOf(t, "A:1-2, B:1-9, C:1-3"), []seating.StandingSection{{Section: "Pit", Category: "Pit", Capacity: 50}}
	wantArrangement(t, must(planfile.Complete(plan, pit, nil)), "A, B, C; Pit")
	wantArrangement(t, must(planfile.Complete(plan, pit, planfile.Arrangement{{"C"}})), "C; A, B; Pit")
	arranged := must(planfile.Complete(plan, pit, planfile.Arrangement{{"Pit"}, {"C", "B"}, {"A"}}))
	wantArrangement(t, arranged, "Pit; C, B; A")
	wantArrangement(t, plan, "A, B, C")
	if best := arranged.Seats[seatParty(t, onSale(t, arranged), 0, 2)[0]]; best.Section == "A" || best.Row != "1" {
		t.Errorf("the best seat is %s", best.Name())
	}

	for want, lines := range map[string]planfile.Arrangement{
		`a section "D", which the plan does not have`: {{"D"}}, `the section "A" twice`: {{"A"}, {"A"}}, "line 2 of the arrangement": {{"A"}, {}},
	} {
		if _, err := planfile.Complete(plan, nil, lines); domain.CodeOf(err) != domain.Invalid || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	placed, _ := parse(t, cleanCSV)
	if _, err := planfile.Complete(placed, nil, planfile.Arrangement{{"Café"}}); err == nil || must(planfile.Complete(placed, pit, nil)).Sketch {
		t.Error("a plan with coordinates was treated as a sketch")
	}
}

func TestAShortFrontRowOfASideSectionIsNearestTheStage(t *testing.T) {
	plan, _ := parse(t, "section,row,start,end\nStalls left,1,1,6\nStalls left,2,1,16\nStalls right,1,1,6\nStalls right,2,1,16\n")
	wantArrangement(t, plan, "Stalls left, Stalls right")
	state := onSale(t, plan)
	for party := range 2 {
		if best := plan.Seats[seatParty(t, state, party, 2)[0]]; best.Row != "1" {
			t.Errorf("party %d sits in %s", party, best.Name())
		}
	}
}
