package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// LogKeys keeps the public keys that verify checkpoints. None is ever removed.
type LogKeys struct {
	Pool *pgxpool.Pool
}

// Keep stores the keys that are new. Call it before any of them signs.
func (k LogKeys) Keep(ctx context.Context, verifierKeys []string) error {
	if _, err := k.Pool.Exec(ctx, `INSERT INTO log_keys SELECT unnest($1::text[]) ORDER BY 1 ON CONFLICT DO NOTHING`, verifierKeys); err != nil {
		return fmt.Errorf("store the log's public keys: %w", err)
	}
	return nil
}

// All returns the keys: the one named first, if it is there, and then the newest first.
func (k LogKeys) All(ctx context.Context, first string) ([]string, error) {
	rows, _ := k.Pool.Query(ctx, `SELECT verifier_key FROM log_keys ORDER BY verifier_key = $1 DESC, created_at DESC, verifier_key`, first)
	keys, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, fmt.Errorf("read the log's public keys: %w", err)
	}
	return keys, nil
}
