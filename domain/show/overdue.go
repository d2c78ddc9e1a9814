package show

import (
	"time"

	"onsale/domain"
)

// overdue returns the events that are due for one order, which may be nil. While the writer
// works through a backlog, it records these first for a command about that order. So nobody can
// pay for, extend or see a hold that has expired or whose show is cancelled.
func (s *Show) overdue(o *Order, now time.Time) []domain.Event {
	switch {
	case o == nil:
		return nil
	case o.Status == OrderHeld && !now.Before(o.HeldUntil):
		return events(&HoldExpired{o.seats()})
	case s.Cancelled:
		return s.complete(o, o.windUp())
	}
	return nil
}

// checkNoneLapsed defers a command that moves every deadline, which would otherwise
// bring back holds whose expiry is still to be recorded.
func (s *Show) checkNoneLapsed(now time.Time) error {
	if len(s.deadlines) > 0 && !now.Before(s.deadlines[0].HeldUntil) {
		return domain.ErrAfterDue
	}
	return nil
}

// DueFirst returns what is overdue for the order.
func (c ReadOrder) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(c.OrderID), now)
}

// DueFirst returns what is overdue for the order.
func (c Pay) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(c.OrderID), now)
}

// DueFirst returns what is overdue for the order.
func (c Extend) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(c.OrderID), now)
}

// DueFirst returns what is overdue for the order.
func (c Release) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(c.OrderID), now)
}

// DueFirst returns what is overdue for the order.
func (c CancelOrder) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(c.OrderID), now)
}

// DueFirst returns what is overdue for the order.
func (c RefundSeats) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(c.OrderID), now)
}

// DueFirst returns what is overdue for the order.
func (c Reissue) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(c.OrderID), now)
}

// DueFirst returns what is overdue for the order.
func (c MoveSeats) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(c.OrderID), now)
}

// DueFirst returns what is overdue for the order.
func (c Attach) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(c.OrderID), now)
}

// DueFirst returns what is overdue for the attempt's order.
func (c Settle) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(OrderOf(c.AttemptID)), now)
}

// DueFirst returns what is overdue for the fan's unpaid order.
func (c Hold) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.fan(c.FanID).unpaid, now)
}

// DueFirst returns what is overdue for the fan's unpaid order.
func (c ReadUnpaidOrder) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.fan(c.FanID).unpaid, now)
}

// DueFirst returns what is overdue for the fan's unpaid order.
func (c JoinWaitlist) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.fan(c.FanID).unpaid, now)
}

// DueFirst returns what is overdue for the fan's unpaid order.
func (c ReadWaiting) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.fan(c.FanID).unpaid, now)
}

// DueFirst returns what is overdue for the fan's unpaid order.
func (c LeaveWaitlist) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.fan(c.FanID).unpaid, now)
}
