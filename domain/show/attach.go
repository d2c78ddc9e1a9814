package show

import (
	"cmp"
	"time"

	"onsale/domain"
)

// Attach ends a review by selling available seats against the payment that is under review.
type Attach struct {
	OrderID  string
	SeatIDs  []string
	NewTypes map[string]string `json:",omitempty"` // by old seat: the type that its new ticket gets
}

// Decide charges no more than was paid, whatever the seats cost. If they cost less, it refunds
// the difference. Asking again for the same seats decides nothing.
func (c Attach) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	order, err := s.order(c.OrderID)
	switch {
	case err != nil:
		return nil, err
	case order.Status == OrderPaid && sameSeats(order.Items.SeatIDs(), c.SeatIDs):
		return nil, nil
	case order.Status != OrderNeedsReview:
		return nil, domain.Refuse(NotUnderReview, "this order is %s, and not under review", order.Status.Words())
	}
	paid := order.Attempt(order.Review.AttemptID)
	if err := order.checkCovers(paid); err != nil {
		return nil, err
	}
	if err := cmp.Or(s.checkStillAllowed(order), checkNewTypes(order.Items, c.NewTypes)); err != nil {
		return nil, err
	}
	seats, err := s.freeSeats(c.SeatIDs, len(order.Items), now)
	if err != nil {
		return nil, err
	}
	swaps, err := s.pair(order, order.Items, seats, c.NewTypes)
	if err != nil {
		return nil, err
	}
	items := s.reprice(order, swaps)
	issued := order.issueTickets(paid, items)
	issued.Attached = true
	return s.complete(order, append(events(issued), order.refundDifference(paid, items.Sum().Total, paid.Amount)...)), nil
}

// Answer returns the order.
func (c Attach) Answer(s *Show) Order { return s.findOrder(c.OrderID).snapshot() }

// checkCovers refuses a payment under review that cannot buy its order's seats.
func (o *Order) checkCovers(paid *Attempt) error {
	switch b := o.Balance(paid); {
	case b.Disputed > 0:
		return domain.Refuse(PaymentDisputed, "the fan has disputed this payment and their bank has taken the money back, so it buys no seats")
	case paid.Currency != o.Currency:
		return domain.Refuse(UnderReview, "the payment was in %s and the order is in %s, so it can only be refunded", paid.Currency, o.Currency)
	case b.unclaimed() < o.Amount:
		return domain.Refuse(UnderReview, "the payment does not cover the order's total, so it can only be refunded")
	case o.Review.Reason == Mismatch && paid.Amount == o.Amount: // the amounts match, so the mismatch is between test and live mode
		return domain.Refuse(UnderReview, "the payment was test money for a live order, or the reverse, so it can only be refunded")
	}
	return nil
}

// checkStillAllowed checks the coupon's and the fan's limits again, since other orders may have
// used them up while this order had no seats.
func (s *Show) checkStillAllowed(o *Order) error {
	if c := s.coupons[o.CouponID]; c != nil && !c.hasUseFor(o.FanID) {
		return domain.Refuse(CouponUsedUp, "this order's coupon has been used up since it lost its seats; refund it")
	}
	f := s.fan(o.FanID)
	others := f.tickets
	if f.unpaid != nil {
		others += len(f.unpaid.Items)
	}
	if most := s.Settings.MaxPerFan; others+len(o.Items) > most {
		return domain.Refuse(FanLimit, "one fan gets at most %s, and this one has bought or holds %d others; refund one of the orders", domain.SeatCount(most), others)
	}
	seats := len(o.Items)
	if f.unpaid != nil && f.unpaid.Presale == o.Presale {
		seats += len(f.unpaid.Items)
	}
	return f.checkPresaleLimit(s.Phases.Presale(o.Presale), seats)
}
