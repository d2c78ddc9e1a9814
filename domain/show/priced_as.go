package show

import "onsale/domain/seating"

// pricedAs has the category in which an order's seat was priced, for the seats that have changed
// their category since. A move goes by it, so that such a change neither gives nor costs a fan money.
type pricedAs map[orderSeat]string

type orderSeat struct{ orderID, seatID string }

// noteCategoriesLeft looks at orders without seats too, since late money can bring one back for review.
func (s *Show) noteCategoriesLeft(was *seating.Plan, edits []SeatEdit) {
	left := map[string]string{}
	for n := range edits {
		if i, known := was.Index(edits[n].ID); known && was.Seats[i].Category != edits[n].Category {
			left[edits[n].ID] = was.Seats[i].Category
		}
	}
	if len(left) == 0 {
		return
	}
	if s.pricedAs == nil {
		s.pricedAs = pricedAs{}
	}
	for o := range s.liveOrders() {
		for _, item := range o.Items {
			key := orderSeat{o.ID, item.SeatID}
			if category, changed := left[item.SeatID]; changed && s.pricedAs[key] == "" {
				s.pricedAs[key] = category
			}
		}
	}
}

// inherit is for a fan who chooses again, and so keeps the prices of the seats that they keep.
func (p pricedAs) inherit(o, old *Order) {
	for _, item := range o.Items {
		if category, changed := p[orderSeat{old.ID, item.SeatID}]; changed && sameTypes(Items{item}, old.Items) {
			p[orderSeat{o.ID, item.SeatID}] = category
		}
	}
}

// forgetRetyped is for seats that get another ticket type, which are priced as the plan now is.
func (p pricedAs) forgetRetyped(o *Order, items Items) {
	for _, item := range items {
		if !sameTypes(Items{item}, o.Items) {
			delete(p, orderSeat{o.ID, item.SeatID})
		}
	}
}

// forget is for seats that staff have just given to an order, which are priced as the plan now is.
func (p pricedAs) forget(seats OrderSeats) {
	for _, id := range seats.SeatIDs {
		delete(p, orderSeat{seats.OrderID, id})
	}
}

// categoryPaidFor returns the category in which one of an order's items was priced.
func (s *Show) categoryPaidFor(o *Order, item Item) string {
	if category, changed := s.pricedAs[orderSeat{o.ID, item.SeatID}]; changed {
		return category
	}
	return s.Plan.Seats[s.seatOf(item)].Category
}

// categoryToPay returns the category in which a new item is priced. old is the order that it may be kept from, or nil.
func (s *Show) categoryToPay(item Item, old *Order) string {
	if old != nil && sameTypes(Items{item}, old.Items) {
		return s.categoryPaidFor(old, item)
	}
	return s.Plan.Seats[s.seatOf(item)].Category
}

// worthNow is the standard price now of the category that was paid for. If the show no longer has a price
// for it, it is the item's own face value.
func (s *Show) worthNow(o *Order, item Item) int64 {
	if price, priced := s.Settings.Prices[s.categoryPaidFor(o, item)]; priced {
		return price
	}
	return item.Face
}
