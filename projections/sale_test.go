package projections_test

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections"
	"onsale/projections/internal/saletest"
	"onsale/readmodels"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// site is a database with a log and views.
type site struct {
	t     *testing.T
	pool  *pgxpool.Pool
	log   *postgres.Log
	views readmodels.Views
}

func newSite(t *testing.T) *site {
	t.Parallel()
	pool, err := postgres.Open(t.Context(), pgtest.Migrated(t))
	expect.OK(t, err)
	t.Cleanup(pool.Close)
	expect.OK(t, postgres.Migrate(t.Context(), pool))
	return &site{t: t, pool: pool, log: postgres.NewLog(pool), views: readmodels.Views{Pool: pool}}
}

func (s *site) runner() *projections.Runner {
	return &projections.Runner{Log: s.log, Pool: s.pool, Locker: s.log.Locker}
}

// background runs a loop until stop is called or the test ends.
func (s *site) background(loop func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(s.t.Context())
	var running sync.WaitGroup
	running.Go(func() { loop(ctx) })
	s.t.Cleanup(running.Wait)
	return func() { cancel(); running.Wait() }
}

func (s *site) column(sql string) []string {
	s.t.Helper()
	rows, _ := s.pool.Query(s.t.Context(), sql)
	values, err := pgx.CollectRows(rows, pgx.RowTo[string])
	expect.OK(s.t, err)
	return values
}

// dump returns every row of every view.
func (s *site) dump() (rows []string) {
	for _, table := range s.column(`SELECT tablename FROM pg_tables WHERE schemaname = 'views' AND tablename <> 'checkpoint' ORDER BY 1`) {
		rows = append(rows, s.column(`SELECT '`+table+`' || t::text FROM views.`+table+` t ORDER BY 1`)...)
	}
	return rows
}

// wantRebuilt checks that a rebuild leaves every row as it is.
func (s *site) wantRebuilt() {
	s.t.Helper()
	live := s.dump()
	expect.OK(s.t, s.runner().Rebuild(s.t.Context(), func(int) {}))
	rebuilt := s.dump()
	for i := range min(len(live), len(rebuilt)) {
		expect.Equal(s.t, "a rebuilt row", rebuilt[i], live[i])
	}
	expect.Equal(s.t, "rebuilt rows", len(rebuilt), len(live))
}

// sale is one show's seeded random history. The real domain decides it, and it
// reaches the log only when stored.
type sale struct {
	*site
	id     string
	random *rand.Rand
	state  *show.Show
	now    time.Time
	facts  []domain.Fact
	stored int
	dice   saletest.Dice
}

var opening = time.Date(2027, 1, 15, 8, 0, 0, 0, time.UTC)

// guestSeat is the only one of its category, and costs nothing.
const guestSeat = 4

func seatID(n int) string { return seating.SeatID("A", "1", strconv.Itoa(n)) }

func (s *site) newSale(id string, seed uint64) *sale {
	draft := saletest.Draft(s.t, id, opening)
	created := &sale{site: s, id: id, random: rand.New(rand.NewPCG(seed, 0)), state: show.New(), now: opening, dice: saletest.Dice{ShowID: id}}
	parts, create := draft.Commands("")
	created.try(parts[0])
	created.try(create)
	return created
}

func (s *sale) head(events int) domain.Head {
	if events == 0 {
		return domain.Head{}
	}
	return s.facts[events-1].Head()
}

func (s *sale) record(events ...domain.Event) { s.recordBy("staff:anna", events) }

func (s *sale) recordBy(actor string, events []domain.Event) {
	for _, e := range events {
		data, err := json.Marshal(e)
		expect.OK(s.t, err)
		if _, unknown := e.(fromTheFuture); !unknown {
			expect.OK(s.t, s.state.Apply(e, s.now))
		}
		s.facts = append(s.facts, domain.Fact{Event: e, Record: domain.Record{
			Stream: domain.ShowStreams.Stream(s.id), ID: uuid.New(), Type: e.EventType(), Data: data, Meta: fmt.Appendf(nil, `{"actor":%q}`, actor), At: s.now,
		}.After(s.head(len(s.facts)))})
	}
}

// try carries c out, unless the show refuses it.
func (s *sale) try(c saletest.Command) {
	if events, err := c.Decide(s.state, s.now); err == nil {
		s.recordBy(cmp.Or(saletest.ActorOf(c, s.state), "staff:anna"), events)
	}
	for due := s.state.Due(s.now); len(due) > 0; due = s.state.Due(s.now) {
		s.record(due...)
	}
}

// sell goes on until at least n more events have happened.
func (s *sale) sell(n int) *sale {
	for end := len(s.facts) + n; len(s.facts) < end; {
		command, wait := s.dice.Roll(s.random, s.state, s.now)
		s.try(command)
		s.now = s.now.Add(wait)
		s.try(show.ReadListing{})
	}
	return s
}

// orders returns those that were made.
func (s *sale) orders() (orders []show.Order) {
	for n := range s.dice.Orders {
		read := show.ReadOrder{OrderID: fmt.Sprint(s.id, ".", n+1)}
		if _, err := read.Decide(s.state, s.now); err == nil {
			orders = append(orders, read.Answer(s.state))
		}
	}
	return orders
}

// store appends what has happened since it was last called, and returns that.
func (s *sale) store() []domain.Fact {
	fresh := s.facts[s.stored:]
	var a domain.Append
	for _, f := range fresh {
		a.Records = append(a.Records, f.Record)
	}
	expect.OK(s.t, s.log.Write(s.t.Context(), fresh[0].Stream, s.head(s.stored), func(domain.Turn) (domain.Append, error) { return a, nil }))
	s.stored = len(s.facts)
	return fresh
}

// fromTheFuture is an event that only a later release knows.
type fromTheFuture struct{}

func (fromTheFuture) EventType() string { return "SeatsTeleported.v1" }
