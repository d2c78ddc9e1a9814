package show

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"

	"onsale/domain"
)

// swap is a seat and a ticket type that staff give in place of an item.
type swap struct {
	old    Item
	seat   int
	typeID string
}

func (s *Show) sortByPlan(tickets []Ticket) {
	slices.SortFunc(tickets, func(a, b Ticket) int { return s.seatOf(a.Item) - s.seatOf(b.Item) })
}

func (s *Show) keepsCategory(o *Order, item Item, seat int) bool {
	return s.categoryPaidFor(o, item) == s.Plan.Seats[seat].Category
}

func (s *Show) keepsPrice(o *Order, w swap) bool {
	return w.typeID == w.old.TicketType && s.keepsCategory(o, w.old, w.seat)
}

// pair gives each old item its new seat, whatever order the seats were named in. An item whose own
// seat is among them stays there. The rest keep their category where they can, and the dearest of
// the others gets the dearest seat. Each keeps its type, unless newTypes has one under its old seat's id.
func (s *Show) pair(o *Order, old Items, seats []int, newTypes map[string]string) ([]swap, error) {
	free := slices.SortedFunc(slices.Values(seats), func(a, b int) int { return cmp.Or(cmp.Compare(s.faceValue(b), s.faceValue(a)), a-b) })
	swaps, waiting := make([]swap, len(old)), indexesBy(len(old), func(n int) int64 { return -old[n].Total })
	for _, fits := range []func(item Item, seat int) bool{
		func(item Item, seat int) bool { return seat == s.seatOf(item) },
		func(item Item, seat int) bool { return s.keepsCategory(o, item, seat) },
		func(Item, int) bool { return true },
	} {
		var left []int
		for _, n := range waiting {
			if i := slices.IndexFunc(free, func(seat int) bool { return fits(old[n], seat) }); i >= 0 {
				swaps[n] = swap{old[n], free[i], old[n].TicketType}
				free = slices.Delete(free, i, i+1)
			} else {
				left = append(left, n)
			}
		}
		waiting = left
	}
	for n := range swaps {
		if w := &swaps[n]; changesType(w.old, newTypes) {
			w.typeID = storedType(newTypes[w.old.SeatID])
			if err := s.checkTypeSold(w.typeID, w.seat); err != nil {
				return nil, err
			}
		}
	}
	return swaps, nil
}

func changesType(item Item, newTypes map[string]string) bool {
	id, given := newTypes[item.SeatID]
	return given && storedType(id) != item.TicketType
}

func checkNewTypes(old Items, newTypes map[string]string) error {
	for _, seatID := range slices.Sorted(maps.Keys(newTypes)) {
		if old.forSeat(seatID) == nil {
			return domain.Refuse(domain.Invalid, "new_types names the seat %.80q, which is not one of the old seats", seatID)
		}
	}
	return nil
}

// checkNoDearer refuses new tickets that together are worth more than the old ones. Each old one counts at
// what was paid for it or at its current price, whichever is higher, so neither a coupon nor a change of
// price prevents a move. A ticket that keeps its type is compared by the standard prices, so a child
// can move wherever an adult can. Fees and tax do not count. Comps can be moved to any seat.
func (s *Show) checkNoDearer(o *Order, swaps []swap) error {
	var extra int64
	for _, w := range swaps {
		switch paid := w.old.discounted(); {
		case s.keepsPrice(o, w):
		case w.typeID == w.old.TicketType:
			extra += s.faceValue(w.seat) - max(paid, s.worthNow(o, w.old))
		default:
			extra += s.faceIn(s.Plan.Seats[w.seat].Category, w.typeID) - max(paid, s.typeWorthNow(o, w.old))
		}
	}
	if extra > 0 && o.Origin != Complimentary {
		return domain.Refuse(DearerSeat, "the new tickets cost more than the old ones; choose others, send upgrade to give them for free, or refund the tickets and let the fan buy these")
	}
	return nil
}

// typeWorthNow is what an item's type costs now in the category that was paid for, or else its own face value.
func (s *Show) typeWorthNow(o *Order, item Item) int64 {
	if item.TicketType == "" {
		return s.worthNow(o, item)
	}
	if k, category := s.Tariff.Type(item.TicketType), s.categoryPaidFor(o, item); k != nil && k.soldIn(category) {
		return k.Prices[category]
	}
	return item.Face
}

// reprice returns the item for each swap, with the fee and the tax of the old item's tariff. One that
// keeps its category and type keeps its price. The others cost what they do now, less the order's
// discount, but together no more than was paid for the old ones.
func (s *Show) reprice(o *Order, swaps []swap) Items {
	items, charged := make(Items, len(swaps)), make([]int64, len(swaps))
	var changed []int
	var paid Price
	var cost int64
	for n, w := range swaps {
		item, seat := &items[n], &s.Plan.Seats[w.seat]
		*item = w.old
		item.SeatID = seat.ID
		if w.typeID != item.TicketType {
			item.TicketType, item.TypeName = w.typeID, ""
			if k := s.Tariff.Type(w.typeID); k != nil {
				item.TypeName = k.Name
			}
		}
		if o.Origin != Complimentary && !s.keepsPrice(o, w) {
			item.Face = s.faceIn(seat.Category, w.typeID)
			charged[n] = o.lessCoupon(*item)
			changed, paid, cost = append(changed, n), paid.plus(w.old.Price), cost+charged[n]
		}
	}
	if cost > paid.discounted() {
		charged = spread(paid.discounted(), charged)
	}
	var total int64
	for _, n := range changed {
		s.setPrice(&items[n], items[n].Face, items[n].Face-charged[n])
		total += items[n].Total
	}
	// Fees and tax are rounded for each ticket. If that would cost more than was paid, or leave a few
	// cents to refund on seats that are no cheaper, each ticket keeps the money of the old one.
	if total > paid.Total || total < paid.Total && cost >= paid.discounted() {
		for _, n := range changed {
			p := swaps[n].old.Price
			face := max(items[n].Face, p.discounted())
			p.Face, p.Discount = face, face-p.discounted()
			items[n].Price = p
		}
	}
	return items
}

// lessCoupon takes the same share off an item's face value as the order's coupon took off those that
// it was for. It rounds up, so that an equally dear seat never leaves a cent to refund.
func (o *Order) lessCoupon(item Item) int64 {
	if o.Discount == 0 || item.OutsideCoupon {
		return item.Face
	}
	high, low := bits.Mul64(uint64(item.Face), uint64(o.couponFace-o.Discount))
	share, remainder := bits.Div64(high, low, uint64(o.couponFace))
	return int64(share + min(remainder, 1))
}
