package audit_test

import (
	"testing"

	"onsale/domain/show"
	"onsale/projections/audit"
)

var tenth = show.Coupon{ID: "tenth", PercentOff: 10, MaxRedemptions: 2, MaxPerFan: 1}

func (s *sale) redeeming(fan string, seats ...int) show.Hold {
	s.try(show.CreateCoupon{Coupon: tenth})
	c := s.holding(fan, seats...)
	c.CouponID = tenth.ID
	return c
}

func TestCouponKeepsToItsCapsAndItsDiscountAddsUp(t *testing.T) {
	t.Parallel()
	checkForgeries(t, map[string]forgery{
		"one use too many": {breaks(audit.CouponCap), func(s *sale) {
			s.do(s.redeeming("a", 0))
			s.stale(s.redeeming("c", 2), func() { s.do(s.redeeming("b", 1)) })
		}},
		"a second use by one fan": {breaks(audit.CouponCap), func(s *sale) {
			first := s.redeeming("a", 0)
			s.stale(s.redeeming("a", 1), func() {
				s.do(first)
				s.do(paying(first.OrderID))
				s.do(settling(first.OrderID, 1, show.Succeeded))
			})
		}},
		"a coupon that was never created": {breaks(audit.UnknownID), func(s *sale) {
			tamper(s, s.redeeming("a", 0), func(e *show.SeatsHeld) { e.CouponID = "mine" })
		}},
		"a cent more off": {breaks(audit.Discount), func(s *sale) {
			tamper(s, s.redeeming("a", 0), func(e *show.SeatsHeld) { e.Discount++; lower(&e.Items[0], 1); e.Amount-- })
		}},
		"prices that fall by more than the discount": {breaks(audit.Discount), func(s *sale) {
			tamper(s, s.redeeming("a", 0), func(e *show.SeatsHeld) { lower(&e.Items[0], 1); e.Amount-- })
		}},
		"a discount that leans on one seat": {breaks(audit.Discount), func(s *sale) {
			tamper(s, s.redeeming("a", 0, 6), func(e *show.SeatsHeld) { lower(&e.Items[0], 1); lower(&e.Items[1], -1) })
		}},
		"a discount with no coupon": {breaks(audit.Discount), func(s *sale) {
			tamper(s, s.holding("a", 0), func(e *show.SeatsHeld) { e.Discount = 1 })
		}},
		"a coupon of more than everything": {breaks(audit.Discount), func(s *sale) {
			tamper(s, show.CreateCoupon{Coupon: tenth}, func(e *show.CouponCreated) { e.PercentOff = 101 })
		}},
		"a coupon created again, to reset its uses": {breaks(audit.RepeatedID), func(s *sale) {
			repeat(s, show.CreateCoupon{Coupon: tenth}, func(*show.CouponCreated) {})
		}},
		"a gift that costs money": {breaks(audit.Price), func(s *sale) {
			tamper(s, s.holding("a", 0), func(e *show.SeatsHeld) { e.Origin = show.Complimentary })
		}},
		"an origin that excuses nothing": {breaks(audit.Malformed), func(s *sale) {
			tamper(s, s.holding("a", 0), func(e *show.SeatsHeld) { e.Origin = "friend" })
		}},
	})
}
