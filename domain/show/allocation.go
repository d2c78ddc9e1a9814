package show

import (
	"cmp"
	"slices"

	"onsale/domain/seating"
)

// Allocation says whom a seat is for. Every seat is in exactly one, whatever its status, and
// stays in it while an order has the seat.
type Allocation string

// The allocations that every show has.
const (
	GeneralAllocation Allocation = "general" // on sale to everyone
	BlockedAllocation Allocation = "blocked" // on sale to nobody
)

// Named reports whether the operator has made the allocation.
func (a Allocation) Named() bool { return a != GeneralAllocation && a != BlockedAllocation }

// WhenFree is the status of a seat in this allocation that no order has.
func (a Allocation) WhenFree() Status {
	if a == GeneralAllocation {
		return Available
	}
	return Blocked
}

// SeatState is one seat's status and allocation.
type SeatState struct {
	Status     Status
	Allocation Allocation
}

// InitialState is a seat's state when its show is created.
func InitialState(seat *seating.Seat) SeatState {
	if seat.Blocked {
		return SeatState{Blocked, BlockedAllocation}
	}
	return SeatState{Available, GeneralAllocation}
}

// After returns the seat's state after a move. The fold, the seat map, the replay and the seat's
// history all call it, so they cannot disagree.
func (s SeatState) After(m Move) SeatState {
	s.Allocation = cmp.Or(m.Allocation, s.Allocation)
	if !m.KeepsStatus {
		s.Status = m.To
	}
	if !s.Status.Taken() {
		s.Status = s.Allocation.WhenFree()
	}
	return s
}

// Seats is the state of every seat of a plan, in two bytes each.
type Seats struct {
	statuses    []Status
	allocations []uint8 // indexes into names
	names       []Allocation
}

// NewSeats returns the seats as they stand when their show is created.
func NewSeats(p *seating.Plan) Seats {
	s := Seats{statuses: make([]Status, len(p.Seats)), allocations: make([]uint8, len(p.Seats)), names: []Allocation{GeneralAllocation, BlockedAllocation}}
	for i := range p.Seats {
		s.set(i, InitialState(&p.Seats[i]))
	}
	return s
}

func (s *Seats) clone() Seats {
	return Seats{slices.Clone(s.statuses), slices.Clone(s.allocations), slices.Clone(s.names)}
}

// Statuses returns the status of each seat in plan order. It is not a copy.
func (s Seats) Statuses() []Status { return s.statuses }

// Allocations is the allocation of each seat of a plan, at one moment.
type Allocations struct {
	indexes []uint8
	names   []Allocation
}

// Allocations returns a copy that no move changes.
func (s *Seats) Allocations() Allocations {
	return Allocations{slices.Clone(s.allocations), slices.Clone(s.names)}
}

// Of returns the allocation of the seat at i.
func (a Allocations) Of(i int) Allocation { return a.names[a.indexes[i]] }

// Slice returns those of the seats from first to before end.
func (a Allocations) Slice(first, end int) Allocations {
	return Allocations{a.indexes[first:end], a.names}
}

// AppendTo appends each seat's allocation to a list.
func (a Allocations) AppendTo(list []Allocation) []Allocation {
	for _, n := range a.indexes {
		list = append(list, a.names[n])
	}
	return list
}

// Restrict turns statuses into what the fans of a phase see, given the allocations that it sells. A
// free seat of those is available, and any seat of another is blocked. But on general sale, a blocked
// seat that a fan has still shows as theirs.
func (a Allocations) Restrict(statuses []Status, onOffer []Allocation, general bool) {
	var offered scope
	for n, name := range a.names {
		if slices.Contains(onOffer, name) {
			offered |= 1 << n
		}
	}
	for i, n := range a.indexes {
		switch {
		case offered>>n&1 == 0 && (!general || a.names[n].Named()):
			statuses[i] = Blocked
		case offered>>n&1 == 1 && !statuses[i].Taken():
			statuses[i] = Available
		}
	}
}

// scope has a bit for each of some allocations, by their indexes in Seats.names.
type scope uint64

const generalScope scope = 1

func (s *Seats) scopeOf(allocations ...Allocation) (of scope) {
	for _, a := range allocations {
		if n := slices.Index(s.names, a); n >= 0 {
			of |= 1 << n
		}
	}
	return of
}

func (s *Seats) isIn(i int, of scope) bool { return of>>s.allocations[i]&1 == 1 }

func (s *Seats) countIn(a Allocation) (seats int) {
	of := s.scopeOf(a)
	for i := range s.allocations {
		if s.isIn(i, of) {
			seats++
		}
	}
	return seats
}

// At returns the state of the seat at i.
func (s *Seats) At(i int) SeatState { return SeatState{s.statuses[i], s.names[s.allocations[i]]} }

// Move changes the seat at i.
func (s *Seats) Move(i int, m Move) { s.set(i, s.At(i).After(m)) }

func (s *Seats) set(i int, to SeatState) {
	n := slices.Index(s.names, to.Allocation)
	if n < 0 {
		n = s.addName(to.Allocation)
	}
	s.statuses[i], s.allocations[i] = to.Status, uint8(n)
}

// addName gives an allocation an index. The names of removed allocations stay in the list until it
// is full, and then a new name takes the place of one that has no seats.
func (s *Seats) addName(a Allocation) int {
	if len(s.names) == 2+MaxAllocations {
		if n := slices.IndexFunc(s.names, func(old Allocation) bool { return old.Named() && s.countIn(old) == 0 }); n >= 0 {
			s.names[n] = a
			return n
		}
	}
	s.names = append(s.names, a)
	return len(s.names) - 1
}
