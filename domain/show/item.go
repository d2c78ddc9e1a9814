package show

import (
	"cmp"
	"math/bits"
	"slices"
)

// Item is one seat of an order, with its price. It is stored as part of events.
type Item struct {
	SeatID string `json:"seat_id"`
	// TicketType is empty for the standard one.
	TicketType string `json:"ticket_type,omitempty"`
	Price
}

// Price is what one ticket costs, in its parts.
type Price struct {
	Face     int64 `json:"face"`
	Discount int64 `json:"discount,omitempty"`
	Fee      int64 `json:"fee,omitempty"`
	Tax      int64 `json:"tax,omitempty"`
	Total    int64 `json:"total"`
}

// priceOf is the one place where a price is put together from its parts: for holds, offers,
// complimentary tickets, moves and attachments.
func priceOf(face, discount int64) Price {
	return Price{Face: face, Discount: discount, Total: face - discount}
}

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
	for _, item := range items {
		sum = Price{sum.Face + item.Face, sum.Discount + item.Discount, sum.Fee + item.Fee, sum.Tax + item.Tax, sum.Total + item.Total}
	}
	return sum
}

func (items Items) forSeat(id string) *Item {
	return find(items, func(item Item) bool { return item.SeatID == id })
}

// faceValue is what the seat at i costs now, before any discount.
func (s *Show) faceValue(i int) int64 { return s.Settings.Prices[s.Plan.Seats[i].Category] }

// itemsFor prices seats with no discount. A seat that is among the kept items has the face
// value at which it was held.
func (s *Show) itemsFor(seats []int, kept Items) Items {
	items := make(Items, len(seats))
	for n, i := range seats {
		id, face := s.Plan.Seats[i].ID, s.faceValue(i)
		if old := kept.forSeat(id); old != nil {
			face = old.Face
		}
		items[n] = Item{SeatID: id, Price: priceOf(face, 0)}
	}
	return items
}

// asComps sets every price to zero: a comp has no face value.
func (items Items) asComps() Items {
	for n := range items {
		items[n].Price = priceOf(0, 0)
	}
	return items
}

// applyDiscount divides a discount among the items, in proportion to their face values.
func (items Items) applyDiscount(discount int64) {
	faces := make([]int64, len(items))
	for n := range items {
		faces[n] = items[n].Face
	}
	for n, share := range spread(discount, faces) {
		items[n].Price = priceOf(faces[n], share)
	}
}

// spread shares an amount out in proportion to weights, exactly: the units that
// rounding leaves go to the largest remainders.
func spread(amount int64, weights []int64) []int64 {
	shares := make([]int64, len(weights))
	if amount == 0 {
		return shares
	}
	var total int64
	for _, weight := range weights {
		total += weight
	}
	remainders, order, left := make([]uint64, len(weights)), make([]int, len(weights)), amount
	for n, weight := range weights {
		high, low := bits.Mul64(uint64(amount), uint64(weight))
		share, remainder := bits.Div64(high, low, uint64(total))
		shares[n], remainders[n], order[n], left = int64(share), remainder, n, left-int64(share)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(remainders[b], remainders[a]) })
	for _, n := range order[:left] {
		shares[n]++
	}
	return shares
}
