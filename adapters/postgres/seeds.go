package postgres

import (
	"context"
	"crypto/rand"
	"fmt"

	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/domain/line"
)

// Seeds keeps the seeds of lines' shuffles.
type Seeds struct {
	Pool *pgxpool.Pool
}

// Seed returns a show's seed. The first node to ask generates it.
func (s Seeds) Seed(ctx context.Context, showID string) (line.Seed, error) {
	seed := make([]byte, len(line.Seed{}))
	_, _ = rand.Read(seed) // it never fails
	err := s.Pool.QueryRow(ctx, `
		INSERT INTO secrets.line_seeds AS s VALUES ($1, $2)
		ON CONFLICT (show_id) DO UPDATE SET seed = s.seed RETURNING seed`, showID, seed).Scan(&seed)
	if err != nil {
		return line.Seed{}, fmt.Errorf("read the line's seed: %w", err)
	}
	return line.Seed(seed), nil
}
