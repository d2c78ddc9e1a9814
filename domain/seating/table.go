package seating

import (
	"cmp"
	"math"
	"regexp"
	"slices"
)

// Measures of a table that is known by its shape. Lengths are in seat widths.
const (
	mostAtTable  = 64
	tableReach   = 3.5  // from its middle to the nearest seat; a wider ring surrounds a stage
	sharpestSide = 0.71 // the cosine of 45°
)

var tableName = regexp.MustCompile(`(?i)^(\S+ )?(table|booth|tisch|mesa|tavolo|tafel|bord|pöytä|stół|stůl)( ?\d\S*| \pL{1,3}| [IVXL]+)?$`)

// IsTable reports whether the seats of one row are called a table, as "Table 3" is,
// or stand round one.
func IsTable(seats []Seat) bool {
	return seats[0].AtNamedTable() || RoundTable(seats) != nil
}

// AtNamedTable reports whether the seat's row, or its section if it has no rows, is called a table.
func (s *Seat) AtNamedTable() bool { return tableName.MatchString(cmp.Or(s.Row, s.Section)) }

// RoundTable returns the order in which one walks round the seats, from the first
// on, if they enclose a table: a round or an oblong one, or two facing benches.
// Otherwise it returns nil. A row encloses nothing: a walk round it turns sharply
// at both ends.
func RoundTable(seats []Seat) []int {
	n := len(seats)
	if n < 3 || n > mostAtTable {
		return nil
	}
	var middle Point
	for i := range seats {
		middle = Point{middle.X + seats[i].X/float64(n), middle.Y + seats[i].Y/float64(n)}
	}
	walk, bearings := make([]int, n), make([]float64, n)
	for i := range seats {
		walk[i], bearings[i] = i, math.Atan2(seats[i].Y-middle.Y, seats[i].X-middle.X)
	}
	slices.SortStableFunc(walk, func(a, b int) int { return cmp.Compare(bearings[a], bearings[b]) })

	steps, reach, sharp := make([]float64, n), math.Inf(1), 0
	for i := range walk {
		before, here, after := seats[walk[(i+n-1)%n]].point(), seats[walk[i]].point(), seats[walk[(i+1)%n]].point()
		steps[i], reach = distance(here, after), min(reach, distance(here, middle))
		if cosine := cosineAt(before, here, after); !(cosine <= sharpestSide) {
			sharp++
		}
	}
	slices.Sort(steps)
	width := steps[(n-1)/4]
	if sharp > 1 || reach > tableReach*width || steps[n-1] > 2*tableReach*width {
		return nil
	}
	first := slices.Index(walk, 0)
	return slices.Concat(walk[first:], walk[:first])
}

// cosineAt returns the cosine of the angle at b, or NaN if b is at the same point as a or c.
func cosineAt(a, b, c Point) float64 {
	return ((a.X-b.X)*(c.X-b.X) + (a.Y-b.Y)*(c.Y-b.Y)) / (distance(a, b) * distance(c, b))
}

func distance(a, b Point) float64 { return math.Sqrt(squaredDistance(a, b)) }

// atOneTable reports whether the seats from first to last, in plan order, share a table.
func (p *Plan) atOneTable(first, last int) bool {
	start, end := first, first
	for p.NextTo(start-1) && end-start < mostAtTable {
		start--
	}
	for p.NextTo(end) && end-start < mostAtTable {
		end++
	}
	return last <= end && IsTable(p.Seats[start:end+1])
}
