package show

import (
	"strconv"
	"time"

	"onsale/domain"
)

// Block withholds seats from sale or, with Blocked false, puts them back.
type Block struct {
	Seats   []int // in plan order
	Blocked bool
	Retry   domain.Retry
}

// BlockCommands returns commands for a selection of any size, each of which fits an append.
func (l *Listing) BlockCommands(s Selection, blocked bool, idempotencyKey string) ([]Block, error) {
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
			retry := domain.NewRetry("block "+strconv.Itoa(len(commands)), idempotencyKey, request)
			commands, size = append(commands, Block{Blocked: blocked, Retry: retry}), 0
		}
		last := &commands[len(commands)-1]
		last.Seats, size = append(last.Seats, i), size+len(seat.ID)+len(`"",`)
	}
	if commands == nil {
		return nil, domain.Refuse(domain.Invalid, "name some seats: by categories, sections, rows or seat_ids")
	}
	return commands, nil
}

// Decide never takes a seat from a fan: it blocks only free ones.
func (c Block) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	if _, done, err := s.retries.Recall(c.Retry); done || err != nil {
		return nil, err
	}
	from := Blocked
	if c.Blocked {
		from = Available
	}
	var ids []string
	for _, i := range c.Seats {
		if s.seats[i] == from {
			ids = append(ids, s.Plan.Seats[i].ID)
		}
	}
	switch {
	case ids == nil:
		return nil, nil
	case c.Blocked:
		return events(&SeatsBlocked{SeatIDs: ids, Retry: c.Retry}), nil
	}
	return events(&SeatsUnblocked{SeatIDs: ids, Retry: c.Retry}), nil
}

// Answer returns those of the seats that fans have, and so were left as they were.
func (c Block) Answer(s *Show) (taken []string) {
	for _, i := range c.Seats {
		if s.seats[i] != Available && s.seats[i] != Blocked {
			taken = append(taken, s.Plan.Seats[i].ID)
		}
	}
	return taken
}

// Give issues complimentary tickets. Staff may give blocked and accessible seats,
// before the on-sale too, and beyond the fan's limits.
type Give struct {
	OrderID, FanID string
	Choice
	Processor string
	Test      bool
	Retry     domain.Retry
}

// Decide makes an order that costs nothing, and settles it.
func (c Give) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	switch _, done, err := s.retries.Recall(c.Retry); {
	case s.Empty():
		return nil, ErrNoShow
	case done, err != nil:
		return nil, err
	case s.Cancelled:
		return nil, errCancelled
	}
	wanted, err := s.resolve(c.Choice)
	if err != nil {
		return nil, err
	}
	if err := within("the number of seats", wanted.total, 1, MaxSeatsPerOrder); err != nil {
		return nil, err
	}
	var blocked []int
	for _, i := range wanted.named {
		if s.seats[i] == Blocked {
			blocked = append(blocked, i)
		}
	}
	seats, err := s.choose(wanted, blocked)
	if err != nil {
		return nil, err
	}
	held := s.claim(c.OrderID, c.FanID, seats, now.Add(seconds(s.Settings.HoldSeconds)))
	held.Origin, held.Amount, held.Retry = Complimentary, 0, c.Retry
	clear(held.Prices)
	return append(events(held), s.startPayment(newOrder(held, now), Pay{Processor: c.Processor, Test: c.Test})...), nil
}

// Answer returns the order that this request made, now or earlier.
func (c Give) Answer(s *Show) Order {
	if id, done, _ := s.retries.Recall(c.Retry); done {
		return s.orders[id].snapshot()
	}
	return s.orders[c.OrderID].snapshot()
}
