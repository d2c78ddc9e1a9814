package show

import (
	"time"

	"onsale/domain"
)

// CancelOrder is staff taking an unpaid order's seats away. A payment under way is
// not waited for: if its money comes, it is a late payment.
type CancelOrder struct {
	OrderID string
}

// Decide has nothing to do for an order that has already lost its seats.
func (c CancelOrder) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	switch order, err := s.order(c.OrderID); {
	case err != nil:
		return nil, err
	case order.Status == OrderPaid:
		return nil, domain.Refuse(AlreadyPaid, "this order is paid; refund it instead")
	case order.Unpaid():
		return events(&HoldCancelled{order.seats()}), nil
	}
	return nil, nil
}

// Answer returns the order.
func (c CancelOrder) Answer(s *Show) Order { return s.findOrder(c.OrderID).snapshot() }

// Cancel cancels the whole show. Due then cancels or refunds its orders one by one, so that work
// continues after a crash.
type Cancel struct{ ReadRefunds }

// Decide has nothing to do a second time.
func (Cancel) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	if s.Empty() || s.Cancelled {
		return ReadListing{}.Decide(s, now)
	}
	return events(&Cancelled{}), nil
}

// windUp returns the events that cancel or refund an order of a cancelled show, or nil if the
// order needs none.
func (o *Order) windUp() []domain.Event {
	switch {
	case o.Unpaid():
		return events(&HoldCancelled{o.seats()})
	case o.Status == OrderPaid:
		return o.orderRefund(o.refundTickets(o.LiveTickets(), ShowCancelled, false))
	case o.Status == OrderNeedsReview:
		return o.orderRefund(o.refundPayment(o.Attempt(o.Review.AttemptID), ShowCancelled))
	}
	return nil
}

// RefundProgress is how far a show has got with paying money back.
type RefundProgress struct {
	Cancelled  bool
	OrdersLeft int // Orders that still have seats, or money under review.
	Settled    int
	Waiting    int   // Not yet confirmed by the processor.
	Failed     int   // These wait for staff.
	Disputed   int   // Not paid, because the fans' banks have taken the money back.
	Paid       int64 // In the show's currency, like the other amounts.
	Owed       int64
	Withheld   int64
	Foreign    int // Refunds in another currency. They are in the counts above, but not in the amounts.
}

// ReadRefunds is the command that reports a show's RefundProgress.
type ReadRefunds struct {
	ReadListing
	Cause RefundCause // counts only these refunds, unless it is empty
}

// Answer looks at every order.
func (c ReadRefunds) Answer(s *Show) RefundProgress {
	p := RefundProgress{Cancelled: s.Cancelled}
	for o := range s.liveOrders() {
		if o.Unpaid() || o.Status == OrderPaid || o.Status == OrderNeedsReview {
			p.OrdersLeft++
		}
		for _, r := range o.Refunds {
			if c.Cause == "" || c.Cause == r.Cause {
				p.count(r, o.Attempt(r.AttemptID).Currency == o.Currency)
			}
		}
	}
	return p
}

func (p *RefundProgress) count(r Refund, ownCurrency bool) {
	if !ownCurrency {
		p.Foreign++
		r.Amount = 0
	}
	switch r.State {
	case RefundPaid:
		p.Settled, p.Paid = p.Settled+1, p.Paid+r.Amount
	case RefundRejected:
		p.Failed, p.Owed = p.Failed+1, p.Owed+r.Amount
	case RefundDisputed:
		p.Disputed, p.Withheld = p.Disputed+1, p.Withheld+r.Amount
	default:
		p.Waiting, p.Owed = p.Waiting+1, p.Owed+r.Amount
	}
}

// Withdraw is for a fan who can no longer buy. It ends their place on the waitlist and their
// hold, unless they are paying for it, and declines the tickets that are on offer to them.
type Withdraw struct{ LeaveWaitlist }

// Decide has nothing to do a second time.
func (c Withdraw) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	decided, err := c.LeaveWaitlist.Decide(s, now)
	if order := s.fan(c.FanID).unpaid; order != nil && order.Status == OrderHeld {
		decided = append(decided, &HoldCancelled{order.seats()})
	}
	for o := range s.liveOrders() {
		for i := range o.Transfers {
			if t := &o.Transfers[i]; t.State == OnOffer && t.ToID == c.FanID {
				decided = append(decided, o.endOffer(t, TurnedDown))
			}
		}
	}
	return decided, err
}
