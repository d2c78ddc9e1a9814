package postgres

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5/pgtype/zeronull"
	"github.com/jackc/pgx/v5/pgxpool"
)

// ProcessorChecks stores the results of every node's pings of a payment processor.
type ProcessorChecks struct {
	Pool *pgxpool.Pool
}

// Note records a ping that ended at the given time.
func (c ProcessorChecks) Note(ctx context.Context, processor string, at time.Time, worked bool) error {
	_, err := c.Pool.Exec(ctx, `
		INSERT INTO processor_checks AS c VALUES ($1, CASE WHEN $3 THEN $2::timestamptz END, CASE WHEN NOT $3 THEN $2::timestamptz END)
		ON CONFLICT (processor) DO UPDATE SET worked_at = greatest(c.worked_at, excluded.worked_at), failed_at = greatest(c.failed_at, excluded.failed_at)`,
		processor, at, worked)
	if err != nil {
		return fmt.Errorf("note a ping of the processor: %w", err)
	}
	return nil
}

// Latest returns when a ping last worked and last failed, or zero for never.
func (c ProcessorChecks) Latest(ctx context.Context, processor string) (worked, failed time.Time, err error) {
	err = c.Pool.QueryRow(ctx, `SELECT max(worked_at), max(failed_at) FROM processor_checks WHERE processor = $1`, processor).
		Scan((*zeronull.Timestamptz)(&worked), (*zeronull.Timestamptz)(&failed))
	if err != nil {
		err = fmt.Errorf("read other nodes' pings of the processor: %w", err)
	}
	return worked, failed, err
}
