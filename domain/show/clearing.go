package show

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

// MaxClearedOrders bounds the orders that have seats in a selection which is to be cleared.
const MaxClearedOrders = 50_000

// ClearingTerms says which seats everyone must leave, and what they may get instead.
type ClearingTerms struct {
	Seats      seating.Selection
	KeepIn     Allocation   // where the selection ends up; empty for the blocked one
	Into       []Allocation // where new seats are found; empty for the general one
	Upgrade    bool         // dearer seats may be given for free
	AllowSplit bool         // a party may be split if nothing else seats it
}

// Destination returns the allocation in which the selection ends up.
func (t ClearingTerms) Destination() Allocation { return cmp.Or(t.KeepIn, BlockedAllocation) }

func (t ClearingTerms) sources() []Allocation {
	if len(t.Into) == 0 {
		return generalOnly
	}
	return t.Into
}

// ReadClearing is the command that copies what is needed to plan a Clearing. It changes nothing.
type ReadClearing struct{ ClearingTerms }

// Decide refuses terms that cannot be carried out.
func (c ReadClearing) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	switch {
	case s.Empty():
		return nil, ErrNoShow
	case s.Cancelled:
		return nil, errCancelled
	case c.KeepIn == GeneralAllocation || slices.Contains(c.Into, c.KeepIn):
		return nil, domain.Refuse(domain.Invalid, "keep_in cannot be general or one of into, since the seats must stay empty")
	case !s.Phases.Has(c.Destination()):
		phases := s.Phases.withTerms(c.KeepIn, AllocationTerms{})
		if err := phases.Check(); err != nil {
			return nil, err
		}
	}
	for _, p := range s.Phases.Presales {
		if now.Before(p.ClosesAt) && slices.Contains(p.Allocations, c.KeepIn) {
			return nil, domain.Refuse(domain.Invalid, "the presale %s sells the allocation %q, so the seats would not stay empty there", p.ID, c.KeepIn)
		}
	}
	for _, a := range c.Into {
		if a == BlockedAllocation {
			return nil, domain.Refuse(domain.Invalid, "nobody is moved into blocked seats; move them to a named allocation first")
		}
		if !s.Phases.Has(a) {
			return nil, errNoAllocation(a)
		}
	}
	seats, err := s.Plan.SelectSome(c.Seats)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(s.checkPriced(seats, c.Destination()), s.checkNothingDue(now)); err != nil {
		return nil, err
	}
	if len(seats) > MaxClearedOrders && len(s.ordersOn(seats)) > MaxClearedOrders {
		return nil, domain.Refuse(domain.Invalid, "over %d orders have these seats; clear them a part at a time", MaxClearedOrders)
	}
	return nil, nil
}

// Answer copies the seats, and the orders that have some of the selection.
func (c ReadClearing) Answer(s *Show) *Clearing {
	seats, _ := s.Plan.SelectSome(c.Seats) // Decide has checked it
	clearing := &Clearing{terms: c.ClearingTerms, selected: seats, show: New()}
	copied := clearing.show
	copied.Listing, copied.seats, copied.lastAt = s.Listing, s.seats.clone(), s.lastAt
	copied.pricedAs, copied.tariffs = maps.Clone(s.pricedAs), s.tariffs
	for _, o := range s.ordersOn(seats) {
		order := o.snapshot()
		order.number = len(copied.orderList)
		copied.orders[o.ID], copied.orderList = &order, append(copied.orderList, &order)
	}
	return clearing
}

// ordersOn returns the orders that have any of the seats, oldest first.
func (s *Show) ordersOn(seats []int) (orders []*Order) {
	taken := map[string]bool{}
	for _, i := range seats {
		if s.status(i).Taken() {
			taken[s.Plan.Seats[i].ID] = true
		}
	}
	if len(taken) == 0 {
		return nil
	}
	for o := range s.liveOrders() {
		if o.Unpaid() && slices.ContainsFunc(o.Items, func(item Item) bool { return taken[item.SeatID] }) ||
			slices.ContainsFunc(o.Tickets, func(t Ticket) bool { return !t.Void && taken[t.SeatID] }) {
			orders = append(orders, o)
		}
	}
	return orders
}

// Clearing is a copy of a show, on which moves are tried out. The search for thousands of parties thus
// takes none of the writer's time.
type Clearing struct {
	terms    ClearingTerms
	selected []int // in plan order
	show     *Show
}

// ClearingPlan is what it takes to empty a selection.
type ClearingPlan struct {
	Moves    []PlannedMove // those who had the best seats first
	Unseated []Unseated
	Holds    []UnpaidSeats
}

// PlannedMove is one order's move, and what it does.
type PlannedMove struct {
	Relocate
	FanID   string
	Outcome Outcome
	Split   bool // seats that were together no longer are
}

// Unseated is an order that stays in the selection, with its seats there.
type Unseated struct {
	OrderSeats
	Why error // a refusal
}

// UnpaidSeats is the selected seats of an order that is held or being paid for.
type UnpaidSeats struct {
	OrderSeats
	Paying bool
}

// Selected reports whether a seat is in the selection.
func (c *Clearing) Selected(seatID string) bool {
	i, ok := c.show.Plan.Index(seatID)
	return ok && c.has(i)
}

