package show

import (
	"time"

	"onsale/domain"
)

// MaxAttempts limits the attempts to pay for one order, so that an order cannot be used to test
// stolen cards.
const MaxAttempts = 20

// Pay records an attempt to pay. The caller then takes it to the processor, and
// brings the result back with Settle.
type Pay struct {
	OrderID   string
	Processor string
	Test      bool
	Method    string
	Seen      Seen
	Minimum   Minimum
	Key       domain.IdempotencyKey
}

// Seen is what the fan was shown when they agreed to pay. A nil field is not compared.
type Seen struct {
	Amount   *int64
	StartsAt *time.Time
	Venue    *string
}

func (seen Seen) isOf(s *Settings) bool {
	return (seen.StartsAt == nil || seen.StartsAt.Equal(s.StartsAt)) && (seen.Venue == nil || *seen.Venue == s.Venue)
}

// Payment is an order and the attempt that a request to pay stands for.
type Payment struct {
	Order   Order
	Attempt Attempt
}

// Decide starts no attempt if one is open, if the order is paid, or if the key has been used. An
// order that costs nothing gets its tickets at once.
func (c Pay) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	order, err := s.order(c.OrderID)
	if err != nil {
		return nil, err
	}
	if order.Status == OrderPaid {
		return nil, nil
	}
	if err := order.checkPayable(now); err != nil {
		return nil, err
	}
	if c.Seen.Amount != nil && *c.Seen.Amount != order.Amount {
		return nil, domain.Refuse(TotalChanged, "this order's total has changed, so nothing was charged; check it and pay again")
	}
	if _, done, err := s.usedKeys.Recall(c.Key); done || err != nil || order.Status == OrderPaying {
		return nil, err
	}
	// Only a new attempt is refused. One that has begun may have been charged, so its retry must get its result.
	if !c.Seen.isOf(&s.Settings) {
		return nil, domain.Refuse(DateOrVenueChanged, "the show's date or venue has changed, so nothing was charged; check both and pay again")
	}
	if len(order.Attempts) >= MaxAttempts {
		return nil, domain.Refuse(AttemptLimit, "this order has had %d attempts to pay, which is the limit", MaxAttempts)
	}
	if s.processor != "" && s.processor != c.Processor {
		return nil, domain.Refuse(OtherProcessor, "this show takes payments through %s, but the server is set to %s", s.processor, c.Processor)
	}
	if err := c.Minimum.check(order.Amount, order.Currency); err != nil {
		return nil, err
	}
	return s.complete(order, s.startPayment(order, c)), nil
}

// checkPayable refuses an order that does not hold its seats unpaid.
func (o *Order) checkPayable(now time.Time) error {
	switch {
	case o.Status == OrderRefunded:
		return domain.Refuse(AlreadyRefunded, "this order has been refunded; choose seats again")
	case o.Status == OrderNeedsReview:
		return ErrUnderReview
	case o.Status == OrderExpired, o.Status == OrderHeld && !now.Before(o.HeldUntil):
		return ErrHoldExpired
	case !o.Unpaid():
		return domain.Refuse(HoldEnded, "this order was %s and holds no seats; choose seats again", o.Status.Words())
	}
	return nil
}

// Minimum looks up the least that the processor can charge, or refuses the currency.
// It must be pure. Nil stands for no minimum.
type Minimum func(currency string) (int64, error)

func (m Minimum) check(amount int64, currency string) error {
	if m == nil || amount == 0 {
		return nil
	}
	minimum, err := m(currency)
	if err == nil && amount < minimum {
		return domain.Refuse(BelowMinimum, "the total is too small to be paid by card; add a seat, or leave the coupon out")
	}
	return err
}

func (s *Show) startPayment(order *Order, c Pay) []domain.Event {
	started := &PaymentStarted{
		OrderSeats: order.seats(), AttemptID: order.partID('p', len(order.Attempts)+1),
		Amount: order.Amount, Currency: order.Currency, Processor: c.Processor, Test: c.Test, Method: c.Method,
		PayUntil: order.HeldUntil.Add(seconds(s.Settings.PaymentSeconds)), IdempotencyKey: c.Key,
	}
	if order.Amount > 0 {
		return events(started)
	}
	settled := &PaymentSucceeded{OrderID: order.ID, AttemptID: started.AttemptID, Currency: order.Currency}
	return events(started, settled, order.issueTickets(&Attempt{ID: started.AttemptID, Test: c.Test}, order.Items))
}

// ErrHoldExpired refuses payment for an order whose deadline has passed.
var ErrHoldExpired = domain.Refuse(Expired, "the hold has expired and nothing was charged; choose seats again")

// ErrUnderReview tells a fan why their money has not bought tickets yet.
var ErrUnderReview = domain.Refuse(UnderReview, "your payment has arrived but the order has no seats; the box office will seat you or pay you back")

// Answer returns the attempt that this request's key started, or else the latest.
func (c Pay) Answer(s *Show) Payment {
	order := s.findOrder(c.OrderID)
	attempt := &order.Attempts[len(order.Attempts)-1]
	if id, done, _ := s.usedKeys.Recall(c.Key); done {
		attempt = order.Attempt(id)
	}
	return Payment{Order: order.snapshot(), Attempt: *attempt}
}
