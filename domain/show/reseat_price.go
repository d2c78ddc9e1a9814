package show

import (
	"cmp"
	"math/bits"
	"slices"

	"onsale/domain"
)

func (s *Show) seatOf(t Ticket) int {
	i, _ := s.Plan.Index(t.SeatID) // the fold has checked it
	return i
}

func (s *Show) sortByPlan(tickets []Ticket) {
	slices.SortFunc(tickets, func(a, b Ticket) int { return s.seatOf(a) - s.seatOf(b) })
}

func (s *Show) keepsCategory(t Ticket, seat int) bool {
	return s.Plan.Seats[s.seatOf(t)].Category == s.Plan.Seats[seat].Category
}

// pair returns the new seat of each old ticket, whatever order the seats were named
// in. Tickets keep their category where they can, and the dearest of the others gets
// the dearest seat.
func (s *Show) pair(old []Ticket, seats []int) []int {
	free := slices.SortedFunc(slices.Values(seats), func(a, b int) int { return cmp.Or(cmp.Compare(s.price(b), s.price(a)), a-b) })
	paired, dearestFirst := make([]int, len(old)), make([]int, len(old))
	for n := range dearestFirst {
		dearestFirst[n] = n
	}
	slices.SortStableFunc(dearestFirst, func(a, b int) int { return cmp.Compare(old[b].Price, old[a].Price) })
	var others []int
	for _, n := range dearestFirst {
		if i := slices.IndexFunc(free, func(seat int) bool { return s.keepsCategory(old[n], seat) }); i >= 0 {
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

// checkNoDearer lets the seats in other categories cost as much, together, as the old
// ones were bought for or cost now. So neither a coupon nor a change of price is an
// obstacle. A guest can be given any seat.
func (s *Show) checkNoDearer(o *Order, old []Ticket, seats []int) error {
	var extra int64
	for n, t := range old {
		if !s.keepsCategory(t, seats[n]) {
			extra += s.price(seats[n]) - max(t.Price, s.price(s.seatOf(t)))
		}
	}
	if extra > 0 && o.Origin != Complimentary {
		return domain.Refuse(DearerSeat, "the new seats cost more than the old ones; choose others, or refund the tickets and let the fan buy these")
	}
	return nil
}

// reprice returns what each new seat is sold for, and how much less that is in all. A
// ticket that keeps its category keeps its price. The other seats cost what they do
// now, less the order's discount, but together no more than was paid for the old ones.
func (s *Show) reprice(o *Order, old []Ticket, seats []int) (prices []int64, saved int64) {
	kept, prices := make([]int64, len(old)), make([]int64, len(old))
	var paid, cost int64
	for n, t := range old {
		if s.keepsCategory(t, seats[n]) {
			kept[n] = t.Price
			continue
		}
		prices[n] = o.discounted(s.price(seats[n]))
		paid, cost = paid+t.Price, cost+prices[n]
	}
	if cost > paid {
		prices = spread(paid, prices, cost)
	}
	for n := range prices {
		prices[n] += kept[n]
	}
	return prices, max(paid-cost, 0)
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
