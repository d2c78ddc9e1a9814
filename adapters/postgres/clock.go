package postgres

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands/wait"
)

// stepTolerance is how far the database's clock may be from where it is expected
// before that counts as a step, and not as drift.
const stepTolerance = 2 * time.Second

// Clock tells the database's time without asking it each time, so that a node
// whose own clock is wrong still agrees with the others about deadlines.
//
// When the database's clock steps, Clock ignores the step until it has lasted for FollowAfter. A stream's time
// never goes back, so one event written during a brief jump would leave its show in the future.
type Clock struct {
	// FollowAfter is how long a step must last. Set it before Run.
	FollowAfter time.Duration

	pool *pgxpool.Pool
	last atomic.Pointer[reading] // the latest that is trusted

	mu        sync.Mutex
	confirmed bool     // a second reading has agreed with the first
	step      *reading // the first since the database's clock stepped, or nil
}

// reading is the server's time, read at some moment between asked and answered.
type reading struct {
	server          time.Time
	asked, answered time.Time // only their monotonic parts are used
}

// offset is how far another reading is from what r predicts, beyond what slow
// answers explain.
func (r *reading) offset(other *reading) time.Duration {
	if ahead := other.server.Sub(r.server.Add(other.answered.Sub(r.asked))); ahead > 0 {
		return ahead
	}
	return min(other.server.Sub(r.server.Add(other.asked.Sub(r.answered))), 0)
}

func (r *reading) agrees(other *reading) bool { return r.offset(other).Abs() <= stepTolerance }

// NewClock takes a first reading.
func NewClock(ctx context.Context, pool *pgxpool.Pool) (*Clock, error) {
	c := &Clock{pool: pool, FollowAfter: 30 * time.Second}
	first, err := c.read(ctx)
	c.last.Store(first)
	return c, err
}

// Now is behind the database's clock by at most one reply's travel time, unless that clock has stepped.
func (c *Clock) Now() time.Time {
	r := c.last.Load()
	return r.server.Add(time.Since(r.answered))
}

// Steady returns the time that was just read from the database, or Now if the database's clock has stepped.
func (c *Clock) Steady(server time.Time) time.Time {
	now := time.Now()
	if c.last.Load().agrees(&reading{server, now, now}) {
		return server
	}
	return c.Now().Truncate(time.Microsecond)
}

// Run corrects drift until ctx ends. While the database is away the clock runs on.
func (c *Clock) Run(ctx context.Context) {
	const interval = time.Second
	for wait.For(ctx, interval) == nil {
		ctx, cancel := context.WithTimeout(ctx, time.Second) // a slow answer is a stale one
		_ = c.Check(ctx)
		cancel()
	}
}

// Check takes a reading and adopts it, unless it shows a step that has not yet lasted for FollowAfter.
func (c *Clock) Check(ctx context.Context) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	r, err := c.read(ctx)
	if err != nil {
		return err
	}
	last := c.last.Load()
	switch by := last.offset(r); {
	case last.agrees(r):
		if c.step != nil {
			slog.InfoContext(ctx, "the database's clock is back where it was")
		}
		c.confirmed = true
	case !c.confirmed && by < 0:
		// The first reading may have come during a step, and the earlier time does less harm.
		slog.WarnContext(ctx, "following the database's clock, which has stepped", "by", by)
	case c.step == nil || !c.step.agrees(r):
		slog.WarnContext(ctx, "the database's clock has stepped, and is followed only if that lasts", "by", by, "wait", c.FollowAfter)
		c.step = r
		return nil
	case r.asked.Sub(c.step.answered) < c.FollowAfter:
		return nil
	default:
		slog.WarnContext(ctx, "following the database's clock, which has stepped", "by", by)
	}
	c.step = nil
	c.last.Store(r)
	return nil
}

func (c *Clock) read(ctx context.Context) (*reading, error) {
	r := &reading{asked: time.Now()}
	if err := c.pool.QueryRow(ctx, `SELECT clock_timestamp()`).Scan(&r.server); err != nil {
		return nil, fmt.Errorf("read the database's clock: %w", err)
	}
	r.server, r.answered = r.server.UTC(), time.Now()
	return r, nil
}
