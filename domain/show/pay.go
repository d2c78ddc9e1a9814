package show

import (
	"time"

	"onsale/domain"
)

// MaxAttempts bounds the tries at paying for one order, against card testing.
const MaxAttempts = 20

// Pay records an attempt to pay. The caller then takes it to the processor, and
// brings the result back with Settle.
type Pay struct {
	OrderID   string
	Processor string
	Test      bool
	Method    string
	Retry     domain.Retry
}

// Payment is an order and the attempt that a request to pay stands for.
type Payment struct {
	Order   Order
	Attempt Attempt
}

// Decide starts no second attempt beside an open one, for a paid order, or for a
// key that it has seen. An order that costs nothing gets its tickets at once.
func (c Pay) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	order, err := s.order(c.OrderID)
	if err != nil {
		return nil, err
	}
	switch {
	case order.Status == OrderPaid:
		return nil, nil
	case order.Status == OrderRefunded:
		return nil, domain.Refuse(AlreadyRefunded, "this order has been refunded; choose seats again")
	case order.Status == OrderExpired, order.Status == OrderHeld && !now.Before(order.HeldUntil):
		return nil, ErrHoldExpired
	case !order.Unpaid():
		return nil, domain.Refuse(HoldEnded, "this order was %s and holds no seats; choose seats again", order.Status)
	}
	if _, done, err := s.retries.Recall(c.Retry); done || err != nil || order.Status == OrderPaying {
		return nil, err
	}
	if len(order.Attempts) >= MaxAttempts {
		return nil, domain.Refuse(AttemptLimit, "this order has had %d attempts to pay, which is the limit", MaxAttempts)
	}
	if s.processor != "" && s.processor != c.Processor {
		return nil, domain.Refuse(OtherProcessor, "this show takes payments through %s, but the server is set to %s", s.processor, c.Processor)
	}
	started := &PaymentStarted{
		OrderSeats: order.seats(), AttemptID: order.partID('p', len(order.Attempts)+1),
		Amount: order.Amount, Currency: order.Currency, Processor: c.Processor, Test: c.Test, Method: c.Method,
		PayUntil: order.HeldUntil.Add(time.Duration(s.Settings.PaymentSeconds) * time.Second), Retry: c.Retry,
	}
	if order.Amount > 0 {
		return events(started), nil
	}
	settled := &PaymentSucceeded{OrderID: order.ID, AttemptID: started.AttemptID, Currency: order.Currency}
	return events(started, settled, order.issueTickets(started.AttemptID, c.Test)), nil
}

// ErrHoldExpired refuses payment for an order whose deadline has passed.
var ErrHoldExpired = domain.Refuse(Expired, "the hold has expired and nothing was charged; choose seats again")

// Answer returns the attempt that this request's key started, or else the latest.
func (c Pay) Answer(s *Show) Payment {
	order := s.orders[c.OrderID]
	attempt := &order.Attempts[len(order.Attempts)-1]
	if id, done, _ := s.retries.Recall(c.Retry); done {
		attempt = order.Attempt(id)
	}
	return Payment{Order: order.snapshot(), Attempt: *attempt}
}

// Settle applies what the processor says about an attempt. Reports may come any
// number of times and in any order.
type Settle struct {
	AttemptID string
	State     AttemptState
	Reference string
}

// Decide turns money into tickets while the order has its seats, and into a
// refund when it has lost them or is paid already. Seats are never taken back.
func (c Settle) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	order, err := s.order(OrderOf(c.AttemptID))
	if err != nil {
		return nil, err
	}
	attempt := order.Attempt(c.AttemptID)
	switch {
	case attempt == nil:
		return nil, domain.Refuse(domain.NotFound, "the order has no such attempt to pay")
	case c.State == Succeeded && attempt.State != Succeeded:
		return order.takeMoney(attempt, c.Reference), nil
	case attempt.State != Open:
		return nil, nil
	case c.State == Declined, c.State == Abandoned:
		failed := &PaymentFailed{OrderSeats: order.seats(), AttemptID: attempt.ID, Reason: c.State, HeldUntil: order.HeldUntil}
		if order.Status != OrderPaying {
			failed.SeatIDs = []string{}
		}
		return events(failed), nil
	case c.Reference != "" && attempt.Reference == "":
		return events(&PaymentOpened{OrderID: order.ID, AttemptID: attempt.ID, Reference: c.Reference}), nil
	}
	return nil, nil
}

// Answer returns the order and the attempt.
func (c Settle) Answer(s *Show) Payment {
	order := s.orders[OrderOf(c.AttemptID)]
	return Payment{Order: order.snapshot(), Attempt: *order.Attempt(c.AttemptID)}
}

func (o *Order) takeMoney(a *Attempt, reference string) []domain.Event {
	settled := &PaymentSucceeded{OrderID: o.ID, AttemptID: a.ID, Amount: a.Amount, Currency: a.Currency, Reference: reference}
	if o.Unpaid() {
		return events(settled, o.issueTickets(a.ID, a.Test))
	}
	refund := o.newRefund(a.ID)
	refund.Amount = a.Amount
	return events(settled, refund)
}

func (o *Order) issueTickets(attemptID string, test bool) *TicketsIssued {
	e := &TicketsIssued{OrderSeats: o.seats(), AttemptID: attemptID, FanID: o.FanID, Prices: o.Prices, Test: test}
	for n := range o.SeatIDs {
		e.TicketIDs = append(e.TicketIDs, o.partID('t', len(o.Tickets)+n+1))
	}
	return e
}
