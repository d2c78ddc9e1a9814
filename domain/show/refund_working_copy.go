package show

import (
	"slices"
	"time"

	"onsale/domain"
)

// workingCopy is a copy of an order, on which a decision about one payment is worked out step by
// step. Each step sees the events that earlier steps have recorded.
type workingCopy struct {
	Order
	payment *Attempt
	decided []domain.Event
	// unsent has the refunds that this decision has made owed. Any other owed refund may
	// be on its way to the processor, and so must stay as it is.
	unsent map[string]bool
}

func (o *Order) newWorkingCopy(attemptID string) *workingCopy {
	w := &workingCopy{Order: o.snapshot(), unsent: map[string]bool{}}
	w.payment = w.Attempt(attemptID)
	return w
}

func (w *workingCopy) record(e domain.Event) {
	_ = w.apply(e, time.Time{}) // it fails only for an id that the order lacks
	w.decided = append(w.decided, e)
	switch e := e.(type) {
	case *RefundOrdered:
		w.unsent[e.RefundID] = true
	case *RefundReleased:
		w.unsent[e.RefundID] = true
	}
}

// refunds returns a copy of the payment's refunds, oldest first.
func (w *workingCopy) refunds() []Refund {
	return slices.DeleteFunc(slices.Clone(w.Refunds), func(r Refund) bool { return r.AttemptID != w.payment.ID })
}

// debts returns the refunds that are owed, and that the processor is sure not to pay.
func (w *workingCopy) debts() []Refund {
	return slices.DeleteFunc(w.refunds(), func(r Refund) bool {
		return r.State != RefundRejected && (r.State != RefundOwed || !w.unsent[r.ID])
	})
}

// upTo returns a refund, or as much of it as limit allows, split off.
func (w *workingCopy) upTo(limit int64, r Refund) Refund {
	if r.Amount <= limit {
		return r
	}
	id := w.partID('r', len(w.Refunds)+1)
	w.record(&RefundSplit{OrderID: w.ID, RefundID: r.ID, PartID: id, Amount: limit})
	return *w.Refund(id)
}

// balance returns the payment's balance. A refund that this decision has made owed counts as
// failed, since in both cases the processor is certain not to pay it.
func (w *workingCopy) balance() Balance {
	balance := w.Balance(w.payment)
	for _, r := range w.debts() {
		if r.State == RefundOwed {
			balance.Unanswered, balance.Failed = balance.Unanswered-r.Amount, balance.Failed+r.Amount
		}
	}
	return balance
}

// adoptRefund records a refund that was paid from the processor's dashboard. It settles the
// payment's debts first, and the rest becomes a new refund. The tickets are voided only if the
// processor has nothing left, since nobody can tell which seats a partial refund is for.
func (w *workingCopy) adoptRefund(report RefundReport) {
	before := w.balance()
	if report.Amount > before.atProcessor() && before.Unanswered > 0 {
		return // the processor will refuse one of our refunds, and this report comes again with that refusal
	}
	rest, live := w.payDebts(report), w.LiveTickets()
	emptiesTickets := report.Amount >= before.atProcessor() && len(live) > 0 && live[0].AttemptID == w.payment.ID
	var refund *RefundOrdered
	switch {
	case emptiesTickets && (rest > 0 || totalPrice(live) > 0):
		refund = w.refundTickets(live, AtProcessor, false)
	case rest > 0:
		refund = w.refundPayment(w.payment, AtProcessor)
		refund.Closes = refund.Closes && (w.Review == nil || rest >= w.balance().unclaimed())
	default:
		return
	}
	refund.Amount = rest
	w.record(refund)
	w.record(&RefundSettled{OrderID: w.ID, RefundID: refund.RefundID, Amount: rest, Reference: report.Reference})
}

// payDebts settles debts with a refund from the dashboard, and returns what is left of it.
// A debt of exactly that amount is taken to be the one that was meant.
func (w *workingCopy) payDebts(report RefundReport) (rest int64) {
	rest, debts := report.Amount, w.debts()
	if same := find(debts, func(r Refund) bool { return r.Amount == rest }); same != nil {
		debts = []Refund{*same}
	}
	for _, r := range debts {
		if rest > 0 {
			r = w.upTo(rest, r)
			w.record(&RefundSettled{OrderID: w.ID, RefundID: r.ID, Amount: r.Amount, Reference: report.Reference})
			rest -= r.Amount
		}
	}
	return rest
}
