package show

import (
	"fmt"
	"slices"

	"onsale/domain/seating"
)

// EditsOf returns the stored edits of a change that the listing has yet to apply.
func (l *Listing) EditsOf(changeID string) (edits []SeatEdit) {
	for _, part := range l.editParts {
		if part.ChangeID == changeID {
			edits = append(edits, part.Seats...)
		}
	}
	return edits
}

// EditedPlan applies the edits of one change, or of several in their order.
func EditedPlan(p *seating.Plan, edits []SeatEdit, sketch bool) (*seating.Plan, error) {
	plain := make([]seating.Edit, len(edits))
	for n := range edits {
		plain[n] = edits[n].Edit
	}
	return p.Edited(plain, sketch)
}

func (l *Listing) applyPlanChange(e *PlanChanged) error {
	edits := l.EditsOf(e.ChangeID)
	if l.Empty() || e.PlanVersion != l.PlanVersion+1 || len(edits) != e.Edits {
		return fmt.Errorf("version %d of the plan follows version %d, with %d of its %d edits stored", e.PlanVersion, l.PlanVersion, len(edits), e.Edits)
	}
	for _, edit := range edits {
		if _, known := l.Plan.Index(edit.ID); known != (edit.Allocation == "") || !known && !l.Phases.Has(edit.Allocation) {
			return fmt.Errorf("seat %s cannot start out in the allocation %q", edit.ID, edit.Allocation)
		}
	}
	plan, err := EditedPlan(l.Plan, edits, e.Sketch)
	if err != nil {
		return fmt.Errorf("the changed plan is broken: %s", err.Error()) // not wrapped, so that it is a fault and not a refusal
	}
	l.Plan, l.PlanVersion, l.editParts = plan, e.PlanVersion, nil
	return nil
}

// Carried returns the seats in the order of another version of their plan. Those that the edits
// add are free, in their allocations. s itself is left alone.
func (s Seats) Carried(from, to *seating.Plan, edits []SeatEdit) Seats {
	carried := Seats{seating.Carry(s.statuses, from, to), seating.Carry(s.allocations, from, to), slices.Clone(s.names)}
	for n := range edits {
		if a := edits[n].Allocation; a != "" {
			i, _ := to.Index(edits[n].ID) // the listing's fold has checked it
			carried.set(i, SeatState{a.WhenFree(), a})
		}
	}
	return carried
}

// changePlan brings along everything that keeps seats or categories by their index.
func (s *Show) changePlan(e *PlanChanged) error {
	was, edits := s.Plan, s.EditsOf(e.ChangeID)
	if err := s.Listing.Apply(e); err != nil {
		return err
	}
	s.seats, s.planChanges = s.seats.Carried(was, s.Plan, edits), append(s.planChanges, e)
	s.recount()
	s.noteCategoriesLeft(was, edits)
	if kinds := s.waitlist.kinds; kinds != nil {
		s.waitlist.kinds = make(map[criteria]*kind, len(kinds))
		for _, k := range kinds {
			k.criteria = s.criteriaOf(k.Party)
			s.waitlist.kinds[k.criteria] = k
		}
	}
	return nil
}
