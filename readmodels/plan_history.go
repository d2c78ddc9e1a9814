package readmodels

import (
	"slices"
	"strings"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// planHistory gives every version of a plan. It keeps the edits and not the plans, so its size is
// that of the changes. It is never changed in place, so a copy needs no lock.
type planHistory struct {
	first, current *seating.Plan
	changes        []planChange // the first makes version 2
}

type planChange struct {
	record domain.Record
	edits  []show.SeatEdit
	sketch bool
}

// fold applies an event to a listing, and keeps up with its plan. If the event changes the plan, it returns the edits.
func (h *planHistory) fold(l *show.Listing, e show.ListingEvent, r domain.Record) (edits []show.SeatEdit, err error) {
	change, changed := e.(*show.PlanChanged)
	if changed {
		edits = l.EditsOf(change.ChangeID)
	}
	if err := l.Apply(e); err != nil {
		return nil, err
	}
	h.current = l.Plan
	if changed {
		h.changes = append(slices.Clip(h.changes), planChange{r, edits, change.Sketch})
	} else if len(h.changes) == 0 {
		h.first = l.Plan
	}
	return edits, nil
}

func (h planHistory) at(version int) (*seating.Plan, error) {
	switch latest := len(h.changes) + 1; {
	case version < 1 || version > latest:
		return nil, domain.Refuse(domain.NotFound, "the plan has no version %d; its latest is %d", version, latest)
	case version == latest:
		return h.current, nil
	case version == 1:
		return h.first, nil
	}
	var edits []show.SeatEdit
	for _, change := range h.changes[:version-1] {
		edits = append(edits, change.edits...)
	}
	return show.EditedPlan(h.first, edits, h.changes[version-2].sketch)
}

// entriesOf tells of a seat's addition, and of each change to the seat itself.
func (h planHistory) entriesOf(seatID string) (entries []HistoryEntry, err error) {
	var was *seating.Seat
	if i, ok := h.first.Index(seatID); ok {
		was = &h.first.Seats[i]
	}
	for _, change := range h.changes {
		n := slices.IndexFunc(change.edits, func(edit show.SeatEdit) bool { return edit.ID == seatID })
		if n < 0 {
			continue
		}
		edit := &change.edits[n]
		words := changeInWords(was, edit, change.sketch)
		if was = &edit.Seat; words == "" {
			continue
		}
		entry, err := NewHistoryEntry(change.record, show.Move{Allocation: edit.Allocation})
		if err != nil {
			return nil, err
		}
		entry.Change = words
		entries = append(entries, entry)
	}
	return entries, nil
}

func changeInWords(was *seating.Seat, edit *show.SeatEdit, sketch bool) string {
	if was == nil {
		return "added as " + edit.Name() + ", in category " + edit.Category + " and the allocation " + string(edit.Allocation)
	}
	var words []string
	for _, aspect := range edit.DiffersFrom(was, sketch) {
		words = append(words, edit.Words(aspect, was))
	}
	return strings.Join(words, "; ")
}

// PlanAt returns one version of the show's plan.
func (m *SeatMap) PlanAt(version int) (*seating.Plan, error) {
	m.mu.RLock()
	plans := m.plans
	m.mu.RUnlock()
	return plans.at(version)
}
