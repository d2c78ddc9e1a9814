package stripe

import (
	"context"
	"slices"

	sdk "github.com/stripe/stripe-go/v85"

	"onsale/domain/show"
)

// Disputes lists a payment's chargebacks. Inquiries are left out: an inquiry takes no money, and
// leaves the payment refundable.
func (p *Processor) Disputes(ctx context.Context, a show.Attempt) (reports []show.DisputeReport, _ error) {
	for d, err := range p.api.V1Disputes.List(ctx, &sdk.DisputeListParams{ListParams: fullPages(), PaymentIntent: &a.Reference}).All(ctx) {
		if outcomeOf(err) == missing {
			return nil, nil
		} else if err != nil {
			return nil, p.failure("list disputes", err)
		}
		if report, chargeback := disputeOf(d); chargeback {
			reports = append(reports, report)
		}
	}
	slices.Reverse(reports)
	return reports, nil
}

var disputeStates = map[sdk.DisputeStatus]show.DisputeState{
	sdk.DisputeStatusNeedsResponse: show.DisputeOpen, sdk.DisputeStatusUnderReview: show.DisputeOpen,
	sdk.DisputeStatusWon: show.DisputeWon, sdk.DisputeStatusLost: show.DisputeLost,
}

func disputeOf(d *sdk.Dispute) (report show.DisputeReport, chargeback bool) {
	report = show.DisputeReport{Reference: d.ID, State: disputeStates[d.Status], Reason: string(d.Reason)}
	report.Amount, _ = fromStripe(d.Amount, d.Currency)
	return report, report.State != "" && report.Amount > 0
}
