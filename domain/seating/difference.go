package seating

import (
	"cmp"
	"fmt"
)

// Aspect is one way in which a seat can differ between two versions of a plan.
type Aspect string

// The aspects, in the order in which they are reported.
const (
	Added         Aspect = "added"
	Relabelled    Aspect = "labels"
	Recategorised Aspect = "category"
	Moved         Aspect = "position"
	OtherAccess   Aspect = "access"
	OtherAisle    Aspect = "aisle"
	Reordered     Aspect = "order"
	Redrawn       Aspect = "sketch" // a made-up position is another
)

var aspects = []Aspect{Added, Relabelled, Recategorised, Moved, OtherAccess, OtherAisle, Reordered, Redrawn}

// maxExamples is how many seats a Difference describes.
const maxExamples = 5

// Difference is the seats that differ in one aspect.
type Difference struct {
	Aspect   Aspect
	Seats    int
	Examples []string // the first few, in words
}

// DifferencesTo says how next differs from p. A seat counts under each aspect that applies.
func (p *Plan) DifferencesTo(next *Plan) (differences []Difference) {
	found := map[Aspect]Difference{}
	note := func(a Aspect, seat *Seat, words func() string) {
		d := found[a]
		if d.Seats++; d.Seats <= maxExamples && words != nil {
			d.Examples = append(d.Examples, seat.Name()+": "+words())
		}
		found[a] = d
	}
	last := -1
	for i := range next.Seats {
		seat := &next.Seats[i]
		j, known := p.Index(seat.ID)
		if !known {
			note(Added, seat, func() string { return fmt.Sprintf("in category %s, with the id %s", seat.Category, seat.ID) })
			continue
		}
		was := &p.Seats[j]
		for _, a := range seat.DiffersFrom(was, next.Sketch) {
			note(a, seat, func() string {
				if a == Relabelled {
					return "was " + was.Name()
				}
				return seat.Words(a, was)
			})
		}
		if j != last+1 {
			note(Reordered, seat, func() string { return "follows another seat" })
		}
		if last = j; (next.Sketch || seat.Standing) && seat.point() != was.point() {
			note(Redrawn, seat, nil)
		}
	}
	for _, a := range aspects {
		if d, ok := found[a]; ok {
			d.Aspect = a
			differences = append(differences, d)
		}
	}
	return differences
}

// DiffersFrom lists what is different about the seat itself. A made-up position does not count.
func (s *Seat) DiffersFrom(was *Seat, sketch bool) (different []Aspect) {
	note := func(a Aspect, differs bool) {
		if differs {
			different = append(different, a)
		}
	}
	note(Relabelled, s.Section != was.Section || s.Row != was.Row || s.Number != was.Number)
	note(Recategorised, s.Category != was.Category)
	note(Moved, !sketch && !s.Standing && s.point() != was.point())
	note(OtherAccess, s.Access != was.Access)
	note(OtherAisle, s.AisleAfter != was.AisleAfter)
	return different
}

// Words describes one of the aspects that DiffersFrom has listed.
func (s *Seat) Words(a Aspect, was *Seat) string {
	switch {
	case a == Relabelled:
		return fmt.Sprintf("relabelled from %q to %q", was.Name(), s.Name())
	case a == Recategorised:
		return fmt.Sprintf("category from %s to %s", was.Category, s.Category)
	case a == Moved:
		return fmt.Sprintf("position from (%g, %g) to (%g, %g)", was.X, was.Y, s.X, s.Y)
	case a == OtherAccess:
		return fmt.Sprintf("access from %s to %s", cmp.Or(was.Access, "none"), cmp.Or(s.Access, "none"))
	case s.AisleAfter:
		return "an aisle after it"
	}
	return "no aisle after it any more"
}
