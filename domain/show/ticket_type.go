package show

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"onsale/domain"
)

// TypeChoice says which seats of an order are not standard, by number or seat by seat.
type TypeChoice struct {
	// TicketTypes gives each type to that many of the seats, the dearest first.
	TicketTypes map[string]int `json:"ticket_types,omitempty"`
	// SeatTypes is by seat id.
	SeatTypes map[string]string `json:"seat_types,omitempty"`
}

// storedType is a type's id as an Item has it.
func storedType(id string) string {
	if id == StandardType {
		return ""
	}
	return id
}

// checkCounts refuses numbers that do not fit a party of this size, and returns the types other than standard.
func (s *Show) checkCounts(c TypeChoice, party int) (named []*TicketType, err error) {
	if len(c.TicketTypes) == 0 {
		return nil, nil
	}
	if len(c.SeatTypes) > 0 {
		return nil, domain.Refuse(domain.Invalid, "send ticket_types or seat_types, not both")
	}
	total := 0
	for id, count := range c.TicketTypes {
		if s.checkCount(id, count) != nil {
			return nil, s.firstBadCount(c.TicketTypes)
		}
		total += count
	}
	if total > party {
		return nil, domain.Refuse(domain.Invalid, "ticket_types adds up to %d, which is more than the number of seats, %d", total, party)
	}
	for n := range s.Tariff.TicketTypes {
		if k := &s.Tariff.TicketTypes[n]; c.TicketTypes[k.ID] > 0 {
			named = append(named, k)
		}
	}
	return named, nil
}

func (s *Show) checkCount(typeID string, count int) error {
	switch {
	case typeID != StandardType && s.Tariff.Type(typeID) == nil:
		return errUnknownType(typeID)
	case count < 0 || count > MaxSeatsPerOrder:
		return domain.CheckRange("ticket_types."+typeID, count, 0, MaxSeatsPerOrder) // only here, so that a good hold builds no name
	}
	return nil
}

// firstBadCount goes by the ids' order, so that a request always gets the same refusal.
func (s *Show) firstBadCount(counts map[string]int) (err error) {
	for _, id := range slices.Sorted(maps.Keys(counts)) {
		err = cmp.Or(err, s.checkCount(id, counts[id]))
	}
	return err
}

func errUnknownType(id string) error {
	return domain.Refuse(UnknownTicketType, "this show has no ticket type %.80q", id)
}

// typesFor returns the type of each seat, or nil if the choice names none. A kept item may keep a
// type that is no longer sold.
func (s *Show) typesFor(seats []int, c TypeChoice, kept Items) ([]string, error) {
	if len(c.TicketTypes) > 0 {
		return s.shareTypes(seats, c)
	}
	if len(c.SeatTypes) == 0 {
		return nil, nil
	}
	types := make([]string, len(seats))
	for _, seatID := range slices.Sorted(maps.Keys(c.SeatTypes)) {
		n := slices.IndexFunc(seats, func(i int) bool { return s.Plan.Seats[i].ID == seatID })
		if n < 0 {
			return nil, domain.Refuse(domain.Invalid, "seat_types names the seat %.80q, which is not one of this order's", seatID)
		}
		types[n] = storedType(c.SeatTypes[seatID])
		if old := kept.forSeat(seatID); old == nil || old.TicketType != types[n] {
			if err := s.checkTypeSold(types[n], seats[n]); err != nil {
				return nil, err
			}
		}
	}
	return types, nil
}

func (s *Show) checkTypeSold(typeID string, seat int) error {
	if typeID == "" {
		return nil
	}
	k, category := s.Tariff.Type(typeID), s.Plan.Seats[seat].Category
	if k == nil {
		return errUnknownType(typeID)
	}
	if !k.soldIn(category) {
		return errTypeNotIn(k, category)
	}
	return nil
}

func errTypeNotIn(k *TicketType, category string) error {
	return domain.Refuse(TypeNotOffered, "there is no %q ticket in the category %s", k.Name, category)
}

func (k *TicketType) soldIn(category string) bool {
	_, priced := k.Prices[category]
	return priced
}

// shareTypes gives each type to the dearest seats in which it is sold. A type that fits fewer of the
// seats chooses first, so that another does not take the only ones that it can have.
func (s *Show) shareTypes(seats []int, c TypeChoice) ([]string, error) {
	named, err := s.checkCounts(c, len(seats))
	if err != nil {
		return nil, err
	}
	dearestFirst := indexesBy(len(seats), func(n int) int64 { return -s.faceValue(seats[n]) })
	fits := func(k *TicketType, seat int) bool { return k.soldIn(s.Plan.Seats[seat].Category) }
	fitting := func(k *TicketType) (count int) {
		for _, seat := range seats {
			if fits(k, seat) {
				count++
			}
		}
		return count
	}
	slices.SortStableFunc(named, func(a, b *TicketType) int { return fitting(a) - fitting(b) })
	types := make([]string, len(seats))
	for _, k := range named {
		left := c.TicketTypes[k.ID]
		for _, n := range dearestFirst {
			if left > 0 && types[n] == "" && fits(k, seats[n]) {
				types[n], left = k.ID, left-1
			}
		}
		if left > 0 {
			return nil, domain.Refuse(TypeNotOffered, "too few of these seats can have a %q ticket; it is sold in %q", k.Name, slices.Sorted(maps.Keys(k.Prices)))
		}
	}
	return types, nil
}

