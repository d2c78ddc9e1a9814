package show

import (
	"cmp"
	"slices"

	"onsale/domain"
)

// Selection names seats by category, by section or one by one.
type Selection struct {
	Categories []string `json:"categories,omitempty"`
	Sections   []string `json:"sections,omitempty"`
	SeatIDs    []string `json:"seat_ids,omitempty"`
}

// Select marks, in plan order, the seats that match any part of s. It refuses a
// name that the plan does not have, since a typo would leave seats on sale.
func (p *Plan) Select(s Selection) ([]bool, error) {
	selected := make([]bool, len(p.Seats))
	categories, sections := map[string]bool{}, map[string]bool{}
	for _, category := range s.Categories {
		if !slices.Contains(p.Categories, category) {
			return nil, domain.Refuse(domain.Invalid, "the plan has no category %.80q, only %q", category, p.Categories)
		}
		categories[category] = true
	}
	for _, section := range s.Sections {
		if _, ok := p.SectionIndex(section); !ok {
			return nil, domain.Refuse(domain.Invalid, "the plan has no section %.80q", section)
		}
		sections[section] = true
	}
	for i := range p.Seats {
		selected[i] = categories[p.Seats[i].Category] || sections[p.Seats[i].Section]
	}
	for _, id := range s.SeatIDs {
		i, ok := p.Index(id)
		if !ok {
			return nil, domain.Refuse(domain.Invalid, "the plan has no seat %.80q", id)
		}
		selected[i] = true
	}
	return selected, nil
}

// WasBlocked reports whether s names exactly the seats that started out blocked.
func (p *Plan) WasBlocked(s Selection) bool {
	selected, err := p.Select(s)
	return err == nil && slices.EqualFunc(p.Seats, selected, func(seat Seat, blocked bool) bool { return seat.Blocked == blocked })
}

// Draft is a show that has been checked and is ready to be stored.
type Draft struct {
	ID       string
	Settings Settings
	Plan     *Plan
	// Suspended creates the show with its sales suspended.
	Suspended bool
}

// NewDraft checks a show's description. It takes the plan over, to mark the
// blocked seats in it.
func NewDraft(id string, settings Changes, plan *Plan, blocked Selection) (Draft, error) {
	withheld, err := plan.Select(blocked)
	if err != nil {
		return Draft{}, err
	}
	for i := range plan.Seats {
		plan.Seats[i].Blocked = withheld[i]
	}
	d := Draft{ID: id, Settings: Defaults().With(settings), Plan: plan}
	return d, cmp.Or(CheckID(id), d.Settings.Check(plan))
}
