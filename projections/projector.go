package projections

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
	"onsale/domain/show"
)

// projector gathers one page's changes to a view, then writes them at once. Its
// tables are found through the transaction's search path.
type projector interface {
	see(showID string, f domain.Fact) error
	write(ctx context.Context, tx pgx.Tx) error
}

// changes is what one page does to the views.
type changes struct {
	from, to domain.Cursor
	related  []projector
	history  seatHistory // neither reads another view nor is read by one
}

func gather(from domain.Cursor, page domain.Page) (*changes, error) {
	// Orders read tickets, and the catalogue reads orders, so they come in this order.
	c := &changes{from: from, to: page.Next, related: []projector{&tickets{}, &orders{}, &catalogue{}, &unsettled{}, newWaitlists()}}
	projectors := c.all()
	for _, entry := range page.Entries {
		fact, err := show.Codec.Decode(entry.Record)
		if err != nil {
			return nil, err
		}
		showID, _ := domain.ShowStreams.ShowID(entry.Stream)
		for _, p := range projectors {
			if err := p.see(showID, fact); err != nil {
				return nil, fmt.Errorf("%s version %d: %w", entry.Stream, entry.Version, err)
			}
		}
	}
	return c, nil
}

func (c *changes) all() []projector { return append(slices.Clip(c.related), &c.history) }

// write moves the checkpoint over the page, if it still stands before it, and writes some of the views.
func (c *changes) write(ctx context.Context, tx pgx.Tx, schema string, projectors []projector) error {
	if err := useSchema(ctx, tx, schema); err != nil {
		return err
	}
	moved, err := tx.Exec(ctx, `UPDATE checkpoint SET cursor = $2, moved_at = now() WHERE cursor = $1`, c.from, c.to)
	if err != nil {
		return err
	}
	if moved.RowsAffected() == 0 {
		return errCheckpointMoved
	}
	for _, p := range projectors {
		if err := p.write(ctx, tx); err != nil {
			return fmt.Errorf("write %T: %w", p, err)
		}
	}
	return nil
}

func useSchema(ctx context.Context, tx pgx.Tx, schema string) error {
	_, err := tx.Exec(ctx, `SELECT set_config('search_path', $1, true)`, schema)
	return err
}

// copyRows stores rows in a table, unless there are none.
func copyRows[T any](ctx context.Context, tx pgx.Tx, table string, columns []string, rows []T, values func(T) []any) error {
	if len(rows) == 0 {
		return nil
	}
	_, err := tx.CopyFrom(ctx, pgx.Identifier{table}, columns,
		pgx.CopyFromSlice(len(rows), func(i int) ([]any, error) { return values(rows[i]), nil }))
	return err
}

// column picks one field of every row, as an array for unnest.
func column[T, F any](rows []T, field func(T) F) []F {
	values := make([]F, len(rows))
	for i, row := range rows {
		values[i] = field(row)
	}
	return values
}

// send runs a batch, unless it is empty.
func send(ctx context.Context, tx pgx.Tx, batch *pgx.Batch) error {
	if batch.Len() == 0 {
		return nil
	}
	return tx.SendBatch(ctx, batch).Close()
}
