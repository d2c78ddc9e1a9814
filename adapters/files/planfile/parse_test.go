package planfile_test

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"onsale/adapters/files/planfile"
	"onsale/domain"
	"onsale/domain/seating"
)

func parse(t *testing.T, text string) (*seating.Plan, []string) {
	t.Helper()
	plan, warnings, err := planfile.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return plan, warnings
}

// sketch writes a plan as "section/row: 1 2 | 3; ...", with a bar for an aisle.
func sketch(plan *seating.Plan) string {
	var text strings.Builder
	for i, seat := range plan.Seats {
		if i == 0 || seat.Section != plan.Seats[i-1].Section || seat.Row != plan.Seats[i-1].Row {
			fmt.Fprintf(&text, "; %s/%s:", seat.Section, seat.Row)
		}
		text.WriteString(" " + seat.Number)
		if seat.AisleAfter {
			text.WriteString(" |")
		}
	}
	return strings.TrimPrefix(text.String(), "; ")
}

func wantSketch(t *testing.T, text, want string) []string {
	t.Helper()
	plan, warnings := parse(t, text)
	if got := sketch(plan); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	return warnings
}

func wantSamePlan(t *testing.T, text, clean string) {
	t.Helper()
	got, _ := parse(t, text)
	if want, _ := parse(t, clean); !reflect.DeepEqual(got.Seats, want.Seats) {
		t.Errorf("got  %+v\nwant %+v", got.Seats, want.Seats)
	}
}

func wantWarning(t *testing.T, warnings []string, want string) {
	t.Helper()
	if !slices.ContainsFunc(warnings, func(w string) bool { return strings.Contains(w, want) }) {
		t.Errorf("warnings %q do not say %q", warnings, want)
	}
}

func wantRefusal(t *testing.T, text, want string) {
	t.Helper()
	_, _, err := planfile.Parse([]byte(text))
	if domain.CodeOf(err) != domain.Invalid || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a refusal that says %q", err, want)
	}
}

func realPlan(t *testing.T, name string) *seating.Plan {
	t.Helper()
	plan, warnings, err := planfile.ReadFile("../../../../shared/plans/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("%s is another project's file, and is not here", name)
	}
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	return plan
}

func TestThePretixDemoHasAnAisleAtEveryWiderGap(t *testing.T) {
	plan := realPlan(t, "pretix-demo.json")
	if len(plan.Seats) != 1057 || len(plan.Sections) != 2 || len(plan.Categories) != 5 {
		t.Fatalf("%d seats in %v, %v", len(plan.Seats), plan.Sections, plan.Categories)
	}
	for i, a := range plan.Seats[:len(plan.Seats)-1] {
		b := plan.Seats[i+1]
		if want := a.Y == b.Y && math.Abs(a.X-b.X) == 30; plan.NextTo(i) != want {
			t.Errorf("%s and %s: neighbours is %t", a.ID, b.ID, !want)
		}
	}
}

func TestTampereHallKeepsItsOwnOrder(t *testing.T) {
	plan := realPlan(t, "tampere-talo.csv")
	if len(plan.Seats) != 1563 || len(plan.Sections) != 11 || !slices.Equal(plan.Categories, []string{"standard"}) {
		t.Fatalf("%d seats in %v, %v", len(plan.Seats), plan.Sections, plan.Categories)
	}
	if first, eighth := plan.Seats[0], plan.Seats[7]; first.Row+"/"+first.Number != "B2/59" || eighth.Row+"/"+eighth.Number != "A3/85" {
		t.Errorf("the plan starts with %s, and its second row with %s", first.ID, eighth.ID)
	}
}

func TestTampereHallHasItsFrontStallsAtTheStage(t *testing.T) {
	plan := realPlan(t, "tampere-talo.csv")
	wantArrangement(t, plan, "Etupermanto vasen (1. krs), Etupermanto oikea (1. krs); "+
		"Etupermanto vasen (2. krs), Etupermanto oikea (2. krs), Aitio A oikea (1. krs); Takapermanto vasen (2. krs), Takapermanto oikea (2. krs); "+
		"Etuparveke vasen (3. krs), Etuparveke oikea (3. krs); Takaparveke vasen (3. krs), Takaparveke oikea (3. krs)")
	if best := plan.Seats[seatParty(t, onSale(t, plan), 0, 2)[0]]; best.Row != "B2" || !strings.HasPrefix(best.Section, "Etupermanto") {
		t.Errorf("the best seat is %s", best.Name())
	}
}

