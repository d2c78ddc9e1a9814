package messaging

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands/wait"
	"onsale/domain"
)

// Log is the feed that reactions follow. domain/testkit/logtest states the contract.
type Log interface {
	End(ctx context.Context) (domain.Cursor, error)
	Follow(ctx context.Context, q domain.FeedQuery, each func(domain.Page) error) error
}

// Router runs a node's share of the reactions. Every node runs a Router, even with no reactions,
// because routers record which reactions are switched off.
type Router struct {
	pool      *pgxpool.Pool
	log       Log
	reactions []Reaction
	enrolled  sync.Map // its keys name the reactions that RunEnrolled is running
	timing    timing
}

// timing holds a router's intervals.
type timing struct {
	lease   time.Duration   // how long a dead or frozen node keeps a reaction
	renew   time.Duration   // between renewals while the checkpoint stands still
	save    time.Duration   // between saves of a checkpoint that moves
	standby time.Duration   // between tries for a lease
	drain   time.Duration   // for calls in flight to finish at a stop
	parked  []time.Duration // before each further try of a parked job
}

var defaultTiming = timing{
	lease: 5 * time.Second, renew: time.Second, save: 100 * time.Millisecond,
	standby: 500 * time.Millisecond, drain: 3 * time.Second,
	// Two days outlast a mail server's daily quota.
	parked: append([]time.Duration{5 * time.Second, 20 * time.Second, time.Minute, 5 * time.Minute, 20 * time.Minute},
		slices.Repeat([]time.Duration{time.Hour}, 48)...),
}

const (
	offAfter             = time.Hour // see Reaction.FromEnd
	absenceCheckInterval = time.Minute
)

// NewRouter fixes where each new reaction starts, so none misses an event that
// is committed after it returns.
func NewRouter(ctx context.Context, pool *pgxpool.Pool, log Log, reactions ...Reaction) (*Router, error) {
	r := &Router{pool: pool, log: log, timing: defaultTiming}
	for _, reaction := range reactions {
		if err := reaction.check(); err != nil {
			return nil, err
		}
		if slices.Contains(r.names(), reaction.Name) {
			return nil, fmt.Errorf("two reactions are named %s", reaction.Name)
		}
		if err := r.register(ctx, reaction); err != nil {
			return nil, fmt.Errorf("set up reaction %s: %w", reaction.Name, err)
		}
		r.reactions = append(r.reactions, reaction)
	}
	if err := r.noteAbsent(ctx); err != nil {
		return nil, fmt.Errorf("note which reactions are off: %w", err)
	}
	return r, nil
}

func (r *Router) names() []string {
	names := make([]string, len(r.reactions))
	for i := range r.reactions {
		names[i] = r.reactions[i].Name
	}
	for key := range r.enrolled.Range {
		name, _ := key.(string)
		names = append(names, name)
	}
	return names
}

func (r *Router) register(ctx context.Context, reaction Reaction) (err error) {
	var start domain.Cursor
	if reaction.FromEnd {
		if start, err = r.log.End(ctx); err != nil {
			return err
		}
		skipped, err := r.pool.Exec(ctx, `
			UPDATE reactions SET cursor = $2, lease_holder = NULL, pending_since = NULL, off_since = NULL
			WHERE name = $1 AND off_since < now() - $3::interval`, reaction.Name, start, offAfter)
		if err != nil {
			return err
		}
		if skipped.RowsAffected() > 0 {
			slog.WarnContext(ctx, "a reaction was switched off, and passes over what happened meanwhile", "reaction", reaction.Name)
		}
	}
	_, err = r.pool.Exec(ctx, `INSERT INTO reactions (name, cursor) VALUES ($1, $2) ON CONFLICT DO NOTHING`, reaction.Name, start)
	return err
}

// noteAbsent marks the reactions that this node lacks and no other is running.
func (r *Router) noteAbsent(ctx context.Context) error {
	_, err := r.pool.Exec(ctx, `
		UPDATE reactions SET off_since = now() WHERE name <> ALL ($1) AND lease_until <= now() AND off_since IS NULL`, r.names())
	return err
}

// Run reacts until ctx ends. It then gives calls in flight 3 s to finish, and
// hands its reactions over.
func (r *Router) Run(ctx context.Context) {
	var running sync.WaitGroup
	for _, reaction := range r.reactions {
		running.Go(func() { r.runWhenLeased(ctx, reaction) })
	}
	for wait.For(ctx, absenceCheckInterval) == nil {
		_ = r.noteAbsent(ctx) // the next round makes up for a failure
	}
	running.Wait()
}

func (r *Router) runWhenLeased(ctx context.Context, reaction Reaction) {
	for ctx.Err() == nil {
		l, err := takeLease(ctx, r.pool, reaction.Name, r.timing)
		if l != nil {
			err = r.serve(ctx, reaction, l)
		}
		pause := r.timing.standby
		if err != nil {
			pause += r.timing.renew
		}
		// The pause comes first: a reaction that was dismissed loses its lease just before ctx ends, and that is no fault.
		if wait.For(ctx, pause) == nil && err != nil {
			slog.ErrorContext(ctx, "a reaction has stopped on this node, and resumes", "reaction", reaction.Name, "error", err)
		}
	}
}

// Progress is how a reaction is doing, on whichever node runs it.
type Progress struct {
	Reaction string
	Running  bool
	// Lag is the age of the oldest event being worked on or, while no node runs the
	// reaction, at least the time since one did. It is 0 once caught up.
	Lag    time.Duration
	Parked int
	Queued int // jobs from a Queue that have not been tried yet
}

// Progress reports on this router's reactions, by name, with one query.
func (r *Router) Progress(ctx context.Context) ([]Progress, error) {
	return ProgressOf(ctx, r.pool, r.names())
}

// ProgressOf reports on those of the named reactions that exist, by name.
func ProgressOf(ctx context.Context, pool *pgxpool.Pool, names []string) ([]Progress, error) {
	rows, _ := pool.Query(ctx, `
		SELECT name, lease_until > now(), now() - least(pending_since, lease_until, now()), parked, queued
		FROM reactions, LATERAL (
			SELECT count(*) FILTER (WHERE attempts > 0) AS parked, count(*) FILTER (WHERE attempts = 0) AS queued
			FROM parked_jobs WHERE reaction = name) jobs
		WHERE name = ANY ($1) ORDER BY name`, names)
	progress, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Progress])
	if err != nil {
		return nil, fmt.Errorf("read the reactions' progress: %w", err)
	}
	return progress, nil
}
