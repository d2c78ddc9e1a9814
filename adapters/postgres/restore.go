package postgres

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands/wait"
)

// EndCredentials revokes every staff key and replaces the keys that sign for a purpose,
// in one transaction. A restored database cannot tell which keys were revoked after its
// backup, nor which tokens are for accounts that it has lost. It returns the names of
// the staff keys that were live.
func EndCredentials(ctx context.Context, pool *pgxpool.Pool, purpose string) (revoked []string, err error) {
	key := make([]byte, 32)
	_, _ = rand.Read(key) // it never fails
	err = Rotation{pool}.step(ctx, purpose, func(tx pgx.Tx, newest, _ int) error {
		rows, _ := tx.Query(ctx, `
			WITH old AS (DELETE FROM secrets.signing_keys WHERE purpose = $1),
			     new AS (INSERT INTO secrets.signing_keys (purpose, number, key) VALUES ($1, $2, $3)),
			     readers AS (DELETE FROM secrets.key_readers),
			     revoked AS (UPDATE secrets.staff_keys SET revoked_at = now() WHERE revoked_at IS NULL RETURNING name)
			SELECT name FROM revoked ORDER BY lower(name)`, purpose, newest+1, key)
		revoked, err = pgx.CollectRows(rows, pgx.RowTo[string])
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("end the keys and tokens: %w", err)
	}
	return revoked, nil
}

// NodesRun reports whether any node is sending heartbeats. A backup includes the last beat before
// it was taken, so a recent beat is watched for a few seconds to see if it moves.
func NodesRun(ctx context.Context, pool *pgxpool.Pool) (bool, error) {
	var at time.Time
	err := pool.QueryRow(ctx, `SELECT at FROM pulse WHERE at > now() - interval '1 minute'`).Scan(&at)
	if errors.Is(err, pgx.ErrNoRows) {
		return false, nil
	}
	moved := false
	for began := time.Now(); err == nil && !moved && time.Since(began) < shortestSilence; {
		if err = wait.For(ctx, beatInterval/4); err == nil {
			err = pool.QueryRow(ctx, `SELECT at <> $1 FROM pulse`, at).Scan(&moved)
		}
	}
	return moved, err
}
