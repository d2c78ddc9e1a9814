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
	s := Seats{statuses: make([]Status, len(p.Seats)), allocations: make([]uint8, len(p.Seats))}
	for i := range p.Seats {
		s.set(i, InitialState(&p.Seats[i]))
	}
	return s
}

// Statuses returns the status of each seat in plan order. It is not a copy.
func (s Seats) Statuses() []Status { return s.statuses }

// At returns the state of the seat at i.
func (s *Seats) At(i int) SeatState { return SeatState{s.statuses[i], s.names[s.allocations[i]]} }

// Move changes the seat at i.
func (s *Seats) Move(i int, m Move) { s.set(i, s.At(i).After(m)) }

func (s *Seats) set(i int, to SeatState) {
	n := slices.Index(s.names, to.Allocation)
	if n < 0 {
		n, s.names = len(s.names), append(s.names, to.Allocation)
	}
	s.statuses[i], s.allocations[i] = to.Status, uint8(n)
}
