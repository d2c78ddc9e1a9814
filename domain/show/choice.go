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
	TypeChoice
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

func (c Choice) standingPlaces() (n int) {
	for _, want := range c.Standing {
		n += min(max(want.Quantity, 0), MaxSeatsPerOrder)
	}
	return n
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
		q, err := s.searchFor(*c.Best, c.TypeChoice, c.standingPlaces())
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
