// Package projections keeps the views up to date with the log: a runner and a
// projector for each SQL view, and the seat maps in memory. A projector only
// writes rows, so running one again repeats no mail, charge or refund.
package projections

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands/wait"
	"onsale/domain"
)

// Log is the read side of a log. domain/testkit/logtest states the contract.
type Log interface {
	domain.Reader
	Feed(ctx context.Context, q domain.FeedQuery) (domain.Page, error)
	Follow(ctx context.Context, q domain.FeedQuery, each func(domain.Page) error) error
	End(ctx context.Context) (domain.Cursor, error)
	VersionAt(ctx context.Context, stream string, cursor domain.Cursor) (int64, error)
}

// Locker runs a transaction that holds a named lock, and takes the lock from a
// node that froze with it.
type Locker interface {
	InTx(ctx context.Context, name string, work func(tx pgx.Tx, now time.Time) error) error
}

const (
	liveSchema = "views"
	pageSize   = 4000
	// gatherPause follows a short page, so that a busy show costs a few large
	// transactions and not one for each append.
	gatherPause = 50 * time.Millisecond
	faultPause  = time.Second
)

// Runner feeds the SQL views. Every node runs one. Rows and checkpoint commit
// together, and the checkpoint moves by compare-and-set, so each event counts once.
type Runner struct {
	Log    Log
	Pool   *pgxpool.Pool
	Locker Locker
}

var errCheckpointMoved = errors.New("another runner has moved the checkpoint")

// Run projects until ctx ends. An event that cannot be read or stored is never skipped:
// its show's views stop there until it can be, and the log keeps saying so.
func (r *Runner) Run(ctx context.Context) {
	var upkeep sync.WaitGroup
	defer upkeep.Wait()
	upkeep.Go(func() { r.keepResuming(ctx) })
	upkeep.Go(func() { r.rebuildIfDue(ctx) })
	for {
		err := r.follow(ctx)
		if ctx.Err() != nil {
			return
		}
		if !errors.Is(err, errCheckpointMoved) {
			slog.ErrorContext(ctx, "the views have stopped", "error", err)
		}
		_ = wait.For(ctx, faultPause) // meanwhile the node that won goes on alone
	}
}

func (r *Runner) follow(ctx context.Context) error {
	cursor, err := checkpoint(ctx, r.Pool)
	if err != nil {
		return err
	}
	rush := rushWatch{log: r.Log}
	return r.Log.Follow(ctx, showFeed(cursor), func(page domain.Page) error {
		rush.waitBefore(ctx, page)
		if err := r.commit(ctx, cursor, page); err != nil {
			return err
		}
		if cursor = page.Next; !showFeed(cursor).FilledBy(page) {
			_ = wait.For(ctx, gatherPause)
		}
		return nil
	})
}

// CatchUp projects until the views hold everything committed before the call, apart
// from shows that have stopped.
func (r *Runner) CatchUp(ctx context.Context) error {
	for {
		cursor, err := checkpoint(ctx, r.Pool)
		if err == nil {
			_, err = Drain(ctx, r.Log, cursor, func(from domain.Cursor, page domain.Page) error { return r.commit(ctx, from, page) })
		}
		if err == nil {
			_, err = r.resume(ctx, liveSchema)
		}
		if !errors.Is(err, errCheckpointMoved) {
			return err
		}
	}
}

// Drain reads the shows' feed past everything committed before the call, and returns
// the cursor after the last page. It ends even while a sale goes on.
func Drain(ctx context.Context, log Log, after domain.Cursor, each func(from domain.Cursor, page domain.Page) error) (domain.Cursor, error) {
	for q := showFeed(after); ; {
		page, err := log.Feed(ctx, q)
		if err != nil || len(page.Entries) == 0 {
			return q.After, err
		}
		if err := each(q.After, page); err != nil {
			return "", err
		}
		q.After = page.Next
		if !q.FilledBy(page) {
			return q.After, nil
		}
	}
}

func showFeed(after domain.Cursor) domain.FeedQuery {
	return domain.FeedQuery{After: after, Kind: domain.ShowStreams, Limit: pageSize}
}

func checkpoint(ctx context.Context, pool *pgxpool.Pool) (cursor domain.Cursor, err error) {
	if err := pool.QueryRow(ctx, `SELECT cursor FROM `+liveSchema+`.checkpoint`).Scan(&cursor); err != nil {
		return "", fmt.Errorf("read the checkpoint: %w", err)
	}
	return cursor, nil
}

// commit applies the page that follows a cursor, if the views still stand there.
func (r *Runner) commit(ctx context.Context, from domain.Cursor, page domain.Page) error {
	p := decodePage(from, page)
	return p.store(func() error {
		return r.Locker.InTx(ctx, liveSchema, func(tx pgx.Tx, _ time.Time) error { return p.write(ctx, tx, liveSchema) })
	})
}
