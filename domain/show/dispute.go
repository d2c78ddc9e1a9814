package show

import (
	"math"
	"slices"
	"time"

	"onsale/domain"
)

// PaymentDisputed refuses to spend or pay back money that the fan's bank has taken.
const PaymentDisputed domain.Code = "payment_disputed"

// DisputeState is how a dispute stands, from the seller's side.
type DisputeState string

// The states of a dispute. The seller has the money only once it is won.
const (
	DisputeOpen DisputeState = "open"
	DisputeWon  DisputeState = "won"
	DisputeLost DisputeState = "lost"
)

// Dispute is a chargeback: a fan asking their bank for a payment back.
type Dispute struct {
	ID, AttemptID      string
	State              DisputeState
	Amount             int64
	Reason             string
	OpenedAt, ClosedAt time.Time
}

// DisputeReport is a dispute as the processor sees it.
type DisputeReport struct {
	Reference string
	State     DisputeState
	Amount    int64
	Reason    string
}

func (o *Order) dispute(id string) *Dispute {
	return find(o.Disputes, func(d Dispute) bool { return d.ID == id })
}

// followDispute moves a dispute only forwards: from open to lost, and from either to won.
func (w *workingCopy) followDispute(report DisputeReport) {
	if w.dispute(report.Reference) == nil {
		w.record(&DisputeOpened{
			OrderID: w.ID, AttemptID: w.payment.ID, DisputeID: report.Reference, Amount: report.Amount, Currency: w.payment.Currency, Reason: report.Reason,
		})
	}
	if was := w.dispute(report.Reference).State; was != DisputeWon && report.State != was && report.State != DisputeOpen {
		w.record(&DisputeClosed{OrderID: w.ID, AttemptID: w.payment.ID, DisputeID: report.Reference, Result: report.State})
	}
}

// toWithhold returns how much more of the payment's refunds must be withheld because of
// disputes. It is negative if too much is withheld. While a dispute is open there is no limit,
// since the processor refunds nothing then.
func (w *workingCopy) toWithhold() int64 {
	if slices.ContainsFunc(w.Disputes, func(d Dispute) bool { return d.AttemptID == w.payment.ID && d.State == DisputeOpen }) {
		return math.MaxInt64
	}
	balance := w.balance()
	return balance.Disputed - balance.Withheld
}

func (w *workingCopy) withholdRefunds() {
	for _, r := range w.debts() {
		if limit := w.toWithhold(); limit > 0 {
			r = w.upTo(limit, r)
			w.record(&RefundWithheld{OrderID: w.ID, RefundID: r.ID, Amount: r.Amount, Currency: w.payment.Currency})
		}
	}
}

func (w *workingCopy) releaseRefunds() {
	for _, r := range w.refunds() {
		if limit := -w.toWithhold(); limit > 0 && r.State == RefundDisputed {
			r = w.upTo(limit, r)
			w.record(&RefundReleased{OrderID: w.ID, RefundID: r.ID, Amount: r.Amount, Currency: w.payment.Currency, Try: r.Try + 1})
		}
	}
}
