package show

import "cmp"

// Item is one seat of an order, with its price. It is stored as part of events.
type Item struct {
	SeatID string `json:"seat_id"`
	// TicketType and TypeName are empty for the standard one. The name is as it was when the seat was held.
	TicketType string `json:"ticket_type,omitempty"`
	TypeName   string `json:"ticket_type_name,omitempty"`
	Price
	// Tariff is the version of the tariff whose fee and tax the item has, or zero if the show had none yet.
	Tariff int32 `json:"tariff,omitempty"`
	// OutsideCoupon says that the order has a coupon whose limits leave this item out.
	OutsideCoupon bool `json:"outside_coupon,omitempty"`
}

// TypeID returns the id of the item's ticket type, also for the standard one.
func (item Item) TypeID() string { return cmp.Or(item.TicketType, StandardType) }

// Items are the seats of one order or event.
type Items []Item

// SeatIDs lists the seats.
func (items Items) SeatIDs() []string {
	ids := make([]string, len(items))
	for n := range items {
		ids[n] = items[n].SeatID
	}
	return ids
}

// Totals lists what each seat costs.
func (items Items) Totals() []int64 {
	totals := make([]int64, len(items))
	for n := range items {
		totals[n] = items[n].Total
	}
	return totals
}

// Sum adds the prices up, part by part.
func (items Items) Sum() (sum Price) {
	for n := range items {
		sum = sum.plus(items[n].Price)
	}
	return sum
}

func (items Items) forSeat(id string) *Item {
	return find(items, func(item Item) bool { return item.SeatID == id })
}

// faceValue is the standard price of the seat at i.
func (s *Show) faceValue(i int) int64 { return s.Settings.Prices[s.Plan.Seats[i].Category] }

// faceIn is a ticket type's face value in a category, or the standard one if the type has none there.
func (l *Listing) faceIn(category, typeID string) int64 {
	if k := l.Tariff.Type(typeID); k != nil {
		if face, priced := k.Prices[category]; priced {
			return face
		}
	}
	return l.Settings.Prices[category]
}

// itemsFor prices seats with no discount. types has each seat's type, or is nil if all are standard.
// A seat that is among the kept items with the same type has the face value, fee and tax at which it was held.
func (s *Show) itemsFor(seats []int, types []string, kept Items) Items {
	items := make(Items, len(seats))
	for n, i := range seats {
		seat, item := &s.Plan.Seats[i], &items[n]
		item.SeatID, item.Tariff = seat.ID, s.TariffVersion
		if types != nil {
			item.TicketType = types[n]
		}
		face := s.faceIn(seat.Category, item.TicketType)
		if old := kept.forSeat(seat.ID); old != nil && old.TicketType == item.TicketType {
			item.TypeName, item.Tariff, face = old.TypeName, old.Tariff, old.Face
		} else if k := s.Tariff.Type(item.TicketType); k != nil {
			item.TypeName = k.Name
		}
		s.setPrice(item, face, 0)
	}
	return items
}

func (s *Show) setPrice(item *Item, face, discount int64) {
	item.Price = s.tariffs[item.Tariff].PriceOf(face, discount)
}

// asComps sets every price to zero: a comp has no face value.
func (items Items) asComps() Items {
	for n := range items {
		items[n].Price = Price{}
	}
	return items
}
