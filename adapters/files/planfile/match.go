package planfile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"onsale/domain"
	"onsale/domain/seating"
)

// Match says how the seats of a changed plan file are recognised. The zero value goes by their
// labels, and refuses a file in which labels and positions tell different stories.
type Match string

// The ways to settle such a file.
const (
	ByLabels   Match = "labels"   // a seat with the same labels is the same seat, wherever it stands
	ByPosition Match = "position" // a seat on the same spot is the same seat, whatever its labels
)

// Rename corrects the last of the labels that it names: a section's, a row's or a seat's. It
// names them as the show has them before the change.
type Rename struct{ Section, Row, Seat, To string }

type labels struct{ section, row, number string }

func labelsOf(s *seating.Seat) labels { return labels{s.Section, s.Row, s.Number} }

func spotOf(s *seating.Seat) seating.Point { return seating.Point{X: s.X, Y: s.Y} }

// renamed returns a copy of a plan's seats with other labels. All renames apply at once, so two labels can be swapped.
func renamed(plan *seating.Plan, renames []Rename) ([]seating.Seat, error) {
	to, used := map[labels]string{}, map[labels]bool{}
	for _, r := range renames {
		from := labels{r.Section, r.Row, r.Seat}
		if _, twice := to[from]; twice || r.Section == "" || r.To == "" {
			return nil, domain.Refuse(domain.Invalid, "each rename needs a section and a new label, and names something that no other does; %s does not", r)
		}
		to[from] = r.To
	}
	lookUp := func(from labels, label *string) {
		if corrected, ok := to[from]; ok {
			*label, used[from] = corrected, true
		}
	}
	seats := slices.Clone(plan.Seats)
	for i := 0; i < len(seats) && len(to) > 0; i++ {
		was := labelsOf(&seats[i])
		lookUp(labels{section: was.section}, &seats[i].Section)
		if was.row != "" {
			lookUp(labels{section: was.section, row: was.row}, &seats[i].Row)
		}
		if !seats[i].Standing {
			lookUp(was, &seats[i].Number)
		}
	}
	for _, r := range renames {
		if !used[labels{r.Section, r.Row, r.Seat}] {
			return nil, domain.Refuse(domain.Invalid, "the show has no %s to rename; name it by the labels that it has now", r)
		}
	}
	return seats, nil
}

// String names what is to be renamed.
func (r Rename) String() string {
	name := fmt.Sprintf("section %.80q", r.Section)
	if r.Row != "" {
		name += fmt.Sprintf(", row %.80q", r.Row)
	}
	if r.Seat != "" {
		name += fmt.Sprintf(", seat %.80q", r.Seat)
	}
	return name
}

// matching pairs the seats of a file with those of a show.
type matching struct {
	stored, file *seating.Plan
	was          []int  // for each seat of the file, the stored one, or -1
	found        []bool // for each stored seat
}

// identify returns the file's seats, each under its id in the show, and new ones under unused ids.
// current is the stored seats after any renames.
func identify(stored *seating.Plan, current []seating.Seat, file *seating.Plan, how Match) ([]seating.Seat, error) {
	m := matching{stored, file, slices.Repeat([]int{-1}, len(file.Seats)), make([]bool, len(current))}
	byLabels, spots := make(map[labels]int, len(current)), m.spots()
	for j := range current {
		if other, twice := byLabels[labelsOf(&current[j])]; twice {
			return nil, domain.Refuse(domain.Invalid, "%s and %s would have the same labels", &stored.Seats[other], &stored.Seats[j])
		}
		byLabels[labelsOf(&current[j])] = j
	}
	switch {
	case how != "" && how != ByLabels && how != ByPosition:
		return nil, domain.Refuse(domain.Invalid, "match is %.40q; use labels or position", how)
	case how == ByPosition && spots == nil:
		return nil, domain.Refuse(domain.Invalid, "seats can be matched by position only if both the show and the file have coordinates; use a rename")
	case how == ByPosition:
		if err := m.pairByPosition(spots); err != nil {
			return nil, err
		}
	}
	m.pair(func(s *seating.Seat) (int, bool) { j, ok := byLabels[labelsOf(s)]; return j, ok })
	m.pair(func(s *seating.Seat) (int, bool) { // the same numbers in another wording, as in "Table 3"
		j, ok := stored.Index(s.ID)
		return j, ok && labelsOf(&current[j]) == labelsOf(&stored.Seats[j])
	})
	if err := m.checkAllFound(); err != nil {
		return nil, err
	}
	if how == "" {
		if err := m.checkNoneDisplaced(spots); err != nil {
			return nil, err
		}
	}
	return m.seats(), nil
}

