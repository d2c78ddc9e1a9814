package show

import (
	"time"

	"onsale/domain"
)

// ReviewReason is why money waits for staff.
type ReviewReason string

// The reasons for a review.
const (
	CameLate ReviewReason = "lost_seats" // under the review policy
	Mismatch ReviewReason = "mismatch"   // another amount, currency or mode than was asked for
)

// Settle applies what the processor says about an attempt. Reports may come any
// number of times and in any order.
type Settle struct {
	AttemptID string
	State     AttemptState
	Reference string
	// Mismatch is what the processor took, if that is not what the attempt asked for.
	Mismatch *Taken
}

// Taken is an amount of money that a processor took.
type Taken struct {
	Amount   int64
	Currency string
}

// Decide issues tickets for a successful payment if the order still has its seats. It never
// takes seats back from another order: a late payment is refunded, or left for review.
func (c Settle) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	order, attempt, err := s.attempt(c.AttemptID)
	switch {
	case err != nil:
		return nil, err
	case c.State == Succeeded && attempt.State != Succeeded:
		return s.complete(order, c.takeMoney(s, order, *attempt)), nil
	case attempt.State != Open:
		return nil, nil
	case c.State == Declined, c.State == Abandoned:
		failed := &PaymentFailed{OrderSeats: order.seats(), AttemptID: attempt.ID, Reason: c.State, HeldUntil: order.HeldUntil}
		if order.Status != OrderPaying {
			failed.SeatIDs = []string{}
		}
		return events(failed), nil
	case c.Reference != "" && attempt.Reference == "":
		return events(&PaymentOpened{OrderID: order.ID, AttemptID: attempt.ID, Reference: c.Reference}), nil
	}
	return nil, nil
}

// Answer returns the order and the attempt.
func (c Settle) Answer(s *Show) Payment {
	order := s.findOrder(OrderOf(c.AttemptID))
	return Payment{Order: order.snapshot(), Attempt: *order.Attempt(c.AttemptID)}
}

func (c Settle) takeMoney(s *Show, o *Order, a Attempt) []domain.Event {
	review := &PaymentHeldForReview{OrderSeats: OrderSeats{OrderID: o.ID, SeatIDs: []string{}}, AttemptID: a.ID, Reason: CameLate}
	if c.Mismatch != nil {
		a.Amount, a.Currency, review.Reason = c.Mismatch.Amount, c.Mismatch.Currency, Mismatch
	}
	settled := &PaymentSucceeded{OrderID: o.ID, AttemptID: a.ID, Amount: a.Amount, Currency: a.Currency, Reference: c.Reference}
	if a.Amount != o.Amount { // a declined attempt has succeeded after all, and the ticket types have changed since
		review.Reason = Mismatch
	}
	switch {
	case o.Unpaid() && review.Reason != Mismatch:
		return events(settled, o.issueTickets(&a, o.Items))
	case o.Unpaid():
		review.OrderSeats = o.seats()
		return events(settled, review)
	case len(o.Tickets) > 0, o.Status == OrderNeedsReview:
		return events(settled, o.refundPayment(&a, PaidTwice))
	case s.Cancelled:
		return events(settled, o.refundPayment(&a, ShowCancelled))
	case c.Mismatch != nil, s.Settings.LatePayment == ReviewLatePayment:
		return events(settled, review)
	}
	return events(settled, o.refundPayment(&a, LostSeats))
}
