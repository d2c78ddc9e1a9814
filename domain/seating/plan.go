// Package seating is a venue's plan, its geometry and the search for the best seats.
// It knows nothing of prices, orders or time.
package seating

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"onsale/domain"
)

// Limits of a plan.
const (
	MaxSeats       = 500_000
	MaxSections    = 5_000
	MaxCategories  = 200
	MaxParty       = 100 // seats that one request names or searches for
	MaxLabelLength = 80  // characters in a section, row, seat number or category
	MaxCoordinate  = 1e7 // either side of zero
)

// DefaultCategory is the category of every seat in a plan that names none.
const DefaultCategory = "standard"

// Access marks a place for a wheelchair user or their companion.
type Access string

// The kinds of accessible place. An ordinary seat has none.
const (
	Wheelchair Access = "wheelchair"
	Companion  Access = "companion"
)

// Seat is one place in a plan. X grows to the right and Y downwards, in any unit.
type Seat struct {
	ID       string  `json:"id"`
	Section  string  `json:"section"`
	Row      string  `json:"row"`
	Number   string  `json:"number"`
	Category string  `json:"category"`
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
	Access   Access  `json:"access,omitempty"`
	// AisleAfter says that the next seat of the row is not this one's neighbour.
	AisleAfter bool `json:"aisle_after,omitempty"`
	// Standing says that this is one of a standing section's places, which are all alike.
	Standing bool `json:"standing,omitempty"`
	// Blocked says that the seat starts out withheld from sale.
	Blocked bool `json:"blocked,omitempty"`
}

// Section is the stretch Seats[First:End] of a plan.
type Section struct {
	Name       string
	First, End int
}

// Plan is a venue's seats in plan order: section by section, and along each
// row. It never changes once made, so goroutines share it freely.
type Plan struct {
	Seats      []Seat
	Sections   []Section
	Categories []string // in order of first appearance

	Min, Max Point // the corners of the box that holds every seat
	// Sketch says that the positions are made up, with the stage at the top.
	Sketch bool

	seats       map[string]int
	sections    map[string]int
	categoryOf  []uint8 // each seat's, as an index into Categories
	wheelchairs []int
	standing    []Section
	stage       Point
	stageGiven  bool
}

// NewPlan checks the seats and takes ownership of the slice. A seat without an id is given one.
func NewPlan(seats []Seat) (*Plan, error) {
	if len(seats) == 0 {
		return nil, domain.Refuse(domain.Invalid, "the plan has no seats")
	}
	if len(seats) > MaxSeats {
		return nil, ErrTooManySeats
	}
	p := &Plan{Seats: seats, seats: make(map[string]int, len(seats)), sections: map[string]int{}}
	p.Min, p.Max = seats[0].point(), seats[0].point()
	p.categoryOf = make([]uint8, len(seats))
	categories := map[string]int{}
	for i := range seats {
		seat := &seats[i]
		if err := seat.Check(); err != nil {
			return nil, err
		}
		if seat.ID == "" {
			seat.ID = SeatID(seat.Section, seat.Row, seat.Number)
		}
		if _, twice := p.seats[seat.ID]; twice {
			return nil, domain.Refuse(domain.Invalid, "%s is in the plan twice", seat)
		}
		p.seats[seat.ID] = i
		p.Min, p.Max = Point{min(p.Min.X, seat.X), min(p.Min.Y, seat.Y)}, Point{max(p.Max.X, seat.X), max(p.Max.Y, seat.Y)}
		if err := p.extendSection(i); err != nil {
			return nil, err
		}
		if _, known := categories[seat.Category]; !known {
			categories[seat.Category] = len(p.Categories)
			p.Categories = append(p.Categories, seat.Category)
		}
		n := categories[seat.Category]
		p.categoryOf[i], seat.Category = uint8(n), p.Categories[n] // one copy of the label serves every seat
		if seat.Access == Wheelchair {
			p.wheelchairs = append(p.wheelchairs, i)
		}
	}
	p.stage = findStage(seats)
	p.standing = slices.DeleteFunc(slices.Clone(p.Sections), func(s Section) bool { return !seats[s.First].Standing })
	if len(p.Sections) > MaxSections {
		return nil, errTooManySections(len(p.Sections))
	}
	if len(p.Categories) > MaxCategories {
		return nil, domain.Refuse(domain.Invalid, "the plan has %d categories; the limit is %d", len(p.Categories), MaxCategories)
	}
	return p, nil
}