func TestAHugeRangeIsRefusedBeforeItsSeatsAreMade(t *testing.T) {
	for _, end := range []string{"500001", "2000000000", "99999999999999999999999"} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := planfile.Parse([]byte("section,row,start,end\nA,1,1," + end))
		runtime.ReadMemStats(&after)
		if spent := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, seating.ErrTooManySeats) || spent > 4<<20 {
			t.Errorf("1 to %s: %v, after %d bytes", end, err, spent)
		}
	}
}

func TestTheLimitOfSeatsCountsAllLines(t *testing.T) {
	const ranges = "section,row,start,end\nA,1,1,10\nA,2,1,499991\n"
	for name, text := range map[string]string{"ranges": ranges, "seats": "seat\n" + strings.Repeat("1\n", seating.MaxSeats+1)} {
		if _, _, err := planfile.Parse([]byte(text)); !errors.Is(err, seating.ErrTooManySeats) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAFileOverTheLimitIsTooLarge(t *testing.T) {
	if _, _, err := planfile.Parse(make([]byte, planfile.MaxBytes+1)); domain.CodeOf(err) != domain.TooLarge {
		t.Error(err)
	}
}

func FuzzAnyInputGivesAPlanOrARefusal(f *testing.F) {
	f.Add([]byte(cleanCSV))
	f.Add([]byte(smallPretix))
	f.Add([]byte("floor;zone;row;start;end;step\n1;A;1;9;1;2\n2;A;B;01;04;\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		plan, _, err := planfile.Parse(data)
		if err != nil {
			if domain.CodeOf(err) == "" {
				t.Fatalf("not a refusal: %v", err)
			}
			return
		}
		if len(plan.Seats) < 1000 {
			wantWellFormedSVG(t, plan)
		}
	})
}

// Linear time shows as the same ns/seat at both sizes.
func BenchmarkParse(b *testing.B) {
	for _, format := range []struct {
		name  string
		write func(rows int) []byte
	}{{"csv", largeCSV}, {"ranges", largeRanges}, {"pretix", largePretix}, {"xlsx", largeWorkbook}} {
		for _, seats := range []int{seating.MaxSeats / 10, seating.MaxSeats} {
			b.Run(fmt.Sprint(format.name, "/", seats), func(b *testing.B) {
				data := format.write(seats / rowLength)
				for b.Loop() {
					if plan, _, err := planfile.Parse(data); err != nil || len(plan.Seats) != seats {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*seats), "ns/seat")
			})
		}
	}
}

const rowLength = 25

func largeCSV(rows int) []byte {
	text := []byte("section,row,seat,category,x,y\n")
	for i := range rows * rowLength {
		r, n := i/rowLength, i%rowLength
		text = fmt.Appendf(text, "Block %d,%d,%d,Gold,%d.5,%d\n", r/20, r%20, n, n, r)
	}
	return text
}

func largeRanges(rows int) []byte {
	text := []byte("section,row,start,end\n")
	for r := range rows {
		text = fmt.Appendf(text, "Block %d,%d,1,%d\n", r/20, r%20, rowLength)
	}
	return text
}

func largePretix(rows int) []byte {
	text := []byte(`{"zones": [{"name": "Hall", "rows": [`)
	for r := range rows {
		text = fmt.Appendf(text, `{"row_number": "%d", "seats": [`, r)
		for n := range rowLength {
			text = fmt.Appendf(text, "\n"+`{"seat_guid": "%d-%d", "seat_number": "%[2]d", "category": "Gold", "position": {"x": %[2]d, "y": %[1]d}},`, r, n)
		}
		text = append(bytes.TrimSuffix(text, []byte(",")), "]},"...)
	}
	return append(bytes.TrimSuffix(text, []byte(",")), "]}]}"...)
}

func largeWorkbook(rows int) []byte { return []byte(workbook(string(largeCSV(rows)))) }
