// Package storetest is a PostgreSQL log that the tests of commands and of the writer can stall, break and move in time.
package storetest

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
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// ErrInjected is the error of every fault.
var ErrInjected = errors.New("an injected fault")

// ByTest is who sends the tests' commands.
var ByTest = domain.Meta{Actor: domain.System}

// Store is the PostgreSQL log, with a clock that a test moves and faults that it injects.
type Store struct {
	*postgres.Log
	T     *testing.T
	Pool  *pgxpool.Pool
	Shift atomic.Int64
	// Each coming turn takes a fault, which runs between deciding and committing.
	Faults     chan func() error
	Unreadable atomic.Bool  // the next Read fails
	Missed     atomic.Int64 // records that turns were told of

	mu      sync.Mutex
	outages domain.Outages
	appends []domain.Append // that were committed
}

// NewStore makes the test parallel, and gives it a database of its own.
func NewStore(t *testing.T) *Store {
	t.Parallel()
	pool, err := postgres.Open(t.Context(), pgtest.Migrated(t))
	expect.OK(t, err)
	t.Cleanup(pool.Close)
	expect.OK(t, postgres.Migrate(t.Context(), pool))
	return &Store{Log: postgres.NewLog(pool), T: t, Pool: pool, Faults: make(chan func() error, 100)}
}

func (s *Store) Write(ctx context.Context, stream string, head domain.Head, decide domain.Decide) error {
	var decided domain.Append
	err := s.Log.Write(ctx, stream, head, func(turn domain.Turn) (_ domain.Append, err error) {
		s.Missed.Add(int64(len(turn.Missed)))
		turn.Now = turn.Now.Add(time.Duration(s.Shift.Load()))
		s.mu.Lock()
		turn.Outages = s.outages
		s.mu.Unlock()
		if decided, err = decide(turn); err != nil {
			return decided, err
		}
		select {
		case fault := <-s.Faults:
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

func (s *Store) Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error {
	if s.Unreadable.Swap(false) {
		return ErrInjected
	}
	return s.Log.Read(ctx, stream, after, each)
}

// Appends returns the appends so far.
func (s *Store) Appends() []domain.Append {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.appends
}

// Advance moves the clock.
func (s *Store) Advance(d time.Duration) { s.Shift.Add(int64(d)) }

// LoseStoreFor lets time pass as an outage.
func (s *Store) LoseStoreFor(d time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	from := s.Time().Truncate(time.Microsecond)
	s.outages = append(s.outages, domain.Outage{From: from, Until: from.Add(d)})
	s.Advance(d)
}

// Time reads the moved clock.
func (s *Store) Time() time.Time { return time.Now().Add(time.Duration(s.Shift.Load())) }

// Gate stops whoever passes it until the test opens it, or ends.
type Gate struct {
	T       *testing.T
	Reached chan struct{}
	opened  chan error
}

// NewGate returns a closed Gate.
func NewGate(t *testing.T) Gate { return Gate{t, make(chan struct{}), make(chan error, 1)} }

// Pass waits, and returns what the Gate is opened with.
func (g Gate) Pass() error {
	close(g.Reached)
	select {
	case err := <-g.opened:
		return err
	case <-g.T.Context().Done():
		return ErrInjected
	}
}

// Open lets the caller of Pass go on.
func (g Gate) Open(result error) { g.opened <- result }

// Stall stops the next turn just before its commit.
func (s *Store) Stall() Gate {
	g := NewGate(s.T)
	s.Faults <- g.Pass
	return g
}

// Occupy keeps a show's writer busy with c, so that later commands gather.
func Occupy[S writer.State, R any](s *Store, ws *writer.Writers[S], c writer.Command[S, R]) Gate {
	g := s.Stall()
	Start(func() (R, error) { return writer.Do(s.T.Context(), ws, ShowID, ByTest, c) })
	<-g.Reached
	return g
}

// ShowID is the show that commands are sent to.
const ShowID = "s"

// AwaitQueue waits until so many commands are in the queue.
func AwaitQueue[S writer.State](t *testing.T, ws *writer.Writers[S], want int) {
	t.Helper()
	expect.Eventually(t, "the queue fills", func() bool { n, _ := ws.Waiting(ShowID); return n == want })
}

// Pending is a call that runs in the background.
type Pending[R any] struct {
	Done   chan struct{}
	Result R
	Err    error
}

// Start runs a call in the background.
func Start[R any](call func() (R, error)) *Pending[R] {
	p := &Pending[R]{Done: make(chan struct{})}
	go func() {
		defer close(p.Done)
		p.Result, p.Err = call()
	}()
	return p
}

// Wait returns the error of the call, once it has ended.
func (p *Pending[R]) Wait() error { <-p.Done; return p.Err }

// Enqueue sends a command to a busy writer, and returns once it is in the queue.
func Enqueue[S writer.State, R any](t *testing.T, ws *writer.Writers[S], c writer.Command[S, R]) *Pending[R] {
	waiting, _ := ws.Waiting(ShowID)
	p := Start(func() (R, error) { return writer.Do(t.Context(), ws, ShowID, ByTest, c) })
	AwaitQueue(t, ws, waiting+1)
	return p
}