// indexesBy returns 0 to count-1 in the order of their keys. Equal ones keep their order.
func indexesBy(count int, key func(n int) int64) []int {
	indexes := make([]int, count)
	for n := range indexes {
		indexes[n] = n
	}
	slices.SortStableFunc(indexes, func(a, b int) int { return cmp.Compare(key(a), key(b)) })
	return indexes
}

// typedItems prices seats in the types that a choice gives them.
func (s *Show) typedItems(seats []int, c TypeChoice, kept Items) (Items, error) {
	types, err := s.typesFor(seats, c, kept)
	if err != nil {
		return nil, err
	}
	return s.itemsFor(seats, types, kept), nil
}

// sameTypes reports whether each item's seat is among the kept ones, with the same type.
func sameTypes(items, kept Items) bool {
	return !slices.ContainsFunc(items, func(item Item) bool {
		old := kept.forSeat(item.SeatID)
		return old == nil || old.TicketType != item.TicketType
	})
}

func (items Items) countOf(typeID string) (n int) {
	for i := range items {
		if items[i].TicketType == typeID {
			n++
		}
	}
	return n
}

// checkTypeLimits holds a fan's items to their types' limits. The items that they replace may be
// kept in any case, also after a limit was lowered.
func (s *Show) checkTypeLimits(items, replaced Items) error {
	for n := range s.Tariff.TicketTypes {
		k := &s.Tariff.TicketTypes[n]
		wanted, had := items.countOf(k.ID), replaced.countOf(k.ID)
		switch left := k.MaxPerShow - s.typesInUse[k.ID] + had; {
		case wanted <= had:
		case k.MaxPerOrder > 0 && wanted > k.MaxPerOrder:
			return domain.Refuse(TypeLimit, "an order has at most %d of the ticket type %q", k.MaxPerOrder, k.Name)
		case k.MaxPerShow > 0 && max(left, had) == 0:
			return domain.Refuse(TypeSoldOut, "no ticket of the type %q is left", k.Name)
		case k.MaxPerShow > 0 && wanted > left:
			return domain.Refuse(TypeSoldOut, "you can have no more than %d of the ticket type %q, since the rest are taken", max(left, had), k.Name)
		}
	}
	return nil
}

// countTypes adds n to the count of the type of each seat that an order has now.
func (s *Show) countTypes(o *Order, n int) {
	count := func(typeID string) {
		if typeID != "" {
			s.typesInUse[typeID] += n
		}
	}
	if o.Unpaid() {
		for i := range o.Items {
			count(o.Items[i].TicketType)
		}
	}
	for i := range o.Tickets {
		if !o.Tickets[i].Void {
			count(o.Tickets[i].TicketType)
		}
	}
}

// MaxTypeChanges limits how often the types of one order change.
const MaxTypeChanges = 200

// ChooseTypes gives the seats of a held order other ticket types. Seats that it does not name become
// standard. The order keeps its id, deadline and coupon, so it works for offers too.
type ChooseTypes struct {
	OrderID string
	TypeChoice
	Minimum Minimum
}

// Decide has nothing to do if the seats have these types.
func (c ChooseTypes) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	order, err := s.order(c.OrderID)
	if err != nil {
		return nil, err
	}
	if order.Status == OrderPaid {
		return nil, domain.Refuse(AlreadyPaid, "this order is paid; ask the box office to change a ticket")
	}
	if err := order.checkPayable(now); err != nil {
		return nil, err
	}
	items, err := s.typedItems(s.seatsOf(order.Items), c.TypeChoice, order.Items)
	if err != nil || sameTypes(items, order.Items) {
		return nil, err
	}
	if order.typeChanges >= MaxTypeChanges {
		return nil, domain.Refuse(AttemptLimit, "this order's ticket types have changed %d times, which is the limit", MaxTypeChanges)
	}
	if err := cmp.Or(s.checkTypeLimits(items, order.Items), s.discount(items, order.CouponID, order.FanID, order, now)); err != nil {
		return nil, err
	}
	sum := items.Sum()
	if err := c.Minimum.check(sum.Total, order.Currency); err != nil {
		return nil, err
	}
	if order.Status == OrderPaying { // checked last, as in Hold
		return nil, errPaymentInProgress
	}
	return events(&TicketTypesChosen{OrderSeats: order.seats(), Items: items, Amount: sum.Total, Discount: sum.Discount, HeldUntil: order.HeldUntil}), nil
}

// Answer returns the order.
func (c ChooseTypes) Answer(s *Show) Order { return s.findOrder(c.OrderID).snapshot() }
