package show

import (
	"slices"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

// RefundOwn is a buyer refunding tickets of their own order, fees included, while the refund
// window is open. The caller takes the refund to the processor.
type RefundOwn struct {
	OrderID string
	SeatIDs []string // nil for every ticket that the buyer can refund
	Used    []string // the ids of the order's tickets that have admitted someone
	// Barred has the ids of the tickets that the door will not admit, provided that they are voided before VoidBy.
	Barred []string
	VoidBy time.Time
	Key    domain.IdempotencyKey
}

// Decide refunds all of the named seats or none.
func (c RefundOwn) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	order, err := s.order(c.OrderID)
	if err != nil {
		return nil, err
	}
	if _, done, err := s.usedKeys.Recall(c.Key); done || err != nil {
		return nil, err
	}
	tickets, err := s.Returnable(order, c.SeatIDs, c.Used, now)
	if err != nil {
		return nil, err
	}
	if !now.Before(c.VoidBy) || slices.ContainsFunc(tickets, func(t Ticket) bool { return !slices.Contains(c.Barred, t.ID) }) {
		return nil, domain.Refuse(domain.Unavailable, "the order changed or the door's answer grew old, so nothing was refunded; try again")
	}
	refund := order.refundTickets(tickets, ByFan, false)
	refund.IdempotencyKey = c.Key
	return s.complete(order, order.orderRefund(refund)), nil
}

// Answer returns the refund that this request made, now or earlier.
func (c RefundOwn) Answer(s *Show) Repayment { return s.repayment(c.OrderID, c.Key) }

// DueFirst returns what is overdue for the order.
func (c RefundOwn) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(c.OrderID), now)
}

// Returnable returns the tickets for these seats, or with nil all that the order's buyer can refund now.
// It returns at least one, or refuses.
func (l *Listing) Returnable(o *Order, seatIDs, usedIDs []string, now time.Time) ([]Ticket, error) {
	if err := l.CheckRefundsOpen(now); err != nil {
		return nil, err
	}
	tickets, err := l.ticketsFor(o, seatIDs)
	switch {
	case err != nil:
		return nil, err
	case o.Origin == Complimentary:
		return nil, domain.Refuse(NotRefundable, "complimentary tickets cost nothing, so there is nothing to refund")
	case o.Balance(o.ticketPayment()).Disputed > 0:
		return nil, domain.Refuse(NotRefundable, "you have disputed this payment with your bank, so it cannot be refunded here; contact the box office")
	}
	tickets, err = l.keepOnly(tickets, seatIDs, func(t Ticket) bool { return t.HolderID == o.FanID }, func(seat seating.Phrase) error {
		return domain.Refuse(GivenAway, "the ticket for %s has been transferred to another fan", seat)
	})
	if err != nil {
		return nil, err
	}
	return l.keepOnly(tickets, seatIDs, func(t Ticket) bool { return !slices.Contains(usedIDs, t.ID) }, func(seat seating.Phrase) error {
		return domain.Refuse(TicketUsed, "the ticket for %s has been used", seat)
	})
}

// keepOnly returns the tickets that pass a test. It refuses if none does, or if one fails whose seat was asked for.
func (l *Listing) keepOnly(tickets []Ticket, asked []string, passes func(Ticket) bool, refuse func(seat seating.Phrase) error) ([]Ticket, error) {
	fails := func(t Ticket) bool { return !passes(t) }
	kept := slices.DeleteFunc(slices.Clone(tickets), fails)
	if failed := find(tickets, fails); failed != nil && (asked != nil || len(kept) == 0) {
		plan, seatIDs := l.Plan, []string{failed.SeatID}
		return nil, refuse(func(nouns seating.Nouns) string { return plan.NameSeatsWith(nouns, seatIDs) })
	}
	return kept, nil
}

// RefundFor is what a refund of some live tickets, with their fees, comes to.
func (o *Order) RefundFor(tickets []Ticket) int64 {
	return o.refundTickets(tickets, ByFan, false).Amount
}
