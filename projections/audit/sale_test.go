package audit_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/memlog"
	"onsale/domain/testkit/showtest"
	"onsale/projections/audit"
	"onsale/projections/internal/saletest"
)

const (
	stream     = "show-gig"
	gold       = 9500 // seats 0 to 3
	silver     = 4000 // seats from 6 on; 4 is free and 5 is blocked
	aisleAfter = 17
	wheelchair = 25 // the four after it are for companions, in a small hall
	holdPeriod = 10 * time.Minute
)

var opening = time.Date(2027, 1, 15, 10, 0, 0, 0, time.UTC)

func run(tb testing.TB, log audit.Log) audit.Report {
	tb.Helper()
	report, err := audit.Run(tb.Context(), log, audit.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

// rehash makes a sound chain of records, as a forger with the database would.
func rehash(stream string, records []domain.Record) []domain.Record {
	records = slices.Clone(records)
	var head domain.Head
	for i, r := range records {
		r.Stream = stream
		records[i] = r.After(head)
		head = records[i].Head()
	}
	return records
}

type command interface {
	Decide(*show.Show, time.Time) ([]domain.Event, error)
}

// sale writes a show's stream through the real commands.
type sale struct {
	tb      testing.TB
	state   *show.Show
	now     time.Time
	records []domain.Record
	head    domain.Head
	orders  int
	dice    *saletest.Dice
	actor   string // of what is stored next; empty for staff, who may do anything
	blamed  int64  // the version that a forgery should be traced to
	numbers numbering
}

func draft(tb testing.TB, capacity int) show.Draft {
	tb.Helper()
	seats := make([]seating.Seat, capacity)
	for i := range seats {
		seats[i] = seating.Seat{Section: "A", Row: "1", Number: strconv.Itoa(i), Category: "Silver"}
	}
	for i, category := range []string{"Gold", "Gold", "Gold", "Gold", "Guest"} {
		seats[i].Category = category
	}
	if capacity == smallHall {
		seats[aisleAfter].AisleAfter, seats[wheelchair].Access = true, seating.Wheelchair
		for i := wheelchair + 1; i < capacity; i++ {
			seats[i].Access = seating.Companion
		}
	}
	plan, err := seating.NewPlan(seats)
	if err != nil {
		tb.Fatal(err)
	}
	d, err := show.NewDraft("gig", show.Changes{
		Name: new("Gig"), Currency: new("EUR"), TimeZone: new("UTC"), OnsaleAt: &opening, StartsAt: new(opening.AddDate(1, 0, 0)),
		Prices: map[string]int64{"Gold": gold, "Silver": silver, "Guest": 0}, MaxPerOrder: new(3), MaxPerFan: new(4),
	}, plan, seating.Selection{SeatIDs: seatIDs(5)})
	if err != nil {
		tb.Fatal(err)
	}
	return d
}

// importPlan stores a plan, and returns the command that would create its show.
func importPlan(tb testing.TB, capacity int) (*sale, show.Create) {
	tb.Helper()
	return importDraft(tb, draft(tb, capacity))
}

func importDraft(tb testing.TB, d show.Draft) (*sale, show.Create) {
	tb.Helper()
	s := &sale{tb: tb, state: show.New(), now: opening}
	parts, create := d.Commands("")
	for _, part := range parts {
		s.do(part)
	}
	return s, create
}

func newSale(tb testing.TB, capacity int) *sale {
	tb.Helper()
	s, create := importPlan(tb, capacity)
	s.do(create)
	return s
}

func seatIDs(seats ...int) []string {
	ids := make([]string, len(seats))
	for i, n := range seats {
		ids[i] = seating.SeatID("A", "1", strconv.Itoa(n))
	}
	return ids
}

func (s *sale) log() *memlog.Log { return memlog.Holding(stream, s.records...) }

// store chains events on to the stream without telling the domain.
func (s *sale) store(events ...domain.Event) {
	s.tb.Helper()
	for _, e := range events {
		data, err := json.Marshal(s.numbers.follow(e, s.blamed != 0))
		if err != nil {
			s.tb.Fatal(err)
		}
		r := domain.Record{Stream: stream, ID: uuid.New(), Type: e.EventType(), Data: data, Meta: fmt.Appendf(nil, `{"actor":%q}`, cmp.Or(s.actor, "staff:anna")), At: s.now}.After(s.head)
		s.records, s.head = append(s.records, r), r.Head()
	}
}

func (s *sale) commit(events []domain.Event) {
	s.tb.Helper()
	s.store(events...)
	for _, e := range events {
		if err := s.state.Apply(e, s.now); err != nil {
			s.tb.Fatal(err)
		}
	}
}

// wait moves the clock on, and records what falls due.
func (s *sale) wait(d time.Duration) {
	s.tb.Helper()
	s.now = s.now.Add(d)
	for due := s.state.Due(s.now); due != nil; due = s.state.Due(s.now) {
		s.commit(due)
	}
}

// try carries out a command unless it is refused.
func (s *sale) try(c command) {
	s.tb.Helper()
	if events, err := c.Decide(s.state, s.now); err == nil {
		s.commitAs(c, events)
	}
	s.wait(0)
}

func (s *sale) decide(c command) []domain.Event {
	s.tb.Helper()
	events, err := c.Decide(s.state, s.now)
	if err != nil || len(events) == 0 {
		s.tb.Fatalf("%+v decided %d events: %v", c, len(events), err)
	}
	return events
}

func (s *sale) do(c command) {
	s.tb.Helper()
	s.commitAs(c, s.decide(c))
}

// commitAs stores a command's events under the fan who must have given it, if one must.
func (s *sale) commitAs(c command, events []domain.Event) {
	s.tb.Helper()
	was := s.actor
	s.actor = cmp.Or(was, saletest.ActorOf(c, s.state))
	s.commit(events)
	s.actor = was
}

func (s *sale) holding(fan string, seats ...int) show.Hold {
	s.orders++
	return show.Hold{OrderID: fmt.Sprintf("gig.%d", s.orders), FanID: fan, Choice: show.Choice{SeatIDs: seatIDs(seats...)}}
}

func paying(order string) show.Pay { return show.Pay{OrderID: order, Processor: "bank"} }

func settling(order string, attempt int, to show.AttemptState) show.Settle {
	return show.Settle{AttemptID: fmt.Sprintf("%s.p%d", order, attempt), State: to}
}

// hold, startPaying and buy make an order, take it that far, and return its id.
func (s *sale) hold(fan string, seats ...int) string {
	s.tb.Helper()
	c := s.holding(fan, seats...)
	s.do(c)
	return c.OrderID
}

func (s *sale) startPaying(fan string, seats ...int) string {
	s.tb.Helper()
	order := s.hold(fan, seats...)
	s.do(paying(order))
	return order
}

func (s *sale) buy(fan string, seats ...int) string {
	s.tb.Helper()
	order := s.startPaying(fan, seats...)
	s.try(settling(order, 1, show.Succeeded))
	return order
}

// paidBack is the processor confirming the first try of a refund of an order's first payment.
func paidBack(refundID string) showtest.SettleRefund {
	report := show.RefundReport{Key: refundID + "-1", Reference: "re_" + refundID, State: show.RefundPaid}
	return showtest.SettleRefund{AttemptID: show.OrderOf(refundID) + ".p1", RefundReport: report}
}
