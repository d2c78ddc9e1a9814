package sandbox

import (
	"context"
	"crypto/rand"
	"fmt"

	"github.com/jackc/pgx/v5"

	"onsale/commands"
	"onsale/domain/show"
)

// A batch has at most one item for a charge. Both kinds lock their charges in the order of the keys, so they cannot deadlock.

type newCharge struct {
	attempt *show.Attempt
	state   show.AttemptState
}

// putCharges returns each charge as it then stands. One that exists changes only from open to abandoned.
func (p *Processor) putCharges(ctx context.Context, asked []newCharge, charges []commands.Charge) error {
	var keys, references, states, currencies []string
	var amounts []int64
	index := make(map[string]int, len(asked))
	for i, c := range asked {
		keys, references, states = append(keys, c.attempt.ID), append(references, "ch_"+rand.Text()), append(states, string(c.state))
		amounts, currencies, index[c.attempt.ID] = append(amounts, c.attempt.Amount), append(currencies, c.attempt.Currency), i
	}
	var key string
	var c commands.Charge
	rows, _ := p.Pool.Query(ctx, `
		INSERT INTO sandbox.charges AS c (key, reference, state, amount, currency)
		SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::bigint[], $5::text[]) AS asked (key) ORDER BY key COLLATE "C"
		ON CONFLICT (key) DO UPDATE SET state = CASE WHEN c.state = 'open' AND excluded.state = 'abandoned' THEN excluded.state ELSE c.state END
		RETURNING key, state, reference`, keys, references, states, amounts, currencies)
	_, err := pgx.ForEachRow(rows, []any{&key, &c.State, &c.Reference}, func() error {
		charges[index[key]] = withRedirect(c)
		return nil
	})
	if err != nil {
		return fmt.Errorf("sandbox: %w", err)
	}
	return nil
}

type newRefund struct {
	key, charge string
	amount      int64
}

// putRefunds returns each refund's reference, which is empty if its charge has too little left.
func (p *Processor) putRefunds(ctx context.Context, asked []newRefund, references []string) error {
	var keys, fresh, charges []string
	var amounts []int64
	for _, r := range asked {
		keys, fresh, charges, amounts = append(keys, r.key), append(fresh, "re_"+rand.Text()), append(charges, r.charge), append(amounts, r.amount)
	}
	batch := &pgx.Batch{}
	batch.Queue(`
		WITH covered AS MATERIALIZED (
			SELECT asked.* FROM (
				SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::bigint[]) AS asked (key, reference, charge, amount) ORDER BY charge COLLATE "C") asked,
			LATERAL (SELECT FROM sandbox.charges c WHERE c.key = asked.charge AND state = 'succeeded' AND asked.amount BETWEEN 1 AND c.amount - refunded
			         FOR NO KEY UPDATE) locked),
		added AS (INSERT INTO sandbox.refunds (key, reference, charge, amount) SELECT * FROM covered ON CONFLICT (key) DO NOTHING RETURNING charge, amount)
		UPDATE sandbox.charges c SET refunded = refunded + added.amount FROM added WHERE c.key = added.charge AND c.key = ANY ($3)`, keys, fresh, charges, amounts)
	// A statement of its own also sees a refund that another node has paid meanwhile.
	batch.Queue(`
		SELECT array(SELECT coalesce((SELECT reference FROM sandbox.refunds WHERE key = asked.key), '') FROM unnest($1::text[]) WITH ORDINALITY AS asked (key, n) ORDER BY n)`, keys,
	).QueryRow(func(row pgx.Row) error {
		var found []string
		err := row.Scan(&found)
		copy(references, found)
		return err
	})
	if err := p.Pool.SendBatch(ctx, batch).Close(); err != nil {
		return fmt.Errorf("sandbox: %w", err)
	}
	return nil
}
