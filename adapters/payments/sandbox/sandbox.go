// Package sandbox is a payment processor that moves no money. It keeps a durable
// ledger of its own and can lose its answers, so a sale rehearsed against it
// meets the cases that a real processor brings.
package sandbox

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/commands"
	"onsale/commands/gather"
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

// Processor implements commands.Processor. Calls at the same time share a commit, and each is answered after it.
type Processor struct {
	Pool *pgxpool.Pool

	charges gather.Queue[newCharge, commands.Charge]
	refunds gather.Queue[newRefund, string]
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
	charge, err := p.charges.Do(ctx, a.ID, newCharge{&a, outcomes[a.Method]}, p.putCharges)
	if err == nil && a.Method == Timeout && charge.State == show.Succeeded {
		return commands.Charge{}, errors.New("the sandbox lost its answer, as sandbox_timeout asks")
	}
	return charge, err
}

// Cancel abandons an open charge. For a key that it has not seen, it leaves an
// abandoned charge behind, so that a late Start takes no money.
func (p *Processor) Cancel(ctx context.Context, a show.Attempt) (commands.Charge, error) {
	return p.charges.Do(ctx, a.ID, newCharge{&a, show.Abandoned}, p.putCharges)
}

// Fetch returns the charge as it stands.
func (p *Processor) Fetch(ctx context.Context, a show.Attempt) (c commands.Charge, err error) {
	switch err := p.Pool.QueryRow(ctx, `SELECT state, reference FROM sandbox.charges WHERE key = $1`, a.ID).Scan(&c.State, &c.Reference); {
	case errors.Is(err, pgx.ErrNoRows):
		return c, commands.ErrNoCharge
	case err != nil:
		return c, fmt.Errorf("sandbox: %w", err)
	}
	return withRedirect(c), nil
}

func withRedirect(c commands.Charge) commands.Charge {
	if c.State == show.Open {
		c.RedirectURL = BankPath + c.Reference
	}
	return c
}

// Refund pays once for each refund's key, and never more than was charged.
func (p *Processor) Refund(ctx context.Context, a show.Attempt, r show.Refund) (show.RefundReport, error) {
	reference, err := p.refunds.Do(ctx, a.ID, newRefund{key: r.Key(), charge: a.ID, amount: r.Amount}, p.putRefunds)
	switch {
	case err != nil:
		return show.RefundReport{}, err
	case reference == "":
		return show.RefundReport{}, fmt.Errorf("sandbox: charge %s has less than %d left to refund", a.ID, r.Amount)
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
