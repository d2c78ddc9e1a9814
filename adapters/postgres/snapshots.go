package postgres

import (
	"context"
	"fmt"
	"io"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands/snapshot"
)

// Snapshots is a snapshot.Store, whichever log the events are in.
type Snapshots struct {
	Pool *pgxpool.Pool
	// LogPool is for Get. A writer waits for that, so it must not queue behind queries.
	LogPool *pgxpool.Pool
}

// Get fetches the state in slices, so that a node never has all of it in memory. One statement
// reads them all, so they are of one snapshot.
func (t Snapshots) Get(ctx context.Context, key snapshot.Key, use func(snapshot.Snapshot, io.Reader) error) error {
	const sliceBytes = 128 << 10
	rows, _ := t.LogPool.Query(ctx, `
		SELECT version, hash, format, size, checksum, substring(state FROM start + 1 FOR $3)
		FROM views.snapshots, generate_series(0, octet_length(state), $3::int) AS start
		WHERE stream = $1 AND fold = $2`, key.Stream, key.Fold, sliceBytes)
	defer rows.Close()
	var err error
	if stored := (&snapshotRows{rows: rows, found: snapshot.Snapshot{Key: key}}); stored.next() {
		err = use(stored.found, stored)
	}
	if rows.Close(); rows.Err() != nil {
		return fmt.Errorf("read a snapshot: %w", rows.Err())
	}
	return err
}

// snapshotRows reads a state from its slices.
type snapshotRows struct {
	rows  pgx.Rows
	found snapshot.Snapshot
	slice pgtype.DriverBytes // what is left of the current one
}

// next leaves its error in rows.
func (r *snapshotRows) next() bool {
	var hash pgtype.DriverBytes
	s := &r.found
	ok := r.rows.Next() && r.rows.Scan(&s.Version, &hash, &s.Format, &s.Size, &s.Checksum, &r.slice) == nil
	copy(s.Hash[:], hash)
	return ok
}

func (r *snapshotRows) Read(p []byte) (int, error) {
	if len(r.slice) == 0 && !r.next() {
		return 0, io.EOF
	}
	n := copy(p, r.slice)
	r.slice = r.slice[n:]
	return n, nil
}

// Put also removes a few snapshots that are over 30 days old, so the table does not grow with
// the shows of the past. A show that is still in use gets a new one after its next load.
func (t Snapshots) Put(ctx context.Context, s snapshot.Snapshot, state []byte) error {
	_, err := t.Pool.Exec(ctx, `
		INSERT INTO views.snapshots AS old (stream, fold, version, hash, format, size, checksum, state) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (stream, fold) DO UPDATE
		SET version = $3, hash = $4, format = $5, size = $6, checksum = $7, state = $8, taken_at = now()
		WHERE old.version < $3 OR old.format <> $5`, s.Stream, s.Fold, s.Version, s.Hash[:], s.Format, s.Size, s.Checksum, state)
	if err == nil {
		_, err = t.Pool.Exec(ctx, `
			DELETE FROM views.snapshots WHERE (stream, fold) IN (
				SELECT stream, fold FROM views.snapshots WHERE taken_at < now() - interval '30 days' LIMIT 4 FOR UPDATE SKIP LOCKED)`)
	}
	return err
}

// Discard leaves a snapshot that has replaced s.
func (t Snapshots) Discard(ctx context.Context, s snapshot.Snapshot) error {
	_, err := t.Pool.Exec(ctx, `DELETE FROM views.snapshots WHERE stream = $1 AND fold = $2 AND checksum = $3`, s.Stream, s.Fold, s.Checksum)
	return err
}
