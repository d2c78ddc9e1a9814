package planfile_test

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"onsale/domain/show"
)

// seatParty returns the places of the best seats for a party.
func seatParty(t *testing.T, state *show.Show, n, size int) []int {
	t.Helper()
	hold := show.Hold{OrderID: "s." + strconv.Itoa(n), FanID: strconv.Itoa(n), Choice: show.Choice{Best: &show.Best{Quantity: size}}}
	if err := carryOut(t, state, hold); err != nil {
		t.Fatalf("a party of %d: %v", size, err)
	}
	ids := hold.Answer(state).Items.SeatIDs()
	if !state.Plan.Together(ids) {
		t.Errorf("%v are not together", ids)
	}
	return must(state.Plan.Indexes(ids))
}

// rowAt has seats 1, 2, 3 and so on at these spots, turned by an angle.
func rowAt(name, spots string, angle float64) string {
	text := "row,seat,x,y\n"
	for n, spot := range strings.Fields(spots) {
		var x, y float64
		must(fmt.Sscanf(spot, "%g,%g", &x, &y))
		sin, cos := math.Sincos(angle)
		text += fmt.Sprintf("%s,%d,%.2f,%.2f\n", name, n+1, x*cos-y*sin, x*sin+y*cos)
	}
	return text
}

func TestAPartyThatFitsATableOfAnyShapeGetsIt(t *testing.T) {
	for shape, table := range map[string]struct{ name, spots string }{
		"benches, numbered across": {"1", "0,0 60,0 0,25 60,25 0,50 60,50 0,75 60,75"},
		"benches, one by one":      {"1", "0,0 25,0 50,0 75,0 0,60 25,60 50,60 75,60"},
		"benches, there and back":  {"1", "0,0 25,0 50,0 75,0 75,90 50,90 25,90 0,90"},
		"unequal benches":          {"1", "0,0 25,0 50,0 0,60 25,60"},
		"two by two":               {"1", "0,0 25,0 0,60 25,60"},
		"two and one":              {"1", "0,0 25,0 12,60"},
		"oblong with heads":        {"1", "0,0 25,0 50,0 90,35 50,70 25,70 0,70 -40,35"},
		"round, numbered across":   {"1", "40,0 -40,0 20,35 -20,-35 -20,35 20,-35"},
		"U":                        {"1", "0,75 0,50 0,25 35,-10 60,-10 95,25 95,50 95,75"},
		"T, known by its name":     {"Table 1", "0,0 25,0 50,0 75,0 10,60 10,85 65,85 65,60"},
	} {
		for _, angle := range []float64{0, 0.6, math.Pi / 2} {
			t.Run(fmt.Sprint(shape, angle), func(t *testing.T) {
				plan, _ := parse(t, rowAt(table.name, table.spots, angle))
				for size := 2; size <= len(plan.Seats); size++ {
					seatParty(t, onSale(t, plan), 0, size)
				}
				if ends := []string{plan.Seats[0].ID, plan.Seats[len(plan.Seats)-1].ID}; !plan.Together(ends) {
					t.Errorf("%v are at one table, but not together", ends)
				}
			})
		}
	}
}

func TestAPartyStaysAtOneEndOfOneTable(t *testing.T) {
	text := "row,seat,x,y\nfor two,1,900,0\nfor two,2,960,0\n"
	for i := range 24 {
		text += fmt.Sprintf("%d,%d,%d,%d\n", 1+i/12, 1+i%12, 200*(i/12)+60*(i%2), 25*(i%12/2))
	}
	plan, warnings := parse(t, text)
	if strings.Contains(sketch(plan), "|") || len(warnings) > 1 || plan.Together([]string{"Main-1-1", "Main-2-1"}) {
		t.Errorf("got %s, with %q", sketch(plan), warnings)
	}
	state := onSale(t, plan)
	for n := range 6 {
		seats := seatParty(t, state, n, 4)
		if first, last := plan.Seats[seats[0]], plan.Seats[seats[3]]; first.Row != last.Row || last.Y-first.Y > 50 {
			t.Errorf("a party sits from %s to %s", first.ID, last.ID)
		}
	}
}

func TestARowThatBendsIsNoTable(t *testing.T) {
	var ring []string
	for n := range 48 {
		if sin, cos := math.Sincos(2 * math.Pi * float64(n) / 48); n%12 != 11 {
			ring = append(ring, fmt.Sprintf("%g,%g", 190*cos, 190*sin))
		}
	}
	for shape, spots := range map[string]string{
		"straight":        "0,0 25,1 75,0 100,1",
		"chevron":         "0,12 25,0 80,0 105,12",
		"stepped":         "0,0 25,0 50,0 100,30 125,30 150,30",
		"curved":          "0,30 22,17 46,8 100,2 125,6 149,14",
		"slips":           "0,0 0,25 0,50 400,50 400,25 400,0",
		"round the stage": strings.Join(ring, " "),
	} {
		plan, _ := parse(t, rowAt("1", spots, 0))
		if ends := []string{"Main-1-1", "Main-1-" + strconv.Itoa(len(plan.Seats))}; !strings.Contains(sketch(plan), "|") || plan.Together(ends) {
			t.Errorf("%s: %s has lost its aisle", shape, sketch(plan))
		}
	}
	wantSketch(t, oneRow("seat,x,y,aisle_after", "1,0,0, 2,1,0,yes 3,1,1, 4,0,1,"), "A/1: 1 2 | 3 4")
}
