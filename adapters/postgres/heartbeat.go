package postgres

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/semaphore"

	"onsale/commands/wait"
	"onsale/domain"
)

const (
	beatInterval = time.Second
	// A gap between beats counts as an outage from this length, if a beat has failed.
	shortestOutage = 2 * time.Second
	// With no failed beat, the gap must be this long, since a busy machine can cause shorter ones.
	shortestSilence = 5 * time.Second
)

// Heartbeat detects the periods in which no node could reach the store. All nodes update the same row, in the
// table pulse. So one node that is cut off leaves no gap, and all nodes see the same outages.
type Heartbeat struct {
	// Probe, if set, reaches a log that is outside PostgreSQL.
	Probe func(context.Context) error
	// OwnServer says that PostgreSQL starts with this process, so a restart of PostgreSQL is no
	// sign of an outage.
	OwnServer bool

	pool    *pgxpool.Pool
	clock   *Clock
	beating *semaphore.Weighted
	last    atomic.Pointer[beat] // nil until the first beat
	failed  atomic.Bool          // a beat has failed since the last good one
}

// beat is what a node knew when it last reached the store.
type beat struct {
	at      time.Time
	outages domain.Outages
}

// NewHeartbeat takes the log's pool, so that beats fail whenever turns do.
func NewHeartbeat(pool *pgxpool.Pool, clock *Clock) *Heartbeat {
	return &Heartbeat{pool: pool, clock: clock, beating: semaphore.NewWeighted(1)}
}

// Run beats until ctx ends, and calls afterOutage whenever one has ended.
func (h *Heartbeat) Run(ctx context.Context, afterOutage func()) {
	for told := h.clock.Now(); ; {
		brief, cancel := context.WithTimeout(ctx, shortestSilence)
		err := h.beatIf(brief, func() bool { return true })
		cancel()
		if err == nil {
			if all := h.last.Load().outages; len(all) > 0 && all[len(all)-1].Until.After(told) {
				o := all[len(all)-1]
				slog.WarnContext(ctx, "the store was out of reach, and holds and passes get that time back", "from", o.From, "until", o.Until)
				told = o.Until
				afterOutage()
			}
		}
		if wait.For(ctx, beatInterval) != nil {
			return
		}
	}
}

var errStaleBeat = errors.New("an outage may have ended since the last beat")

// Write wraps a log's Write. It gives the turn the steady clock's time and all outages up to that
// time. It makes no extra query while beats are regular.
func (h *Heartbeat) Write(
	ctx context.Context, write func(context.Context, string, domain.Head, domain.Decide) error,
	stream string, head domain.Head, decide domain.Decide,
) error {
	for {
		var now time.Time
		err := write(ctx, stream, head, func(t domain.Turn) (domain.Append, error) {
			now = h.clock.Steady(t.Now)
			if h.stale(now) {
				return domain.Append{}, errStaleBeat
			}
			t.Now, t.Outages = now, h.last.Load().outages
			return decide(t)
		})
		if !errors.Is(err, errStaleBeat) {
			return err
		}
		if err := h.beatIf(ctx, func() bool { return h.stale(now) }); err != nil {
			return err
		}
	}
}

// stale reports whether there may have been an outage that this node does not know of yet.
func (h *Heartbeat) stale(now time.Time) bool {
	if h.failed.Load() {
		return true
	}
	last := h.last.Load()
	return last == nil || now.Sub(last.at).Abs() >= shortestSilence
}

// beatIf calls needed only once it has the lock, so that many waiting turns share one beat.
func (h *Heartbeat) beatIf(ctx context.Context, needed func() bool) error {
	if err := h.beating.Acquire(ctx, 1); err != nil {
		return err
	}
	defer h.beating.Release(1)
	if !needed() {
		return nil
	}
	b, err := h.beat(ctx)
	if err != nil {
		h.failed.Store(true)
		return fmt.Errorf("record that the store is within reach: %w", err)
	}
	h.last.Store(b)
	h.failed.Store(false)
	return nil
}

// beatSQL is one statement, so a node that freezes keeps no lock. A delayed beat never moves the
// row's time back. Only a backward step of the database's clock does.
const beatSQL = `
	WITH beat AS (
		INSERT INTO pulse AS p (at) VALUES (@now) ON CONFLICT (only_row) DO UPDATE SET
			at = greatest(@now, least(p.at, clock_timestamp())),
			outages = tstzmultirange(tstzrange(@now - interval '7 days', greatest(@now, clock_timestamp()))) * CASE
				WHEN @now - p.at >= @shortest AND (@witness OR @restarts AND pg_postmaster_start_time() > p.at)
				THEN p.outages + tstzmultirange(tstzrange(p.at, @now))
				ELSE p.outages END
		RETURNING outages)
	SELECT lower(outage), upper(outage) FROM beat, unnest(outages) AS outage`

// beat records a gap as an outage if this node was running during it. A gap from before the node started may
// only mean that no node ran, so it counts only if PostgreSQL restarted during the gap.
func (h *Heartbeat) beat(ctx context.Context) (*beat, error) {
	if h.Probe != nil {
		if err := h.Probe(ctx); err != nil {
			return nil, err
		}
	}
	b := &beat{at: h.clock.Now()}
	wasRunning, shortest := h.last.Load() != nil, shortestOutage
	if wasRunning && !h.failed.Load() {
		shortest = shortestSilence
	}
	rows, _ := h.pool.Query(ctx, beatSQL, pgx.NamedArgs{"now": b.at, "shortest": shortest, "witness": wasRunning, "restarts": !h.OwnServer})
	var err error
	b.outages, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (o domain.Outage, err error) {
		err = row.Scan(&o.From, &o.Until)
		return domain.Outage{From: o.From.UTC(), Until: o.Until.UTC()}, err
	})
	return b, err
}
