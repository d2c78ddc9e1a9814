package show

import (
	"slices"
	"time"

	"onsale/domain"
)

// RefundSeats voids a paid order's tickets, frees their seats, and owes the fan
// what they cost. The caller takes the refund to the processor, and brings the
// result back with SettleRefund.
type RefundSeats struct {
	OrderID string
	SeatIDs []string // nil for every seat that still has a ticket
	Retry   domain.Retry
}

// Repayment is an order and one of its refunds.
type Repayment struct {
	Order  Order
	Refund Refund
}

// Decide refunds all of the named seats or none.
func (c RefundSeats) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	order, err := s.order(c.OrderID)
	if err != nil {
		return nil, err
	}
	if _, done, err := s.retries.Recall(c.Retry); done || err != nil {
		return nil, err
	}
	tickets, err := s.ticketsFor(order, c.SeatIDs)
	if err != nil {
		return nil, err
	}
	refund := order.newRefund(tickets[0].AttemptID)
	refund.Retry = c.Retry
	for _, t := range tickets {
		refund.SeatIDs = append(refund.SeatIDs, t.SeatID)
		refund.TicketIDs = append(refund.TicketIDs, t.ID)
		refund.Amount += t.Price
	}
	if refund.Amount == 0 {
		return events(refund, &RefundSettled{OrderID: order.ID, RefundID: refund.RefundID}), nil
	}
	return events(refund), nil
}

// Answer returns the refund that this request made, now or earlier.
func (c RefundSeats) Answer(s *Show) Repayment {
	order := s.orders[c.OrderID]
	refund := &order.Refunds[len(order.Refunds)-1]
	if id, done, _ := s.retries.Recall(c.Retry); done {
		refund = order.Refund(id)
	}
	return Repayment{Order: order.snapshot(), Refund: *refund}
}

// ticketsFor returns the order's live tickets for these seats, or all of them.
func (s *Show) ticketsFor(order *Order, seatIDs []string) ([]Ticket, error) {
	live := order.LiveTickets()
	switch {
	case order.Status == OrderRefunded:
		return nil, domain.Refuse(AlreadyRefunded, "this order has been refunded in full already")
	case order.Status != OrderPaid:
		return nil, domain.Refuse(NotPaid, "this order is %s, so it has no tickets", order.Status)
	case seatIDs == nil:
		return live, nil
	}
	if _, err := s.Plan.Indexes(seatIDs); err != nil {
		return nil, err
	}
	tickets := make([]Ticket, len(seatIDs))
	for n, id := range seatIDs {
		forSeat := func(t Ticket) bool { return t.SeatID == id }
		switch ticket := find(live, forSeat); {
		case ticket != nil:
			tickets[n] = *ticket
		case slices.ContainsFunc(order.Tickets, forSeat):
			return nil, domain.Refuse(AlreadyRefunded, "the ticket for seat %q is void already", id)
		default:
			return nil, domain.Refuse(UnknownSeat, "seat %q is not part of this order", id)
		}
	}
	return tickets, nil
}

func (o *Order) newRefund(attemptID string) *RefundOrdered {
	return &RefundOrdered{
		OrderSeats: OrderSeats{OrderID: o.ID, SeatIDs: []string{}}, TicketIDs: []string{},
		RefundID: o.partID('r', len(o.Refunds)+1), AttemptID: attemptID, Currency: o.Currency,
	}
}

// SettleRefund records that the processor has paid a refund.
type SettleRefund struct {
	RefundID  string
	Reference string
}

// Decide records it once.
func (c SettleRefund) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	order, err := s.order(OrderOf(c.RefundID))
	if err != nil {
		return nil, err
	}
	switch refund := order.Refund(c.RefundID); {
	case refund == nil:
		return nil, domain.Refuse(domain.NotFound, "the order has no such refund")
	case refund.Settled:
		return nil, nil
	default:
		return events(&RefundSettled{OrderID: order.ID, RefundID: refund.ID, Amount: refund.Amount, Reference: c.Reference}), nil
	}
}

// Answer returns the order and the refund.
func (c SettleRefund) Answer(s *Show) Repayment {
	order := s.orders[OrderOf(c.RefundID)]
	return Repayment{Order: order.snapshot(), Refund: *order.Refund(c.RefundID)}
}
