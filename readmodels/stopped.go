package readmodels

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
)

// StoppedShow is a show whose SQL views stand still at an event that cannot be read
// or stored. Other shows' views go on.
type StoppedShow struct {
	ShowID  string
	Version int64 // the last that the views hold
	Passed  int64 // the last that lies before the checkpoint
	Reason  string
}

// Err says that the views have stopped, and why.
func (s StoppedShow) Err() error {
	return domain.Refuse(domain.Unavailable, "the views of show %s have stopped at version %d of %d: %s", s.ShowID, s.Version, s.Passed, s.Reason)
}

// Querier is a pool or a transaction.
type Querier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
}

// StoppedIn lists the shows that have stopped in a schema of views.
func StoppedIn(ctx context.Context, db Querier, schema string) ([]StoppedShow, error) {
	rows, _ := db.Query(ctx, `SELECT show_id, version, passed, reason FROM `+schema+`.stopped ORDER BY show_id`)
	stopped, err := pgx.CollectRows(rows, pgx.RowToStructByPos[StoppedShow])
	if err != nil {
		return nil, fmt.Errorf("read which shows' views have stopped: %w", err)
	}
	return stopped, nil
}

// Stopped lists the shows whose views have stopped.
func (v Views) Stopped(ctx context.Context) ([]StoppedShow, error) {
	return StoppedIn(ctx, v.Pool, "views")
}

// CheckNotStopped refuses if a show's views have stopped. An empty showID stands for every show.
func (v Views) CheckNotStopped(ctx context.Context, showID string) error {
	stopped, err := v.Stopped(ctx)
	for _, s := range stopped {
		if showID == "" || showID == s.ShowID {
			err = errors.Join(err, s.Err())
		}
	}
	return err
}

// RebuildDue reports whether some view lacks events from before the checkpoint, as a
// new one does after an upgrade.
func (v Views) RebuildDue(ctx context.Context) (due bool, err error) {
	err = v.Pool.QueryRow(ctx, `SELECT rebuild_at IS NOT NULL FROM views.checkpoint`).Scan(&due)
	return due, err
}
