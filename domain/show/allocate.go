package show

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

// Allocate moves seats to an allocation, and makes that if it is a new one.
type Allocate struct {
	SeatIDs []string
	To      Allocation
	Key     domain.IdempotencyKey
}

// AllocateCommands returns commands that move a selection of any size to an allocation. Each fits an append.
func (l *Listing) AllocateCommands(s seating.Selection, to Allocation, idempotencyKey string) ([]Allocate, error) {
	selected, err := l.Plan.Select(s)
	if err != nil {
		return nil, err
	}
	var seats []int
	for i := range selected {
		if selected[i] {
			seats = append(seats, i)
		}
	}
	if seats == nil {
		return nil, domain.Refuse(domain.Invalid, "name some seats: by categories, sections, rows or seat_ids")
	}
	if err := l.checkPriced(seats, to); err != nil {
		return nil, err
	}
	request := domain.Digest([]any{s, to})
	if !to.Named() { // the digest of blocking and unblocking is released
		request = domain.Digest([]any{s, to == BlockedAllocation})
	}
	commands := l.allocateInSteps(seats, to)
	for n := range commands {
		commands[n].Key = domain.NewIdempotencyKey("block "+strconv.Itoa(n), idempotencyKey, request)
	}
	return commands, nil
}

func (l *Listing) allocateInSteps(seats []int, to Allocation) (steps []Allocate) {
	size := partBytes
	for _, id := range l.Plan.IDs(seats) {
		if size >= partBytes {
			steps, size = append(steps, Allocate{To: to}), 0
		}
		last := &steps[len(steps)-1]
		last.SeatIDs, size = append(last.SeatIDs, id), size+len(id)+len(`"",`)
	}
	return steps
}

// checkPriced refuses to take a seat with no price out of the blocked ones.
func (l *Listing) checkPriced(seats []int, to Allocation) error {
	for _, i := range seats {
		category := l.Plan.Seats[i].Category
		if _, priced := l.Settings.Prices[category]; !priced && to != BlockedAllocation {
			return domain.Refuse(domain.Invalid, "the category %q has no price; give it one before its seats go on sale", category)
		}
	}
	return nil
}

// Decide never takes a seat from a fan. A taken seat stays with its order, and is in its new
// allocation when it comes free.
func (c Allocate) Decide(s *Show, now time.Time) (decided []domain.Event, err error) {
	if _, done, err := s.usedKeys.Recall(c.Key); done || err != nil {
		return nil, err
	}
	if err := s.checkNothingDue(now); err != nil {
		return nil, err
	}
	var moving []int
	err = s.Locate(c.SeatIDs, func(i int) {
		if s.seats.At(i).Allocation != c.To {
			moving = append(moving, i)
		}
	})
	if err := cmp.Or(err, s.checkPriced(moving, c.To)); err != nil || len(moving) == 0 {
		return nil, err
	}
	if !s.Phases.Has(c.To) {
		phases := s.Phases.withTerms(c.To, AllocationTerms{})
		if err := phases.Check(); err != nil {
			return nil, err
		}
		decided = events(&PhasesSet{Phases: phases})
	}
	return append(decided, s.allocate(moving, c.To, c.Key)...), nil
}

func (s *Show) allocate(seats []int, to Allocation, key domain.IdempotencyKey) []domain.Event {
	decided := events(&SeatsAllocated{SeatIDs: s.Plan.IDs(seats), Allocation: to, IdempotencyKey: key})
	if to == GeneralAllocation && slices.ContainsFunc(seats, func(i int) bool { return !s.status(i).Taken() && s.OnGeneralSale(i) }) {
		decided = append(decided, s.reopenRoom()...)
	}
	return decided
}

// release returns the next step in giving an allocation's seats to the general one. The last step clears its time.
func (s *Show) release(a Allocation) []domain.Event {
	var seats []int
	of, size := s.seats.scopeOf(a), 0
	for i := 0; i < len(s.Plan.Seats) && size < partBytes/2; i++ {
		if s.seats.isIn(i, of) {
			seats, size = append(seats, i), size+len(s.Plan.Seats[i].ID)+len(`"",`)
		}
	}
	if seats != nil {
		return s.allocate(seats, GeneralAllocation, domain.IdempotencyKey{})
	}
	return events(&PhasesSet{Phases: s.Phases.withTerms(a, AllocationTerms{Selection: s.Phases.Allocations[a].Selection})})
}

// Answer returns the orders that have some of the seats, oldest first, with those seats.
func (c Allocate) Answer(s *Show) (left []OrderSeats) {
	taken := map[string]bool{}
	for _, id := range c.SeatIDs {
		if i, ok := s.Plan.Index(id); ok && s.status(i).Taken() {
			taken[id] = true
		}
	}
	for n := 0; n < len(s.orderList) && len(taken) > 0; n++ {
		o := s.orderList[n]
		ids := slices.DeleteFunc(o.ownedSeats(), func(id string) bool { return !taken[id] })
		for _, id := range ids {
			delete(taken, id)
		}
		if len(ids) > 0 {
			left = append(left, OrderSeats{OrderID: o.ID, SeatIDs: ids})
		}
	}
	return left
}

func (o *Order) ownedSeats() []string {
	if o.Unpaid() {
		return o.Items.SeatIDs()
	}
	return itemsOf(o.LiveTickets()).SeatIDs()
}
