package postgres

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// Rotation changes the signing keys. Nodes read them only at their start, so each step
// is refused until every node has been restarted since the one before.
type Rotation struct {
	Pool *pgxpool.Pool
}

const rotationLock = "signing keys"

// Enrol notes that a node is about to read the keys of these purposes. The keys that the node then
// reads are at least as new as those noted.
func (r Rotation) Enrol(ctx context.Context, node string, purposes ...string) error {
	_, err := r.Pool.Exec(ctx, `
		INSERT INTO secrets.key_readers
		SELECT $1, purpose, coalesce(max(number), 1), coalesce(max(number) FILTER (WHERE in_use), 1)
		FROM unnest($2::text[]) AS purpose LEFT JOIN secrets.signing_keys USING (purpose) GROUP BY purpose`, node, purposes)
	if err != nil {
		return fmt.Errorf("note which signing keys this node has: %w", err)
	}
	return nil
}

// Forget notes that these nodes no longer run.
func (r Rotation) Forget(ctx context.Context, nodes ...string) error {
	_, err := r.Pool.Exec(ctx, `DELETE FROM secrets.key_readers WHERE node = ANY ($1)`, nodes)
	return err
}

// Add makes a key that verifies but does not sign, unless there is one, and returns its number.
func (r Rotation) Add(ctx context.Context, purpose string) (number int, err error) {
	key := make([]byte, 32)
	_, _ = rand.Read(key) // it never fails
	err = r.step(ctx, purpose, func(tx pgx.Tx, newest, signing int) error {
		number = signing + 1
		if newest > signing {
			return nil
		}
		_, err := tx.Exec(ctx, `INSERT INTO secrets.signing_keys (purpose, number, key, in_use) VALUES ($1, $2, $3, false)`, purpose, number, key)
		return err
	})
	return number, err
}

// Use has the newest key sign, once every node can verify it, and returns its number.
func (r Rotation) Use(ctx context.Context, purpose string) (number int, err error) {
	err = r.step(ctx, purpose, func(tx pgx.Tx, newest, signing int) error {
		if number = newest; newest == signing {
			return fmt.Errorf("key %d is the newest for %s and is in use already; add a key first", newest, purpose)
		}
		if err := refuseStaleNodes(ctx, tx, purpose, "newest", newest, "cannot verify"); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `UPDATE secrets.signing_keys SET in_use = true WHERE purpose = $1`, purpose)
		return err
	})
	return number, err
}

// Retire deletes the keys older than the one that signs, once no node signs with them,
// and returns how many there were.
func (r Rotation) Retire(ctx context.Context, purpose string) (count int64, err error) {
	err = r.step(ctx, purpose, func(tx pgx.Tx, _, signing int) error {
		if err := refuseStaleNodes(ctx, tx, purpose, "signing", signing, "do not sign with"); err != nil {
			return err
		}
		deleted, err := tx.Exec(ctx, `DELETE FROM secrets.signing_keys WHERE purpose = $1 AND number < $2`, purpose, signing)
		count = deleted.RowsAffected()
		return err
	})
	return count, err
}

func (r Rotation) step(ctx context.Context, purpose string, work func(tx pgx.Tx, newest, signing int) error) error {
	if _, err := SigningKeys(ctx, r.Pool, purpose); err != nil {
		return err
	}
	return NewLocker(r.Pool).InTx(ctx, rotationLock, func(tx pgx.Tx, _ time.Time) error {
		var newest, signing int
		err := tx.QueryRow(ctx, `
			SELECT max(number), max(number) FILTER (WHERE in_use) FROM secrets.signing_keys WHERE purpose = $1`, purpose).Scan(&newest, &signing)
		if err != nil {
			return err
		}
		return work(tx, newest, signing)
	})
}

func refuseStaleNodes(ctx context.Context, tx pgx.Tx, purpose, column string, number int, lack string) error {
	rows, _ := tx.Query(ctx, `SELECT node FROM secrets.key_readers WHERE purpose = $1 AND `+column+` < $2 ORDER BY node`, purpose, number)
	nodes, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil || len(nodes) == 0 {
		return err
	}
	return fmt.Errorf("these nodes %s key %d yet: %s; restart them, and name any that no longer run with --gone", lack, number, strings.Join(nodes, ","))
}
