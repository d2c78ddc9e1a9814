package show

import (
	"fmt"
	"maps"
	"slices"

	"onsale/domain"
	"onsale/domain/seating"
)

// inventory is the part of a show's state that is about seats and not who has them.
type inventory struct {
	seats           Seats
	stocks          [2 + MaxAllocations]Stock // by allocation, as Seats.names lists them
	freeWheelchairs int                       // in the general allocation
}

func (s *Show) status(i int) Status { return s.seats.statuses[i] }

func (s *Show) applyToSeats(e domain.Event) error {
	switch e := e.(type) {
	case *Created:
		s.seats = NewSeats(s.Plan)
		s.recount()
	case *AccessibleSeatsReleased:
		s.recount()
	case *Corrected:
		s.cache.finders = slices.DeleteFunc(s.cache.finders, func(f scopedFinder) bool { return f.Stage() != s.Stage() })
	case Mover:
		move := e.Move()
		if move.Allocation != "" && !s.Phases.Has(move.Allocation) {
			return fmt.Errorf("the allocation %s was never made", move.Allocation)
		}
		return s.Locate(move.SeatIDs, func(i int) { s.moveSeat(i, move) })
	}
	return nil
}

func (s *Show) recount() {
	s.inventory, s.cache.finders = inventory{seats: s.seats}, nil
	for i := range s.Plan.Seats {
		s.count(i, 1)
	}
}

func (s *Show) count(i, n int) {
	status := s.status(i)
	if !status.Taken() {
		status = Available // in its own allocation
	}
	if s.OnGeneralSale(i) {
		s.stocks[s.seats.allocations[i]].Count(status, n)
	}
	if s.status(i) == Available && s.Plan.Seats[i].Access == seating.Wheelchair {
		s.freeWheelchairs += n
	}
}

// stock counts the seats of some allocations, but for accessible ones that have not been released.
func (s *Show) stock(of scope) (sum Stock) {
	for n := range s.seats.names {
		if of>>n&1 == 1 {
			sum = Stock{sum.Free + s.stocks[n].Free, sum.Held + s.stocks[n].Held, sum.Sold + s.stocks[n].Sold}
		}
	}
	return sum
}

func (s *Show) moveSeat(i int, move Move) {
	s.count(i, -1)
	s.seats.Move(i, move)
	s.count(i, 1)
	for _, f := range s.cache.finders {
		f.Set(i, s.isOpen(i, f.scope))
	}
}

// isOpen reports whether a search in some allocations may pick the seat at i for a fan with no access needs.
func (s *Show) isOpen(i int, of scope) bool {
	return !s.status(i).Taken() && s.seats.isIn(i, of) && s.OnGeneralSale(i)
}

// scopedFinder searches the seats of some allocations.
type scopedFinder struct {
	*seating.Finder
	scope scope
}

// maxFinders is one for each phase, and a few for staff.
const maxFinders = MaxPresales + 4

func (s *Show) finder(of scope) *seating.Finder {
	for _, f := range s.cache.finders {
		if f.scope == of {
			return f.Finder
		}
	}
	f := seating.NewFinder(s.Plan, s.Stage(), func(i int) bool { return s.isOpen(i, of) })
	if len(s.cache.finders) == maxFinders {
		s.cache.finders = slices.Delete(s.cache.finders, 0, 1)
	}
	s.cache.finders = append(s.cache.finders, scopedFinder{f, of})
	return f
}

// AllocationCount is how the seats of one allocation stand.
type AllocationCount struct {
	Name Allocation
	AllocationTerms
	Stock // Free counts the seats that no order has
}

// ReadAllocations is the command that counts a show's seats by allocation.
type ReadAllocations struct{ ReadListing }

// Answer lists the general and the blocked ones, and then the rest by name.
func (ReadAllocations) Answer(s *Show) []AllocationCount {
	stocks := make([]Stock, len(s.seats.names))
	for i, status := range s.seats.statuses {
		if !status.Taken() {
			status = Available
		}
		stocks[s.seats.allocations[i]].Count(status, 1)
	}
	var counts []AllocationCount
	for _, name := range append([]Allocation{GeneralAllocation, BlockedAllocation}, slices.Sorted(maps.Keys(s.Phases.Allocations))...) {
		count := AllocationCount{Name: name, AllocationTerms: s.Phases.Allocations[name]}
		if n := slices.Index(s.seats.names, name); n >= 0 {
			count.Stock = stocks[n]
		}
		counts = append(counts, count)
	}
	return counts
}
