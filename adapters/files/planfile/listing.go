package planfile

import (
	"cmp"
	"slices"

	"onsale/adapters/files/internal/textfile"
	"onsale/domain"
	"onsale/domain/seating"
)

// defaultSection is the section of a plan that names none.
const defaultSection = "Main"

// entry is a seat as its file lists it.
type entry struct {
	seating.Seat
	floor string
	line  int
	// run tells apart the ranges or row objects that share a row's name.
	run int
	// placed says that the file gave X and Y.
	placed bool
	// joined says that the file explicitly has no aisle after the seat.
	joined bool
	// atTable makes the seat a neighbour of the next in its run, however far that is.
	atTable bool
	// ordered says that the seat's run is in its final order.
	ordered bool
	// rowInDigits and numberInDigits stand in for labels in other numerals.
	rowInDigits, numberInDigits string
	wording                     *wording
}

type labelField struct {
	column column
	text   *string
}

func (e *entry) labels() [5]labelField {
	return [...]labelField{{floorColumn, &e.floor}, {sectionColumn, &e.Section}, {rowColumn, &e.Row}, {seatColumn, &e.Number}, {categoryColumn, &e.Category}}
}

// listing is what a format's reader hands over: seats in the file's order.
type listing struct {
	entries  []*entry
	warnings warnings
	miss     nearMiss
	wrapped  []wrapped
	// stage is where the file draws it, if it does.
	stage *seating.Point
	// literal reads the file as the first release did, for comparing it with a show made then:
	// only the usual headings, and no numerals, tables, wordings or checks for mangled labels.
	literal bool
}

func (l *listing) add(e entry) error {
	if len(l.entries) == seating.MaxSeats {
		return seating.ErrTooManySeats
	}
	l.entries = append(l.entries, &e)
	return nil
}

func (l *listing) plan() (*seating.Plan, error) {
	if len(l.entries) == 0 {
		return nil, domain.Refuse(domain.Invalid, "the plan has no seats")
	}
	if err := l.checkLabels(); err != nil {
		return nil, err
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
		if err := s.check(&l.warnings, l.miss); err != nil {
			return nil, err
		}
		if !l.literal {
			s.convertNumerals()
			s.numberWordings()
			s.seatTables(placed)
		}
		shuffled := s.orderSeats(placed, &l.warnings)
		s.orderRows(shuffled, &l.warnings)
		s.markAisles(placed, &l.warnings)
		if !placed {
			s.layOut(&l.warnings)
		}
	}
	plan, err := l.assemble(sections, placed)
	if err != nil {
		return nil, err
	}
	warnOfLookalikes(&l.warnings, plan.Categories, func(name string) string { return name })
	warnOfLookalikes(&l.warnings, plan.Sections, func(s seating.Section) string { return s.Name })
	return plan, nil
}

func (l *listing) assemble(sections []*section, placed bool) (*seating.Plan, error) {
	seats := make([]seating.Seat, 0, len(l.entries))
	floors := map[string]string{}
	for _, s := range sections {
		floors[s.rows[0][0].Section] = s.rows[0][0].floor
		for _, r := range s.rows {
			for _, e := range r {
				if l.literal {
					e.wording = nil
				}
				seats = append(seats, *e.shown())
			}
		}
	}
	if !placed {
		return sketch(seats, guessLines(blocksOf(seats), floors))
	}
	plan, err := seating.NewPlan(seats)
	if err != nil {
		return nil, err
	}
	return l.withDrawnStage(plan), nil
}

// maxLabelBytes bounds the labels of all seats together. Each seat's id repeats
// them, so one range with long labels could otherwise take gigabytes.
const maxLabelBytes = 64 * seating.MaxSeats

func (l *listing) checkLabels() error {
	size := 0
	for _, e := range l.entries {
		for _, label := range e.labels() {
			size += len(*label.text)
		}
		if e.wording != nil {
			size += len(e.wording.row) + len(e.wording.seat)
		}
	}
	switch {
	case size > maxLabelBytes:
		return domain.Refuse(domain.TooLarge, "the labels of all seats come to more than %d MB, which is the limit; shorten the names of sections and categories", maxLabelBytes/1_000_000)
	case l.literal:
		return nil
	}
	return cmp.Or(l.checkMangledLabels(), l.checkLineBreaks())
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
		{"category", seating.DefaultCategory, func(e *entry) *string { return &e.Category }},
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
	return textfile.Refuse(line, "the %s is empty, though other seats have one; write it for every seat, without merged cells", label)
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
	spots := make(map[seating.Point]*entry, len(l.entries))
	for _, e := range l.entries {
		if !e.placed {
			return false, textfile.Refuse(e.line, "%.400s has no x and y, though other seats have; give them for all seats or for none", e)
		}
		spot := seating.Point{X: e.X, Y: e.Y}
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
