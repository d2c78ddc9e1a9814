package show

import (
	"time"

	"onsale/domain"
)

// Preview is the command that says what a MoveSeats, an Attach or a refund would
// do to an order, and changes nothing.
type Preview struct {
	OrderID string
	Action  interface {
		Decide(*Show, time.Time) ([]domain.Event, error)
	}
}

// Outcome is what an action does to an order's seats and money.
type Outcome struct {
	Seats    []SeatChange
	Refund   int64  // What will be paid back.
	Withheld int64  // What is due too, but will not be paid because the payment is disputed.
	FeeKept  int64  // The fees that are not paid back, with the tax on them.
	Earlier  int64  // What is taken off the refund because it was paid back before, as goodwill is.
	Upgrade  bool   // The new seats cost more, and are given at no charge.
	Currency string // The payment's, which may not be the show's.
}

// SeatChange is a seat that an order gives up, and the one that takes its place.
type SeatChange struct {
	From  string
	To    string
	Paid  int64 // What the old seat cost.
	Price int64 // What the new seat will cost, or 0 if there is none.
}

// Decide refuses whatever the action would.
func (c Preview) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	_, err := c.Action.Decide(s, now)
	return nil, err
}

// Answer reads the outcome off the events that the action decides.
func (c Preview) Answer(s *Show) Outcome {
	order := s.findOrder(c.OrderID)
	outcome := Outcome{Seats: []SeatChange{}, Currency: order.Currency}
	decided, _ := c.Action.Decide(s, s.lastAt) // Decide has just succeeded, at this time or a later one
	for _, e := range decided {
		switch e := e.(type) {
		case *TicketsIssued:
			for n, t := range e.Tickets {
				old := order.Items[n]
				outcome.Seats = append(outcome.Seats, SeatChange{From: old.SeatID, To: t.SeatID, Paid: old.Total, Price: t.Total})
			}
		case *TicketsMoved:
			outcome.Upgrade = e.Upgrade
			for _, t := range e.Tickets {
				old := order.Ticket(t.Replaces)
				outcome.Seats = append(outcome.Seats, SeatChange{From: old.SeatID, To: t.SeatID, Paid: old.Total, Price: t.Total})
			}
		case *RefundOrdered:
			outcome.Refund, outcome.FeeKept, outcome.Currency = e.Amount, e.FeeKept, e.Currency
			for n, id := range e.TicketIDs {
				outcome.Seats = append(outcome.Seats, SeatChange{From: e.SeatIDs[n], Paid: order.Ticket(id).Total})
			}
		case *RefundWithheld:
			outcome.Refund, outcome.Withheld = outcome.Refund-e.Amount, outcome.Withheld+e.Amount
		}
	}
	if _, attaching := c.Action.(Attach); !attaching {
		due := -outcome.FeeKept
		for _, seat := range outcome.Seats {
			due += seat.Paid - seat.Price
		}
		outcome.Earlier = max(due-outcome.Refund-outcome.Withheld, 0)
	}
	return outcome
}
