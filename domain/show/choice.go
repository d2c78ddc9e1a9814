package show

import (
	"slices"

	"onsale/domain"
	"onsale/domain/seating"
)

// Choice is the ways to ask for seats: by id or best available, and standing places
// besides or instead. Its JSON is digested and stored, so a new field must be left out when empty.
type Choice struct {
	SeatIDs    []string           `json:"seat_ids,omitempty"`
	Best       *Best              `json:"best_available,omitempty"`
	Standing   []seating.Standing `json:"standing,omitempty"`
	Wheelchair bool               `json:"wheelchair,omitempty"` // States the need for a wheelchair place. With best_available: one place, and companion seats for the rest.
}

// digest identifies a choice that leaves some seats for the show to pick. It is empty if the
// choice names all its seats.
func (c Choice) digest() string {
	if c.Best == nil && len(c.Standing) == 0 {
		return ""
	}
	c.SeatIDs = slices.Sorted(slices.Values(c.SeatIDs))
	c.Wheelchair = c.Wheelchair && c.Best != nil
	return domain.Digest(c)
}

// resolved is a Choice whose names have been looked up.
type resolved struct {
	named      []int
	search     *seating.Search
	standing   []seating.Section
	quantities []int // one for each of standing
	wheelchair bool
	total      int
}

func (s *Show) resolve(c Choice) (r resolved, err error) {
	r.wheelchair = c.Wheelchair
	switch {
	case c.Best != nil && len(c.SeatIDs) > 0:
		return r, domain.Refuse(domain.Invalid, "send seat_ids or best_available, not both")
	case len(c.Standing) > MaxSeatsPerOrder:
		return r, domain.Refuse(domain.Invalid, "standing names %d sections; no order holds more than %d places", len(c.Standing), MaxSeatsPerOrder)
	case c.Best != nil && c.Wheelchair && c.Best.Quantity > 1+MaxCompanions:
		return r, domain.Refuse(domain.Invalid, "best_available finds one wheelchair place and at most %d companion seats; for a larger party, send seat_ids", MaxCompanions)
	case c.Best != nil:
		q, err := s.searchFor(*c.Best)
		if err != nil {
			return r, err
		}
		r.search, r.total = &q, q.Size
	case len(c.SeatIDs) > 0 || len(c.Standing) == 0:
		r.named, err = s.Plan.Indexes(c.SeatIDs)
		if err != nil {
			return r, err
		}
		r.total = len(r.named)
	}
	for _, want := range c.Standing {
		span, err := s.Plan.StandingSpan(want)
		if err != nil {
			return r, err
		}
		if slices.Contains(r.standing, span) {
			return r, domain.Refuse(domain.Invalid, "standing names the section %q twice", want.Section)
		}
		r.standing, r.quantities, r.total = append(r.standing, span), append(r.quantities, want.Quantity), r.total+want.Quantity
	}
	return r, nil
}

// choose returns all the seats asked for, or refuses. The seats in own count as free.
func (s *Show) choose(r resolved, own []int) (seats []int, err error) {
	isFree := func(i int) bool { return s.status(i) == Available || slices.Contains(own, i) }
	if err := s.checkFree(r.named, isFree); err != nil {
		return nil, err
	}
	if seats = r.named; r.search == nil && r.standing == nil {
		return seats, nil
	}
	s.searchAssuming(own, r.named, func() { seats, err = s.searchAll(r, isFree) })
	return seats, err
}

// searchAll adds the seats and places that the show is to choose to those that were named.
func (s *Show) searchAll(r resolved, isFree func(i int) bool) ([]int, error) {
	seats := r.named
	switch q := r.search; {
	case q == nil:
	case r.wheelchair:
		if seats = s.Plan.BestAccessible(*q, s.Stage(), isFree); seats == nil {
			return nil, domain.Refuse(NoSeatsMatch, "no such wheelchair place is free with %d companion seats beside it; ask for fewer, or widen the search", q.Size-1)
		}
	default:
		if seats = s.find().Best(*q); seats == nil {
			return nil, errNoMatch(*q)
		}
	}
	for n, span := range r.standing {
		places := s.find().Places(span, r.quantities[n])
		if places == nil {
			return nil, domain.Refuse(StandingFull, "%s does not have %d places left, so nothing was held", span.Name, r.quantities[n])
		}
		seats = append(seats, places...)
	}
	return seats, nil
}

func (s *Show) checkFree(seats []int, isFree func(i int) bool) error {
	var taken []string
	for _, i := range seats {
		if !isFree(i) {
			taken = append(taken, s.Plan.Seats[i].ID)
		}
	}
	if taken == nil {
		return nil
	}
	return &domain.Refusal{
		Code: SeatsTaken, Message: domain.Say("these seats are taken, so none was held: %s", domain.List(taken)),
		Taken: taken, Alternatives: s.alternatives(seats, isFree),
	}
}
