package show

import (
	"time"

	"onsale/domain"
)

// round has, for each kind of wish that the free seats may fit, the party at which to go
// on looking. Offers only take seats away, so until something else happens a kind that did
// not fit and a party that was passed over need no second look.
type round = domain.Heap[*candidate]

type candidate struct {
	*party
	place int
}

func (c *candidate) Before(other *candidate) bool { return c.turn < other.turn }
func (c *candidate) Place() *int                  { return &c.place }

func (w *waitlist) mayFit() bool { return len(w.parties) > 0 && (w.round == nil || len(*w.round) > 0) }

// offer gives free seats to the first party that they fit.
func (s *Show) offer(now time.Time) []domain.Event {
	w := &s.waitlist
	if !w.mayFit() || now.Before(s.Settings.OnsaleAt) {
		return nil
	}
	if s.checkOnSale(now) != nil { // only an event ends that, and it starts a new round
		w.round = &round{}
		return nil
	}
	first, seats := s.firstToFit()
	if first == nil {
		return nil
	}
	held := s.claim(first.orderID, first.fanID, seats, now.Add(seconds(s.Settings.OfferSeconds)))
	held.Origin = Offered
	return events(held)
}

// firstToFit passes over a party whose fan has an unpaid order or is at a limit on seats; it
// keeps its place. Only an event changes any of that, so a round cannot go stale. That is why
// the limit on offers, which time lifts, counts on joining and not here.
func (s *Show) firstToFit() (*party, []int) {
	w := &s.waitlist
	if w.round == nil {
		w.round = &round{}
		for _, k := range w.kinds {
			if s.maySeat(k.wish) {
				w.round.Put(&candidate{party: k.parties[0]})
			}
		}
	}
	for len(*w.round) > 0 {
		c := (*w.round)[0]
		var next *party
		if s.maySeat(c.kind.wish) {
			next = s.nextToServe(c.party)
		}
		if next != nil && next != c.party {
			c.party = next
			w.round.Put(c)
			continue
		}
		if next != nil {
			if seats := s.seatsFor(c.kind.wish); seats != nil {
				return next, seats
			}
		}
		w.round.Remove(c)
	}
	return nil, nil
}

// nextToServe returns the first party of p's kind, from p's turn on, whose fan may get an offer.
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

// maySeat rules a wish out without a search. It is asked of every kind whenever a seat comes free.
func (s *Show) maySeat(w wish) bool {
	if w.wheelchair {
		return s.freeWheelchairs > 0
	}
	return w.Size <= s.stock.Free && s.find().MayFit(w.Search)
}

// seatsFor returns the best seats for a wish, or else standing places, or nil.
func (s *Show) seatsFor(w wish) []int {
	if w.wheelchair {
		return s.Plan.BestAccessible(w.Search, s.Stage(), func(i int) bool { return s.seats[i] == Available })
	}
	return s.find().BestOrStanding(w.Search)
}
