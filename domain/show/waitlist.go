package show

import (
	"cmp"
	"slices"
	"time"

	"onsale/domain"
)

// Limits of a waitlist.
const (
	MaxParties = 5_000_000
	maxKinds   = 2048 // different wishes among its parties
)

// Party is what some people wait for.
type Party struct {
	Quantity   int      `json:"quantity"`
	Categories []string `json:"categories,omitempty" doc:"Default: any."`
	AllowSplit bool     `json:"allow_split,omitempty" doc:"The party need not sit together."`
}

// waitlist keeps parties that want the same in one queue, so that a freed seat
// costs one search for each kind of wish, however many wait.
type waitlist struct {
	byFan  map[string]*party
	kinds  []*kind
	turns  []int32 // of every party, ascending
	last   int32
	served bool // no party fits the seats as they stand; only a cache of offer's last search
}

type party struct {
	fanID, orderID string
	turn           int32
	kind           *kind
}

type kind struct {
	Party
	parties []*party // by turn
}

func (w *waitlist) mayFit() bool { return len(w.turns) > 0 && !w.served }

func (w *waitlist) apply(e domain.Event) {
	switch e := e.(type) {
	case *WaitlistJoined:
		w.add(e)
	case *WaitlistLeft:
		w.remove(e.FanID)
		return
	case *SeatsHeld:
		if e.Origin == Offered {
			w.remove(e.FanID)
		}
		return
	case *PaymentStarted, *PaymentOpened, *PaymentSucceeded:
		return
	}
	w.served = false
}

func (w *waitlist) kindOf(p Party) *kind {
	for _, k := range w.kinds {
		if k.Quantity == p.Quantity && k.AllowSplit == p.AllowSplit && slices.Equal(k.Categories, p.Categories) {
			return k
		}
	}
	return nil
}

// add keeps the turn of a party that only changes its wish.
func (w *waitlist) add(e *WaitlistJoined) {
	p := w.byFan[e.FanID]
	if p == nil {
		if w.byFan == nil {
			w.byFan = map[string]*party{}
		}
		w.last++
		p = &party{fanID: e.FanID, turn: w.last}
		w.byFan[e.FanID], w.turns = p, append(w.turns, p.turn)
	} else {
		w.dequeue(p)
	}
	if p.orderID, p.kind = e.OrderID, w.kindOf(e.Party); p.kind == nil {
		p.kind = &kind{Party: e.Party}
		w.kinds = append(w.kinds, p.kind)
	}
	p.kind.parties = slices.Insert(p.kind.parties, p.kind.index(p), p)
}

func (w *waitlist) remove(fanID string) {
	if p := w.byFan[fanID]; p != nil {
		w.turns = without(w.turns, w.position(p)-1)
		w.dequeue(p)
		delete(w.byFan, fanID)
	}
}

func (w *waitlist) dequeue(p *party) {
	if p.kind.parties = without(p.kind.parties, p.kind.index(p)); len(p.kind.parties) == 0 {
		w.kinds = slices.DeleteFunc(w.kinds, func(k *kind) bool { return k == p.kind })
	}
}

// without shifts the shorter side, since offers mostly take from near the front.
func without[T any](list []T, i int) []T {
	if i > len(list)/2 {
		return slices.Delete(list, i, i+1)
	}
	copy(list[1:], list[:i])
	return list[1:]
}

func (k *kind) index(p *party) int {
	i, _ := slices.BinarySearchFunc(k.parties, p, func(a, b *party) int { return cmp.Compare(a.turn, b.turn) })
	return i
}

func (w *waitlist) position(p *party) int {
	i, _ := slices.BinarySearch(w.turns, p.turn)
	return i + 1
}

// offer gives free seats to the first party that they fit.
func (s *Show) offer(now time.Time) []domain.Event {
	w := &s.waitlist
	if !w.mayFit() || now.Before(s.Settings.OnsaleAt) {
		return nil
	}
	if s.checkOnSale(now) == nil && !s.NeedsPass() {
		if first, seats := s.firstToFit(); first != nil {
			held := s.claim(first.orderID, first.fanID, seats, now.Add(seconds(s.Settings.OfferSeconds)))
			held.Origin = Offered
			return events(held)
		}
	}
	w.served = true
	return nil
}

// firstToFit passes over a party whose fan has an unpaid order or is at a limit; it
// keeps its place. Only an event changes any of that, so served cannot go stale. That
// is why the fan's allowance, which time restores, counts on joining and not here.
func (s *Show) firstToFit() (first *party, seats []int) {
	for _, k := range s.waitlist.kinds {
		if k.Quantity > s.stock.Free || first != nil && first.turn < k.parties[0].turn {
			continue
		}
		found := s.seatsFor(k.Party)
		if found == nil {
			continue
		}
		i := slices.IndexFunc(k.parties, func(p *party) bool {
			f := s.fan(p.fanID)
			return f.unpaid == nil && s.checkLimits(f, k.Quantity) == nil
		})
		if i >= 0 && (first == nil || k.parties[i].turn < first.turn) {
			first, seats = k.parties[i], found
		}
	}
	return first, seats
}

// seatsFor returns the best seats for a party, or else standing places, or nil.
func (s *Show) seatsFor(p Party) []int {
	q := search{question: question{size: p.Quantity}, span: Section{End: len(s.seats)}, split: p.AllowSplit}
	for n, category := range s.Plan.Categories {
		if len(p.Categories) == 0 || slices.Contains(p.Categories, category) {
			q.categories.add(n)
		}
	}
	seats := s.best(q)
	for _, span := range s.Plan.standing {
		if seats == nil && q.categories.has(int(s.Plan.categoryOf[span.First])) {
			seats = s.places(span, p.Quantity)
		}
	}
	return seats
}
