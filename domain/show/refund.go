package show

import (
	"slices"
	"time"

	"onsale/domain"
	"onsale/domain/money"
	"onsale/domain/seating"
)

// RefundCause is why money goes back.
type RefundCause string

// The causes of a refund.
const (
	ByStaff       RefundCause = "staff"
	ByFan         RefundCause = "fan"            // the buyer asked, within the refund window
	InBulk        RefundCause = "bulk"           // staff refunded many orders at once
	Goodwill      RefundCause = "goodwill"       // staff gave an amount back, and the tickets stay
	LostSeats     RefundCause = "lost_seats"     // the money came after the order had lost its seats
	PaidTwice     RefundCause = "paid_twice"     // the order had a payment already
	CheaperSeats  RefundCause = "cheaper_seats"  // the difference, after a move
	ShowCancelled RefundCause = "show_cancelled" // the whole show is off
	AtProcessor   RefundCause = "at_processor"   // made in the processor's own dashboard
)

// RefundSeats voids a paid order's tickets, frees their seats, and owes the fan
// what they cost. For an order under review it owes the whole payment. The caller
// takes the refund to the processor, and brings the result back with Reconcile.
type RefundSeats struct {
	OrderID string
	SeatIDs []string // nil for every seat that still has a ticket
	KeepFee bool     // the tickets' fees, with the tax on them, are not paid back
	Key     domain.IdempotencyKey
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
	if _, done, err := s.usedKeys.Recall(c.Key); done || err != nil {
		return nil, err
	}
	var refund *RefundOrdered
	if order.Status == OrderNeedsReview && c.SeatIDs == nil {
		if c.KeepFee {
			return nil, domain.Refuse(domain.Invalid, "this payment bought no tickets, so there is no fee to keep")
		}
		refund = order.refundPayment(order.Attempt(order.Review.AttemptID), LostSeats)
		if order.Review.Reason == Mismatch {
			refund.Cause = ByStaff
		}
	} else {
		tickets, err := s.ticketsFor(order, c.SeatIDs)
		if err != nil {
			return nil, err
		}
		refund = order.refundTickets(tickets, ByStaff, c.KeepFee)
	}
	refund.IdempotencyKey = c.Key
	return s.complete(order, order.orderRefund(refund)), nil
}

// Answer returns the refund that this request made, now or earlier.
func (c RefundSeats) Answer(s *Show) Repayment { return s.repayment(c.OrderID, c.Key) }

func (s *Show) repayment(orderID string, key domain.IdempotencyKey) Repayment {
	order := s.findOrder(orderID)
	refund := &order.Refunds[len(order.Refunds)-1]
	if refund.PartOf != "" {
		refund = order.Refund(refund.PartOf)
	}
	if id, done, _ := s.usedKeys.Recall(key); done {
		refund = order.Refund(id)
	}
	return Repayment{Order: order.snapshot(), Refund: *refund}
}

// RefundGoodwill owes the fan an amount and voids nothing. Later refunds of tickets are less by that amount.
type RefundGoodwill struct {
	OrderID string
	Amount  int64
	Key     domain.IdempotencyKey
}

// Decide refuses more than is left of the payment that bought the tickets.
func (c RefundGoodwill) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	order, err := s.order(c.OrderID)
	if err != nil {
		return nil, err
	}
	if _, done, err := s.usedKeys.Recall(c.Key); done || err != nil {
		return nil, err
	}
	paid := order.ticketPayment()
	switch {
	case c.Amount <= 0:
		return nil, domain.Refuse(domain.Invalid, "amount is %d; it must be more than 0", c.Amount)
	case paid == nil:
		return nil, domain.Refuse(NotPaid, "this order is %s, so it has no tickets", order.Status.Words())
	case order.Balance(paid).Disputed > 0:
		return nil, errDisputed
	}
	refund := order.refundPayment(paid, Goodwill)
	if c.Amount > refund.Amount {
		return nil, domain.Refuse(OverBalance, "only %s of this payment is left to refund", money.Format(refund.Amount, paid.Currency))
	}
	refund.Amount, refund.IdempotencyKey = c.Amount, c.Key
	return s.complete(order, order.orderRefund(refund)), nil
}

