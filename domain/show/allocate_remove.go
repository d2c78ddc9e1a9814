package show

import (
	"maps"
	"slices"
	"time"

	"onsale/domain"
)

// RemoveAllocation removes a named allocation that has no seats and is in no presale.
type RemoveAllocation struct {
	Name Allocation
}

// Decide counts a presale that has closed too, since its times may be changed.
func (c RemoveAllocation) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	switch {
	case s.Empty():
		return nil, ErrNoShow
	case !c.Name.Named():
		return nil, domain.Refuse(domain.Invalid, "every show has the allocation %q, so it cannot be removed", c.Name)
	case !s.Phases.Has(c.Name):
		return nil, domain.Refuse(domain.NotFound, "this show has no allocation %.80q; it may have been removed already", c.Name)
	}
	if n := s.seats.countIn(c.Name); n > 0 {
		return nil, domain.Refuse(AllocationInUse, "the allocation %q has %s; release it, or move its seats to another, first", c.Name, domain.SeatCount(n))
	}
	for _, p := range s.Phases.Presales {
		if slices.Contains(p.Allocations, c.Name) {
			return nil, domain.Refuse(AllocationInUse, "the presale %s lists the allocation %q; take it out of that presale first", p.ID, c.Name)
		}
	}
	phases := s.Phases
	phases.Allocations = maps.Clone(phases.Allocations)
	delete(phases.Allocations, c.Name)
	return events(&PhasesSet{Phases: phases}), nil
}

// Answer is empty.
func (RemoveAllocation) Answer(*Show) struct{} { return struct{}{} }
