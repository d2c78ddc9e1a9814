package stripe

import (
	"context"

	sdk "github.com/stripe/stripe-go/v85"

	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

// Ledger calls each for every payment in the account that names an attempt. Stripe cannot list those of one
// show, so it reads all refunds, disputes and Sessions since the query's time, a hundred to a request.
func (a *Account) Ledger(ctx context.Context, q domain.LedgerQuery, each func(domain.LedgerEntry) error) error {
	ctx = commands.InBackground(ctx)
	var created *sdk.RangeQueryParams
	if q.Since.Unix() > 0 {
		created = &sdk.RangeQueryParams{GreaterThanOrEqual: q.Since.Unix()}
	}
	refunded := map[string]int64{}
	for r, err := range a.api.V1Refunds.List(ctx, &sdk.RefundListParams{ListParams: fullPages(), CreatedRange: created}).All(ctx) {
		if err != nil {
			return a.failure("list refunds", err)
		}
		if report := reportOf(r); report.State == show.RefundPaid && r.PaymentIntent != nil {
			refunded[r.PaymentIntent.ID] += report.Amount
		}
	}
	disputed := map[string]int64{}
	for d, err := range a.api.V1Disputes.List(ctx, &sdk.DisputeListParams{ListParams: fullPages(), CreatedRange: created}).All(ctx) {
		if err != nil {
			return a.failure("list disputes", err)
		}
		if report, chargeback := disputeOf(d); chargeback && report.State != show.DisputeWon && d.PaymentIntent != nil {
			disputed[d.PaymentIntent.ID] += report.Amount
		}
	}
	params := &sdk.CheckoutSessionListParams{ListParams: fullPages(), CreatedRange: created, Expand: []*string{new("data.payment_intent")}}
	for s, err := range a.api.V1CheckoutSessions.List(ctx, params).All(ctx) {
		if err != nil {
			return a.failure("list payments", err)
		}
		if s.Metadata[attemptKey] == "" || !paid(s) {
			continue
		}
		e := domain.LedgerEntry{AttemptID: s.Metadata[attemptKey], Reference: s.PaymentIntent.ID, Refunded: refunded[s.PaymentIntent.ID], Disputed: disputed[s.PaymentIntent.ID]}
		e.Amount, e.Currency = fromStripe(s.PaymentIntent.AmountReceived, s.PaymentIntent.Currency)
		if err := each(e); err != nil {
			return err
		}
	}
	return nil
}
