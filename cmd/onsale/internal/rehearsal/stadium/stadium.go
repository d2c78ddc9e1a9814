// Package stadium generates the venue of the demo and the benchmarks: blocks of
// seats on the pitch, and three curved tiers in a horseshoe that opens behind
// the stage. Neighbouring seats are one unit apart.
package stadium

import (
	"math"
	"slices"
	"strconv"

	"onsale/domain/seating"
)

// Seats is the stadium's capacity.
const Seats = 50_000

const (
	rowDepth   = 1.3
	aisleWidth = 1.2 // at least; rounding a row to whole pairs widens it
)

// Stage is the middle of the stage's front edge. The centre spot is at 0, 0.
var Stage = seating.Point{X: 0, Y: -58}

// Prices returns the price of each category in euro cents.
func Prices() map[string]int64 {
	return map[string]int64{"Floor": 14900, "Lower": 11900, "Club": 9500, "Upper": 5900}
}

// Plan returns the stadium: the same on every call, and the caller's to change.
func Plan() *seating.Plan {
	seats := appendFloor(make([]seating.Seat, 0, Seats))
	for _, t := range tiers {
		seats = t.appendSeats(seats)
	}
	plan, err := seating.NewPlan(seats)
	if err != nil {
		panic("stadium: " + err.Error()) // there is no input, so this is a bug
	}
	return plan
}

// appendFloor adds the blocks on the pitch, from A1 at the stage to E4.
func appendFloor(seats []seating.Seat) []seating.Seat {
	const across, deep, width, rows, gangway = 4, 5, 16, 15, 3.0
	for block := range across * deep {
		column, rank := block%across, block/across
		section := string(rune('A'+rank)) + strconv.Itoa(column+1)
		left := (float64(column)-across/2)*(width+gangway) + (gangway+1)/2
		top := Stage.Y + 6 + float64(rank)*(rows*rowDepth+gangway)
		for row := range rows {
			for n := range width {
				at := seating.Point{X: left + float64(n), Y: top + float64(row)*rowDepth}
				seats = append(seats, newSeat(section, "Floor", row, n, at))
			}
		}
	}
	return seats
}

// tier is one ring of stands. Its left half mirrors its right.
type tier struct {
	category    string
	firstNumber int     // of its sections, which count clockwise from the stage
	sections    int     // in each half
	front       float64 // depth of its first row
	rows        int
	// wheelchairs puts accessible places in the back row, level with the concourse.
	wheelchairs bool
}

// The last tier has more rows than it needs: they stop where the stadium is full.
var tiers = []tier{
	{category: "Lower", firstNumber: 101, sections: 13, front: 0, rows: 28, wheelchairs: true},
	{category: "Club", firstNumber: 201, sections: 15, front: 40, rows: 20},
	{category: "Upper", firstNumber: 301, sections: 20, front: 70, rows: 34},
}

func (t tier) appendSeats(seats []seating.Seat) []seating.Seat {
	half := t.rightHalf((Seats - len(seats)) / 2)
	for s := range 2 * t.sections {
		section := strconv.Itoa(t.firstNumber + s)
		place, side := t.sections-1-s, 1.0
		if s >= t.sections {
			place, side = s-t.sections, -1
		}
		for r, row := range half[place] {
			if side > 0 {
				row = slices.Clone(row)
				slices.Reverse(row)
			}
			for n, at := range row {
				seat := newSeat(section, t.category, r, n, seating.Point{X: side * at.X, Y: at.Y})
				if t.wheelchairs && r == t.rows-1 && place%3 == 1 && n < 8 {
					seat.Access = [...]seating.Access{seating.Wheelchair, seating.Companion}[n%2]
				}
				seats = append(seats, seat)
			}
		}
	}
	return seats
}

// rightHalf places up to limit seats, by section and row, starting at the far end.
func (t tier) rightHalf(limit int) [][][]seating.Point {
	middle := t.front + float64(t.rows)*rowDepth/2
	width := distanceTo(math.Pi, middle) / float64(t.sections)
	sections := make([][][]seating.Point, t.sections)
	for r := range t.rows {
		depth := t.front + float64(r)*rowDepth
		for s := range sections {
			from := distanceTo(headingAt(float64(s)*width, middle), depth)
			to := distanceTo(headingAt(float64(s+1)*width, middle), depth)
			row := make([]seating.Point, min(int(to-from-aisleWidth)/2*2, limit))
			first := (from + to - float64(len(row)-1)) / 2
			for n := range row {
				row[n] = pointAt(headingAt(first+float64(n), depth), depth)
			}
			sections[s] = append(sections[s], row)
			limit -= len(row)
		}
	}
	return sections
}

func newSeat(section, category string, row, number int, at seating.Point) seating.Seat {
	return seating.Seat{
		Section: section, Row: strconv.Itoa(row + 1), Number: strconv.Itoa(number + 1), Category: category,
		X: math.Round(at.X*10) / 10, Y: math.Round(at.Y*10) / 10,
	}
}
