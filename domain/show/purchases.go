package show

import (
	"slices"
	"time"

	"onsale/domain"
)

// Purchase is an order that has tickets.
type Purchase struct {
	OrderID, FanID string
	Origin         Origin
	Presale        string
	HeldAt, PaidAt time.Time
	Seats          int
	Amount         int64 // what its live tickets cost
	Refundable     int64 // what a refund of them comes to, which is less if some has been paid back at the processor
	Disputed       bool  // the fan's bank has taken money back, so a refund may be withheld
}

// ordersPerPage keeps one ReadPurchases to a few milliseconds of the writer's time.
const ordersPerPage = 4096

// ReadPurchases is the command that lists a page of a show's purchases, oldest first.
type ReadPurchases struct {
	ReadListing
	From int // the Next of the page before
}

// PurchasePage is some purchases. Next is zero on the last page.
type PurchasePage struct {
	Purchases []Purchase
	Next      int
}

// Answer may return an empty page that is not the last.
func (c ReadPurchases) Answer(s *Show) (page PurchasePage) {
	orders, next := s.ordersFrom(c.From)
	page.Next = next
	for _, o := range orders {
		if o == nil || o.Status != OrderPaid {
			continue
		}
		live := o.LiveTickets()
		paid := o.Attempt(live[0].AttemptID)
		balance, amount := o.Balance(paid), totalPrice(live)
		page.Purchases = append(page.Purchases, Purchase{
			OrderID: o.ID, FanID: o.FanID, Origin: o.Origin, Presale: o.Presale, HeldAt: o.HeldAt, PaidAt: paid.EndedAt,
			Seats: len(live), Amount: amount, Refundable: min(amount, balance.unclaimed()), Disputed: balance.Disputed > 0,
		})
	}
	return page
}

// RefundInBulk refunds all of one order's tickets, as one of many. The sweeper takes the refund to the processor.
type RefundInBulk struct {
	OrderID string
	// Key is given with the first order only, and marks when the bulk refund began.
	Key domain.IdempotencyKey
}

// Decide reopens a waiting room that had sold out, since many seats come back at once.
func (c RefundInBulk) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	order, err := s.order(c.OrderID)
	if err != nil {
		return nil, err
	}
	tickets, err := s.ticketsFor(order, nil)
	if err != nil {
		return nil, err
	}
	refund := order.refundTickets(tickets, InBulk, false)
	refund.IdempotencyKey = c.Key
	decided := s.complete(order, order.orderRefund(refund))
	if slices.ContainsFunc(s.seatsOf(itemsOf(tickets)), func(i int) bool { return s.seats.isIn(i, generalScope) && s.OnGeneralSale(i) }) {
		decided = append(decided, s.reopenRoom()...)
	}
	return decided, nil
}

// Answer is empty.
func (RefundInBulk) Answer(*Show) struct{} { return struct{}{} }

// DueFirst returns what is overdue for the order.
func (c RefundInBulk) DueFirst(s *Show, now time.Time) []domain.Event {
	return s.overdue(s.findOrder(c.OrderID), now)
}

// ReadBulkStart is the command that says when the bulk refund under a key began.
type ReadBulkStart struct {
	Key domain.IdempotencyKey
}

// Decide refuses a key that came with another request.
func (c ReadBulkStart) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	if s.Empty() {
		return nil, ErrNoShow
	}
	_, _, err := s.usedKeys.Recall(c.Key)
	return nil, err
}

// Answer is zero if it has not begun.
func (c ReadBulkStart) Answer(s *Show) time.Time {
	if id, done, _ := s.usedKeys.Recall(c.Key); done {
		return s.findOrder(OrderOf(id)).Refund(id).OrderedAt
	}
	return time.Time{}
}

// ordersFrom returns a page of the show's orders, and where the next one begins, or zero after the last.
// An ended order is nil.
func (s *Show) ordersFrom(from int) (orders []*Order, next int) {
	orders = s.orderList[min(from, len(s.orderList)):]
	if len(orders) > ordersPerPage {
		return orders[:ordersPerPage], from + ordersPerPage
	}
	return orders, 0
}
