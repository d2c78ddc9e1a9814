package seating

import (
	"slices"

	"onsale/domain"
)

// Edit is a seat that a change of the plan adds, alters or puts elsewhere in plan order. It is stored.
type Edit struct {
	Seat
	// After is the id of the seat before it in plan order, or "" for the first seat. It is nil if that stays the same.
	After *string `json:"after,omitempty"`
}

// EditsTo returns the edits that turn p into next, in next's order. Seats are the same if their
// ids are. It refuses a plan that lacks a seat, or whose standing places are not all alike.
func (p *Plan) EditsTo(next *Plan) (edits []Edit, err error) {
	for i := range p.Seats {
		if _, kept := next.Index(p.Seats[i].ID); !kept {
			return nil, domain.Refuse(domain.Invalid, "%s would leave the plan; seats are never removed, so block it instead", &p.Seats[i])
		}
	}
	for i, seat := range next.Seats {
		if first := &next.Seats[next.Sections[next.sections[seat.Section]].First]; seat.Standing != first.Standing {
			return nil, domain.Refuse(domain.Invalid, "section %q would have both seats and standing places; give them a section each", seat.Section)
		} else if seat.Standing && seat.Category != first.Category {
			return nil, domain.Refuse(domain.Invalid, "the standing places of %q are all alike, so they have one category; change the whole section", seat.Section)
		}
		edit := Edit{Seat: seat}
		was, known := p.Index(seat.ID)
		if !known || p.idBefore(was) != next.idBefore(i) {
			edit.After = new(next.idBefore(i))
		}
		if known {
			edit.Blocked = p.Seats[was].Blocked // how a seat started out is not for a plan to change
			if seat.Standing != p.Seats[was].Standing {
				return nil, domain.Refuse(domain.Invalid, "%s cannot change between a seat and a standing place; block it, and add a section", &p.Seats[was])
			}
		}
		if edit.After != nil || edit.Seat != p.Seats[was] {
			edits = append(edits, edit)
		}
	}
	return edits, nil
}

func (p *Plan) idBefore(i int) string {
	if i == 0 {
		return ""
	}
	return p.Seats[i-1].ID
}

// Edited returns a new plan. Of two edits to one seat the later wins, so the edits of several
// changes can be applied at once. sketch says that the result's positions are made up.
func (p *Plan) Edited(edits []Edit, sketch bool) (*Plan, error) {
	seats, added := slices.Clone(p.Seats), map[string]int{}
	index := func(id string) (int, bool) {
		if i, ok := p.Index(id); ok {
			return i, true
		}
		i, ok := added[id]
		return i, ok
	}
	after := map[int]string{}
	for _, edit := range edits {
		i, known := index(edit.ID)
		if !known {
			if edit.After == nil {
				return nil, errBrokenOrder
			}
			i, added[edit.ID], seats = len(seats), len(seats), append(seats, Seat{})
		}
		if seats[i] = edit.Seat; edit.After != nil {
			after[i] = *edit.After
		}
	}
	if len(after) > 0 {
		if seats = inOrder(seats, after, index); seats == nil {
			return nil, errBrokenOrder
		}
	}
	next, err := NewPlan(seats)
	if err == nil && sketch {
		next = next.AsSketch()
	}
	return next, err
}

var errBrokenOrder = domain.Refuse(domain.Invalid, "the edits do not put every seat in one order")

// inOrder puts each seat behind the one that after names, or else behind the one that it follows
// now. It returns nil unless that makes one chain of all the seats.
func inOrder(seats []Seat, after map[int]string, index func(id string) (int, bool)) []Seat {
	// Seats count from 1 here, so that 0 can stand for the start and for the end.
	next := make([]int32, len(seats)+1)
	for i := range seats {
		before := i
		if id, moved := after[i]; moved {
			j, known := index(id)
			if before = 0; known {
				before = j + 1
			} else if id != "" {
				return nil
			}
		}
		next[before] = int32(i + 1)
	}
	ordered := make([]Seat, 0, len(seats))
	for n := next[0]; n != 0; n = next[n] { // no seat is in next twice, so the walk ends
		ordered = append(ordered, seats[n-1])
	}
	if len(ordered) < len(seats) {
		return nil
	}
	return ordered
}

// Carry turns values that are in the order of one plan into those of another. A seat that only
// the second plan has gets the zero value.
func Carry[T any](values []T, from, to *Plan) []T {
	if from == to {
		return slices.Clone(values)
	}
	carried, was := make([]T, len(to.Seats)), 0
	for i := range to.Seats {
		if id := to.Seats[i].ID; was == len(values) || from.Seats[was].ID != id { // most seats keep their neighbour, which saves the look-up
			j, known := from.Index(id)
			if !known {
				continue
			}
			was = j
		}
		carried[i] = values[was]
		was++
	}
	return carried
}

// WithCategory returns the plan with the selected seats in a category.
func (p *Plan) WithCategory(s Selection, category string) (*Plan, error) {
	seats, err := p.SelectSome(s)
	if err != nil {
		return nil, err
	}
	edits := make([]Edit, len(seats))
	for n, i := range seats {
		edits[n].Seat = p.Seats[i]
		edits[n].Category = category
	}
	return p.Edited(edits, p.Sketch)
}
