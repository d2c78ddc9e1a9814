package planfile_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// oneRow lists seats, each given as its cells, in row 1 of section A.
func oneRow(columns, seats string) string {
	return "section,row," + columns + "\nA,1," + strings.ReplaceAll(seats, " ", "\nA,1,")
}

func TestNumbersAloneDecideOrderAndNeighbours(t *testing.T) {
	for listed, want := range map[string]string{
		"4 3 2 1":       "4 3 2 1",
		"1 3 5 7":       "1 3 5 7",
		"8 6 4":         "8 6 4",
		"1 3 7 9 11":    "1 3 | 7 9 11",
		"11 12 14 15":   "11 12 | 14 15",
		"5 3 1 2 4 6":   "5 3 1 | 2 4 6",
		"1 3 5 2 4 6":   "1 3 5 | 2 4 6",
		"1 2 2a 3":      "1 2 2a 3",
		"L2 L1 R1 R2":   "L2 L1 | R1 R2",
		"W1 1 2 3 W2":   "W1 | 1 2 3 | W2",
		"G H J K":       "G H J K",
		"10 11 8 9":     "8 9 10 11",
		"1-10 1-8 1-9":  "1-8 1-9 1-10",
		"AA Y Z":        "Y Z AA",
		"3 1 6 2 5 7 9": "1 2 3 | 5 6 7 | 9",
	} {
		wantSketch(t, oneRow("seat", listed), "A/1: "+want)
	}
}

func TestAHoleInTheNumbersPartsSeatsUnlessTheFileDeniesIt(t *testing.T) {
	warnings := wantSketch(t, oneRow("seat,aisle_after", "11, 12,no 14,yes 15, 17,yes"), "A/1: 11 12 14 | 15 | 17")
	wantWarning(t, warnings, `line 5: section "A", row "1", seat "15" is followed by seat "17"`)
}

func TestAShortRowCountsAsItsSectionDoes(t *testing.T) {
	wantSketch(t, oneRow("seat", "1 2 3 4")+"\nA,2,1\nA,2,3", "A/1: 1 2 3 4; A/2: 1 | 3")
	wantSketch(t, oneRow("seat", "1 3 5 7")+"\nA,2,1\nA,2,3", "A/1: 1 3 5 7; A/2: 1 3")
}

func TestPositionsDecideOrderAndNeighboursOverNumbers(t *testing.T) {
	for listed, want := range map[string]string{
		"1,0,0 2,1,0 3,3,0 4,4,0":             "1 2 | 3 4",
		"11,0,0 12,1,0 14,2,0 15,3,0":         "11 12 14 15",
		"1,0,0 2,1,0 3,3,0 4,4,0 5,6,0":       "1 2 | 3 4 | 5",
		"1,0,0 2,0,1 3,0,2 4,0,5":             "1 2 3 | 4",
		"1,2,0 2,3,0 3,1,0 4,4,0 5,0,0 6,5,0": "5 3 1 2 4 6",
		"1,0,0 2,1,0 3,1,1 4,0,1":             "1 2 3 4",
	} {
		wantSketch(t, oneRow("seat,x,y", listed), "A/1: "+want)
	}
}

func TestTwoRangesOfOneRowAreNotNeighbours(t *testing.T) {
	wantSketch(t, "zone,row,start,end\nA,1,3,4\nB,1,1,1\nA,2,1,2\nA,1,1,2\n", "A/1: 1 2 | 3 4; A/2: 1 2; B/1: 1")
}

func TestRowsKeepAnOrderThatAVenueMayHave(t *testing.T) {
	for listed, want := range map[string]string{
		"3 2 1":        "3 2 1",
		"AA BB A B":    "AA BB A B",
		"I II III IV":  "I II III IV",
		"B2 A3 B3 A4":  "B2 A3 B3 A4",
		"Front Back":   "Front Back",
		"1 10 2":       "1 2 10",
		"10 9":         "9 10",
		"2 3 1":        "1 2 3",
		"A AA AB B Z":  "A B Z AA AB",
		"R1 R10 R2 R3": "R1 R2 R3 R10",
	} {
		plan, _ := parse(t, "row,seat\n"+strings.ReplaceAll(listed, " ", ",1\n")+",1")
		var rows []string
		for _, seat := range plan.Seats {
			rows = append(rows, seat.Row)
		}
		if got := strings.Join(rows, " "); got != want {
			t.Errorf("rows %s became %s, want %s", listed, got, want)
		}
	}
}

func TestAShuffledOrSortedFileGivesTheCleanPlan(t *testing.T) {
	for _, heading := range []string{"section,row,seat,aisle_after,x,y\n", "section,row,seat,aisle_after,unused,too\n"} {
		var lines []string
		for y, row := range append(strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ", ""), "AA", "AB") {
			for n := 1; n <= 12-y%10; n++ {
				lines = append(lines, fmt.Sprintf("Stalls,%s,%d,%t,%d,%d\n", row, n, n == 6, n, y))
			}
		}
		clean := heading + strings.Join(lines, "")
		slices.Sort(lines)
		wantSamePlan(t, heading+strings.Join(lines, ""), clean)
		random := rand.New(rand.NewPCG(1, 2))
		for range 50 {
			random.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
			wantSamePlan(t, heading+strings.Join(lines, ""), clean)
		}
	}
}

func TestALayoutKeepsSectionsApartAndShowsAisles(t *testing.T) {
	text := "section,row,start,end\nLawn,,1,400\n"
	for s := range 9 {
		text += fmt.Sprintf("S%d,1,1,4\nS%[1]d,1,5,%d\nS%[1]d,2,1,9\n", s, 6+3*s)
	}
	plan, _ := parse(t, text)
	for i, a := range plan.Seats {
		for j, b := range plan.Seats[i+1:] {
			least := 0.99
			if a.Section != b.Section {
				least = 4
			} else if j == 0 && a.AisleAfter {
				least = 2
			}
			if apart := math.Hypot(a.X-b.X, a.Y-b.Y); apart < least {
				t.Fatalf("%s and %s are %g apart, want %g", a.ID, b.ID, apart, least)
			}
			if a.Section == b.Section && a.Row != b.Row && a.Y >= b.Y {
				t.Fatalf("%s is not in front of %s", a.ID, b.ID)
			}
		}
	}
}
