package show

import (
	"time"

	"onsale/domain"
)

// ReadOrder is the command that returns an order and changes nothing. Passing
// through the writer makes the answer fresh on any node.
type ReadOrder struct {
	OrderID string
}

// Decide refuses an unknown order.
func (c ReadOrder) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	_, err := s.order(c.OrderID)
	return nil, err
}

// Answer returns the order.
func (c ReadOrder) Answer(s *Show) Order { return s.findOrder(c.OrderID).snapshot() }

// ReadSomeOrders is ReadOrder for several orders at once.
type ReadSomeOrders struct {
	OrderIDs []string
}

// Decide refuses if any of them is unknown.
func (c ReadSomeOrders) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	for _, id := range c.OrderIDs {
		if _, err := s.order(id); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// Answer returns the orders.
func (c ReadSomeOrders) Answer(s *Show) (orders []Order) {
	for _, id := range c.OrderIDs {
		orders = append(orders, ReadOrder{OrderID: id}.Answer(s))
	}
	return orders
}

// ReadUnpaidOrder is the command that returns a fan's held or paying order.
type ReadUnpaidOrder struct {
	FanID string
}

// Decide refuses a fan who has no such order.
func (c ReadUnpaidOrder) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	if s.fan(c.FanID).unpaid == nil {
		return nil, ErrNoOrder
	}
	return nil, nil
}

// Answer returns the order.
func (c ReadUnpaidOrder) Answer(s *Show) Order { return s.fans[c.FanID].unpaid.snapshot() }

func (s *Show) order(id string) (*Order, error) {
	if order := s.findOrder(id); order != nil {
		return order, nil
	}
	return nil, ErrNoOrder
}

func (s *Show) attempt(id string) (*Order, *Attempt, error) {
	order, err := s.order(OrderOf(id))
	if err != nil {
		return nil, nil, err
	}
	if attempt := order.Attempt(id); attempt != nil {
		return order, attempt, nil
	}
	return nil, nil, domain.Refuse(domain.NotFound, "the order has no such attempt to pay")
}
