package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/domain"
)

// Notes keeps the reasons that staff give. Free text may name a person, so it
// stays out of the log, where it could never be erased.
type Notes struct {
	Pool *pgxpool.Pool
}

// Save stores why a request acts on subject, the id of an order or a show.
func (n Notes) Save(ctx context.Context, meta domain.Meta, subject, reason string) error {
	_, err := n.Pool.Exec(ctx, `
		INSERT INTO personal.notes (request_id, subject, actor, reason) VALUES ($1, $2, $3, $4)
		ON CONFLICT DO NOTHING`, meta.Request, subject, meta.Actor, reason)
	if err != nil {
		return fmt.Errorf("save the reason: %w", err)
	}
	return nil
}
