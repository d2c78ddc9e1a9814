// Package sandbox is a payment processor that moves no money. It keeps a durable
// ledger of its own and can lose its answers, so a sale rehearsed against it
// meets the cases that a real processor brings.
package sandbox

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

// The sandbox's payment methods.
const (
	OK       = "sandbox_ok"
	Declined = "sandbox_declined"
	Timeout  = "sandbox_timeout"  // charges, but its answer is lost
	Redirect = "sandbox_redirect" // sends the fan to a stand-in bank page
)

var outcomes = map[string]show.AttemptState{OK: show.Succeeded, Declined: show.Declined, Timeout: show.Succeeded, Redirect: show.Open}

// Processor implements commands.Processor.
type Processor struct {
	Pool *pgxpool.Pool
}

// Name is what attempts record as their processor.
const Name = "sandbox"

// Name returns Name.
func (*Processor) Name() string { return Name }

// Test is true.
func (*Processor) Test() bool { return true }

// Method defaults to Redirect.
func (*Processor) Method(asked string) (string, error) {
	if asked == "" {
		return Redirect, nil
	}
	if _, ok := outcomes[asked]; !ok {
		return "", domain.Refuse(domain.Invalid, "the payment method %.40q is unknown; use %s, %s, %s or %s", asked, OK, Declined, Timeout, Redirect)
	}
	return asked, nil
}

// Minimum is nothing, in any currency.
func (*Processor) Minimum(string) (int64, error) { return 0, nil }

// Ping fails if the ledger cannot be reached.
func (p *Processor) Ping(ctx context.Context) error { return p.Pool.Ping(ctx) }

// Start creates the charge with the outcome that its method stands for.
func (p *Processor) Start(ctx context.Context, a show.Attempt) (commands.Charge, error) {
	charge, err := p.put(ctx, a, outcomes[a.Method], false)
	if err == nil && a.Method == Timeout && charge.State == show.Succeeded {
		return commands.Charge{}, errors.New("the sandbox lost its answer, as sandbox_timeout asks")
	}
	return charge, err
}

// Cancel abandons an open charge. For a key that it has not seen, it leaves an
// abandoned charge behind, so that a late Start takes no money.
func (p *Processor) Cancel(ctx context.Context, a show.Attempt) (commands.Charge, error) {
	return p.put(ctx, a, show.Abandoned, true)
}

func (p *Processor) put(ctx context.Context, a show.Attempt, state show.AttemptState, replaceOpen bool) (commands.Charge, error) {
	return scanCharge(p.Pool.QueryRow(ctx, `
		INSERT INTO sandbox.charges AS c (key, reference, state, amount, currency) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (key) DO UPDATE SET state = CASE WHEN $6 AND c.state = 'open' THEN excluded.state ELSE c.state END
		RETURNING state, reference`, a.ID, "ch_"+rand.Text(), state, a.Amount, a.Currency, replaceOpen))
}

// Fetch returns the charge as it stands.
func (p *Processor) Fetch(ctx context.Context, a show.Attempt) (commands.Charge, error) {
	return scanCharge(p.Pool.QueryRow(ctx, `SELECT state, reference FROM sandbox.charges WHERE key = $1`, a.ID))
}

func scanCharge(row pgx.Row) (c commands.Charge, err error) {
	switch err := row.Scan(&c.State, &c.Reference); {
	case errors.Is(err, pgx.ErrNoRows):
		return c, commands.ErrNoCharge
	case err != nil:
		return c, fmt.Errorf("sandbox: %w", err)
	case c.State == show.Open:
		c.RedirectURL = BankPath + c.Reference
	}
	return c, nil
}

// Refund pays once for each refund's key, and never more than was charged.
func (p *Processor) Refund(ctx context.Context, a show.Attempt, r show.Refund) (show.RefundReport, error) {
	var reference string
	fresh := "re_" + rand.Text()
	err := pgx.BeginFunc(ctx, p.Pool, func(tx pgx.Tx) error {
		err := tx.QueryRow(ctx, `
			INSERT INTO sandbox.refunds AS r (key, reference, charge, amount) VALUES ($1, $2, $3, $4)
			ON CONFLICT (key) DO UPDATE SET key = r.key RETURNING reference`, r.Key(), fresh, a.ID, r.Amount).Scan(&reference)
		if err != nil || reference != fresh {
			return err
		}
		tag, err := tx.Exec(ctx, `
			UPDATE sandbox.charges SET refunded = refunded + $2
			WHERE key = $1 AND state = 'succeeded' AND refunded + $2 <= amount`, a.ID, r.Amount)
		if err == nil && tag.RowsAffected() == 0 {
			return fmt.Errorf("charge %s has less than %d left to refund", a.ID, r.Amount)
		}
		return err
	})
	if err != nil {
		return show.RefundReport{}, fmt.Errorf("sandbox: %w", err)
	}
	return show.RefundReport{Key: r.Key(), Reference: reference, Amount: r.Amount, State: show.RefundPaid}, nil
}

// Refunds lists a charge's refunds. The sandbox pays each at once.
func (p *Processor) Refunds(ctx context.Context, a show.Attempt) ([]show.RefundReport, error) {
	rows, _ := p.Pool.Query(ctx, `SELECT key, reference, amount, $2::text AS state FROM sandbox.refunds WHERE charge = $1 ORDER BY created_at`, a.ID, show.RefundPaid)
	return pgx.CollectRows(rows, pgx.RowToStructByNameLax[show.RefundReport])
}

// Disputes finds none: the sandbox's bank takes nothing back.
func (*Processor) Disputes(context.Context, show.Attempt) ([]show.DisputeReport, error) {
	return nil, nil
}

// Ledger calls each for every charge that took money, of one show or of all.
func (p *Processor) Ledger(ctx context.Context, q domain.LedgerQuery, each func(domain.LedgerEntry) error) error {
	query, args := `SELECT key, reference, currency, amount, refunded FROM sandbox.charges WHERE state = 'succeeded'`, []any{}
	if q.ShowID != "" { // an attempt's id is its show's and a dot, and "/" is the character after the dot
		query, args = query+` AND (key = $1 OR key >= $1 || '.' AND key < $1 || '/')`, append(args, q.ShowID)
	}
	var e domain.LedgerEntry
	rows, _ := p.Pool.Query(ctx, query, args...)
	_, err := pgx.ForEachRow(rows, []any{&e.AttemptID, &e.Reference, &e.Currency, &e.Amount, &e.Refunded}, func() error { return each(e) })
	return err
}
