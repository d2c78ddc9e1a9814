package show

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

// Limits of a waitlist.
const (
	MaxParties = 5_000_000
	maxKinds   = 2048 // different criteria among its parties
)

// Party is what some people wait for.
type Party struct {
	Quantity   int      `json:"quantity"`
	Categories []string `json:"categories,omitempty"`  // Default: any.
	AllowSplit bool     `json:"allow_split,omitempty"` // The party need not sit together.
	Wheelchair bool     `json:"wheelchair,omitempty"`  // Only a wheelchair place will do, with companion seats for the rest.
}

// waitlist groups the parties that have the same criteria into a kind, so that a freed seat
// costs one check for each kind, however many parties wait.
type waitlist struct {
	byFan      map[string]*party
	kinds      map[criteria]*kind
	parties    []*party // by number
	lastNumber int32
}

type party struct {
	fanID, orderID string
	number         int32 // counts joins, so a lower number is served first
	kind           *kind
}

// criteria is what a Party asks for, with its category names looked up in the plan.
type criteria struct {
	seating.Search
	names      string // of the categories. They keep two kinds apart while the plan has neither's categories.
	wheelchair bool
}

// kind is the parties that have the same criteria.
type kind struct {
	Party
	criteria
	parties []*party // by number
}

func (s *Show) criteriaOf(p Party) criteria {
	q := seating.Search{Size: p.Quantity, Categories: s.Plan.CategoriesNamed(p.Categories...), Span: s.Plan.Whole(), Split: p.AllowSplit}
	return criteria{Search: q, names: strings.Join(slices.Compact(slices.Sorted(slices.Values(p.Categories))), "\x00"), wheelchair: p.Wheelchair}
}

func (s *Show) applyToWaitlist(e WaitlistEvent, at time.Time) error {
	w := &s.waitlist
	switch e := e.(type) {
	case *WaitlistJoined:
		if w.byFan[e.FanID] != nil {
			s.countWaitlistChange(e.FanID, at)
		}
		w.add(e, s.criteriaOf(e.Party))
	case *WaitlistLeft:
		s.countWaitlistChange(e.FanID, at)
		w.remove(e.FanID)
	case *WaitlistEnded:
		for _, fanID := range e.FanIDs {
			w.remove(fanID)
		}
	default:
		return domain.Unhandled(e)
	}
	return nil
}

// add puts a party on the waitlist. One that only changes its criteria keeps its number.
func (w *waitlist) add(e *WaitlistJoined, wanted criteria) {
	p := w.byFan[e.FanID]
	if p == nil {
		if w.byFan == nil {
			w.byFan, w.kinds = map[string]*party{}, map[criteria]*kind{}
		}
		w.lastNumber++
		p = &party{fanID: e.FanID, number: w.lastNumber}
		w.byFan[e.FanID], w.parties = p, append(w.parties, p)
	} else {
		w.dequeue(p)
	}
	if w.kinds[wanted] == nil {
		w.kinds[wanted] = &kind{Party: e.Party, criteria: wanted}
	}
	p.orderID, p.kind = e.OrderID, w.kinds[wanted]
	p.kind.parties = slices.Insert(p.kind.parties, p.indexIn(p.kind.parties), p)
}

func (w *waitlist) remove(fanID string) {
	if p := w.byFan[fanID]; p != nil {
		w.parties = without(w.parties, p.indexIn(w.parties))
		w.dequeue(p)
		delete(w.byFan, fanID)
	}
}

func (w *waitlist) dequeue(p *party) {
	k := p.kind
	k.parties = without(k.parties, p.indexIn(k.parties))
	if len(k.parties) == 0 {
		delete(w.kinds, k.criteria)
	}
}

// without removes the element at i. It shifts the shorter side, since offers mostly remove
// parties near the front.
func without[T any](list []T, i int) []T {
	if i > len(list)/2 {
		return slices.Delete(list, i, i+1)
	}
	copy(list[1:], list[:i])
	return list[1:]
}

// indexIn returns where the party is, or would go, in a list that is ordered by number.
func (p *party) indexIn(list []*party) int {
	i, _ := slices.BinarySearchFunc(list, p.number, func(other *party, number int32) int { return cmp.Compare(other.number, number) })
	return i
}

// end returns the event that removes the next parties from the waitlist of a cancelled show.
func (w *waitlist) end() *WaitlistEnded {
	const mostInOneEvent = 1000
	e := &WaitlistEnded{}
	for _, p := range w.parties[:min(len(w.parties), mostInOneEvent)] {
		e.FanIDs = append(e.FanIDs, p.fanID)
	}
	return e
}
