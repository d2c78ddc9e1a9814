package messaging

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/domain"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

var quick = timing{
	lease: 2 * time.Second, renew: 50 * time.Millisecond, save: 10 * time.Millisecond,
	standby: 20 * time.Millisecond, drain: 200 * time.Millisecond, parked: []time.Duration{0, 0},
}

// site is a database and its log.
type site struct {
	testing.TB
	url   string
	pool  *pgxpool.Pool
	log   *postgres.Log
	pace  timing
	heads map[string]domain.Head
}

func newSite(tb testing.TB) *site {
	if t, ok := tb.(*testing.T); ok {
		t.Parallel()
	}
	s := &site{TB: tb, url: pgtest.Migrated(tb), pace: quick, heads: map[string]domain.Head{}}
	s.pool = s.open("")
	s.must(postgres.Migrate(tb.Context(), s.pool))
	s.log = postgres.NewLog(s.pool)
	return s
}

func (s *site) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *site) open(options string) *pgxpool.Pool {
	pool, err := postgres.Open(s.Context(), s.url+options)
	s.must(err)
	s.Cleanup(pool.Close)
	return pool
}

func (s *site) append(stream, eventType string, n int) (records []domain.Record) {
	s.Helper()
	s.must(s.log.Write(s.Context(), stream, s.heads[stream], func(turn domain.Turn) (domain.Append, error) {
		for range n {
			r := domain.Record{Stream: stream, ID: uuid.New(), Type: eventType, Data: []byte(`{"a": 1}`), Meta: []byte(`{}`), At: turn.Now}.After(s.heads[stream])
			records, s.heads[stream] = append(records, r), r.Head()
		}
		return domain.Append{Records: records}, nil
	}))
	return records
}

func (s *site) start(reactions ...Reaction) (r *Router, stop func()) {
	return s.startOn(s.pool, reactions...)
}

func (s *site) startOn(pool *pgxpool.Pool, reactions ...Reaction) (r *Router, stop func()) {
	r, err := NewRouter(s.Context(), pool, s.log, reactions...)
	s.must(err)
	r.timing = s.pace
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { r.Run(ctx) })
	stop = func() { cancel(); running.Wait() }
	s.Cleanup(stop)
	return r, stop
}

func (s *site) eventually(what string, holds func() bool) {
	s.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatalf("never: %s", what)
		}
	}
}

func (s *site) progress(r *Router) Progress {
	progress, err := r.Progress(s.Context())
	s.must(err)
	return progress[0]
}

func (s *site) parked(r *Router) []ParkedJob {
	jobs, err := r.Parked(s.Context(), JobQuery{Limit: MaxParkedPage})
	s.must(err)
	return jobs
}

// tally notes the versions that a handler has done.
type tally struct {
	mu       sync.Mutex
	versions []int64
}

func (t *tally) handle(_ context.Context, r domain.Record) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.versions = append(t.versions, r.Version)
	return nil
}

func (t *tally) seen() []int64 {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.versions)
}

// expect waits until t has done as many events as there are versions, and compares them.
func (s *site) expect(t *tally, versions ...int64) {
	s.Helper()
	s.eventually("the events are handled", func() bool { return len(t.seen()) >= len(versions) })
	if got := slices.Sorted(slices.Values(t.seen())); !slices.Equal(got, versions) {
		s.Fatalf("handled versions %v, want %v", got, versions)
	}
}

func span(first, last int64) (versions []int64) {
	for v := first; v <= last; v++ {
		versions = append(versions, v)
	}
	return versions
}
