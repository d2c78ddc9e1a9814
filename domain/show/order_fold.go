package show

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"onsale/domain"
)

func newOrder(e *SeatsHeld, at time.Time) *Order {
	return &Order{
		ID: e.OrderID, FanID: e.FanID, Status: OrderHeld, Items: e.Items,
		Amount: e.Amount, Currency: e.Currency, HeldAt: at, HeldUntil: e.HeldUntil,
		CouponID: e.CouponID, Discount: e.Discount, Origin: e.Origin, Presale: e.Presale, choiceDigest: e.Wish,
	}
}

// StatusAfter returns the status in which an event leaves its order, or "" if the event does not
// change the status. The fold and the views both use it.
func StatusAfter(e domain.Event) OrderStatus {
	switch e := e.(type) {
	case *SeatsHeld:
		return OrderHeld
	case *HoldReleased:
		return OrderReleased
	case *HoldExpired:
		return OrderExpired
	case *HoldSuperseded:
		return OrderSuperseded
	case *HoldCancelled:
		return OrderCancelled
	case *PaymentStarted:
		return OrderPaying
	case *PaymentFailed:
		if len(e.SeatIDs) > 0 {
			return OrderHeld
		}
	case *PaymentHeldForReview:
		return OrderNeedsReview
	case *TicketsIssued:
		return OrderPaid
	case *RefundOrdered:
		if e.Closes {
			return OrderRefunded
		}
	}
	return ""
}

func (o *Order) apply(e domain.Event, at time.Time) error {
	if err := o.applyToTickets(e); err != nil {
		return err
	}
	o.Status = cmp.Or(StatusAfter(e), o.Status)
	switch e := e.(type) {
	case *HoldExtended:
		o.HeldUntil, o.Extended = e.HeldUntil, true
	case *TicketTypesChosen:
		o.Items, o.Amount, o.Discount = e.Items, e.Amount, e.Discount
		o.couponFace, o.typeChanges = e.Items.couponFace(), o.typeChanges+1
	case *PaymentStarted:
		o.Attempts = append(o.Attempts, Attempt{
			FanID: o.FanID,
			ID:    e.AttemptID, State: Open, Amount: e.Amount, Currency: e.Currency, Processor: e.Processor,
			Test: e.Test, Method: e.Method, StartedAt: at, PayUntil: e.PayUntil,
		})
	case *PaymentOpened:
		return change(o.Attempt(e.AttemptID), e.AttemptID, func(a *Attempt) {
			a.Reference = e.Reference
			// The fan gets the full time to pay, however long the processor took to open the attempt.
			a.PayUntil = latest(a.PayUntil, at.Add(a.PayUntil.Sub(o.HeldUntil)))
		})
	case *PaymentFailed:
		return change(o.Attempt(e.AttemptID), e.AttemptID, func(a *Attempt) { a.State, a.EndedAt = e.Reason, at })
	case *PaymentSucceeded:
		return change(o.Attempt(e.AttemptID), e.AttemptID, func(a *Attempt) {
			a.State, a.EndedAt, a.Reference, a.Amount, a.Currency = Succeeded, at, e.Reference, e.Amount, e.Currency
		})
	case *PaymentHeldForReview:
		o.Review = e
	case *TicketsIssued:
		if e.Attached {
			o.Review, o.Items = nil, e.items()
		}
	case *TicketsMoved:
		return o.moveSeats(e)
	case *RefundOrdered:
		o.addRefund(e, at)
	case *DisputeOpened:
		o.Disputes = append(o.Disputes, Dispute{ID: e.DisputeID, AttemptID: e.AttemptID, State: DisputeOpen, Amount: e.Amount, Reason: e.Reason, OpenedAt: at})
	case *DisputeClosed:
		return change(o.dispute(e.DisputeID), e.DisputeID, func(d *Dispute) { d.State, d.ClosedAt = e.Result, at })
	case *TransferOffered, *TransferEnded, *TransferAccepted:
		return o.applyToTransfers(e, at)
	case *HoldReleased, *HoldExpired, *HoldSuperseded, *HoldCancelled, *TicketsVoided, *TicketsReissued:
		// They change only the status or the tickets.
	default:
		return o.applyToRefund(e)
	}
	return nil
}

func (o *Order) moveSeats(e *TicketsMoved) error {
	for _, t := range e.Tickets {
		old := o.Ticket(t.Replaces)
		if old == nil || o.Items.forSeat(old.SeatID) == nil {
			return fmt.Errorf("ticket %s is not for a seat of its order", t.Replaces)
		}
		o.Items = Reseat(o.Items, func(item Item) string { return item.SeatID }, old.SeatID, t.Item)
	}
	return nil
}

// Reseat returns a copy of an order's list of seats, in which entry replaces the entry for the
// old seat. If the list already has the new seat, from a ticket that was refunded, that earlier
// entry is dropped. The fold and the views both use it.
func Reseat[T any](list []T, seatOf func(T) string, oldSeatID string, entry T) (reseated []T) {
	for _, e := range list {
		switch seatOf(e) {
		case oldSeatID:
			reseated = append(reseated, entry)
		case seatOf(entry):
		default:
			reseated = append(reseated, e)
		}
	}
	return reseated
}

func (o *Order) addRefund(e *RefundOrdered, at time.Time) {
	o.Refunds = append(o.Refunds, Refund{ID: e.RefundID, AttemptID: e.AttemptID, Amount: e.Amount, Cause: e.Cause, State: RefundOwed, Try: 1, OrderedAt: at, holderIDs: e.HolderIDs})
	if e.Closes {
		o.Review = nil
	}
}

func (o *Order) applyToRefund(e domain.Event) error {
	become := func(id string, state RefundState, edit func(*Refund)) error {
		return change(o.Refund(id), id, func(r *Refund) {
			r.State, r.Reason = state, ""
			edit(r)
		})
	}
	switch e := e.(type) {
	case *RefundSubmitted:
		return become(e.RefundID, RefundPending, func(r *Refund) { r.Reference = e.Reference })
	case *RefundSettled:
		return become(e.RefundID, RefundPaid, func(r *Refund) { r.Reference, r.Outside = e.Reference, e.Outside })
	case *RefundRetried:
		return become(e.RefundID, RefundOwed, func(r *Refund) { r.Reference, r.Try = "", e.Try })
	case *RefundReleased:
		return become(e.RefundID, RefundOwed, func(r *Refund) { r.Reference, r.Try = "", e.Try })
	case *RefundWithheld:
		return become(e.RefundID, RefundDisputed, func(*Refund) {})
	case *RefundFailed:
		return become(e.RefundID, RefundRejected, func(r *Refund) {
			if e.Reference != "" {
				r.rejected = append(slices.Clip(r.rejected), e.Reference)
			}
		})
	case *RefundExplained:
		return change(o.Refund(e.RefundID), e.RefundID, func(r *Refund) { r.Reason = e.Reason })
	case *RefundSplit:
		return change(o.Refund(e.RefundID), e.RefundID, func(r *Refund) {
			r.Amount -= e.Amount
			o.Refunds = append(o.Refunds, Refund{
				ID: e.PartID, AttemptID: r.AttemptID, Amount: e.Amount, Cause: r.Cause, State: r.State, Try: 1, OrderedAt: r.OrderedAt, PartOf: r.ID,
			})
		})
	}
	return domain.Unhandled(e)
}

func change[T any](part *T, id string, edit func(*T)) error {
	if part == nil {
		return fmt.Errorf("%s was never made", id)
	}
	edit(part)
	return nil
}
