package show

import (
	"slices"
	"time"

	"onsale/domain"
)

// workingCopy is a copy of an order, on which a decision about one payment is worked out step by
// step. Each step sees the events that earlier steps have recorded.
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

// balance returns the payment's balance. A refund that this decision has made owed counts as
// failed, since in both cases the processor is certain not to pay it.
func (b *books) balance() Balance {
	balance := b.Balance(b.payment)
	for _, r := range b.debts() {
		if r.State == RefundOwed {
			balance.Unanswered, balance.Failed = balance.Unanswered-r.Amount, balance.Failed+r.Amount
		}
	}
	return balance
}

// adoptRefund records a refund that was paid from the processor's dashboard. It settles the
// payment's debts first, and the rest becomes a new refund. The tickets are voided only if the
// processor has nothing left, since nobody can tell which seats a partial refund is for.
func (b *books) adoptRefund(report RefundReport) {
	before := b.balance()
	if report.Amount > before.atProcessor() && before.Unanswered > 0 {
		return // the processor will refuse one of our refunds, and this report comes again with that refusal
	}
	rest, live := b.payDebts(report), b.LiveTickets()
	emptiesTickets := report.Amount >= before.atProcessor() && len(live) > 0 && live[0].AttemptID == b.payment.ID
	var refund *RefundOrdered
	switch {
	case emptiesTickets && (rest > 0 || worth(live) > 0):
		refund = b.refundTickets(live, AtProcessor)
	case rest > 0:
		refund = b.refundPayment(b.payment, AtProcessor)
		refund.Closes = refund.Closes && rest >= b.balance().unclaimed()
	default:
		return
	}
	refund.Amount = rest
	b.record(refund)
	b.record(&RefundSettled{OrderID: b.ID, RefundID: refund.RefundID, Amount: rest, Reference: report.Reference})
}

// payDebts settles debts with a refund from the dashboard, and returns what is left of it.
// A debt of exactly that amount is taken to be the one that was meant.
func (b *books) payDebts(report RefundReport) (rest int64) {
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
	return rest
}
