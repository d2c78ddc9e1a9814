package show

import (
	"cmp"
	"math/bits"
	"slices"

	"onsale/domain"
)

func (s *Show) sortByPlan(tickets []Ticket) {
	slices.SortFunc(tickets, func(a, b Ticket) int { return s.seatOf(a.Item) - s.seatOf(b.Item) })
}

func (s *Show) keepsCategory(o *Order, item Item, seat int) bool {
	return s.categoryPaidFor(o, item) == s.Plan.Seats[seat].Category
}

// pair returns the new seat of each old item, whatever order the seats were named
// in. Items keep their category where they can, and the dearest of the others gets
// the dearest seat.
func (s *Show) pair(o *Order, old Items, seats []int) []int {
	free := slices.SortedFunc(slices.Values(seats), func(a, b int) int { return cmp.Or(cmp.Compare(s.faceValue(b), s.faceValue(a)), a-b) })
	paired, dearestFirst := make([]int, len(old)), make([]int, len(old))
	for n := range dearestFirst {
		dearestFirst[n] = n
	}
	slices.SortStableFunc(dearestFirst, func(a, b int) int { return cmp.Compare(old[b].Total, old[a].Total) })
	var others []int
	for _, n := range dearestFirst {
		if i := slices.IndexFunc(free, func(seat int) bool { return s.keepsCategory(o, old[n], seat) }); i >= 0 {
			paired[n] = free[i]
			free = slices.Delete(free, i, i+1)
		} else {
			others = append(others, n)
		}
	}
	for i, n := range others {
		paired[n] = free[i]
	}
	return paired
}

// checkNoDearer refuses new seats in other categories that together cost more than the old
// seats. Each old seat counts at what was paid for it or at its current price, whichever is
// higher, so neither a coupon nor a change of price prevents a move. Comps can be moved to any
// seat.
func (s *Show) checkNoDearer(o *Order, old Items, seats []int) error {
	var extra int64
	for n, item := range old {
		if !s.keepsCategory(o, item, seats[n]) {
			extra += s.faceValue(seats[n]) - max(item.Total, s.worthNow(o, item))
		}
	}
	if extra > 0 && o.Origin != Complimentary {
		return domain.Refuse(DearerSeat, "the new seats cost more than the old ones; choose others, send upgrade to give them for free, or refund the tickets and let the fan buy these")
	}
	return nil
}

// reprice returns the item for each new seat. One that keeps its category keeps its price.
// The other seats cost what they do now, less the order's discount, but together no more
// than was paid for the old ones.
func (s *Show) reprice(o *Order, old Items, seats []int) Items {
	items, totals := s.itemsFor(seats, nil), make([]int64, len(old))
	if o.Origin == Complimentary {
		return items.asComps()
	}
	var paid, cost int64
	for n, item := range old {
		if !s.keepsCategory(o, item, seats[n]) {
			totals[n] = o.discounted(items[n].Face)
			paid, cost = paid+item.Total, cost+totals[n]
		}
	}
	if cost > paid {
		totals = spread(paid, totals)
	}
	for n, item := range old {
		if s.keepsCategory(o, item, seats[n]) {
			items[n].Price = item.Price
		} else {
			items[n].Price = priceOf(items[n].Face, items[n].Face-totals[n])
		}
	}
	return items
}

// discounted takes the same share off a price as the order's coupon took off its
// total. It rounds up, so that an equally dear seat never leaves a cent to refund.
func (o *Order) discounted(price int64) int64 {
	if o.Discount == 0 {
		return price
	}
	high, low := bits.Mul64(uint64(price), uint64(o.Amount))
	share, remainder := bits.Div64(high, low, uint64(o.Amount+o.Discount))
	return int64(share + min(remainder, 1))
}