func (c *Clearing) has(seat int) bool {
	_, found := slices.BinarySearch(c.selected, seat)
	return found
}

// Occupants returns the orders that have tickets in the selection and those that are unpaid, oldest first.
func (c *Clearing) Occupants() (paid []OrderSeats, unpaid []UnpaidSeats) {
	for o := range c.show.liveOrders() {
		if o.Unpaid() {
			unpaid = append(unpaid, UnpaidSeats{c.seatsOf(o), o.Status == OrderPaying})
		} else {
			paid = append(paid, c.seatsOf(o))
		}
	}
	return paid, unpaid
}

func (c *Clearing) seatsOf(o *Order) OrderSeats {
	return OrderSeats{OrderID: o.ID, SeatIDs: slices.DeleteFunc(o.ownedSeats(), func(id string) bool { return !c.Selected(id) })}
}

// Plan finds seats for every order. No move uses a seat that another frees, so they can be carried
// out in any order, and each whether or not the others are. Call it only once.
func (c *Clearing) Plan() (plan ClearingPlan) {
	s := c.show
	for _, i := range c.selected {
		s.seats.Move(i, Move{KeepsStatus: true, Allocation: BlockedAllocation})
	}
	s.recount()
	_, plan.Holds = c.Occupants()
	for _, o := range c.bestFirst() {
		if move, err := c.planMove(o); err != nil {
			plan.Unseated = append(plan.Unseated, Unseated{c.seatsOf(o), err})
		} else {
			plan.Moves = append(plan.Moves, move)
		}
	}
	return plan
}

// bestFirst ranks the paid orders by their best selected seat: the dearest, and then the nearest to the stage.
func (c *Clearing) bestFirst() (orders []*Order) {
	s, stage := c.show, c.show.Stage()
	type rank struct {
		price    int64
		distance float64
	}
	better := func(a, b rank) int { return cmp.Or(cmp.Compare(b.price, a.price), cmp.Compare(a.distance, b.distance)) }
	ranks := map[*Order]rank{}
	for o := range s.liveOrders() {
		var own []rank
		for _, t := range o.LiveTickets() {
			if i := s.seatOf(t.Item); c.has(i) {
				seat := &s.Plan.Seats[i]
				own = append(own, rank{s.worthNow(o, t.Item), math.Hypot(seat.X-stage.X, seat.Y-stage.Y)})
			}
		}
		if own != nil {
			orders, ranks[o] = append(orders, o), slices.MinFunc(own, better)
		}
	}
	slices.SortStableFunc(orders, func(a, b *Order) int { return better(ranks[a], ranks[b]) })
	return orders
}

// planMove seats all of an order's parties in the selection, or none.
func (c *Clearing) planMove(o *Order) (PlannedMove, error) {
	s := c.show
	move := PlannedMove{Relocate: Relocate{OrderID: o.ID}, FanID: o.FanID}
	var claimed []int
	mark := func(seats []int, status Status) {
		for _, i := range seats {
			s.moveSeat(i, Move{To: status})
		}
	}
	for _, party := range c.partiesOf(o) {
		from, to, err := c.seat(o, party)
		if err != nil {
			mark(claimed, Available)
			return move, err
		}
		fresh := except(to, from)
		mark(fresh, Sold)
		claimed = append(claimed, fresh...)
		move.From, move.To = append(move.From, s.Plan.IDs(except(from, to))...), append(move.To, s.Plan.IDs(fresh)...)
		move.Split = move.Split || c.together(party) && !c.together(append(except(party, from), to...))
	}
	mark(claimed, Available)
	preview := Preview{OrderID: o.ID, Action: MoveSeats{OrderID: o.ID, From: move.From, To: move.To, Upgrade: c.terms.Upgrade}}
	if _, err := preview.Decide(s, s.lastAt); err != nil {
		return move, err
	}
	move.Outcome = preview.Answer(s)
	move.Upgrade, move.Refund = move.Outcome.Upgrade, move.Outcome.Refund+move.Outcome.Withheld
	mark(claimed, Sold)
	return move, nil
}

// partiesOf returns an order's seats section by section, for the sections in which it has selected seats.
func (c *Clearing) partiesOf(o *Order) (parties [][]int) {
	plan := c.show.Plan
	for _, i := range slices.Sorted(slices.Values(c.show.seatsOf(itemsOf(o.LiveTickets())))) {
		n := slices.IndexFunc(parties, func(party []int) bool { return plan.Seats[party[0]].Section == plan.Seats[i].Section })
		if n < 0 {
			n, parties = len(parties), append(parties, nil)
		}
		parties[n] = append(parties[n], i)
	}
	return slices.DeleteFunc(parties, func(party []int) bool { return !slices.ContainsFunc(party, c.has) })
}

// together is true of neighbours, and of places in one standing section.
func (c *Clearing) together(seats []int) bool {
	plan, first := c.show.Plan, &c.show.Plan.Seats[seats[0]]
	if first.Standing {
		return !slices.ContainsFunc(seats, func(i int) bool { return plan.Seats[i].Section != first.Section })
	}
	return plan.Together(plan.IDs(seats))
}

func except[T comparable](all, others []T) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return slices.Contains(others, one) })
}
