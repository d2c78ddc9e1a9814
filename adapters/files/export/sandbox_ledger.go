package export

import (
	"context"
	"strings"
	"time"

	"onsale/domain"
	"onsale/domain/money"
	"onsale/domain/show"
)

// SandboxLedger is the sandbox's own books, in the shape of Stripe's itemized balance report.
const SandboxLedger Kind = "sandbox-ledger"

func movementAmount(m *domain.Movement) string   { return money.Decimal(m.Amount, m.Currency) }
func movementCurrency(m *domain.Movement) string { return strings.ToLower(m.Currency) }

var movementColumns = []column[*domain.Movement]{
	text("balance_transaction_id", func(m *domain.Movement) string { return m.ID }),
	text("created_utc", func(m *domain.Movement) string { return m.At.UTC().Format(time.DateTime) }),
	text("currency", movementCurrency),
	text("gross", movementAmount),
	text("reporting_category", func(m *domain.Movement) string {
		if m.Refund {
			return "refund"
		}
		return "charge"
	}),
	text("customer_facing_amount", movementAmount),
	text("customer_facing_currency", movementCurrency),
	text("payment_intent_id", func(m *domain.Movement) string { return m.Reference }),
	text("payment_metadata[onsale_attempt]", func(m *domain.Movement) string { return m.AttemptID }),
	text("processor", func(*domain.Movement) string { return "sandbox" }), // so that it is never taken for Stripe's
}

func (s Store) sandboxLedger(ctx context.Context, showID string, put func(*domain.Movement) error) error {
	return s.SandboxMovements(ctx, func(m *domain.Movement) error {
		if showID != "" && show.Of(m.AttemptID) != showID {
			return nil
		}
		return put(m)
	})
}
