package show

import (
	"slices"
	"strconv"
	"time"

	"onsale/domain"
)

// RefundState is what the processor last said about a refund. In every state but
// RefundPaid the money is owed.
type RefundState string

// The states of a refund.
const (
	RefundOwed     RefundState = "owed" // the processor has not heard of it, as far as is known
	RefundPending  RefundState = "pending"
	RefundPaid     RefundState = "paid"
	RefundRejected RefundState = "failed"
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
	Outside       bool // paid by staff, and not through the processor

	rejected []string // the references of tries that failed
}

// Key is the idempotency key of the refund's present try. Under its first key a
// processor would only repeat that a failed refund had failed.
func (r Refund) Key() string { return r.ID + "-" + strconv.Itoa(r.Try) }

// RefundReport is a refund as the processor sees it.
type RefundReport struct {
	Key       string // empty for one that was made at the processor
	Reference string // empty if the processor refused to make it
	Amount    int64
	State     RefundState
}

// SettleRefund applies what the processor says about one refund of a payment.
// Reports may come any number of times and in any order.
type SettleRefund struct {
	AttemptID string
	RefundReport
}

// Decide moves a refund only forwards: from owed to pending to paid, and from any of
// those to failed.
func (c SettleRefund) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	order, attempt, err := s.attempt(c.AttemptID)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(order.Refunds, func(r Refund) bool { return slices.Contains(r.rejected, c.Reference) }) {
		return nil, nil
	}
	refund := find(order.Refunds, func(r Refund) bool {
		return r.Reference != "" && r.Reference == c.Reference || r.State == RefundOwed && r.Key() == c.Key
	})
	switch {
	case refund == nil && c.Key == "" && c.State == RefundPaid && attempt.State == Succeeded:
		return order.adoptRefund(attempt, c.RefundReport), nil
	case refund == nil, refund.State == c.State, refund.State == RefundRejected:
	case c.State == RefundRejected:
		return order.failRefund(refund.ID, c.Reference), nil
	case c.State == RefundPaid:
		return events(&RefundSettled{OrderID: order.ID, RefundID: refund.ID, Amount: refund.Amount, Reference: c.Reference}), nil
	case refund.State == RefundOwed:
		return events(&RefundSubmitted{OrderID: order.ID, RefundID: refund.ID, Reference: c.Reference}), nil
	}
	return nil, nil
}

// Answer returns the order.
func (c SettleRefund) Answer(s *Show) Order { return s.orders[OrderOf(c.AttemptID)].snapshot() }

// failRefund also fails whatever else the same refund from the dashboard had settled.
func (o *Order) failRefund(id, reference string) (decided []domain.Event) {
	for _, r := range o.Refunds {
		if r.ID == id || reference != "" && r.Reference == reference {
			decided = append(decided, &RefundFailed{OrderID: o.ID, RefundID: r.ID, Amount: r.Amount, Reference: reference})
		}
	}
	return decided
}

// adoptRefund records one that was paid from the processor's dashboard. It settles
// a failed refund of the same amount, or else those of ours that it leaves no money
// for. The rest voids the tickets only if it leaves the processor nothing, since
// nobody can tell which seats a part stands for.
func (o *Order) adoptRefund(a *Attempt, report RefundReport) (decided []domain.Event) {
	rest, left, kept := report.Amount, o.refundable(a), int64(0)
	for _, r := range o.Refunds {
		if r.AttemptID == a.ID && (r.State == RefundRejected || r.Outside) {
			kept += r.Amount // the processor still has it
		}
	}
	settle := func(id string, amount int64) {
		decided = append(decided, &RefundSettled{OrderID: o.ID, RefundID: id, Amount: amount, Reference: report.Reference})
		if r := o.Refund(id); r != nil && r.State == RefundRejected {
			kept -= amount
		}
		rest -= amount
	}
	// A failed refund that was paid in parts leaves just this much under the live tickets.
	forTickets := left == 0 && rest >= kept && slices.ContainsFunc(o.LiveTickets(), func(t Ticket) bool { return t.AttemptID == a.ID && t.Price > 0 })
	unpaid := func(r Refund) bool {
		return r.AttemptID == a.ID && !forTickets && (r.State == RefundRejected || r.State == RefundOwed && rest > left)
	}
	if same := find(o.Refunds, func(r Refund) bool { return unpaid(r) && r.Amount == rest }); same != nil {
		settle(same.ID, rest)
	}
	for _, r := range o.Refunds {
		if unpaid(r) && rest > left && r.Amount <= rest {
			settle(r.ID, r.Amount)
		}
	}
	if rest == 0 {
		return decided
	}
	refund := o.refundPayment(a, AtProcessor)
	if live := o.LiveTickets(); rest >= left+kept && len(live) > 0 && live[0].AttemptID == a.ID {
		refund = o.refundTickets(live, AtProcessor)
	}
	refund.Amount, refund.Closes = rest, refund.Closes && rest >= left
	decided = append(decided, refund)
	settle(refund.RefundID, rest)
	return decided
}

// RetryRefund sends a failed refund to the processor again.
type RetryRefund struct {
	RefundID string
}

// Decide has nothing to do for a refund that has not failed.
func (c RetryRefund) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	refund, err := s.refund(c.RefundID)
	if err != nil || refund.State != RefundRejected {
		return nil, err
	}
	return events(&RefundRetried{OrderID: OrderOf(refund.ID), RefundID: refund.ID, Try: refund.Try + 1}), nil
}

// Answer returns the order.
func (c RetryRefund) Answer(s *Show) Order { return s.orders[OrderOf(c.RefundID)].snapshot() }

// SettleRefundOutside records that staff have paid a failed refund by other means.
// The processor cannot pay into an account that has been closed.
type SettleRefundOutside struct {
	RefundID string
}

// Decide refuses a refund that the processor has paid, or still may.
func (c SettleRefundOutside) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	switch refund, err := s.refund(c.RefundID); {
	case err != nil || refund.Outside:
		return nil, err
	case refund.State != RefundRejected:
		return nil, domain.Refuse(NotFailed, "this refund is %s at the processor, so paying it by other means would pay it twice", refund.State)
	default:
		return events(&RefundSettled{OrderID: OrderOf(refund.ID), RefundID: refund.ID, Amount: refund.Amount, Outside: true}), nil
	}
}

// Answer returns the order.
func (c SettleRefundOutside) Answer(s *Show) Order { return s.orders[OrderOf(c.RefundID)].snapshot() }

func (s *Show) refund(id string) (*Refund, error) {
	if order := s.orders[OrderOf(id)]; order != nil && order.Refund(id) != nil {
		return order.Refund(id), nil
	}
	return nil, domain.Refuse(domain.NotFound, "there is no refund with this id")
}

func (o *Order) applyToRefund(e domain.Event) error {
	switch e := e.(type) {
	case *RefundSubmitted:
		return change(o.Refund(e.RefundID), e.RefundID, func(r *Refund) { r.State, r.Reference = RefundPending, e.Reference })
	case *RefundSettled:
		return change(o.Refund(e.RefundID), e.RefundID, func(r *Refund) { r.State, r.Reference, r.Outside = RefundPaid, e.Reference, e.Outside })
	case *RefundRetried:
		return change(o.Refund(e.RefundID), e.RefundID, func(r *Refund) { r.State, r.Reference, r.Try = RefundOwed, "", e.Try })
	case *RefundFailed:
		return change(o.Refund(e.RefundID), e.RefundID, func(r *Refund) {
			if r.State = RefundRejected; e.Reference != "" {
				r.rejected = append(slices.Clip(r.rejected), e.Reference)
			}
		})
	}
	return nil
}
