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
func (b *books) followDispute(report DisputeReport) {
	if b.dispute(report.Reference) == nil {
		b.record(&DisputeOpened{
			OrderID: b.ID, AttemptID: b.payment.ID, DisputeID: report.Reference, Amount: report.Amount, Currency: b.payment.Currency, Reason: report.Reason,
		})
	}
	if was := b.dispute(report.Reference).State; was != DisputeWon && report.State != was && report.State != DisputeOpen {
		b.record(&DisputeClosed{OrderID: b.ID, AttemptID: b.payment.ID, DisputeID: report.Reference, Result: report.State})
	}
}

// toWithhold returns how much more of the payment's refunds must be withheld because of
// disputes. It is negative if too much is withheld. While a dispute is open there is no limit,
// since the processor refunds nothing then.
func (b *books) toWithhold() int64 {
	if slices.ContainsFunc(b.Disputes, func(d Dispute) bool { return d.AttemptID == b.payment.ID && d.State == DisputeOpen }) {
		return math.MaxInt64
	}
	balance := b.balance()
	return balance.Disputed - balance.Withheld
}

func (b *books) withholdRefunds() {
	for _, r := range b.debts() {
		if limit := b.toWithhold(); limit > 0 {
			r = b.upTo(limit, r)
			b.record(&RefundWithheld{OrderID: b.ID, RefundID: r.ID, Amount: r.Amount, Currency: b.payment.Currency})
		}
	}
}

func (b *books) releaseRefunds() {
	for _, r := range b.refunds() {
		if limit := -b.toWithhold(); limit > 0 && r.State == RefundDisputed {
			r = b.upTo(limit, r)
			b.record(&RefundReleased{OrderID: b.ID, RefundID: r.ID, Amount: r.Amount, Currency: b.payment.Currency, Try: r.Try + 1})
		}
	}
}
