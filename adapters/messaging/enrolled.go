package messaging

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
)

// Enrol makes the checkpoint of a reaction that is added while nodes run. The reaction gets every
// event after start, however late a node first runs it.
func Enrol(ctx context.Context, tx pgx.Tx, name string, start domain.Cursor) error {
	if _, err := tx.Exec(ctx, `INSERT INTO reactions (name, cursor) VALUES ($1, $2)`, name, start); err != nil {
		return fmt.Errorf("set up reaction %s: %w", name, err)
	}
	return nil
}

// Dismiss deletes an enrolled reaction with its parked jobs. The node that runs it loses the lease.
func Dismiss(ctx context.Context, tx pgx.Tx, name string) error {
	batch := &pgx.Batch{}
	batch.Queue(`SELECT FROM reactions WHERE name = $1 FOR UPDATE`, name) // no job can be parked from here on
	batch.Queue(`DELETE FROM parked_jobs WHERE reaction = $1`, name)
	batch.Queue(`DELETE FROM reactions WHERE name = $1`, name)
	if err := tx.SendBatch(ctx, batch).Close(); err != nil {
		return fmt.Errorf("delete reaction %s: %w", name, err)
	}
	return nil
}

// RunEnrolled is Run for one enrolled reaction. Progress reports on it until ctx ends.
func (r *Router) RunEnrolled(ctx context.Context, reaction Reaction) error {
	if err := reaction.check(); err != nil {
		return err
	}
	r.enrolled.Store(reaction.Name, nil)
	defer r.enrolled.Delete(reaction.Name)
	r.runWhenLeased(ctx, reaction)
	return nil
}
