package show

import (
	"slices"
	"time"

	"onsale/domain"
)

// MoveSeats gives a paid order other seats, and refunds what they cost less.
type MoveSeats struct {
	OrderID  string
	From, To []string              // each in any order
	Key      domain.IdempotencyKey `json:"Retry"` // the key digests this struct, and that name is released
}

// Decide moves all of the seats or none, at the prices that reprice gives. A seat that is named on both
// sides keeps its ticket.
func (c MoveSeats) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	order, old, err := s.ticketsToReplace(c.OrderID, c.From, c.Key)
	if old == nil {
		return nil, err
	}
	if _, err := s.namedSeats(c.To, len(old)); err != nil {
		return nil, err
	}
	to := slices.DeleteFunc(slices.Clone(c.To), func(id string) bool { return slices.ContainsFunc(old, func(t Ticket) bool { return t.SeatID == id }) })
	old = slices.DeleteFunc(old, func(t Ticket) bool { return slices.Contains(c.To, t.SeatID) })
	if len(old) == 0 {
		return nil, nil
	}
	seats, err := s.freeSeats(to, len(old), now)
	if err != nil {
		return nil, err
	}
	s.sortByPlan(old)
	seats = s.pair(old, seats)
	if err := s.checkNoDearer(order, old, seats); err != nil {
		return nil, err
	}
	prices, saved := s.reprice(order, old, seats)
	voided := &TicketsVoided{OrderSeats: OrderSeats{OrderID: order.ID}}
	for _, t := range old {
		voided.SeatIDs, voided.TicketIDs = append(voided.SeatIDs, t.SeatID), append(voided.TicketIDs, t.ID)
	}
	paid := order.Attempt(old[0].AttemptID)
	moved := &TicketsMoved{TicketsIssued: *order.issueTickets(paid, s.Plan.IDs(seats), prices), Replaces: voided.TicketIDs, IdempotencyKey: c.Key}
	return append(events(voided, moved), order.refundDifference(paid, worth(order.LiveTickets())-saved, saved)...), nil
}

// Answer returns the order.
func (c MoveSeats) Answer(s *Show) Order { return s.orders[c.OrderID].snapshot() }

// Reissue replaces tickets whose codes may have got into other hands.
type Reissue struct {
	OrderID string
	SeatIDs []string              // nil for every seat that has a ticket
	Key     domain.IdempotencyKey `json:"Retry"` // the key digests this struct, and that name is released
}

// Decide moves no seat and no money.
func (c Reissue) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	order, old, err := s.ticketsToReplace(c.OrderID, c.SeatIDs, c.Key)
	if old == nil {
		return nil, err
	}
	var seatIDs, replaces []string
	var prices []int64
	for _, t := range old {
		seatIDs, replaces, prices = append(seatIDs, t.SeatID), append(replaces, t.ID), append(prices, t.Price)
	}
	issued := order.issueTickets(order.Attempt(old[0].AttemptID), seatIDs, prices)
	return events(&TicketsReissued{TicketsIssued: *issued, Replaces: replaces, IdempotencyKey: c.Key}), nil
}

// Answer returns the order.
func (c Reissue) Answer(s *Show) Order { return s.orders[c.OrderID].snapshot() }

// maxTickets bounds what one order gathers over all its moves and reissues.
const maxTickets = 20 * MaxSeatsPerOrder

// ticketsToReplace returns no tickets if it refuses, or if the request was carried out before.
func (s *Show) ticketsToReplace(orderID string, seatIDs []string, key domain.IdempotencyKey) (*Order, []Ticket, error) {
	order, err := s.order(orderID)
	if err != nil {
		return nil, nil, err
	}
	if _, done, err := s.usedKeys.Recall(key); done || err != nil {
		return nil, nil, err
	}
	if len(order.Tickets) >= maxTickets {
		return nil, nil, domain.Refuse(domain.Invalid, "this order has had %d tickets, which is the limit", maxTickets)
	}
	tickets, err := s.ticketsFor(order, seatIDs)
	return order, tickets, err
}