// spots has the stored seats on each spot. It is nil unless both plans have real positions.
func (m *matching) spots() map[seating.Point][]int {
	if m.stored.Sketch || m.file.Sketch {
		return nil
	}
	spots := make(map[seating.Point][]int, len(m.stored.Seats))
	for j := range m.stored.Seats {
		if seat := &m.stored.Seats[j]; !seat.Standing {
			spots[spotOf(seat)] = append(spots[spotOf(seat)], j)
		}
	}
	return spots
}

// pair looks for each seat of the file that has no partner yet.
func (m *matching) pair(find func(*seating.Seat) (int, bool)) {
	for i := range m.was {
		if m.was[i] >= 0 {
			continue
		}
		if j, ok := find(&m.file.Seats[i]); ok && !m.found[j] {
			m.was[i], m.found[j] = j, true
		}
	}
}

func (m *matching) pairByPosition(spots map[seating.Point][]int) error {
	for i := range m.file.Seats {
		seat := &m.file.Seats[i]
		there := spots[spotOf(seat)]
		switch {
		case seat.Standing || there == nil:
		case len(there) > 1 || m.found[there[0]]:
			return domain.Refuse(domain.Invalid, "%s shares its spot with another seat, so its position does not say which seat it is; use a rename", seat)
		default:
			m.was[i], m.found[there[0]] = there[0], true
		}
	}
	return nil
}

func (m *matching) checkAllFound() error {
	first := slices.Index(m.found, false)
	if first < 0 {
		return nil
	}
	missing := 0
	for _, found := range m.found {
		if !found {
			missing++
		}
	}
	lacks := fmt.Sprintf("the plan lacks %d of the show's seats, such as %s", missing, &m.stored.Seats[first])
	if i := slices.Index(m.was, -1); i >= 0 {
		return domain.Refuse(domain.Invalid, "%s, and has %d that the show does not, such as %s. If their labels were corrected, say so: with --rename or "+
			"--match position, which the API calls renames and match. Otherwise put the seats back: seats are never removed, but can be blocked", lacks, len(m.was)-len(m.found)+missing, &m.file.Seats[i])
	}
	return domain.Refuse(domain.Invalid, "%s. Seats are never removed: put them back, and block those that must not be sold", lacks)
}

// checkNoneDisplaced refuses what could be either seats that have moved or seats that are numbered anew.
func (m *matching) checkNoneDisplaced(spots map[seating.Point][]int) error {
	for i, j := range m.was {
		seat := &m.file.Seats[i]
		if there := spots[spotOf(seat)]; there != nil && !seat.Standing && !slices.Contains(there, j) {
			return domain.Refuse(domain.Invalid, "%s stands where %s stood, so either seats have moved or their labels were corrected; "+
				"give --match labels if they have moved, or --match position if the labels were corrected (in the API, match)", seat, &m.stored.Seats[there[0]])
		}
	}
	return nil
}

func (m *matching) seats() []seating.Seat {
	seats := slices.Clone(m.file.Seats)
	for i, j := range m.was {
		if j >= 0 {
			seats[i].ID, seats[i].Blocked = m.stored.Seats[j].ID, m.stored.Seats[j].Blocked
		} else {
			seats[i].ID = unusedID(m.stored, &seats[i])
		}
	}
	return seats
}

// unusedID is the id that a new seat's labels give, unless a seat that once had those labels has
// it. It then ends in "~~2" or the like, which no label gives.
func unusedID(stored *seating.Plan, seat *seating.Seat) string {
	plain := cmp.Or(seat.ID, seating.SeatID(seat.Section, seat.Row, seat.Number))
	for id, n := plain, 2; ; id, n = plain+"~~"+strconv.Itoa(n), n+1 {
		if _, taken := stored.Index(id); !taken {
			return id
		}
	}
}
