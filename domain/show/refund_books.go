package show

import (
	"slices"
	"time"

	"onsale/domain"
)

// books is a copy of an order, on which a decision about one payment is worked out
// step by step. Each step sees what those before it have recorded.
type books struct {
	Order
	payment *Attempt
	decided []domain.Event
	// unsent has the refunds that this decision has made owed. Any other owed refund may
	// be on its way to the processor, and so must stay as it is.
	unsent map[string]bool
}

func (o *Order) openBooks(attemptID string) *books {
	b := &books{Order: o.snapshot(), unsent: map[string]bool{}}
	b.payment = b.Attempt(attemptID)
	return b
}

func (b *books) record(e domain.Event) {
	_ = b.apply(e, time.Time{}) // it fails only for an id that the order lacks
	b.decided = append(b.decided, e)
	switch e := e.(type) {
	case *RefundOrdered:
		b.unsent[e.RefundID] = true
	case *RefundReleased:
		b.unsent[e.RefundID] = true
	}
}

// refunds returns a copy of the payment's refunds, oldest first.
func (b *books) refunds() []Refund {
	return slices.DeleteFunc(slices.Clone(b.Refunds), func(r Refund) bool { return r.AttemptID != b.payment.ID })
}

// debts returns the refunds that are owed, and that the processor is sure not to pay.
func (b *books) debts() []Refund {
	return slices.DeleteFunc(b.refunds(), func(r Refund) bool {
		return r.State != RefundRejected && (r.State != RefundOwed || !b.unsent[r.ID])
	})
}

// upTo returns a refund, or as much of it as limit allows, split off.
func (b *books) upTo(limit int64, r Refund) Refund {
	if r.Amount <= limit {
		return r
	}
	id := b.partID('r', len(b.Refunds)+1)
	b.record(&RefundSplit{OrderID: b.ID, RefundID: r.ID, PartID: id, Amount: limit})
	return *b.Refund(id)
}

// atProcessor is what the processor will have left of the payment once it has paid the
// refunds that were sent to it, and whether it has yet to answer one of them.
func (b *books) atProcessor() (left int64, unanswered bool) {
	left = b.payment.Amount
	for _, r := range b.refunds() {
		sent := r.State == RefundOwed && !b.unsent[r.ID]
		if sent || r.State == RefundPending || r.State == RefundPaid && !r.Outside {
			left -= r.Amount
		}
		unanswered = unanswered || sent
	}
	return left, unanswered
}

// adoptRefund records one that was paid from the processor's dashboard. It pays the
// payment's debts first, and the rest is a refund of its own. That voids the tickets only
// if the processor has nothing left, since nobody can tell which seats a part stands for.
func (b *books) adoptRefund(report RefundReport) {
	left, unanswered := b.atProcessor()
	if report.Amount > left && unanswered {
		return // the processor must refuse one of ours, and this report comes again with that news
	}
	rest, debts := report.Amount, b.debts()
	if same := find(debts, func(r Refund) bool { return r.Amount == rest }); same != nil {
		debts = []Refund{*same}
	}
	for _, r := range debts {
		if rest > 0 {
			r = b.upTo(rest, r)
			b.record(&RefundSettled{OrderID: b.ID, RefundID: r.ID, Amount: r.Amount, Reference: report.Reference})
			rest -= r.Amount
		}
	}
	refund, live := b.refundPayment(b.payment, AtProcessor), b.LiveTickets()
	switch voids := report.Amount >= left && len(live) > 0 && live[0].AttemptID == b.payment.ID; {
	case voids && (rest > 0 || worth(live) > 0):
		refund = b.refundTickets(live, AtProcessor)
	case rest == 0:
		return
	default:
		refund.Closes = refund.Closes && rest >= refund.Amount
	}
	refund.Amount = rest
	b.record(refund)
	b.record(&RefundSettled{OrderID: b.ID, RefundID: refund.RefundID, Amount: rest, Reference: report.Reference})
}