func (s *Show) freeSeats(seatIDs []string, count int, now time.Time) ([]int, error) {
	if err := s.checkNothingDue(now); err != nil {
		return nil, err
	}
	seats, err := s.namedSeats(seatIDs, count)
	if err != nil {
		return nil, err
	}
	return seats, s.checkFree(seats, func(i int) bool { return s.seats[i] == Available })
}

func (s *Show) namedSeats(seatIDs []string, count int) ([]int, error) {
	seats, err := s.Plan.Indexes(seatIDs)
	if err == nil && len(seats) != count {
		err = domain.Refuse(domain.Invalid, "choose as many new seats as the fan paid for: %d, not %d", count, len(seats))
	}
	return seats, err
}

// Attach ends a review by giving the money free seats.
type Attach struct {
	OrderID string
	SeatIDs []string
}

// Decide charges no more than was paid, whatever the seats cost, and refunds what
// they cost less. Asking again for the same seats decides nothing.
func (c Attach) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	order, err := s.order(c.OrderID)
	switch {
	case err != nil:
		return nil, err
	case order.Status == OrderPaid && sameSeats(order.SeatIDs, c.SeatIDs):
		return nil, nil
	case order.Status != OrderNeedsReview:
		return nil, domain.Refuse(NotUnderReview, "this order is %s, and not under review", order.Status.Words())
	}
	paid := order.Attempt(order.Review.AttemptID)
	if err := order.checkCovers(paid); err != nil {
		return nil, err
	}
	if err := s.checkStillAllowed(order); err != nil {
		return nil, err
	}
	seats, err := s.freeSeats(c.SeatIDs, len(order.SeatIDs), now)
	if err != nil {
		return nil, err
	}
	lost := make([]Ticket, len(seats))
	for n, id := range order.SeatIDs {
		lost[n] = Ticket{SeatID: id, Price: order.Prices[n]}
	}
	seats = s.pair(lost, seats)
	prices, saved := s.reprice(order, lost, seats)
	issued := order.issueTickets(paid, s.Plan.IDs(seats), prices)
	issued.Attached = true
	return append(events(issued), order.refundDifference(paid, worth(lost)-saved, paid.Amount)...), nil
}

// checkCovers refuses a payment under review that cannot buy its order's seats.
func (o *Order) checkCovers(paid *Attempt) error {
	switch b := o.balance(paid); {
	case b.Disputed > 0:
		return domain.Refuse(PaymentDisputed, "the fan has disputed this payment and their bank has taken the money back, so it buys no seats")
	case paid.Currency != o.Currency:
		return domain.Refuse(UnderReview, "the payment was in %s and the order is in %s, so it can only be refunded", paid.Currency, o.Currency)
	case b.unclaimed() < o.Amount:
		return domain.Refuse(UnderReview, "the payment does not cover the order's total, so it can only be refunded")
	case o.Review.Reason == Mismatch && paid.Amount == o.Amount: // so what differs is the mode
		return domain.Refuse(UnderReview, "the payment was test money for a live order, or the reverse, so it can only be refunded")
	}
	return nil
}

// checkStillAllowed looks again at the limits within which an order was held, since
// others may have filled them while it had no seats.
func (s *Show) checkStillAllowed(o *Order) error {
	if c := s.coupons[o.CouponID]; c != nil && !c.hasUseFor(o.FanID) {
		return domain.Refuse(CouponUsedUp, "this order's coupon has been used up since it lost its seats; refund it")
	}
	f := s.fan(o.FanID)
	others := f.tickets
	if f.unpaid != nil {
		others += len(f.unpaid.SeatIDs)
	}
	if most := s.Settings.MaxPerFan; others+len(o.SeatIDs) > most {
		return domain.Refuse(FanLimit, "one fan gets at most %d seats, and this one has bought or holds %d others; refund one of the orders", most, others)
	}
	return nil
}

// Answer returns the order.
func (c Attach) Answer(s *Show) Order { return s.orders[c.OrderID].snapshot() }
