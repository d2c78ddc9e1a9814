package stripe

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"

	sdk "github.com/stripe/stripe-go/v85"

	"onsale/domain/show"
)

// Refund pays once for each of a refund's keys, however late it is repeated.
//
// After a 500 that left no refund at Stripe, the refund stays owed until Stripe forgets the key:
// Stripe may yet complete that request, so a new key could pay twice.
func (p *Processor) Refund(ctx context.Context, a show.Attempt, r show.Refund) (show.RefundReport, error) {
	if p.now().Sub(r.OrderedAt) > keyLifetime {
		if report, found, err := p.findRefund(ctx, a, r); found || err != nil {
			return report, err
		}
	}
	made, err := p.api.V1Refunds.Create(ctx, &sdk.RefundCreateParams{
		Params: sdk.Params{IdempotencyKey: new(r.Key())}, PaymentIntent: &a.Reference, Amount: new(r.Amount * scale(a.Currency)),
		Metadata: map[string]string{attemptKey: a.ID, refundKey: r.Key()},
	})
	switch o := outcomeOf(err); {
	case o == refused, o == missing:
		slog.ErrorContext(ctx, "Stripe refuses a refund", "refund", r.ID, "error", p.failure("refund", err))
		refusal, _ := errors.AsType[*sdk.Error](err) // only Stripe's own errors have these outcomes
		return failedFor(show.RefundReport{Key: r.Key(), Amount: r.Amount}, cmp.Or(string(refusal.Code), "refused")), nil
	case o == keySpent, o == keyTaken, err == nil && replayed(made.LastResponse.Header):
		if report, found, err := p.findRefund(ctx, a, r); found || err != nil {
			return report, err
		}
	}
	if err != nil {
		return show.RefundReport{}, p.failure("refund", err)
	}
	return reportOf(made), nil
}

func (p *Processor) findRefund(ctx context.Context, a show.Attempt, r show.Refund) (_ show.RefundReport, found bool, _ error) {
	reports, err := p.Refunds(ctx, a)
	if i := slices.IndexFunc(reports, func(report show.RefundReport) bool { return report.Key == r.Key() }); i >= 0 {
		return reports[i], true, nil
	}
	return show.RefundReport{}, false, err
}

// Refunds lists a payment's refunds, those from the dashboard too.
func (p *Processor) Refunds(ctx context.Context, a show.Attempt) (reports []show.RefundReport, _ error) {
	for r, err := range p.api.V1Refunds.List(ctx, &sdk.RefundListParams{ListParams: fullPages(), PaymentIntent: &a.Reference}).All(ctx) {
		if outcomeOf(err) == missing {
			return nil, nil
		} else if err != nil {
			return nil, p.failure("list refunds", err)
		}
		reports = append(reports, reportOf(r))
	}
	slices.Reverse(reports)
	return reports, nil
}

func reportOf(r *sdk.Refund) show.RefundReport {
	report := show.RefundReport{Key: r.Metadata[refundKey], Reference: r.ID, State: show.RefundPending}
	report.Amount, _ = fromStripe(r.Amount, r.Currency)
	switch r.Status {
	case sdk.RefundStatusSucceeded:
		report.State = show.RefundPaid
	case sdk.RefundStatusFailed, sdk.RefundStatusCanceled:
		return failedFor(report, string(r.FailureReason))
	case sdk.RefundStatusRequiresAction:
		report.Reason = string(r.Status)
	default:
		report.Reason = string(r.PendingReason)
	}
	return report
}

func failedFor(report show.RefundReport, reason string) show.RefundReport {
	report.State, report.Reason = show.RefundRejected, reason
	report.Disputed = slices.Contains([]string{"charge_disputed", "refund_disputed_payment", "charge_for_pending_refund_disputed"}, reason)
	return report
}
