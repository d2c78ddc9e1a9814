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
	// KeepNamed leaves seats in named allocations where they are, as unblocking does.
	KeepNamed bool
	Key       domain.IdempotencyKey
}

// AllocateCommands returns commands that move a selection of any size to an allocation. Each fits an append.
func (l *Listing) AllocateCommands(s seating.Selection, to Allocation, idempotencyKey string) ([]Allocate, error) {
	seats, err := l.Plan.SelectSome(s)
	if err != nil {
		return nil, err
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
		if from := s.seats.At(i).Allocation; from != c.To && (!c.KeepNamed || !from.Named()) {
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

// Allocated is how those seats of an Allocate stand that are now in its allocation.
type Allocated struct {
	Free   int
	Orders []OrderSeats // that have the others, oldest first
}

// Answer looks through the orders only if some of the seats are taken.
func (c Allocate) Answer(s *Show) (done Allocated) {
	taken := map[string]bool{}
	for _, id := range c.SeatIDs {
		switch i, ok := s.Plan.Index(id); {
		case !ok || s.seats.At(i).Allocation != c.To:
		case s.status(i).Taken():
			taken[id] = true
		default:
			done.Free++
		}
	}
	for o := range s.liveOrders() {
		if len(taken) == 0 {
			break
		}
		ids := slices.DeleteFunc(o.ownedSeats(), func(id string) bool { return !taken[id] })
		for _, id := range ids {
			delete(taken, id)
		}
		if len(ids) > 0 {
			done.Orders = append(done.Orders, OrderSeats{OrderID: o.ID, SeatIDs: ids})
		}
	}
	return done
}

func (o *Order) ownedSeats() []string {
	if o.Unpaid() {
		return o.Items.SeatIDs()
	}
	return itemsOf(o.LiveTickets()).SeatIDs()
}

// AllocationMap is a show's allocations, and which of them each seat is in.
type AllocationMap struct {
	Counts []AllocationCount
	BySeat []uint8 // indexes into Counts, in plan order
}

// ReadAllocationMap is the command that returns an AllocationMap.
type ReadAllocationMap struct{ ReadListing }

// Answer lists the allocations as ReadAllocations does.
func (ReadAllocationMap) Answer(s *Show) AllocationMap {
	m := AllocationMap{Counts: ReadAllocations{}.Answer(s), BySeat: make([]uint8, len(s.Plan.Seats))}
	places := make([]uint8, len(s.seats.names))
	for n, name := range s.seats.names {
		places[n] = uint8(slices.IndexFunc(m.Counts, func(c AllocationCount) bool { return c.Name == name }))
	}
	for i, n := range s.seats.allocations {
		m.BySeat[i] = places[n]
	}
	return m
}
