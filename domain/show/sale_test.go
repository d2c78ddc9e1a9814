package show_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// Properties run from a fixed seed, unless -rapid.seed names another.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var opening = time.Date(2027, 1, 15, 8, 0, 0, 0, time.UTC)

func second(n int) time.Time { return opening.Add(time.Duration(n) * time.Second) }

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// hall has one row in each section. A1 to A8 cost 100, with an aisle after A4 and
// a wheelchair place at A8. B1 to B3 cost 60, and B3 is blocked. C1 is free.
func hall(t failer, changes ...show.Changes) show.Draft {
	t.Helper()
	var seats []seating.Seat
	for _, name := range strings.Fields("A1 A2 A3 A4 A5 A6 A7 A8 B1 B2 B3 C1") {
		seats = append(seats, seating.Seat{Section: name[:1], Row: "1", Number: name[1:], Category: name[:1], AisleAfter: name == "A4"})
	}
	seats[7].Access = seating.Wheelchair
	d, err := show.NewDraft("s", described(), planOf(t, seats), seating.Selection{SeatIDs: ids("B3")})
	if err != nil {
		t.Fatalf("%v", err)
	}
	for _, c := range changes {
		d.Settings = d.Settings.With(c)
	}
	return d
}

// arena adds to the hall D1 to D6, at 100: companion seats but for a wheelchair place
// at D2 and an ordinary seat at D6. It also has standing places, F1 to F3, at 60.
func arena(t failer) *sale {
	t.Helper()
	d := hall(t)
	seats := slices.Clone(d.Plan.Seats)
	for n, access := range []seating.Access{seating.Companion, seating.Wheelchair, seating.Companion, seating.Companion, seating.Companion, ""} {
		seats = append(seats, seating.Seat{Section: "D", Row: "1", Number: strconv.Itoa(n + 1), Category: "A", Access: access})
	}
	var err error
	if d.Plan, err = planOf(t, seats).WithStanding([]seating.StandingSection{{Section: "F", Category: "B", Capacity: 3}}); err != nil {
		t.Fatalf("%v", err)
	}
	return created(t, d)
}

var (
	prices         = map[string]int64{"A": 100, "B": 60, "C": 0}
	priceBySection = map[string]int64{"A": 100, "B": 60, "C": 0, "D": 100, "F": 60}
)

func described() show.Changes {
	return show.Changes{
		Name: new("Tour"), Currency: new("EUR"), TimeZone: new("Europe/Helsinki"),
		OnsaleAt: &opening, StartsAt: new(opening.AddDate(1, 0, 0)), Prices: prices,
	}
}

func planOf(t failer, seats []seating.Seat) *seating.Plan {
	t.Helper()
	plan, err := seating.NewPlan(seats)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return plan
}

// sale drives a show as the writer does. Its twin only ever folds the events
// after they were encoded, so the two differ if a decision changes the state, a
// cache goes stale, or an event loses something in storage.
type sale struct {
	t           failer
	state, twin *show.Show
	now         time.Time
	log         []domain.Event
}

type decider interface {
	Decide(*show.Show, time.Time) ([]domain.Event, error)
}

func noShow(t failer) *sale { return &sale{t: t, state: show.New(), twin: show.New(), now: opening} }

func onSale(t failer, changes ...show.Changes) *sale {
	t.Helper()
	return created(t, hall(t, changes...))
}

func created(t failer, d show.Draft) *sale {
	t.Helper()
	s := noShow(t)
	parts, create := d.Commands("")
	for _, part := range parts {
		s.after(part)
	}
	s.after(create)
	return s
}

func (s *sale) at(seconds int) { s.now = second(seconds) }

func (s *sale) given(events ...domain.Event) {
	s.t.Helper()
	for _, e := range events {
		data, encodeErr := json.Marshal(e)
		stored, decodeErr := show.Codec.Decode(domain.Record{Type: e.EventType(), Data: data})
		if err := errors.Join(encodeErr, decodeErr, s.state.Apply(e, s.now), s.twin.Apply(stored.Event, s.now)); err != nil {
			s.t.Fatalf("%s: %v", e.EventType(), err)
		}
		s.log = append(s.log, e)
	}
}

