package planfile

import (
	"cmp"
	"math"
	"slices"

	"onsale/domain"
	"onsale/domain/seating"
)

// Arrangement says where the sections of a plan without coordinates are: it lists lines
// from the stage backwards, and in each the sections from left to right as fans see them.
type Arrangement [][]string

// Complete returns a plan with its standing sections, and arranged if it is a sketch.
// Sections that the arrangement does not name go behind those that it does. plan may be
// nil, for a show without seats.
func Complete(plan *seating.Plan, standing []seating.StandingSection, arrangement Arrangement) (*seating.Plan, error) {
	placed := plan != nil && !plan.Sketch
	switch {
	case plan == nil && len(standing) == 0:
		return nil, domain.Refuse(domain.Invalid, "plan is required, unless the show has only standing sections")
	case placed && len(arrangement) > 0:
		return nil, errArrangedCoordinates
	}
	whole, err := plan.WithStanding(standing)
	if err != nil || placed || len(standing)+len(arrangement) == 0 {
		return whole, err
	}
	var behind []string
	for _, s := range standing {
		behind = append(behind, s.Section)
	}
	return arrange(whole, arrangement, append(ArrangementOf(plan), behind))
}

var errArrangedCoordinates = domain.Refuse(domain.Invalid, "the plan has coordinates, which say where its sections are; leave the arrangement out")

func arrange(plan *seating.Plan, given, usual Arrangement) (*seating.Plan, error) {
	seats := slices.Clone(plan.Seats)
	blocks := blocksOf(seats)
	var lines [][]*block
	for n, names := range slices.Concat(given, usual) {
		var line []*block
		for _, name := range names {
			i, known := plan.SectionIndex(name)
			switch {
			case !known:
				return nil, domain.Refuse(domain.Invalid, "the arrangement names a section %.80q, which the plan does not have", name)
			case blocks[i] != nil:
				line, blocks[i] = append(line, blocks[i]), nil
			case n < len(given):
				return nil, domain.Refuse(domain.Invalid, "the arrangement names the section %q twice", name)
			}
		}
		if line != nil {
			lines = append(lines, line)
		} else if n < len(given) {
			return nil, domain.Refuse(domain.Invalid, "line %d of the arrangement names no section", n+1)
		}
	}
	return sketch(seats, lines)
}

// ArrangementOf returns where a sketch has its sections, and nil for any other plan.
func ArrangementOf(plan *seating.Plan) Arrangement {
	if plan == nil || !plan.Sketch {
		return nil
	}
	blocks := blocksOf(plan.Seats)
	slices.SortFunc(blocks, func(a, b *block) int { return cmp.Compare(a.top, b.top) })
	var lines [][]*block
	back := math.Inf(-1)
	for _, b := range blocks {
		if b.top > back+sectionGap/2 {
			lines = append(lines, nil)
		}
		lines[len(lines)-1], back = append(lines[len(lines)-1], b), max(back, b.bottom)
	}
	arrangement := make(Arrangement, len(lines))
	for n, line := range lines {
		slices.SortFunc(line, func(a, b *block) int { return cmp.Compare(a.left, b.left) })
		for _, b := range line {
			arrangement[n] = append(arrangement[n], b.name)
		}
	}
	return arrangement
}