// Answer returns the refund that this request made, now or earlier.
func (c RefundGoodwill) Answer(s *Show) Repayment { return s.repayment(c.OrderID, c.Key) }

// ticketsFor returns the order's live tickets for these seats, or all of them.
func (l *Listing) ticketsFor(order *Order, seatIDs []string) ([]Ticket, error) {
	live := order.LiveTickets()
	switch {
	case order.Status == OrderRefunded:
		return nil, domain.Refuse(AlreadyRefunded, "this order has been refunded in full already")
	case order.Status != OrderPaid:
		return nil, domain.Refuse(NotPaid, "this order is %s, so it has no tickets", order.Status.Words())
	case seatIDs == nil:
		return live, nil
	}
	seats, err := l.Plan.Indexes(seatIDs)
	if err != nil {
		return nil, err
	}
	tickets := make([]Ticket, len(seatIDs))
	for n, id := range seatIDs {
		forSeat := func(t Ticket) bool { return t.SeatID == id }
		switch ticket := find(live, forSeat); {
		case ticket != nil:
			tickets[n] = *ticket
		case slices.ContainsFunc(order.Tickets, forSeat):
			return nil, domain.Refuse(AlreadyRefunded, "the ticket for %s is void already", seating.Phrase(l.Plan.Seats[seats[n]].NameWith))
		default:
			return nil, domain.Refuse(seating.UnknownSeat, "%s is not part of this order", seating.Phrase(l.Plan.Seats[seats[n]].NameWith))
		}
	}
	return tickets, nil
}

// refundPayment returns a refund of all that is left of a payment. It voids no ticket.
func (o *Order) refundPayment(a *Attempt, cause RefundCause) *RefundOrdered {
	return &RefundOrdered{
		OrderSeats: OrderSeats{OrderID: o.ID, SeatIDs: []string{}}, TicketIDs: []string{}, FanID: o.FanID,
		RefundID: o.partID('r', len(o.Refunds)+1), AttemptID: a.ID, Amount: o.Balance(a).unclaimed(), Currency: a.Currency, Cause: cause,
		Closes: o.liveTickets() == 0 && (o.Review == nil || o.Review.AttemptID == a.ID),
	}
}

// refundTickets returns a refund of what the tickets cost, less whatever was already paid back as
// goodwill or at the processor. It never refunds the money that pays for the order's other tickets,
// or a fee that was kept.
func (o *Order) refundTickets(tickets []Ticket, cause RefundCause, keepFee bool) *RefundOrdered {
	refund := o.refundPayment(o.Attempt(tickets[0].AttemptID), cause)
	for _, t := range tickets {
		refund.SeatIDs, refund.TicketIDs = append(refund.SeatIDs, t.SeatID), append(refund.TicketIDs, t.ID)
		if keepFee {
			refund.FeeKept += t.feePart().Total
		}
	}
	refund.HolderIDs = o.otherHolders(tickets)
	due := totalPrice(tickets) - refund.FeeKept
	staying := o.earned().Total - due
	refund.Amount, refund.Closes = max(0, min(refund.Amount-staying, due)), len(tickets) == o.liveTickets()
	return refund
}

// refundDifference refunds what is left of a payment beyond staying, which is what the
// order's tickets earn from now on. It refunds no more than most.
func (o *Order) refundDifference(a *Attempt, staying, most int64) []domain.Event {
	refund := o.refundPayment(a, CheaperSeats)
	refund.Amount, refund.Closes = min(refund.Amount-staying, most), false
	if refund.Amount <= 0 {
		return nil
	}
	return o.orderRefund(refund)
}

// orderRefund returns the events that order a refund. A refund of zero is settled at once, and
// one that a dispute blocks is withheld.
func (o *Order) orderRefund(refund *RefundOrdered) []domain.Event {
	switch {
	case refund.Amount == 0:
		return events(refund, &RefundSettled{OrderID: refund.OrderID, RefundID: refund.RefundID})
	case len(o.Disputes) == 0:
		return events(refund)
	}
	w := o.newWorkingCopy(refund.AttemptID)
	w.record(refund)
	w.withholdRefunds()
	return w.decided
}
