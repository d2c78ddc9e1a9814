package show

import (
	"slices"
	"time"

	"onsale/domain"
)

// MoveSeats gives a paid order other seats, and refunds what they cost less.
type MoveSeats struct {
	OrderID  string
	From, To []string // pair by pair
	Retry    domain.Retry
}

// Decide moves all of the seats or none. A new seat may cost as much as the old one
// was bought for, or as the old one costs now, so a discount is no obstacle.
func (c MoveSeats) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	order, old, err := s.ticketsToReplace(c.OrderID, c.From, c.Retry)
	if old == nil {
		return nil, err
	}
	seats, err := s.freeSeats(c.To, len(old))
	if err != nil {
		return nil, err
	}
	voided := &TicketsVoided{OrderSeats: OrderSeats{OrderID: order.ID}}
	prices, difference := make([]int64, len(old)), int64(0)
	for n, t := range old {
		from, _ := s.Plan.Index(t.SeatID)
		if price := s.price(seats[n]); price > max(t.Price, s.price(from)) {
			return nil, domain.Refuse(DearerSeat, "seat %s costs more than seat %s; refund the ticket, and let the fan buy it", c.To[n], t.SeatID)
		}
		prices[n] = min(t.Price, s.price(seats[n]))
		difference += t.Price - prices[n]
		voided.SeatIDs, voided.TicketIDs = append(voided.SeatIDs, t.SeatID), append(voided.TicketIDs, t.ID)
	}
	paid := order.Attempt(old[0].AttemptID)
	moved := &TicketsMoved{TicketsIssued: *order.issueTickets(paid, s.Plan.ids(seats), prices), Replaces: voided.TicketIDs, Retry: c.Retry}
	return append(events(voided, moved), order.refundDifference(paid, difference)...), nil
}

// Answer returns the order.
func (c MoveSeats) Answer(s *Show) Order { return s.orders[c.OrderID].snapshot() }

// Reissue replaces tickets whose codes may have got into other hands.
type Reissue struct {
	OrderID string
	SeatIDs []string // nil for every seat that has a ticket
	Retry   domain.Retry
}

// Decide moves no seat and no money.
func (c Reissue) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	order, old, err := s.ticketsToReplace(c.OrderID, c.SeatIDs, c.Retry)
	if old == nil {
		return nil, err
	}
	var seatIDs, replaces []string
	var prices []int64
	for _, t := range old {
		seatIDs, replaces, prices = append(seatIDs, t.SeatID), append(replaces, t.ID), append(prices, t.Price)
	}
	issued := order.issueTickets(order.Attempt(old[0].AttemptID), seatIDs, prices)
	return events(&TicketsReissued{TicketsIssued: *issued, Replaces: replaces, Retry: c.Retry}), nil
}

// Answer returns the order.
func (c Reissue) Answer(s *Show) Order { return s.orders[c.OrderID].snapshot() }

// maxTickets bounds what one order gathers over all its moves and reissues.
const maxTickets = 20 * MaxSeatsPerOrder

// ticketsToReplace returns no tickets if it refuses, or if the request was carried out before.
func (s *Show) ticketsToReplace(orderID string, seatIDs []string, retry domain.Retry) (*Order, []Ticket, error) {
	order, err := s.order(orderID)
	if err != nil {
		return nil, nil, err
	}
	if _, done, err := s.retries.Recall(retry); done || err != nil {
		return nil, nil, err
	}
	if len(order.Tickets) >= maxTickets {
		return nil, nil, domain.Refuse(domain.Invalid, "this order has had %d tickets, which is the limit", maxTickets)
	}
	tickets, err := s.ticketsFor(order, seatIDs)
	return order, tickets, err
}

func (s *Show) freeSeats(seatIDs []string, count int) ([]int, error) {
	seats, err := s.Plan.Indexes(seatIDs)
	if err != nil {
		return nil, err
	}
	if len(seats) != count {
		return nil, domain.Refuse(domain.Invalid, "name %d new seats, one for each that the fan paid for, not %d", count, len(seats))
	}
	return seats, s.checkFree(seats, func(i int) bool { return s.seats[i] == Available })
}

// Attach ends a review by giving the money free seats.
type Attach struct {
	OrderID string
	SeatIDs []string
}

// Decide charges no more than was paid, whatever the seats cost, and refunds what
// they cost less. Asking again for the same seats decides nothing.
func (c Attach) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	order, err := s.order(c.OrderID)
	switch {
	case err != nil:
		return nil, err
	case order.Status == OrderPaid && sameSeats(order.SeatIDs, c.SeatIDs):
		return nil, nil
	case order.Status != OrderNeedsReview:
		return nil, domain.Refuse(NotUnderReview, "this order is %s, and not under review", order.Status)
	}
	paid := order.Attempt(order.Review.AttemptID)
	left := order.refundable(paid)
	if paid.Currency != order.Currency || left < order.Amount {
		return nil, domain.Refuse(UnderReview, "the payment of %d %s does not cover the order's %d %s, so it can only be refunded", left, paid.Currency, order.Amount, order.Currency)
	}
	if order.Review.Reason == Mismatch && paid.Amount == order.Amount { // so what differs is the mode
		return nil, domain.Refuse(UnderReview, "the payment was test money for a live order, or the reverse, so it can only be refunded")
	}
	if err := s.checkStillAllowed(order); err != nil {
		return nil, err
	}
	seats, err := s.freeSeats(c.SeatIDs, len(order.SeatIDs))
	if err != nil {
		return nil, err
	}
	prices := slices.Clone(order.Prices)
	for n, i := range seats {
		prices[n] = min(prices[n], s.price(i))
		left -= prices[n]
	}
	issued := order.issueTickets(paid, s.Plan.ids(seats), prices)
	issued.Attached = true
	return append(events(issued), order.refundDifference(paid, left)...), nil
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
