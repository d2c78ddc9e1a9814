package planfile

import (
	"slices"
	"strings"

	"onsale/domain"
	"onsale/domain/show"
)

// defaultSection is the section of a plan that names none.
const defaultSection = "Main"

// entry is a seat as its file lists it.
type entry struct {
	show.Seat
	floor string
	line  int
	// run tells apart the ranges or row objects that share a row's name.
	run int
	// placed says that the file gave X and Y.
	placed bool
	// joined says that the file denies an aisle after the seat in so many words.
	joined bool
}

// listing is what a format's reader hands over: seats in the file's order.
type listing struct {
	entries  []*entry
	warnings warnings
}

// row is the seats of a section that share a row's name.
type row []*entry

type section struct {
	rows []row
	// interleaved says that the file leaves a row and comes back to it.
	interleaved bool
}

func (l *listing) add(e entry) error {
	if len(l.entries) == show.MaxSeats {
		return show.ErrTooManySeats
	}
	l.entries = append(l.entries, &e)
	return nil
}

func (l *listing) plan() (*show.Plan, error) {
	if len(l.entries) == 0 {
		return nil, domain.Refuse(domain.Invalid, "the plan has no seats")
	}
	l.dropDecimalZeros()
	if err := l.fillBlanks(); err != nil {
		return nil, err
	}
	l.nameFloors()
	placed, err := l.placed()
	if err != nil {
		return nil, err
	}
	sections, err := l.group()
	if err != nil {
		return nil, err
	}
	for _, s := range sections {
		if err := s.check(&l.warnings); err != nil {
			return nil, err
		}
		shuffled := s.orderSeats(placed, &l.warnings)
		s.orderRows(shuffled, &l.warnings)
		s.markAisles(placed, &l.warnings)
	}
	if !placed {
		layOut(sections)
	}
	seats := make([]show.Seat, 0, len(l.entries))
	for _, s := range sections {
		for _, r := range s.rows {
			for _, e := range r {
				seats = append(seats, e.Seat)
			}
		}
	}
	plan, err := show.NewPlan(seats)
	if err != nil {
		return nil, err
	}
	warnOfLookalikes(&l.warnings, plan.Categories, func(name string) string { return name })
	warnOfLookalikes(&l.warnings, plan.Sections, func(s show.Section) string { return s.Name })
	return plan, nil
}

// fillBlanks gives a default to a label that no seat has. One that only some
// seats lack may mean "as above" or "none", so it is refused.
func (l *listing) fillBlanks() error {
	for _, label := range []struct {
		name, fallback string
		of             func(*entry) *string
	}{
		{"floor", "", func(e *entry) *string { return &e.floor }},
		{"section", defaultSection, func(e *entry) *string { return &e.Section }},
		{"category", show.DefaultCategory, func(e *entry) *string { return &e.Category }},
	} {
		given := slices.ContainsFunc(l.entries, func(e *entry) bool { return *label.of(e) != "" })
		for _, e := range l.entries {
			if value := label.of(e); !given {
				*value = label.fallback
			} else if *value == "" {
				return refuseBlank(e.line, label.name)
			}
		}
	}
	return nil
}

func refuseBlank(line int, label string) error {
	return refuse(line, "the %s is empty, though other seats have one; write it for every seat, without merged cells", label)
}

// nameFloors keeps apart the sections of one name on different floors.
func (l *listing) nameFloors() {
	floors, repeated := map[string]string{}, map[string]bool{}
	for _, e := range l.entries {
		if floor, seen := floors[e.Section]; !seen {
			floors[e.Section] = e.floor
		} else if floor != e.floor && !repeated[e.Section] {
			repeated[e.Section] = true
			l.warnings.add("line %d: section %.80q is on several floors, so each part is named with its floor, as in %.80q", e.line, e.Section, e.floor+" / "+e.Section)
		}
	}
	if len(repeated) == 0 && l.entries[0].floor != "" {
		l.warnings.add("the floor or level was ignored, since the sections' names differ without it; if it sets the price, call the column category")
	}
	for _, e := range l.entries {
		if repeated[e.Section] {
			e.Section = e.floor + " / " + e.Section
		}
	}
}

// placed reports whether the file's coordinates are to be used.
func (l *listing) placed() (bool, error) {
	if !slices.ContainsFunc(l.entries, func(e *entry) bool { return e.placed }) {
		return false, nil
	}
	spots := make(map[show.Point]*entry, len(l.entries))
	for _, e := range l.entries {
		if !e.placed {
			return false, refuse(e.line, "%.400s has no x and y, though other seats have; give them for all seats or for none", e)
		}
		spot := show.Point{X: e.X, Y: e.Y}
		if other, taken := spots[spot]; taken {
			l.warnings.add("line %d: %s stands on the same spot as the seat on line %d", e.line, e, other.line)
		}
		spots[spot] = e
	}
	if len(spots) == 1 && len(l.entries) > 1 {
		l.warnings.add("all seats stand on one spot, so they were laid out afresh")
		return false, nil
	}
	return true, nil
}

// group gathers sections and their rows in order of first appearance.
func (l *listing) group() ([]*section, error) {
	type building struct {
		section
		index map[string]int
		last  int
	}
	var sections []*section
	named := map[string]*building{}
	for _, e := range l.entries {
		if err := e.Check(); err != nil {
			return nil, refuse(e.line, "%v", err)
		}
		s := named[e.Section]
		if s == nil {
			if len(sections) == show.MaxSections {
				return nil, refuse(e.line, "the plan has more than %d sections, which is the limit", show.MaxSections)
			}
			s = &building{index: map[string]int{}}
			named[e.Section] = s
			sections = append(sections, &s.section)
		}
		i, seen := s.index[e.Row]
		if !seen {
			i = len(s.rows)
			s.index[e.Row] = i
			s.rows = append(s.rows, nil)
		}
		s.interleaved = s.interleaved || seen && i != s.last
		s.rows[i], s.last = append(s.rows[i], e), i
	}
	return sections, nil
}

func (s *section) check(w *warnings) error {
	if r := s.rows[0]; isTotal(r[0].Section) && len(s.rows) == 1 && r[0].line == r[len(r)-1].line {
		return refuse(r[0].line, "%q could be a sum or a section; remove the line, or rename the section", r[0].Section)
	}
	for _, r := range s.rows {
		if r.name() == "" && len(s.rows) > 1 {
			return refuseBlank(r[0].line, "row")
		}
		lines := make(map[string]int, len(r))
		for _, e := range r {
			if first, twice := lines[e.Number]; twice {
				return refuse(e.line, "%s is already on line %d; remove one, or tell them apart by section, row or number", e, first)
			}
			lines[e.Number] = e.line
		}
		if len(r) == 1 && rangeLike.MatchString(r[0].Number) {
			w.add("line %d: %q was read as the number of one seat; for a range, use the columns start and end", r[0].line, r[0].Number)
		}
	}
	warnOfLookalikes(w, s.rows, row.name)
	return nil
}

func (r row) name() string { return r[0].Row }

func warnOfLookalikes[T any](w *warnings, items []T, nameOf func(T) string) {
	seen := make(map[string]string, len(items))
	for _, item := range items {
		name := nameOf(item)
		key := strings.TrimRight(fold(name), ".")
		if other, alike := seen[key]; alike {
			w.add("%q and %q look alike, but were kept apart; spell them the same if they are one", other, name)
		}
		seen[key] = name
	}
}