// ErrTooManySeats refuses a plan of more than MaxSeats.
var ErrTooManySeats = domain.Refuse(domain.Invalid, "the plan has more than %d seats, which is the limit", MaxSeats)

func errTooManySections(n int) error {
	return domain.Refuse(domain.Invalid, "the plan has %d sections; the limit is %d", n, MaxSections)
}

func (p *Plan) extendSection(i int) error {
	seat := &p.Seats[i]
	if i == 0 || p.Seats[i-1].Section != seat.Section {
		if _, again := p.sections[seat.Section]; again {
			return domain.Refuse(domain.Invalid, "the seats of section %q are not listed together", seat.Section)
		}
		p.sections[seat.Section] = len(p.Sections)
		p.Sections = append(p.Sections, Section{Name: seat.Section, First: i})
	}
	section := &p.Sections[len(p.Sections)-1]
	section.End = i + 1
	seat.Section = section.Name
	return nil
}

// Index returns the place in plan order of the seat with this id.
func (p *Plan) Index(seatID string) (int, bool) {
	i, ok := p.seats[seatID]
	return i, ok
}

// SectionIndex returns the place in Sections of the section with this name.
func (p *Plan) SectionIndex(name string) (int, bool) {
	i, ok := p.sections[name]
	return i, ok
}

// NextTo reports whether the seats at i and i+1 are neighbours.
func (p *Plan) NextTo(i int) bool {
	if i < 0 || i+1 >= len(p.Seats) {
		return false
	}
	a, b := &p.Seats[i], &p.Seats[i+1]
	return !a.AisleAfter && !a.Standing && a.Row == b.Row && a.Section == b.Section
}

// Together reports whether seats make one unbroken stretch of neighbours, or share
// a table. Standing places count as together anywhere.
func (p *Plan) Together(seatIDs []string) bool {
	seats := make([]int, 0, len(seatIDs))
	for _, id := range seatIDs {
		if i, ok := p.Index(id); ok && !p.Seats[i].Standing {
			seats = append(seats, i)
		}
	}
	slices.Sort(seats)
	for n := 1; n < len(seats); n++ {
		if seats[n] != seats[n-1]+1 || !p.NextTo(seats[n-1]) {
			return p.atOneTable(seats[0], seats[len(seats)-1])
		}
	}
	return true
}

// Check refuses a seat whose labels or position are out of bounds. Only the row
// may be empty.
func (s *Seat) Check() error {
	if err := cmp.Or(
		domain.CheckText("a section's name", s.Section, MaxLabelLength),
		domain.CheckText("a row's name", s.Row, MaxLabelLength),
		domain.CheckText("a seat's number", s.Number, MaxLabelLength),
		domain.CheckText("a category's name", s.Category, MaxLabelLength),
	); err != nil {
		return err
	}
	switch {
	case s.Section == "" || s.Number == "" || s.Category == "":
		return domain.Refuse(domain.Invalid, "%s needs a section, a number and a category", s)
	case !(math.Abs(s.X) <= MaxCoordinate && math.Abs(s.Y) <= MaxCoordinate):
		return domain.Refuse(domain.Invalid, "%s stands at %g, %g; coordinates reach %.0f at most", s, s.X, s.Y, MaxCoordinate)
	case s.Access != "" && s.Access != Wheelchair && s.Access != Companion:
		return domain.Refuse(domain.Invalid, "%s has access %q; use wheelchair, companion or nothing", s, s.Access)
	}
	return nil
}

func (s *Seat) point() Point { return Point{s.X, s.Y} }

// String names the seat by its labels.
func (s *Seat) String() string {
	return fmt.Sprintf("section %q, row %q, seat %q", s.Section, s.Row, s.Number)
}

// SeatID joins a seat's labels with hyphens. Within a label a space becomes
// "_", a hyphen "." and any other byte but a letter or digit "~" and two hex
// digits, so ids are safe in a URL and different labels never share one.
func SeatID(section, row, number string) string {
	var id strings.Builder
	id.Grow(len(section) + len(row) + len(number) + 2)
	for n, label := range [...]string{section, row, number} {
		if n > 0 {
			id.WriteByte('-')
		}
		for _, c := range []byte(label) {
			switch {
			case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z', '0' <= c && c <= '9':
				id.WriteByte(c)
			case c == ' ':
				id.WriteByte('_')
			case c == '-':
				id.WriteByte('.')
			default:
				const hex = "0123456789ABCDEF"
				id.Write([]byte{'~', hex[c>>4], hex[c&0xf]})
			}
		}
	}
	return id.String()
}
