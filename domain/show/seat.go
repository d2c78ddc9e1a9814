package show

import (
	"slices"
	"time"
)

// Status is the state of a seat.
type Status uint8

// A seat is in exactly one of these states.
const (
	Available Status = iota
	Held
	Paying
	Sold
	Blocked // free, and in another allocation than the general one
)

var statusNames = []string{"available", "held", "paying", "sold", "blocked"}

func (s Status) String() string { return statusNames[s] }

// StatusNamed is the inverse of String.
func StatusNamed(name string) Status { return Status(max(slices.Index(statusNames, name), 0)) }

// Taken reports whether an order has the seat.
func (s Status) Taken() bool { return s != Available && s != Blocked }

// Move is what an event does to seats.
type Move struct {
	OrderSeats
	// To is the seats' new status. Available gives them back to their allocation.
	To Status
	// KeepsStatus is set by an event with no order. Taken seats then keep their status, and To
	// applies only to free seats.
	KeepsStatus bool
	Until       time.Time // when Held: the deadline
	// Allocation is where the seats are from now on, or empty if they stay where they are.
	Allocation Allocation
}

// Mover is an event that changes the status or the allocation of seats.
type Mover interface {
	Move() Move
}

func (e *PaymentFailed) Move() Move {
	return Move{OrderSeats: e.OrderSeats, To: Held, Until: e.HeldUntil}
}
func (e *PaymentStarted) Move() Move       { return Move{OrderSeats: e.OrderSeats, To: Paying} }
func (e *TicketsIssued) Move() Move        { return Move{OrderSeats: e.OrderSeats, To: Sold} }
func (e *HoldReleased) Move() Move         { return Move{OrderSeats: e.OrderSeats, To: Available} }
func (e *HoldExpired) Move() Move          { return Move{OrderSeats: e.OrderSeats, To: Available} }
func (e *HoldSuperseded) Move() Move       { return Move{OrderSeats: e.OrderSeats, To: Available} }
func (e *RefundOrdered) Move() Move        { return Move{OrderSeats: e.OrderSeats, To: Available} }
func (e *TicketsVoided) Move() Move        { return Move{OrderSeats: e.OrderSeats, To: Available} }
func (e *HoldCancelled) Move() Move        { return Move{OrderSeats: e.OrderSeats, To: Available} }
func (e *PaymentHeldForReview) Move() Move { return Move{OrderSeats: e.OrderSeats, To: Available} }
func (e *HoldExtended) Move() Move {
	return Move{OrderSeats: e.OrderSeats, To: Held, Until: e.HeldUntil}
}
func (e *TicketTypesChosen) Move() Move {
	return Move{OrderSeats: e.OrderSeats, To: Held, Until: e.HeldUntil}
}
func (e *SeatsHeld) Move() Move {
	return Move{OrderSeats: e.OrderSeats, To: Held, Until: e.HeldUntil}
}
func (e *SeatsAllocated) Move() Move {
	return Move{OrderSeats: OrderSeats{SeatIDs: e.SeatIDs}, To: e.Allocation.WhenFree(), KeepsStatus: true, Allocation: e.Allocation}
}
