package show

import (
	"slices"
	"strconv"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

// Allocate moves seats to an allocation.
type Allocate struct {
	Seats []int // in plan order
	To    Allocation
	Key   domain.IdempotencyKey
}

// BlockCommands returns commands that block a selection of any size, or put it on sale. Each fits an append.
func (l *Listing) BlockCommands(s seating.Selection, blocked bool, idempotencyKey string) ([]Allocate, error) {
	selected, err := l.Plan.Select(s)
	if err != nil {
		return nil, err
	}
	var commands []Allocate
	to := GeneralAllocation
	if blocked {
		to = BlockedAllocation
	}
	request, size := domain.Digest([]any{s, blocked}), partBytes
	for i := range selected {
		seat := &l.Plan.Seats[i]
		if !selected[i] {
			continue
		}
		if _, priced := l.Settings.Prices[seat.Category]; !priced && !blocked {
			return nil, domain.Refuse(domain.Invalid, "the category %q has no price; give it one before its seats go on sale", seat.Category)
		}
		if size >= partBytes {
			key := domain.NewIdempotencyKey("block "+strconv.Itoa(len(commands)), idempotencyKey, request)
			commands, size = append(commands, Allocate{To: to, Key: key}), 0
		}
		last := &commands[len(commands)-1]
		last.Seats, size = append(last.Seats, i), size+len(seat.ID)+len(`"",`)
	}
	if commands == nil {
		return nil, domain.Refuse(domain.Invalid, "name some seats: by categories, sections, rows or seat_ids")
	}
	return commands, nil
}

// Decide never takes a seat from a fan. A taken seat stays with its order, and is in its new
// allocation when it comes free.
func (c Allocate) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	if _, done, err := s.usedKeys.Recall(c.Key); done || err != nil {
		return nil, err
	}
	if err := s.checkNothingDue(now); err != nil {
		return nil, err
	}
	moving := slices.DeleteFunc(slices.Clone(c.Seats), func(i int) bool { return s.seats.At(i).Allocation == c.To })
	if len(moving) == 0 {
		return nil, nil
	}
	decided := events(&SeatsAllocated{SeatIDs: s.Plan.IDs(moving), Allocation: c.To, IdempotencyKey: c.Key})
	if c.To == GeneralAllocation && slices.ContainsFunc(moving, func(i int) bool { return !s.status(i).Taken() && s.OnGeneralSale(i) }) {
		decided = append(decided, s.reopenRoom()...)
	}
	return decided, nil
}

// Answer returns the orders that have some of the seats, oldest first, with those seats.
func (c Allocate) Answer(s *Show) (left []OrderSeats) {
	taken := map[string]bool{}
	for _, i := range c.Seats {
		if s.status(i).Taken() {
			taken[s.Plan.Seats[i].ID] = true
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
