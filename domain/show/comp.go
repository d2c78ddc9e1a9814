package show

import (
	"time"

	"onsale/domain"
)

// Give issues complimentary tickets. Staff may give blocked and accessible seats,
// before the on-sale too, and beyond the fan's limits.
type Give struct {
	OrderID, FanID string
	Choice
	Allocation Allocation // in which to search; empty for the general one
	Processor  string
	Test       bool
	Key        domain.IdempotencyKey
}

// Decide makes an order that costs nothing, and settles it.
func (c Give) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	if done, err := s.checkStaffOrder(c.Key); done || err != nil {
		return nil, err
	}
	if err := s.checkNothingDue(now); err != nil {
		return nil, err
	}
	seats, err := s.chooseForStaff(c.Choice, c.Allocation, nil)
	if err != nil {
		return nil, err
	}
	items, err := s.typedItems(seats, c.TypeChoice, nil)
	if err != nil {
		return nil, err
	}
	held := s.claim(c.OrderID, c.FanID, items.asComps(), now.Add(seconds(s.Settings.HoldSeconds)))
	held.Origin, held.IdempotencyKey = Complimentary, c.Key
	return append(events(held), s.startPayment(newOrder(held, now), Pay{Processor: c.Processor, Test: c.Test})...), nil
}

// Answer returns the order that this request made, now or earlier.
func (c Give) Answer(s *Show) Order { return s.orderMade(c.Key, c.OrderID) }

// checkStaffOrder refuses unless staff can make an order now. done says that this request has made its order already.
func (s *Show) checkStaffOrder(key domain.IdempotencyKey) (done bool, err error) {
	if s.Empty() {
		return false, ErrNoShow
	}
	if _, done, err = s.usedKeys.Recall(key); !done && err == nil && s.Cancelled {
		return false, errCancelled
	}
	return done, err
}

func (s *Show) orderMade(key domain.IdempotencyKey, orderID string) Order {
	if id, done, _ := s.usedKeys.Recall(key); done {
		orderID = id
	}
	return s.findOrder(orderID).snapshot()
}
