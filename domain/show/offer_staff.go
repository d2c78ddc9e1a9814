package show

import (
	"cmp"
	"time"

	"onsale/domain"
)

// OfferSeats is staff holding seats for a fan, who then pays for them or declines. Like a comp, it may have
// any seat, also while sales are not open, and beyond the fan's limits.
type OfferSeats struct {
	OrderID, FanID string
	Choice
	Allocation Allocation // in which to search; empty for the general one
	Seconds    int        // zero for the show's OfferSeconds
	CouponID   string
	// ReplaceBasket cancels the fan's unpaid order. Without it, a fan who has one gets no offer.
	ReplaceBasket bool
	Minimum       Minimum
	Key           domain.IdempotencyKey
}

// Decide makes an order that is held.
func (c OfferSeats) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	if done, err := s.checkStaffOrder(c.Key); done || err != nil {
		return nil, err
	}
	basket, length := s.fan(c.FanID).unpaid, cmp.Or(c.Seconds, s.Settings.OfferSeconds)
	if err := cmp.Or(domain.CheckRange("seconds", length, 1, MaxSeconds), s.checkNothingDue(now), c.checkBasket(basket)); err != nil {
		return nil, err
	}
	seats, err := s.chooseForStaff(c.Choice, c.Allocation, basket)
	if err != nil {
		return nil, err
	}
	if err := s.checkPriced(seats, GeneralAllocation); err != nil {
		return nil, err
	}
	items, err := s.typedItems(seats, c.TypeChoice, nil)
	if err != nil {
		return nil, err
	}
	// The basket's use of the coupon passes to the offer, but its prices and categories do not.
	if err := cmp.Or(s.checkCoupon(c.CouponID, c.FanID, basket, now), s.applyCoupon(items, c.CouponID, nil)); err != nil {
		return nil, err
	}
	held := s.claim(c.OrderID, c.FanID, items, now.Add(seconds(length)))
	held.Origin, held.CouponID, held.IdempotencyKey = BoxOffice, c.CouponID, c.Key
	if err := c.Minimum.check(held.Amount, held.Currency); err != nil {
		return nil, err
	}
	if basket == nil {
		return events(held), nil
	}
	held.Replaces = basket.ID
	return events(&HoldCancelled{basket.seats()}, held), nil
}

func (c OfferSeats) checkBasket(basket *Order) error {
	switch {
	case basket == nil:
	case basket.Status == OrderPaying:
		return domain.Refuse(PaymentInProgress, "this fan is paying for the order %s; try again when that has finished", basket.ID)
	case !c.ReplaceBasket:
		return domain.Refuse(HasBasket, "this fan holds seats in the order %s until %s; wait, or send replace_basket to cancel that", basket.ID, basket.HeldUntil)
	}
	return nil
}

// Answer returns the order that this request made, now or earlier.
func (c OfferSeats) Answer(s *Show) Order { return s.orderMade(c.Key, c.OrderID) }

var errOfferOpen = domain.Refuse(OfferOpen, "the box office holds seats for you; pay for them or decline them before you choose others")
