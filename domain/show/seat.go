package show

import (
	"time"

	"onsale/domain/seating"
)

// Status is the state of a seat.
type Status uint8

// A seat is in exactly one of these states.
const (
	Available Status = iota
	Held
	Paying
	Sold
	Blocked
)

func (s Status) String() string {
	return [...]string{"available", "held", "paying", "sold", "blocked"}[s]
}

// InitialStatuses returns, in plan order, how the seats stand when the show is created.
func InitialStatuses(p *seating.Plan) []Status {
	statuses := make([]Status, len(p.Seats))
	for i := range p.Seats {
		if p.Seats[i].Blocked {
			statuses[i] = Blocked
		}
	}
	return statuses
}

// Move is what an event does to seats.
type Move struct {
	OrderSeats
	To    Status
	Until time.Time // when Held: the deadline
}

// Mover is an event that changes the status of seats. The fold, the seat map and
// the seat history all learn it from here, so they cannot disagree.
type Mover interface {
	Move() Move
}

func (e *SeatsHeld) Move() Move            { return Move{e.OrderSeats, Held, e.HeldUntil} }
func (e *PaymentFailed) Move() Move        { return Move{e.OrderSeats, Held, e.HeldUntil} }
func (e *PaymentStarted) Move() Move       { return Move{OrderSeats: e.OrderSeats, To: Paying} }
func (e *TicketsIssued) Move() Move        { return Move{OrderSeats: e.OrderSeats, To: Sold} }
func (e *HoldReleased) Move() Move         { return Move{OrderSeats: e.OrderSeats, To: Available} }
func (e *HoldExpired) Move() Move          { return Move{OrderSeats: e.OrderSeats, To: Available} }
func (e *HoldSuperseded) Move() Move       { return Move{OrderSeats: e.OrderSeats, To: Available} }
func (e *RefundOrdered) Move() Move        { return Move{OrderSeats: e.OrderSeats, To: Available} }
func (e *TicketsVoided) Move() Move        { return Move{OrderSeats: e.OrderSeats, To: Available} }
func (e *OrderCancelled) Move() Move       { return Move{OrderSeats: e.OrderSeats, To: Available} }
func (e *PaymentHeldForReview) Move() Move { return Move{OrderSeats: e.OrderSeats, To: Available} }
func (e *HoldExtended) Move() Move         { return Move{e.OrderSeats, Held, e.HeldUntil} }
func (e *SeatsBlocked) Move() Move {
	return Move{OrderSeats: OrderSeats{SeatIDs: e.SeatIDs}, To: Blocked}
}
func (e *SeatsUnblocked) Move() Move {
	return Move{OrderSeats: OrderSeats{SeatIDs: e.SeatIDs}, To: Available}
}
