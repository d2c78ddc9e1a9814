package show

import (
	"slices"
	"strconv"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

// Block withholds seats from sale or, with Blocked false, puts them back.
type Block struct {
	Seats   []int // in plan order
	Blocked bool
	Key     domain.IdempotencyKey
}

// BlockCommands returns commands for a selection of any size, each of which fits an append.
func (l *Listing) BlockCommands(s seating.Selection, blocked bool, idempotencyKey string) ([]Block, error) {
	selected, err := l.Plan.Select(s)
	if err != nil {
		return nil, err
	}
	var commands []Block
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
			commands, size = append(commands, Block{Blocked: blocked, Key: key}), 0
		}
		last := &commands[len(commands)-1]
		last.Seats, size = append(last.Seats, i), size+len(seat.ID)+len(`"",`)
	}
	if commands == nil {
		return nil, domain.Refuse(domain.Invalid, "name some seats: by categories, sections, rows or seat_ids")
	}
	return commands, nil
}

// Decide never takes a seat from a fan: one that is taken is blocked when it comes free.
func (c Block) Decide(s *Show, now time.Time) (decided []domain.Event, err error) {
	if _, done, err := s.usedKeys.Recall(c.Key); done || err != nil {
		return nil, err
	}
	if err := s.checkNothingDue(now); err != nil {
		return nil, err
	}
	var free, taken []int
	for _, i := range c.Seats {
		switch status := s.seats[i]; {
		case status == Available && c.Blocked, status == Blocked && !c.Blocked:
			free = append(free, i)
		case status != Available && status != Blocked && s.withheld[i] != c.Blocked:
			taken = append(taken, i)
		}
	}
	switch ids := s.Plan.IDs(free); {
	case free == nil:
	case c.Blocked:
		decided = events(&SeatsBlocked{SeatIDs: ids, IdempotencyKey: c.Key})
	case slices.ContainsFunc(free, s.OnGeneralSale):
		decided = append(events(&SeatsUnblocked{SeatIDs: ids, IdempotencyKey: c.Key}), s.reopenRoom()...)
	default:
		decided = events(&SeatsUnblocked{SeatIDs: ids, IdempotencyKey: c.Key})
	}
	switch ids := s.Plan.IDs(taken); {
	case taken == nil:
	case c.Blocked:
		decided = append(decided, &BlockDeferred{SeatIDs: ids, IdempotencyKey: c.Key})
	default:
		decided = append(decided, &BlockWithdrawn{SeatIDs: ids, IdempotencyKey: c.Key})
	}
	return decided, nil
}

// Answer returns the orders that have some of the seats, oldest first, with those seats.
func (c Block) Answer(s *Show) (left []OrderSeats) {
	taken := map[string]bool{}
	for _, i := range c.Seats {
		if s.seats[i] != Available && s.seats[i] != Blocked {
			taken[s.Plan.Seats[i].ID] = true
		}
	}
	for n := 0; n < len(s.made) && len(taken) > 0; n++ {
		o := s.made[n]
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
