package show

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"onsale/domain"
)

// MaxCoupons bounds one show's coupons.
const MaxCoupons = 200_000

// Coupon is a discount on a whole order: an amount or a percentage.
type Coupon struct {
	ID             string  `json:"coupon_id"`
	AmountOff      int64   `json:"amount_off,omitempty"`
	PercentOff     float64 `json:"percent_off,omitempty"`
	MaxRedemptions int     `json:"max_redemptions"`
	MaxPerFan      int     `json:"max_per_fan"`
}

// Check refuses a coupon whose terms make no sense.
func (c Coupon) Check() error {
	switch {
	case (c.AmountOff == 0) == (c.PercentOff == 0):
		return domain.Refuse(domain.Invalid, "give amount_off or percent_off, and not both")
	case c.PercentOff < 0 || c.PercentOff > 100 || math.Round(c.PercentOff*100)/100 != c.PercentOff:
		return domain.Refuse(domain.Invalid, "percent_off is %g; it must be over 0 and at most 100, with two decimals at most", c.PercentOff)
	}
	return cmp.Or(
		domain.CheckRange("amount_off", c.AmountOff, 0, MaxPrice),
		domain.CheckRange("max_redemptions", c.MaxRedemptions, 1, math.MaxInt32),
		domain.CheckRange("max_per_fan", c.MaxPerFan, 1, math.MaxInt32),
	)
}

// discountOn returns the discount on a total. Half a minor unit is rounded in the fan's favour.
func (c Coupon) discountOn(total int64) int64 {
	if c.AmountOff > 0 {
		return min(c.AmountOff, total)
	}
	return (total*int64(math.Round(c.PercentOff*100)) + 5000) / 10_000
}

// couponUses counts the orders that hold seats with a coupon or have paid with it.
type couponUses struct {
	Coupon
	used  int
	byFan map[string]int
}

// use adds n to the uses. The receiver is nil for an order without a coupon, and nothing happens.
func (c *couponUses) use(fanID string, n int) {
	if c != nil {
		c.used += n
		c.byFan[fanID] += n
	}
}

func (c *couponUses) hasUseFor(fanID string) bool {
	return c.used < c.MaxRedemptions && c.byFan[fanID] < c.MaxPerFan
}

// ErrUnknownCoupon refuses a code that matches none of the show's coupons.
var ErrUnknownCoupon = domain.Refuse(UnknownCoupon, "this show has no such coupon; check the code")

// discount applies a coupon to a fan's items, if one is named. It refuses a coupon that cannot
// be used, so that nobody pays the full price without knowing. If old, the order being
// superseded, has the same coupon, its use passes to the new order.
func (s *Show) discount(items Items, couponID, fanID string, old *Order) error {
	if couponID == "" {
		return nil
	}
	c := s.coupons[couponID]
	switch {
	case c == nil:
		return ErrUnknownCoupon
	case old != nil && old.CouponID == couponID, c.hasUseFor(fanID):
	case c.used >= c.MaxRedemptions:
		return domain.Refuse(CouponUsedUp, "this coupon has been used up, so nothing was held; hold the seats without it, or try again later")
	default:
		return domain.Refuse(CouponUsedUp, "you have used this coupon as often as one fan may, so nothing was held")
	}
	items.applyDiscount(c.discountOn(items.Sum().Face))
	return nil
}

// CreateCoupon adds a coupon to a show.
type CreateCoupon struct {
	Coupon
	Key domain.IdempotencyKey
}

// Decide refuses a coupon that exists, unless this is a retry of the request that created it.
func (c CreateCoupon) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	if s.Empty() {
		return nil, ErrNoShow
	}
	switch _, done, err := s.usedKeys.Recall(c.Key); {
	case done, err != nil:
		return nil, err
	case s.coupons[c.ID] != nil:
		return nil, domain.Refuse(CouponExists, "this show has a coupon with this code already")
	case len(s.coupons) >= MaxCoupons:
		return nil, domain.Refuse(domain.Invalid, "this show has %d coupons, which is the limit", MaxCoupons)
	}
	if err := c.Check(); err != nil {
		return nil, err
	}
	return events(&CouponCreated{Coupon: c.Coupon, IdempotencyKey: c.Key}), nil
}

// Answer returns the coupon.
func (c CreateCoupon) Answer(s *Show) CouponUse {
	return CouponUse{s.coupons[c.ID].Coupon, s.coupons[c.ID].used}
}

// CouponUse is a coupon, and how many orders hold seats or have paid with it.
type CouponUse struct {
	Coupon
	Used int
}

// ReadCoupons is the command that lists a show's coupons.
type ReadCoupons struct{ ReadListing }

// Answer returns them in order of id.
func (ReadCoupons) Answer(s *Show) []CouponUse {
	uses := make([]CouponUse, 0, len(s.coupons))
	for _, id := range slices.Sorted(maps.Keys(s.coupons)) {
		uses = append(uses, CouponUse{s.coupons[id].Coupon, s.coupons[id].used})
	}
	return uses
}