// run returns what fell due and then what c decided.
func (s *sale) run(c decider) (recorded []domain.Event, err error) {
	s.t.Helper()
	recorded = s.recordDue()
	decided, err := c.Decide(s.state, s.now)
	if err != nil && len(decided) > 0 {
		s.t.Fatalf("%+v was refused, yet decided\n%s", c, describe(decided))
	}
	afresh, refusal := c.Decide(show.WithoutCaches(s.twin), s.now)
	equal(s.t, "the decision, against one made without caches", fmt.Sprintf("%s%+v", describe(decided), outcome(err)), fmt.Sprintf("%s%+v", describe(afresh), outcome(refusal)))
	s.given(decided...)
	if !reflect.DeepEqual(show.WithoutCaches(s.state), show.WithoutCaches(s.twin)) {
		s.t.Fatalf("after %+v the state is not the fold of its stored events", c)
	}
	return append(recorded, decided...), err
}

// recordDue also checks that NextDue announces all work, and none that never comes.
func (s *sale) recordDue() (recorded []domain.Event) {
	s.t.Helper()
	s.state.Due(s.now.AddDate(2, 0, 0)) // asking about another time must change nothing
	for {
		next, due := s.state.NextDue(s.now), s.state.Due(s.now)
		equal(s.t, "what is due, against a search without caches", describe(due), describe(show.WithoutCaches(s.twin).Due(s.now)))
		equal(s.t, "when it is due, against the same", next, show.WithoutCaches(s.twin).NextDue(s.now))
		if len(due) == 0 {
			break
		}
		if next.IsZero() || next.After(s.now) {
			s.t.Fatalf("at %v NextDue said %v, yet this was due:\n%s", s.now, next, describe(due))
		}
		s.given(due...)
		recorded = append(recorded, due...)
	}
	if next := s.state.NextDue(s.now); !next.IsZero() && !next.After(s.now) {
		s.t.Fatalf("at %v nothing is due, yet NextDue says %v, so a writer would spin", s.now, next)
	}
	return recorded
}

// after carries out commands that set the scene.
func (s *sale) after(commands ...decider) {
	s.t.Helper()
	for _, c := range commands {
		if _, err := s.run(c); err != nil {
			s.t.Fatalf("%+v: %v", c, err)
		}
	}
}

// number gives the sales and refunds among some expected events the numbers that come after the log's.
func (s *sale) number(want []domain.Event) {
	comps, receipts, creditNotes := map[string]bool{}, 0, 0
	for n, e := range slices.Concat(s.log, want) {
		switch e := e.(type) {
		case *show.SeatsHeld:
			comps[e.OrderID] = e.Origin == show.Complimentary
		case *show.TicketsIssued:
			if !comps[e.OrderID] {
				if receipts++; n >= len(s.log) {
					e.Receipt = receipts
				}
			}
		case *show.RefundOrdered:
			if e.Amount > 0 {
				if creditNotes++; n >= len(s.log) {
					e.CreditNote = creditNotes
				}
			}
		}
	}
}

func (s *sale) decides(c decider, want ...domain.Event) {
	s.t.Helper()
	s.number(want)
	if got, err := s.run(c); err != nil || describe(got) != describe(want) {
		s.t.Fatalf("%+v gave %v and\n%swant\n%s", c, err, describe(got), describe(want))
	}
}

func (s *sale) refuses(c decider, code domain.Code) domain.Refusal {
	s.t.Helper()
	got, err := s.run(c)
	refusal, ok := errors.AsType[*domain.Refusal](err)
	if !ok || refusal.Code != code {
		s.t.Fatalf("%+v gave %q (%v) and\n%swant %q", c, domain.CodeOf(err), err, describe(got), code)
	}
	return *refusal
}

// holds checks which seats a hold gets.
func (s *sale) holds(c show.Hold, seats string) {
	s.t.Helper()
	s.after(c)
	equal(s.t, "seats", c.Answer(s.state).Items.SeatIDs(), ids(seats))
}

// fallsDue checks what happens by itself.
func (s *sale) fallsDue(want ...domain.Event) {
	s.t.Helper()
	s.decides(show.ReadListing{}, want...)
}

func (s *sale) order(name string) show.Order {
	s.t.Helper()
	read := show.ReadOrder{OrderID: id(name)}
	s.after(read)
	return read.Answer(s.state)
}

func describe(events []domain.Event) string {
	var text strings.Builder
	for _, e := range events {
		data, _ := json.Marshal(e) // given has encoded it already
		fmt.Fprintf(&text, "\t%s %s\n", e.EventType(), data)
	}
	return text.String()
}

func equal[T any](t failer, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

// outcome is all that a caller learns from an error.
func outcome(err error) any {
	if r, ok := errors.AsType[*domain.Refusal](err); ok {
		return []any{r.Code, r.Error(), r.Taken, r.Alternatives}
	}
	return err
}
