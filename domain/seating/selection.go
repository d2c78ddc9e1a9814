package seating

import (
	"maps"
	"slices"

	"onsale/domain"
)

// Selection names seats by category, section or row, or one by one. Its JSON is digested
// and stored, so a new field must be left out when empty.
type Selection struct {
	Categories []string `json:"categories,omitempty"`
	Sections   []string `json:"sections,omitempty"`
	Rows       []Row    `json:"rows,omitempty"`
	SeatIDs    []string `json:"seat_ids,omitempty"`
}

// Row names a row of a section.
type Row struct {
	Section string `json:"section"`
	Row     string `json:"row"`
}

// Select marks, in plan order, the seats that match any part of s. It refuses a
// name that the plan does not have, since a typo would leave seats on sale.
func (p *Plan) Select(s Selection) ([]bool, error) {
	selected := make([]bool, len(p.Seats))
	categories, sections := map[string]bool{}, map[string]bool{}
	for _, category := range s.Categories {
		if err := p.CheckCategory(category); err != nil {
			return nil, err
		}
		categories[category] = true
	}
	for _, section := range s.Sections {
		if _, ok := p.SectionIndex(section); !ok {
			return nil, domain.Refuse(domain.Invalid, "the plan has no section %.80q", section)
		}
		sections[section] = true
	}
	rows := map[Row]bool{} // whether each has been found
	for _, row := range s.Rows {
		rows[row] = false
	}
	for i := range p.Seats {
		seat := &p.Seats[i]
		row := Row{seat.Section, seat.Row}
		_, inRow := rows[row]
		if inRow {
			rows[row] = true
		}
		selected[i] = inRow || categories[seat.Category] || sections[seat.Section]
	}
	// A name that is no row's label may be the one in the seats' ids. Labels come first, because
	// after a correction one row may have the label that is in another's ids.
	byID := maps.Clone(rows)
	maps.DeleteFunc(byID, func(_ Row, found bool) bool { return found })
	for i := 0; i < len(p.Seats) && len(byID) > 0; i++ {
		row := Row{p.Seats[i].Section, p.Seats[i].RowNumber()}
		if _, named := byID[row]; named {
			rows[row], selected[i] = true, true
		}
	}
	for _, row := range s.Rows {
		if !rows[row] {
			return nil, domain.Refuse(domain.Invalid, "the plan has no row %.80q in section %.80q", row.Row, row.Section)
		}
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

// SelectSome returns the indexes of a selection's seats in plan order, and refuses an empty one.
func (p *Plan) SelectSome(s Selection) (seats []int, err error) {
	selected, err := p.Select(s)
	for i := range selected {
		if selected[i] {
			seats = append(seats, i)
		}
	}
	if err == nil && seats == nil {
		err = domain.Refuse(domain.Invalid, "name some seats: by categories, sections, rows or seat_ids")
	}
	return seats, err
}

// CheckCategory refuses a category that the plan does not have.
func (p *Plan) CheckCategory(category string) error {
	if !slices.Contains(p.Categories, category) {
		return domain.Refuse(domain.Invalid, "the plan has no category %.80q, only %q", category, p.Categories)
	}
	return nil
}

// WasBlocked reports whether s names exactly the seats that started out blocked.
func (p *Plan) WasBlocked(s Selection) bool {
	selected, err := p.Select(s)
	return err == nil && slices.EqualFunc(p.Seats, selected, func(seat Seat, blocked bool) bool { return seat.Blocked == blocked })
}

// The refusals for a list of seat ids.
const (
	UnknownSeat  domain.Code = "unknown_seat"
	RepeatedSeat domain.Code = "repeated_seat"
)

// Indexes finds seats in the plan. It refuses an empty list, an unknown seat and a repeated seat.
func (p *Plan) Indexes(seatIDs []string) ([]int, error) {
	if len(seatIDs) == 0 {
		return nil, domain.Refuse(domain.Invalid, "seat_ids must name at least one seat")
	}
	if len(seatIDs) > MaxParty {
		return nil, domain.Refuse(domain.Invalid, "seat_ids names %d seats; no order holds more than %d", len(seatIDs), MaxParty)
	}
	seats := make([]int, 0, len(seatIDs))
	for _, id := range seatIDs {
		i, ok := p.Index(id)
		if !ok {
			return nil, domain.Refuse(UnknownSeat, "this show has no seat %.80q", id)
		}
		if slices.Contains(seats, i) {
			return nil, domain.Refuse(RepeatedSeat, "seat %q is named twice", id)
		}
		seats = append(seats, i)
	}
	return seats, nil
}

// IDs returns the ids of the seats at these indexes.
func (p *Plan) IDs(seats []int) []string {
	ids := make([]string, len(seats))
	for n, i := range seats {
		ids[n] = p.Seats[i].ID
	}
	return ids
}
