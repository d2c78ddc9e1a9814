package planfile

import "slices"

const (
	// aisleRatio is how much wider than the row's usual step a gap must be to count as an aisle.
	// Rounded coordinates on a curve vary by up to a third.
	aisleRatio = 1.4
	// minSampleLength is the fewest seats from which a row's own spacing and numbering are
	// inferred. A shorter row uses those of its section.
	minSampleLength = 4
)

// markAisles sets AisleAfter wherever the next seat of a row is not a neighbour. In doubt it marks
// an aisle. Seats wrongly marked as apart can still be sold, but seats wrongly sold as together
// break a promise to the fan.
func (s *section) markAisles(placed bool, w *warnings) {
	sectionPitch, sectionStride := pitch(s.rows...), stride(s.rows...)
	for _, r := range s.rows {
		rowPitch, rowStride := sectionPitch, sectionStride
		if len(r) >= minSampleLength {
			rowPitch, rowStride = pitch(r), stride(r)
		} else if stride(r) == 1 {
			rowStride = 1
		}
		for i, e := range r[:len(r)-1] {
			switch next := r[i+1]; {
			case e.AisleAfter, e.run != next.run:
				e.AisleAfter = true
			case e.atTable:
			case placed && distance(e, next) > 0:
				e.AisleAfter = distance(e, next) > aisleRatio*rowPitch
			case !e.joined && !follows(e, next, rowStride):
				e.AisleAfter = true
				w.add("line %d: %s is followed by seat %q, so they do not count as neighbours; if they are, set aisle_after to no", e.line, e, next.Number)
			}
		}
		r[len(r)-1].AisleAfter = false
	}
}

// pitch is the usual distance between neighbours. It is the lower quartile and
// not the median, since in a row of pairs every other step is a gap.
func pitch(rows ...row) float64 {
	var steps []float64
	for _, r := range rows {
		for i := 1; i < len(r); i++ {
			if step := distance(r[i-1], r[i]); step > 0 {
				steps = append(steps, step)
			}
		}
	}
	return lowerQuartile(steps)
}

func lowerQuartile(steps []float64) float64 {
	if len(steps) == 0 {
		return 0
	}
	slices.Sort(steps)
	return steps[len(steps)/4]
}

// stride is 2 where seats are mostly numbered odd or even only, and otherwise 1.
func stride(rows ...row) int {
	lead := 0
	for _, r := range rows {
		for i := 1; i < len(r); i++ {
			if follows(r[i-1], r[i], 2) {
				lead++
			}
			if follows(r[i-1], r[i], 1) {
				lead--
			}
		}
	}
	if lead > 0 {
		return 2
	}
	return 1
}

// follows reports whether two seats' numbers leave no room for anything between
// them. A missing number may be a pillar, a stair or a seat that is not for sale.
func follows(a, b *entry, stride int) bool {
	prefixA, numberA, okA := numbered(a.sortLabel())
	prefixB, numberB, okB := numbered(b.sortLabel())
	if !okA || !okB {
		return true
	}
	if prefixA != prefixB {
		return a.Access != "" || b.Access != "" // such places often have a series of their own
	}
	jump := max(numberA-numberB, numberB-numberA)
	return jump == stride || jump == 0 // 12 and 12a
}
