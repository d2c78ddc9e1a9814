package show

import (
	"time"

	"onsale/domain"
)

// round caches the progress of the search for a party to make an offer to. For each kind of
// party that the free seats may fit, it has the next party to look at. Offers only take seats
// away, so a kind that did not fit and a party that was skipped need no second look until
// another event happens.
type round = domain.Heap[*candidate]

type candidate struct {
	*party
	place int
}

func (c *candidate) Before(other *candidate) bool { return c.number < other.number }
func (c *candidate) Place() *int                  { return &c.place }

// updateRound updates the cached round after an event, or drops it.
func (s *Show) updateRound(e domain.Event) {
	switch e := e.(type) {
	case *WaitlistJoined:
		if r := s.cache.round; r != nil && len(*r) == 0 { // no other party can be served, so only this one needs a look
			r.Put(&candidate{party: s.waitlist.byFan[e.FanID]})
			return
		}
	case *WaitlistLeft, *WaitlistEnded, *SeatsHeld, *PaymentStarted, *PaymentOpened, *PaymentSucceeded:
		return // these free no seat, and make no skipped party eligible
	}
	s.cache.round = nil
}

// offer gives free seats to the first party that they fit.
func (s *Show) offer(now time.Time) []domain.Event {
	first, seats := s.partyToOffer(now)
	if first == nil {
		return nil
	}
	held := s.claim(first.orderID, first.fanID, s.itemsFor(seats, nil, nil), now.Add(seconds(s.Settings.OfferSeconds)))
	held.Origin = Offered
	return events(held)
}

// partyToOffer returns the party that would get an offer at this time, and its seats, or nil.
func (s *Show) partyToOffer(at time.Time) (*party, []int) {
	if len(s.waitlist.parties) == 0 || s.checkOnSale(at) != nil {
		return nil, nil
	}
	return s.firstToFit()
}

// firstToFit returns the earliest party that the free seats fit. It skips a party whose fan has
// an unpaid order or is at a limit on seats; that party keeps its place. Only events change
// these conditions, so the cached round cannot go stale as time passes. The daily limit on
// offers does depend on time, so it is checked on joining instead.
func (s *Show) firstToFit() (*party, []int) {
	r := s.cache.round
	if r == nil {
		r = &round{}
		s.cache.round = r
		for _, k := range s.waitlist.kinds {
			if s.maySeat(k.criteria) {
				r.Put(&candidate{party: k.parties[0]})
			}
		}
	}
	for len(*r) > 0 {
		c := (*r)[0]
		var next *party
		if s.maySeat(c.kind.criteria) {
			next = s.nextToServe(c.party)
		}
		if next != nil && next != c.party {
			c.party = next
			r.Put(c)
			continue
		}
		if next != nil {
			if seats := s.seatsFor(c.kind.criteria); seats != nil {
				return next, seats
			}
		}
		r.Remove(c)
	}
	return nil, nil
}

// nextToServe returns the first party of p's kind, starting at p, whose fan may get an offer.
func (s *Show) nextToServe(p *party) *party {
	k := p.kind
	room := s.Settings.MaxPerFan - k.Size
	if room < 0 || k.Size > s.Settings.MaxPerOrder {
		return nil
	}
	for _, next := range k.parties[p.indexIn(k.parties):] {
		if f := s.fans[next.fanID]; f == nil || f.unpaid == nil && f.tickets <= room {
			return next
		}
	}
	return nil
}

// maySeat is a quick test that is false if no free seats meet the criteria. It must be cheap,
// since it runs for every kind whenever a seat comes free.
func (s *Show) maySeat(w criteria) bool {
	if w.wheelchair {
		return s.freeWheelchairs > 0
	}
	return w.Size <= s.stock(generalScope).Free && s.finder(generalScope).MayFit(w.Search)
}

// seatsFor returns the best seats that meet the criteria, or else standing places, or nil.
func (s *Show) seatsFor(w criteria) []int {
	if w.wheelchair {
		return s.Plan.BestAccessible(w.Search, s.Stage(), func(i int) bool { return s.status(i) == Available })
	}
	return s.finder(generalScope).BestOrStanding(w.Search)
}
