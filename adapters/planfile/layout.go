package planfile

import (
	"math"
	"slices"
)

// Measures of a generated layout, in seat widths.
const (
	rowDepth   = 1.3
	aisleWidth = 1.5
	sectionGap = 4.0
	// longestRow is where a row is folded. Only numbered places without real rows get there.
	longestRow = 150
	// leastWidth lets the left, middle and right of a small hall stand side by side.
	leastWidth = 60
)

// block is a section with its seats placed round x = 0, from y = 0 down.
type block struct {
	*section
	width, depth float64
}

// layOut gives every seat a position. Sections fill bands from left to right,
// each band centred, starting at the stage, which is at the top.
func layOut(sections []*section) {
	blocks := make([]block, len(sections))
	var area float64
	for i, s := range sections {
		blocks[i] = newBlock(s)
		area += blocks[i].width * blocks[i].depth
	}
	hallWidth := max(leastWidth, math.Sqrt(1.5*area))
	var top float64
	for len(blocks) > 0 {
		n, width := 1, blocks[0].width
		for ; n < len(blocks) && width+blocks[n].width <= hallWidth; n++ {
			width += blocks[n].width
		}
		left, depth := -width/2, 0.0
		for _, b := range blocks[:n] {
			b.move(left+b.width/2, top)
			left, depth = left+b.width, max(depth, b.depth)
		}
		blocks, top = blocks[n:], top+depth
	}
}

func newBlock(s *section) block {
	b := block{section: s, width: textWidth(s.rows[0][0].Section, nameSize)}
	for _, r := range s.rows {
		for line := range slices.Chunk(r, longestRow) {
			var x float64
			for _, e := range line {
				e.X, e.Y = x, b.depth
				if x++; e.AisleAfter {
					x += aisleWidth
				}
			}
			length := line[len(line)-1].X
			for _, e := range line {
				e.X -= length / 2
			}
			b.width, b.depth = max(b.width, length+1), b.depth+rowDepth
		}
	}
	b.width += sectionGap
	b.depth += sectionGap
	return b
}

func (b block) move(x, y float64) {
	for _, r := range b.rows {
		for _, e := range r {
			e.X, e.Y = math.Round((e.X+x)*100)/100, math.Round((e.Y+y)*100)/100
		}
	}
}
