package audit_test

import (
	"slices"
	"testing"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/projections/audit"
)

// forgery is a dishonest history with a sound hash chain.
type forgery struct {
	rules []audit.Rule // all that it breaks; the first must be found at the forged version
	write func(s *sale)
}

func breaks(rules ...audit.Rule) []audit.Rule { return rules }

func checkForgeries(t *testing.T, forgeries map[string]forgery) {
	for name, f := range forgeries {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSale(t, smallHall)
			s.buy("bystander", 20, 21)
			f.write(s)
			log := s.log()
			log.Put("show-honest", rehash("show-honest", newSale(t, smallHall).records)...)
			wantFindings(t, run(t, log), s.blamed, f.rules...)
		})
	}
}

// wantFindings wants exactly these rules broken, and the first of them at version.
func wantFindings(t *testing.T, report audit.Report, version int64, rules ...audit.Rule) {
	t.Helper()
	var got []audit.Rule
	for _, f := range report.Findings {
		if f.Stream != stream || f.Detail == "" {
			t.Errorf("a finding names the wrong stream or has no detail: %+v", f)
		}
		got = append(got, f.Rule)
	}
	first := slices.Index(got, rules[0])
	slices.Sort(got)
	if report.OK() || !slices.Equal(slices.Compact(got), slices.Sorted(slices.Values(rules))) || report.Findings[first].Version != version {
		t.Errorf("want %v, the first at version %d; got %+v", rules, version, report.Findings)
	}
}

// forge stores events that the domain did not decide, and blames the first.
func (s *sale) forge(events ...domain.Event) {
	s.tb.Helper()
	s.blamed = s.head.Version + 1
	s.store(events...)
}

// tamper stores what the domain decides, but for a change to the event of type E.
func tamper[E domain.Event](s *sale, c command, change func(E)) {
	s.tb.Helper()
	for _, e := range s.decide(c) {
		if target, ok := e.(E); ok {
			change(target)
			alignItems(target)
			s.forge(target)
		} else {
			s.store(e)
		}
	}
}

// alignItems gives an event's items the seats that it lists, as a careful forger would.
func alignItems(e domain.Event) {
	if held, ok := e.(*show.SeatsHeld); ok {
		for n := range min(len(held.Items), len(held.SeatIDs)) {
			held.Items[n].SeatID = held.SeatIDs[n]
		}
	}
	if issuer, ok := e.(show.Issuer); ok {
		issued := issuer.Issued()
		for n := range min(len(issued.Tickets), len(issued.SeatIDs)) {
			issued.Tickets[n].SeatID = issued.SeatIDs[n]
		}
	}
}

// repeat carries out a command, and stores its last event a second time with a change.
func repeat[E domain.Event](s *sale, c command, change func(E)) {
	s.tb.Helper()
	events := s.decide(c)
	s.store(events...)
	last, ok := events[len(events)-1].(E)
	if !ok {
		s.tb.Fatalf("%+v ends with another event", c)
	}
	change(last)
	s.forge(last)
}

// stale decides a command, and stores the result only after meanwhile has made it wrong.
func (s *sale) stale(c command, meanwhile func()) {
	s.tb.Helper()
	events := s.decide(c)
	meanwhile()
	s.forge(events...)
}

func (s *sale) heldBy(fan string, seat int, price int64) *show.SeatsHeld {
	e := &show.SeatsHeld{OrderSeats: of(s.holding(fan).OrderID), FanID: fan, Currency: "EUR", HeldUntil: s.now.Add(holdPeriod)}
	reseat(e, price, seat)
	return e
}

// lower takes more off an item, in a way that adds up.
func lower(item *show.Item, by int64) { item.Discount, item.Total = item.Discount+by, item.Total-by }

// raise makes an item dearer, in a way that adds up.
func raise(item *show.Item, by int64) { item.Face, item.Total = item.Face+by, item.Total+by }

// reseat gives a hold other seats, all at one price.
func reseat(e *show.SeatsHeld, price int64, seats ...int) {
	e.SeatIDs, e.Items, e.Amount = seatIDs(seats...), nil, price*int64(len(seats))
	for _, id := range e.SeatIDs {
		e.Items = append(e.Items, show.Item{SeatID: id, Price: show.Price{Face: price, Total: price}})
	}
}

// numbering counts the receipts and credit notes in the log. Once the log has events that the domain
// has not seen, it corrects their numbers as a careful forger would, so that a forgery breaks only its own rule.
type numbering struct {
	receipts, creditNotes int
	comps                 []string
	careless              bool
}

func (n *numbering) follow(e domain.Event, forged bool) domain.Event {
	want := 0
	switch e := e.(type) {
	case *show.SeatsHeld:
		if e.Origin == show.Complimentary {
			n.comps = append(n.comps, e.OrderID)
		}
	case *show.TicketsIssued:
		if !slices.Contains(n.comps, e.OrderID) {
			n.receipts++
			want = n.receipts
		}
		if corrected := *e; forged && !n.careless {
			corrected.Receipt = want
			return &corrected
		}
	case *show.RefundOrdered:
		if e.Amount > 0 {
			n.creditNotes++
			want = n.creditNotes
		}
		if corrected := *e; forged && !n.careless {
			corrected.CreditNote = want
			return &corrected
		}
	}
	return e
}
