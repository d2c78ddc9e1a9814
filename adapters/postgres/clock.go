package postgres

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/adapters/internal/wait"
)

// Clock tells the database's time without asking it each time, so that a node
// whose own clock is wrong still agrees with the others about deadlines.
type Clock struct {
	pool *pgxpool.Pool
	last atomic.Pointer[reading]
}

type reading struct {
	server time.Time
	taken  time.Time // only its monotonic part is used
}

// NewClock takes a first reading.
func NewClock(ctx context.Context, pool *pgxpool.Pool) (*Clock, error) {
	c := &Clock{pool: pool}
	return c, c.read(ctx)
}

// Now is behind the database by at most one query's way back.
func (c *Clock) Now() time.Time {
	r := c.last.Load()
	return r.server.Add(time.Since(r.taken))
}

// Run corrects drift until ctx ends. While the database is away the clock runs on.
func (c *Clock) Run(ctx context.Context) {
	const interval = 10 * time.Second
	for wait.For(ctx, interval) == nil {
		ctx, cancel := context.WithTimeout(ctx, time.Second) // a slow answer is a stale one
		_ = c.read(ctx)
		cancel()
	}
}

func (c *Clock) read(ctx context.Context) error {
	var server time.Time
	if err := c.pool.QueryRow(ctx, `SELECT clock_timestamp()`).Scan(&server); err != nil {
		return fmt.Errorf("read the database's clock: %w", err)
	}
	c.last.Store(&reading{server: server.UTC(), taken: time.Now()})
	return nil
}
