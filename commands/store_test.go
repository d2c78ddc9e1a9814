package commands_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

var (
	errInjected = errors.New("an injected fault")
	byTest      = domain.Meta{Actor: domain.System}
)

// store is the PostgreSQL log, with a clock that a test moves and faults that it injects.
type store struct {
	*postgres.Log
	t     *testing.T
	pool  *pgxpool.Pool
	shift atomic.Int64
	// Each coming turn takes a fault, which runs between deciding and committing.
	faults     chan func() error
	unreadable atomic.Bool  // the next Read fails
	missed     atomic.Int64 // records that turns were told of

	mu      sync.Mutex
	outages domain.Outages
	appends []domain.Append // that were committed
}

func newStore(t *testing.T) *store {
	t.Parallel()
	pool, err := postgres.Open(t.Context(), pgtest.Migrated(t))
	expect.OK(t, err)
	t.Cleanup(pool.Close)
	expect.OK(t, postgres.Migrate(t.Context(), pool))
	return &store{Log: postgres.NewLog(pool), t: t, pool: pool, faults: make(chan func() error, 100)}
}

func (s *store) Write(ctx context.Context, stream string, head domain.Head, decide domain.Decide) error {
	var decided domain.Append
	err := s.Log.Write(ctx, stream, head, func(turn domain.Turn) (_ domain.Append, err error) {
		s.missed.Add(int64(len(turn.Missed)))
		turn.Now = turn.Now.Add(time.Duration(s.shift.Load()))
		s.mu.Lock()
		turn.Outages = s.outages
		s.mu.Unlock()
		if decided, err = decide(turn); err != nil {
			return decided, err
		}
		select {
		case fault := <-s.faults:
			return decided, fault()
		default:
			return decided, nil
		}
	})
	if err == nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.appends = append(s.appends, decided)
	}
	return err
}

func (s *store) Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error {
	if s.unreadable.Swap(false) {
		return errInjected
	}
	return s.Log.Read(ctx, stream, after, each)
}

func (s *store) committed() []domain.Append {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.appends
}

func (s *store) advance(d time.Duration) { s.shift.Add(int64(d)) }

// loseStoreFor lets time pass as an outage.
func (s *store) loseStoreFor(d time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	from := s.now().Truncate(time.Microsecond)
	s.outages = append(s.outages, domain.Outage{From: from, Until: from.Add(d)})
	s.advance(d)
}

func (s *store) now() time.Time { return time.Now().Add(time.Duration(s.shift.Load())) }

// gate stops whoever passes it until the test opens it, or ends.
type gate struct {
	t       *testing.T
	reached chan struct{}
	opened  chan error
}

func newGate(t *testing.T) gate { return gate{t, make(chan struct{}), make(chan error, 1)} }

func (g gate) pass() error {
	close(g.reached)
	select {
	case err := <-g.opened:
		return err
	case <-g.t.Context().Done():
		return errInjected
	}
}

func (g gate) open(result error) { g.opened <- result }

// stall stops the next turn just before its commit.
func (s *store) stall() gate {
	g := newGate(s.t)
	s.faults <- g.pass
	return g
}

// occupy keeps a show's writer busy with c, so that later commands gather.
func occupy[S commands.State, R any](s *store, ws *commands.Writers[S], c commands.Command[S, R]) gate {
	g := s.stall()
	start(func() (R, error) { return commands.Do(s.t.Context(), ws, showID, byTest, c) })
	<-g.reached
	return g
}

const showID = "s"

func awaitQueue[S commands.State](t *testing.T, ws *commands.Writers[S], want int) {
	t.Helper()
	expect.Eventually(t, "the queue fills", func() bool { n, _ := ws.Waiting(showID); return n == want })
}

// pending is a call that runs in the background.
type pending[R any] struct {
	done   chan struct{}
	result R
	err    error
}

func start[R any](call func() (R, error)) *pending[R] {
	p := &pending[R]{done: make(chan struct{})}
	go func() {
		defer close(p.done)
		p.result, p.err = call()
	}()
	return p
}

func (p *pending[R]) wait() error { <-p.done; return p.err }
