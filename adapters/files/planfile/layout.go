package planfile

import (
	"cmp"
	"math"
	"slices"

	"onsale/domain/seating"
)

// Measures of a sketch, in seat widths.
const (
	rowDepth   = 1.3
	aisleWidth = 1.5
	sectionGap = 4.0
	// longestRow is where a row wraps. Only numbered places without real rows are that long.
	longestRow = 150
)

// layOut places a section's seats round x = 0, from y = 0 down, with its first row in front.
func (s *section) layOut(w *warnings) {
	var depth float64
	for _, r := range s.rows {
		for line := range slices.Chunk(r, longestRow) {
			var x float64
			for _, e := range line {
				e.X, e.Y = x, depth
				if x++; e.AisleAfter {
					x += aisleWidth
				}
			}
			length := line[len(line)-1].X
			for _, e := range line {
				e.X -= length / 2
			}
			depth += rowDepth
		}
	}
	if names := s.rowNames(); len(names) > 1 && monotonic(names) && compareLabels(names[0], names[len(names)-1]) > 0 {
		w.add("the rows of section %q count down, so row %q is nearest the stage; if it is not, list the front row first", s.rows[0][0].Section, s.rows[0].name())
	}
}

// block is a section, as something to be moved about.
type block struct {
	name  string
	seats []seating.Seat
	box
	rows span
}

// blocksOf cuts seats into sections, which share their memory.
func blocksOf(seats []seating.Seat) []*block {
	var blocks []*block
	for first, i := 0, 1; i <= len(seats); i++ {
		if i == len(seats) || seats[i].Section != seats[first].Section {
			part := seats[first:i]
			blocks, first = append(blocks, &block{part[0].Section, part, bounds(part, 1, 0), spanOf(part)}), i
		}
	}
	return blocks
}

// footprint is the width that a block needs, including its name and a gap.
func (b *block) footprint() float64 {
	return max(b.width()+1, textWidth(b.name, nameSize)) + sectionGap
}

func (b *block) depth() float64 { return b.bottom - b.top + rowDepth }

// sketch makes a plan of seats whose blocks stand in these lines. Each line is centred,
// and the first is at the stage, which is at the top.
func sketch(seats []seating.Seat, lines [][]*block) (*seating.Plan, error) {
	var top float64
	for _, line := range lines {
		var width, depth float64
		for _, b := range line {
			width, depth = width+b.footprint(), max(depth, b.depth())
		}
		deepest := line[slices.IndexFunc(line, func(b *block) bool { return b.depth() == depth })]
		left := -width / 2
		for i, b := range line {
			// A side section that starts with a later row starts further back.
			setback := min(rowDepth*float64(b.rows.startsAfter(deepest.rows)), depth-b.depth())
			b.move(left+b.footprint()/2, top+setback, sideOf(i, len(line)))
			left += b.footprint()
		}
		top += depth + sectionGap
	}
	plan, err := seating.NewPlan(seats)
	if err != nil {
		return nil, err
	}
	return plan.AsSketch(), nil
}

// sideOf is -1 for a block in the left half of its line, 1 for one in the right half and 0 for the middle one.
func sideOf(index, blocks int) float64 { return float64(cmp.Compare(2*index+1, blocks)) }

// move puts the middle of the block's front edge at x, y. The rows of a side block all start at its inner
// edge. If they were centred, a short front row would be further from the stage than the row behind it.
func (b *block) move(x, y, side float64) {
	for first, i := 0, 1; i <= len(b.seats); i++ {
		if i < len(b.seats) && b.seats[i].Y == b.seats[i-1].Y {
			continue
		}
		row := b.seats[first:i]
		extent := bounds(row, 1, 0)
		dx, dy := x-extent.centre().X-side*(b.width()-extent.width())/2, y-b.top
		for n := range row {
			row[n].X, row[n].Y = math.Round((row[n].X+dx)*100)/100, math.Round((row[n].Y+dy)*100)/100
		}
		first = i
	}
}
