package show

import (
	"fmt"
	"time"

	"onsale/domain"
)

// Show is the fold of a show's stream. One goroutine owns it.
type Show struct {
	Listing

	seats     []Status // in plan order
	stock     Stock
	orders    map[string]*Order
	fans      map[string]*fan
	deadlines deadlines
	retries   domain.Retries
	processor string // the one that this show's money goes through, once any has
}

// New returns the state of an empty stream.
func New() *Show {
	return &Show{orders: map[string]*Order{}, fans: map[string]*fan{}, retries: domain.Retries{}}
}

// Apply folds one event that happened at the given time. It decides nothing: an
// error means that the stream is corrupt.
func (s *Show) Apply(e domain.Event, at time.Time) error {
	if err := s.Listing.Apply(e); err != nil {
		return err
	}
	if mover, ok := e.(Mover); ok {
		move := mover.Move()
		if err := s.Locate(move.SeatIDs, func(i int) { s.setStatus(i, move.To) }); err != nil {
			return err
		}
	}
	switch e := e.(type) {
	case *Created:
		s.seats = s.Plan.InitialStatuses()
		for _, status := range s.seats {
			s.stock.Count(status, 1)
		}
		s.retries.Remember(e.Retry, "")
	case *Corrected:
		s.retries.Remember(e.Retry, "")
	case *SalesSuspended:
		s.retries.Remember(e.Retry, "")
	case *SalesResumed:
		s.retries.Remember(e.Retry, "")
	case *SeatsHeld:
		s.openOrder(e, at)
	case orderEvent:
		order := s.orders[e.order()]
		if order == nil {
			return fmt.Errorf("order %s was never made", e.order())
		}
		return s.applyToOrder(order, e, at)
	}
	return nil
}

// orderEvent is an event about an order that already exists.
type orderEvent interface {
	domain.Event
	order() string
}

func (e *OrderSeats) order() string       { return e.OrderID }
func (e *PaymentOpened) order() string    { return e.OrderID }
func (e *PaymentSucceeded) order() string { return e.OrderID }
func (e *RefundSettled) order() string    { return e.OrderID }

func (s *Show) setStatus(i int, to Status) {
	s.stock.Count(s.seats[i], -1)
	s.stock.Count(to, 1)
	s.seats[i] = to
}

func (s *Show) openOrder(e *SeatsHeld, at time.Time) {
	order := newOrder(e, at)
	s.orders[order.ID] = order
	f := s.fans[order.FanID]
	if f == nil {
		f = &fan{}
		s.fans[order.FanID] = f
	}
	f.unpaid = order
	s.deadlines.track(order)
}

func (s *Show) applyToOrder(order *Order, e orderEvent, at time.Time) error {
	if err := order.apply(e, at); err != nil {
		return err
	}
	s.deadlines.track(order)
	f := s.fans[order.FanID]
	switch e := e.(type) {
	case *HoldExpired:
		f.endUnpaid(order, order.lapsedAt())
	case *HoldReleased, *HoldSuperseded:
		f.endUnpaid(order, at)
	case *PaymentStarted:
		s.processor = e.Processor
		s.retries.Remember(e.Retry, e.AttemptID)
	case *TicketsIssued:
		if f.unpaid == order {
			f.unpaid = nil
		}
		f.tickets += len(e.TicketIDs)
	case *RefundOrdered:
		f.tickets -= len(e.TicketIDs)
		s.retries.Remember(e.Retry, e.RefundID)
	}
	return nil
}

// Due returns the next thing that has happened by itself at now, such as an
// expiry. The caller records events until there are none, before it decides any
// command, so that an expiry always precedes the seat's next owner.
func (s *Show) Due(now time.Time) []domain.Event {
	switch next := s.NextDue(); {
	case !next.IsZero() && !now.Before(next):
		return events(&HoldExpired{s.deadlines[0].seats()})
	case s.roomClosesItself():
		return events(&RoomClosed{SoldOut: true})
	}
	return nil
}

// NextDue is when Due next has something to say, or zero if it may never.
func (s *Show) NextDue() time.Time {
	if len(s.deadlines) == 0 {
		return time.Time{}
	}
	return s.deadlines[0].HeldUntil
}

func events(e ...domain.Event) []domain.Event { return e }
