package postgres

import (
	"context"
	"crypto/rand"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// SigningKeys returns the keys for a purpose, the one that signs first. The first
// node to ask makes the first key.
func SigningKeys(ctx context.Context, pool *pgxpool.Pool, purpose string) ([][]byte, error) {
	key := make([]byte, 32)
	_, _ = rand.Read(key) // it never fails
	_, err := pool.Exec(ctx, `
		INSERT INTO secrets.signing_keys (purpose, number, key)
		SELECT $1, 1, $2 WHERE NOT EXISTS (SELECT FROM secrets.signing_keys WHERE purpose = $1)
		ON CONFLICT DO NOTHING`, purpose, key)
	if err != nil {
		return nil, fmt.Errorf("make a signing key: %w", err)
	}
	return StoredSigningKeys(ctx, pool, purpose)
}

// StoredSigningKeys is SigningKeys, but writes nothing, and so may find none.
func StoredSigningKeys(ctx context.Context, pool *pgxpool.Pool, purpose string) ([][]byte, error) {
	rows, _ := pool.Query(ctx, `SELECT key FROM secrets.signing_keys WHERE purpose = $1 ORDER BY in_use DESC, number DESC`, purpose)
	return pgx.CollectRows(rows, pgx.RowTo[[]byte])
}
