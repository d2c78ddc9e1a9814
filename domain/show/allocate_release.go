package show

import (
	"time"

	"onsale/domain"
)

// ReleaseAllocation is one step in giving all of a named allocation's seats to the general one. The
// caller repeats it until it answers zero.
type ReleaseAllocation struct {
	Name Allocation
}

// Decide moves as many seats as fit an append. It leaves the allocation's time for release as it is.
func (c ReleaseAllocation) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	switch {
	case s.Empty():
		return nil, ErrNoShow
	case !c.Name.Named():
		return nil, domain.Refuse(domain.Invalid, "only a named allocation is released; put blocked seats on sale by unblocking them")
	case !s.Phases.Has(c.Name):
		return nil, domain.Refuse(domain.NotFound, "this show has no allocation %.80q", c.Name)
	}
	if err := s.checkNothingDue(now); err != nil {
		return nil, err
	}
	return s.releaseSome(c.Name), nil
}

// Answer counts the seats that are still in the allocation.
func (c ReleaseAllocation) Answer(s *Show) (left int) { return s.seats.countIn(c.Name) }

// release returns the next step of a release whose time has come. The last step clears that time.
func (s *Show) release(a Allocation) []domain.Event {
	if step := s.releaseSome(a); step != nil {
		return step
	}
	terms := s.Phases.Allocations[a]
	terms.ReleaseAt, terms.ReleasedAt = time.Time{}, terms.ReleaseAt
	return events(&PhasesSet{Phases: s.Phases.withTerms(a, terms)})
}

// releaseSome returns nil if the allocation has no seats.
func (s *Show) releaseSome(a Allocation) []domain.Event {
	var seats []int
	of, size := s.seats.scopeOf(a), 0
	for i := 0; i < len(s.Plan.Seats) && size < partBytes/2; i++ {
		if s.seats.isIn(i, of) {
			seats, size = append(seats, i), size+len(s.Plan.Seats[i].ID)+len(`"",`)
		}
	}
	if seats == nil {
		return nil
	}
	return s.allocate(seats, GeneralAllocation, domain.IdempotencyKey{})
}
