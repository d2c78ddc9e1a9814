package seating

import (
	"math"
	"slices"
	"strconv"

	"onsale/domain"
)

// StandingSection is an area without seats. Each of its places becomes a seat of
// the plan, with a number and no row, so it has an owner, a ticket and a history
// like any other and cannot be oversold.
type StandingSection struct {
	Section  string
	Category string
	Capacity int
}

// WithStanding returns a plan that also has these sections, drawn side by side
// behind the seats. p may be nil, for a show that has no seats.
func (p *Plan) WithStanding(sections []StandingSection) (*Plan, error) {
	if p == nil {
		p = &Plan{}
	} else if len(sections) == 0 {
		return p, nil
	}
	if total := len(p.Sections) + len(sections); total > MaxSections {
		return nil, errTooManySections(total)
	}
	seats, pitch := slices.Clone(p.Seats), p.Pitch()
	corner, rowStep := Point{p.Min.X, p.Max.Y + 4*pitch}, pitch
	if p.stage.Y > p.Max.Y {
		corner.Y, rowStep = p.Min.Y-4*pitch, -pitch
	}
	for n, s := range sections {
		_, seated := p.SectionIndex(s.Section)
		if seated || slices.ContainsFunc(sections[:n], func(o StandingSection) bool { return o.Section == s.Section }) {
			return nil, domain.Refuse(domain.Invalid, "there is a section %.80q already; give the standing section a name of its own", s.Section)
		}
		if err := domain.CheckRange("the capacity of "+s.Section, s.Capacity, 1, MaxSeats); err != nil {
			return nil, err
		}
		if len(seats)+s.Capacity > MaxSeats {
			return nil, ErrTooManySeats
		}
		width := int(math.Ceil(math.Sqrt(float64(s.Capacity) * 2)))
		for i := range s.Capacity {
			seats = append(seats, Seat{
				Section: s.Section, Number: strconv.Itoa(i + 1), Category: s.Category, Standing: true,
				X: corner.X + float64(i%width)*pitch, Y: corner.Y + float64(i/width)*rowStep,
			})
		}
		corner.X += float64(width+3) * pitch
	}
	whole, err := NewPlan(seats)
	if err == nil && p.stageGiven {
		whole = whole.WithStage(p.stage)
	}
	return whole, err
}

// StandingSections returns what WithStanding was given.
func (p *Plan) StandingSections() (sections []StandingSection) {
	for _, s := range p.standing {
		sections = append(sections, StandingSection{Section: s.Name, Category: p.Seats[s.First].Category, Capacity: s.End - s.First})
	}
	return sections
}

// Pitch is the distance between the plan's first neighbours, to two decimals.
func (p *Plan) Pitch() float64 {
	for i := range p.Seats {
		if p.NextTo(i) {
			return max(math.Round(distance(p.Seats[i].point(), p.Seats[i+1].point())*100)/100, 0.01)
		}
	}
	return 1
}

// Standing asks for places in a standing section.
type Standing struct {
	Section  string `json:"section"`
	Quantity int    `json:"quantity"`
}

// StandingSpan returns the section that is asked for, or refuses the request.
func (p *Plan) StandingSpan(want Standing) (Section, error) {
	n, ok := p.SectionIndex(want.Section)
	if !ok || !p.Seats[p.Sections[n].First].Standing {
		return Section{}, domain.Refuse(domain.Invalid, "this show has no standing section %.80q", want.Section)
	}
	return p.Sections[n], domain.CheckRange(domain.Say("a standing quantity"), want.Quantity, 1, MaxParty)
}
