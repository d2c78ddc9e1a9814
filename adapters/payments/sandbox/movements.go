package sandbox

import (
	"context"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
)

// Movements calls each for every charge that took money and every refund, oldest first.
func (p *Processor) Movements(ctx context.Context, each func(*domain.Movement) error) error {
	var m domain.Movement
	rows, _ := p.Pool.Query(ctx, `
		SELECT reference, created_at, false, key, reference, currency, amount FROM sandbox.charges WHERE state = 'succeeded'
		UNION ALL
		SELECT r.reference, r.created_at, true, c.key, c.reference, c.currency, -r.amount FROM sandbox.refunds r JOIN sandbox.charges c ON c.key = r.charge
		ORDER BY 2, 1`)
	_, err := pgx.ForEachRow(rows, []any{&m.ID, &m.At, &m.Refund, &m.AttemptID, &m.Reference, &m.Currency, &m.Amount}, func() error { return each(&m) })
	return err
}
