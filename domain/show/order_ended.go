package show

import (
	"iter"
	"slices"

	"onsale/domain/packed"
)

// endedOrders keeps the orders that nothing can change any more, as bytes. Most orders of a long
// sale end that way. Packed, one takes a fraction of the memory, the garbage collector does not visit
// it, and a snapshot copies it without looking at it.
type endedOrders struct {
	pages       [][]byte
	starts      []uint64 // by Order.number: the page in the high half, and the offset in the low half
	byID, byFan numberIndex
}

type endedOrder struct {
	order Order
	fan   *fan // nil unless the order left its fan with no seats
}

const endedPageBytes = 64 << 10

func (s OrderStatus) endedUnpaid() bool {
	return s == OrderExpired || s == OrderReleased || s == OrderSuperseded || s == OrderCancelled
}

// final reports whether the order has ended unpaid for good. One that has had an attempt to pay
// never has, since its money may still come. A cancelled offer is left for ReadAudience to find.
func (o *Order) final() bool {
	return o.Status.endedUnpaid() && len(o.Attempts) == 0 && (!o.offered || o.Status != OrderCancelled)
}

// packIfFinal moves an order, which may be nil, to the ended orders. A fan who is left with no
// seats goes with it, since their limits for the day still count.
func (s *Show) packIfFinal(o *Order) error {
	if o == nil || !o.final() {
		return nil
	}
	delete(s.orders, o.ID)
	s.orderList[o.number] = nil
	o.choiceDigest, o.soldFrom = "", nil // only an order with seats needs these
	record := &endedOrder{order: *o}
	if f := s.fans[o.FanID]; f != nil && f.unpaid == nil && f.superseded == nil && f.tickets == 0 && f.presaleTickets == nil {
		record.fan = f
		delete(s.fans, o.FanID)
	}
	return s.ended.add(record)
}

// findOrder returns an order, or nil. An ended order is a copy.
func (s *Show) findOrder(id string) *Order {
	if o := s.orders[id]; o != nil {
		return o
	}
	return s.ended.order(id)
}

// liveOrders yields the orders that are not final, oldest first.
func (s *Show) liveOrders() iter.Seq[*Order] {
	return func(yield func(*Order) bool) {
		for _, o := range s.orderList {
			if o != nil && !yield(o) {
				return
			}
		}
	}
}

func (e *endedOrders) add(record *endedOrder) (err error) {
	if len(e.pages) == 0 {
		e.pages = [][]byte{nil}
	} else if last := &e.pages[len(e.pages)-1]; len(*last) >= endedPageBytes {
		*last = slices.Clone(*last) // without its spare capacity
		e.pages = append(e.pages, nil)
	}
	o, page := &record.order, len(e.pages)-1
	e.starts = append(e.starts, make([]uint64, max(o.number+1-len(e.starts), 0))...)
	e.starts[o.number] = uint64(page)<<32 | uint64(len(e.pages[page]))
	e.pages[page], err = packed.Append(e.pages[page], record)
	e.byID.put(o.ID, o.number, func(int) bool { return false })
	if record.fan != nil {
		e.byFan.put(o.FanID, o.number, func(number int) bool { return e.at(number).order.FanID == o.FanID })
	}
	return err
}

// order returns a copy of an ended order, or nil.
func (e *endedOrders) order(id string) *Order {
	for number := range e.byID.candidates(id) {
		if record := e.at(number); record.order.ID == id {
			return &record.order
		}
	}
	return nil
}

// fan returns a copy of a fan's state as it was last packed, or nil.
func (e *endedOrders) fan(id string) *fan {
	for number := range e.byFan.candidates(id) {
		if record := e.at(number); record.order.FanID == id {
			return record.fan
		}
	}
	return nil
}

func (e *endedOrders) at(number int) *endedOrder {
	start, record := e.starts[number], &endedOrder{}
	if err := packed.Read(e.pages[start>>32][uint32(start):], record); err != nil {
		panic(err) // add wrote these bytes
	}
	return record
}
