package planfile

import (
	"cmp"
	"slices"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// Extend returns a stored plan with more seats, which may be in its own sections and rows. extra
// may be nil. A standing section that the plan has already grows to the given capacity.
func Extend(stored, extra *seating.Plan, standing []seating.StandingSection) (plan *seating.Plan, warnings []string, err error) {
	if extra == nil && len(standing) == 0 {
		return nil, nil, domain.Refuse(domain.Invalid, "send the seats to add, as a plan or as standing sections")
	}
	if standing, err = grown(stored.StandingSections(), standing); err != nil {
		return nil, nil, err
	}
	if extra == nil {
		return extended(stored, stored.Seats, nil, false, standing)
	}
	byLabels := make(map[labels]bool, len(stored.Seats))
	for j := range stored.Seats {
		byLabels[labelsOf(&stored.Seats[j])] = true
	}
	for i := range extra.Seats {
		seat := &extra.Seats[i]
		if byLabels[labelsOf(seat)] {
			return nil, nil, domain.Refuse(show.SeatExists, "the show has %s already, so no seat was added", seat)
		}
		if j, taken := stored.Index(seat.ID); taken {
			return nil, nil, domain.Refuse(show.SeatExists, "the show has %s already, as %s; if it is another seat, send the whole plan", seat, &stored.Seats[j])
		}
	}
	return extended(stored, stored.Seats, extra.Seats, !extra.Sketch, standing)
}

func grown(sections, more []seating.StandingSection) ([]seating.StandingSection, error) {
	stored := len(sections)
	for _, s := range more {
		switch n := slices.IndexFunc(sections[:stored], func(o seating.StandingSection) bool { return o.Section == s.Section }); {
		case n < 0:
			sections = append(sections, s)
		case s.Category != sections[n].Category:
			return nil, domain.Refuse(domain.Invalid, "the standing places of %q are in the category %q, and new ones must be too", s.Section, sections[n].Category)
		case s.Capacity <= sections[n].Capacity:
			return nil, domain.Refuse(show.SeatExists, "%q has %d standing places already; give its new capacity in all", s.Section, sections[n].Capacity)
		default:
			sections[n] = s
		}
	}
	return sections, nil
}

// extended adds seats to current, which is the stored seats in their order, perhaps corrected.
// placed says that the added seats have real positions.
func extended(stored *seating.Plan, current, added []seating.Seat, placed bool, standing []seating.StandingSection) (*seating.Plan, []string, error) {
	seated, err := seatedPlan(current, stored.Sketch)
	if err != nil {
		return nil, nil, err
	}
	var w warnings
	switch {
	case added == nil:
	case seated == nil:
		seated, err = planOf(slices.Clone(added), !placed)
	default:
		h := newHall(seated, &w)
		if placed && stored.Sketch {
			w.add("the show's map is a sketch, so the coordinates of the new seats were ignored")
		}
		h.add(added, placed && !stored.Sketch)
		seated, err = planOf(h.seats(), stored.Sketch)
	}
	if err != nil {
		return nil, nil, err
	}
	var arrangement Arrangement
	if seated == nil || seated.Sketch {
		arrangement = keptArrangement(stored, current, seated, standing)
	}
	whole, err := Complete(seated, standing, arrangement)
	if err != nil {
		return nil, nil, err
	}
	seats, places := slices.Clone(whole.Seats), map[labels]*seating.Seat{}
	for j := range current {
		if current[j].Standing {
			places[labelsOf(&current[j])] = &current[j]
		}
	}
	for i := range seats {
		if was := places[labelsOf(&seats[i])]; was != nil {
			seats[i].ID, seats[i].Blocked = was.ID, was.Blocked
		} else if seats[i].Standing {
			seats[i].ID = unusedID(stored, &seats[i])
		}
	}
	plan, err := finished(stored, seats, whole.Sketch)
	return plan, w.texts(), err
}

// hall is a plan's sections and rows while seats are added to them.
type hall struct {
	sections []*section
	named    map[string]*section
	ground   *ground // nil for a sketch, which is laid out anew
}

func newHall(plan *seating.Plan, w *warnings) *hall {
	h := &hall{sections: sectionsOf(plan.Seats), named: map[string]*section{}}
	for _, s := range h.sections {
		h.named[s.rows[0][0].Section] = s
	}
	if !plan.Sketch {
		h.ground = newGround(plan, w)
	}
	return h
}

func sectionsOf(seats []seating.Seat) (sections []*section) {
	for i := range seats {
		if i == 0 || seats[i].Section != seats[i-1].Section {
			sections = append(sections, &section{})
		}
		s := sections[len(sections)-1]
		if len(s.rows) == 0 || seats[i].Row != seats[i-1].Row {
			s.rows = append(s.rows, nil)
		}
		s.rows[len(s.rows)-1] = append(s.rows[len(s.rows)-1], &entry{Seat: seats[i]})
	}
	return sections
}

func (h *hall) add(seats []seating.Seat, placed bool) {
	makeUp := h.ground != nil && !placed
	for _, more := range sectionsOf(seats) {
		s := h.named[more.rows[0][0].Section]
		if s == nil {
			if h.sections = append(h.sections, more); makeUp {
				h.ground.putBehind(slices.Concat(more.rows...))
			}
			continue
		}
		rows := map[string]int{}
		for n, r := range s.rows {
			rows[r.name()] = n
		}
		names := s.rowNames()
		for _, r := range more.rows {
			n, known := rows[r.name()]
			switch {
			case known && placed:
				s.rows[n] = s.rows[n].mergedByPosition(r, h.ground.pitch)
			case known:
				s.rows[n] = s.rows[n].mergedByNumber(r, h.ground)
			default:
				if makeUp {
					h.ground.putAfterRows(s.rows, r)
				}
				s.rows = append(s.rows, r)
			}
		}
		if !makeUp && slices.IsSortedFunc(names, compareLabels) {
			slices.SortStableFunc(s.rows, func(a, b row) int { return compareLabels(a.name(), b.name()) })
		}
	}
	if makeUp {
		h.ground.finish()
	}
}

func (h *hall) seats() (seats []seating.Seat) {
	for _, s := range h.sections {
		if h.ground == nil {
			s.layOut(&warnings{}) // its warnings were given when the rows were first read
		}
		for _, r := range s.rows {
			for _, e := range r {
				seats = append(seats, e.Seat)
			}
		}
	}
	return seats
}

// mergedByNumber puts new seats where their numbers belong if the row counts up or down, and
// otherwise at its end. They are neighbours of the old ones unless numbers are skipped. g may be nil.
func (r row) mergedByNumber(more row, g *ground) (merged row) {
	order := compareSeats
	if !slices.IsSortedFunc(r, order) {
		order = func(a, b *entry) int { return compareSeats(b, a) }
	}
	runs := make([]row, len(r)+1) // by the old seat that they come before
	if slices.IsSortedFunc(r, order) {
		if more = slices.Clone(more); len(more) > 1 && order(more[0], more[len(more)-1]) > 0 {
			more.reverse()
		}
		for _, e := range more {
			n, _ := slices.BinarySearchFunc(r, e, order)
			runs[n] = append(runs[n], e)
		}
	} else {
		runs[len(r)] = more
	}
	step := stride(r, more)
	for n, run := range runs {
		if run != nil {
			fits := g == nil || g.putInRow(r, n, run)
			if n > 0 {
				r[n-1].AisleAfter = !fits || !follows(r[n-1], run[0], step)
			}
			run[len(run)-1].AisleAfter = n < len(r) && (!fits || !follows(run[len(run)-1], r[n], step))
		}
		if merged = append(merged, run...); n < len(r) {
			merged = append(merged, r[n])
		}
	}
	return merged
}

// reverse turns a row round, and keeps each aisle between the same two seats.
func (r row) reverse() {
	slices.Reverse(r)
	for i := range r {
		r[i].AisleAfter = i+1 < len(r) && r[i+1].AisleAfter
	}
}

// mostComparisons bounds the search for each new seat's nearest old one.
const mostComparisons = 10_000_000

// mergedByPosition puts each new seat beside the nearest old one. It is a neighbour if it is about as close as the others are.
func (r row) mergedByPosition(more row, usualPitch float64) (merged row) {
	type slot struct {
		*entry
		beside int     // an old seat
		along  float64 // from that seat, in the row's direction
	}
	slots := make([]slot, 0, len(r)+len(more))
	for n, e := range r {
		slots = append(slots, slot{e, n, 0})
	}
	for _, e := range more {
		nearest := len(r) - 1
		for n := 0; n < len(r) && len(r)*len(more) <= mostComparisons; n++ {
			if distance(e, r[n]) < distance(e, r[nearest]) {
				nearest = n
			}
		}
		way := r.directionAt(nearest)
		slots = append(slots, slot{e, nearest, cmp.Or((e.X-r[nearest].X)*way.X+(e.Y-r[nearest].Y)*way.Y, distance(e, r[nearest]), 1)})
	}
	slices.SortStableFunc(slots, func(a, b slot) int { return cmp.Or(a.beside-b.beside, cmp.Compare(a.along, b.along)) })
	if len(r) > 1 {
		usualPitch = pitch(r)
	}
	given := map[*entry]*entry{} // the next seat of each, in the row that it came in
	for _, part := range []row{r, more} {
		for n := 1; n < len(part); n++ {
			given[part[n-1]] = part[n]
		}
	}
	for n, s := range slots {
		if n+1 < len(slots) {
			if next := slots[n+1].entry; given[s.entry] != next || s.along != 0 && !s.AisleAfter {
				s.AisleAfter = distance(s.entry, next) > 1.5*usualPitch
			}
		}
		merged = append(merged, s.entry)
	}
	return merged
}
