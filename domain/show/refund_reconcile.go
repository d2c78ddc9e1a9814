package show

import (
	"slices"
	"strconv"
	"time"

	"onsale/domain"
)

// RefundState is what the processor last said about a refund. The money is owed
// in every state but RefundPaid and RefundDisputed.
type RefundState string

// The states of a refund.
const (
	RefundOwed     RefundState = "owed" // the processor has not heard of it, as far as is known
	RefundPending  RefundState = "pending"
	RefundPaid     RefundState = "paid"
	RefundRejected RefundState = "failed"
	RefundDisputed RefundState = "disputed" // not paid, because the fan's bank has taken the money back
)

// Refund is money on its way back.
type Refund struct {
	ID, AttemptID string
	Amount        int64
	Cause         RefundCause
	State         RefundState
	Try           int    // from 1
	Reference     string // the processor's name for this try, once known
	OrderedAt     time.Time
	Outside       bool   // paid by staff, and not through the processor
	Reason        string // the processor's code for why it is pending or has failed, if it gave one
	PartOf        string // the refund that it was split off, if any

	holderIDs []string // of the tickets that it voided, but for the buyer
	rejected  []string // the references of tries that failed
}

// Key is the idempotency key of the refund's current try. Each try needs a new key, because the
// processor would answer the old one with the old failure.
func (r Refund) Key() string { return r.ID + "-" + strconv.Itoa(r.Try) }

// RefundReport is a refund as the processor sees it.
type RefundReport struct {
	Key       string // empty for one that was made at the processor
	Reference string // empty if the processor refused to make it
	Amount    int64
	State     RefundState
	Reason    string // the processor's code for why it is pending or has failed
	Disputed  bool   // it failed because its payment is disputed
}

// Reconcile applies what the processor says about the refunds and disputes of one
// payment, all in one append. Reports may come any number of times and in any order.
type Reconcile struct {
	AttemptID string
	Refunds   []RefundReport
	Disputes  []DisputeReport
}

// Decide applies the reports on our own refunds first. Refunds made in the dashboard then settle
// whichever of ours are still unpaid.
func (c Reconcile) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	order, attempt, err := s.attempt(c.AttemptID)
	if err != nil || attempt.State != Succeeded {
		return nil, err
	}
	w := order.newWorkingCopy(attempt.ID)
	for _, report := range c.Disputes {
		w.followDispute(report)
	}
	w.releaseRefunds()
	for _, report := range c.Refunds {
		w.followRefund(report)
	}
	for _, report := range c.Refunds {
		if report.Key == "" && report.State == RefundPaid && !w.knows(report.Reference) {
			w.adoptRefund(report)
		}
	}
	w.withholdRefunds()
	return s.complete(order, w.decided), nil
}

// Answer returns the order.
func (c Reconcile) Answer(s *Show) Order { return s.findOrder(OrderOf(c.AttemptID)).snapshot() }

// followRefund moves a refund only forwards: from owed to pending to paid, and from any
// of those to failed. One refund from the dashboard may have settled several of ours.
func (w *workingCopy) followRefund(report RefundReport) {
	if w.hasFailed(report.Reference) {
		return
	}
	for _, r := range w.refunds() {
		named := r.Reference != "" && r.Reference == report.Reference || r.State == RefundOwed && r.Key() == report.Key
		switch {
		case !named, r.Amount == 0, r.State == RefundRejected, r.State == RefundDisputed:
			continue
		case r.State == report.State:
		case report.State == RefundRejected:
			w.record(&RefundFailed{OrderID: w.ID, RefundID: r.ID, Amount: r.Amount, Reference: report.Reference})
		case report.State == RefundPaid:
			w.record(&RefundSettled{OrderID: w.ID, RefundID: r.ID, Amount: r.Amount, Reference: report.Reference})
		case r.State == RefundOwed:
			w.record(&RefundSubmitted{OrderID: w.ID, RefundID: r.ID, Reference: report.Reference})
		}
		if now := w.Refund(r.ID); now.State != RefundPaid && report.Reason != "" && report.Reason != now.Reason {
			w.record(&RefundExplained{OrderID: w.ID, RefundID: r.ID, Reason: report.Reason})
		}
	}
}

func (o *Order) hasFailed(reference string) bool {
	return slices.ContainsFunc(o.Refunds, func(r Refund) bool { return slices.Contains(r.rejected, reference) })
}

func (o *Order) knows(reference string) bool {
	return o.hasFailed(reference) || slices.ContainsFunc(o.Refunds, func(r Refund) bool { return r.Reference == reference })
}

// RetryRefund sends a failed refund to the processor again.
type RetryRefund struct {
	RefundID string
}

// Decide has nothing to do for a refund that has not failed.
func (c RetryRefund) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	refund, err := s.undisputedRefund(c.RefundID)
	if err != nil || refund.State != RefundRejected {
		return nil, err
	}
	return events(&RefundRetried{OrderID: OrderOf(refund.ID), RefundID: refund.ID, Try: refund.Try + 1}), nil
}

// Answer returns the order.
func (c RetryRefund) Answer(s *Show) Order { return s.findOrder(OrderOf(c.RefundID)).snapshot() }

// SettleRefundOutside records that staff have paid a failed refund by other means.
// The processor cannot pay into an account that has been closed.
type SettleRefundOutside struct {
	RefundID string
}

// Decide refuses a refund that the processor has paid, or still may.
func (c SettleRefundOutside) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	switch refund, err := s.undisputedRefund(c.RefundID); {
	case err != nil || refund.Outside:
		return nil, err
	case refund.State != RefundRejected:
		return nil, domain.Refuse(NotFailed, "this refund has not failed, so paying it by other means would pay it twice")
	default:
		return events(&RefundSettled{OrderID: OrderOf(refund.ID), RefundID: refund.ID, Amount: refund.Amount, Outside: true}), nil
	}
}

// Answer returns the order.
func (c SettleRefundOutside) Answer(s *Show) Order {
	return s.findOrder(OrderOf(c.RefundID)).snapshot()
}

func (s *Show) undisputedRefund(id string) (*Refund, error) {
	switch order := s.findOrder(OrderOf(id)); {
	case order == nil || order.Refund(id) == nil:
		return nil, domain.Refuse(domain.NotFound, "there is no refund with this id")
	case order.Refund(id).State == RefundDisputed:
		return nil, errDisputed
	default:
		return order.Refund(id), nil
	}
}

var errDisputed = domain.Refuse(PaymentDisputed, "the fan has disputed this payment and their bank has taken the money back, so this would pay it twice")
