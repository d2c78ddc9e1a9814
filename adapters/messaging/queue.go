package messaging

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgconn"

	"onsale/domain"
)

// Queue splits an event that means much work into durable jobs, so that each is
// done, or fails, by itself. They share the table of parked jobs.
type Queue struct {
	// Pool may also be a transaction, to queue jobs together with what they are about.
	Pool interface {
		Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
	}
}

// Part is one job of an event. Its reaction gets the event with this ID and Data.
type Part struct {
	ID   uuid.UUID
	Data []byte // JSON, in which "order_id" or "fan_id" says whom it is about
}

// Add queues all the parts, in order, or none. A part whose ID matches an unfinished job is merged into that
// job. The job keeps its Data, takes the later Version, and runs once more if it is running now.
func (q Queue) Add(ctx context.Context, reaction string, event domain.Record, parts []Part) error {
	ids, data := make([]uuid.UUID, len(parts)), make([]string, len(parts))
	for i, part := range parts {
		ids[i], data[i] = part.ID, string(part.Data)
	}
	_, err := q.Pool.Exec(ctx, `
		INSERT INTO parked_jobs AS job (reaction, event_id, stream, version, type, data, meta, at, hash, attempts, error, failed_at, retry_at)
		SELECT $1, part.id, $2, $3, $4, part.data::json, '{}', $5, '', 0, '', now(), clock_timestamp()
		FROM unnest($6::uuid[], $7::text[]) AS part (id, data)
		ON CONFLICT (reaction, event_id) DO UPDATE
		SET version = excluded.version, attempts = 0, error = '', hopeless = false, retry_at = least(job.retry_at, excluded.retry_at)
		WHERE excluded.version > job.version`,
		reaction, event.Stream, event.Version, event.Type, event.At, ids, data)
	if err != nil {
		return fmt.Errorf("queue %d jobs for %s: %w", len(parts), reaction, err)
	}
	return nil
}

// Drop removes a reaction's jobs whose Data has this value in a field. Hopeless ones stay, for staff to see.
func (q Queue) Drop(ctx context.Context, reaction, field, value string) error {
	_, err := q.Pool.Exec(ctx, `DELETE FROM parked_jobs WHERE reaction = $1 AND data ->> $2 = $3 AND NOT hopeless`, reaction, field, value)
	if err != nil {
		return fmt.Errorf("drop jobs of %s: %w", reaction, err)
	}
	return nil
}
