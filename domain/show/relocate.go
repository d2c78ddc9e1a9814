package show

import (
	"slices"
	"time"

	"onsale/domain"
)

// Relocate is one move of a ClearingPlan. It does exactly what was planned, or is refused.
type Relocate struct {
	OrderID  string
	From, To []string     // they share no seat
	Into     []Allocation // that To must be in; empty for the general one
	Upgrade  bool
	Refund   int64 // the difference that is due
}

// Decide has nothing to do if the order has made this move, so it needs no key to be repeated safely.
func (c Relocate) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	order, err := s.order(c.OrderID)
	if err != nil {
		return nil, err
	}
	has := itemsOf(order.LiveTickets()).SeatIDs()
	if len(c.To) > 0 && len(except(c.To, has)) == 0 && len(except(c.From, has)) == len(c.From) {
		return nil, nil
	}
	decided, err := MoveSeats{OrderID: c.OrderID, From: c.From, To: c.To, Upgrade: c.Upgrade}.Decide(s, now)
	if err != nil {
		return nil, err
	}
	var refund int64
	for _, e := range decided {
		switch e := e.(type) {
		case *RefundOrdered:
			refund += e.Amount
		case *TicketsMoved:
			e.InBulk = true
			for _, i := range s.seatsOf(e.items()) {
				if a := s.seats.At(i).Allocation; !slices.Contains(ClearingTerms{Into: c.Into}.sources(), a) {
					return nil, domain.Refuse(NotAsPreviewed, "%s is now in the allocation %q; preview again", s.Plan.Seats[i].Name(), a)
				}
			}
		}
	}
	if refund != c.Refund {
		return nil, domain.Refuse(NotAsPreviewed, "this move would now refund %d, and not %d; preview again", refund, c.Refund)
	}
	return decided, nil
}

// Answer is empty.
func (Relocate) Answer(*Show) struct{} { return struct{}{} }

// DueFirst returns what is overdue for the order.
func (c Relocate) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(c.OrderID), now)
}

// CancelHold cancels an order only while it is held. One that is being paid for is left to finish.
type CancelHold struct{ CancelOrder }

// Decide has nothing to do for an order that is not held.
func (c CancelHold) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	if order, err := s.order(c.OrderID); err != nil || order.Status != OrderHeld {
		return nil, err
	}
	return c.CancelOrder.Decide(s, now)
}
