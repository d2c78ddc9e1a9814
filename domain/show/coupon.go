package show

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

// MaxCoupons bounds one show's coupons.
const MaxCoupons = 200_000

// Coupon is a discount on an order: an amount or a percentage.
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

// CouponLimits narrows a coupon. The zero value is for every seat of an order, with no end.
type CouponLimits struct {
	EndsAt     time.Time `json:"ends_at,omitzero"`
	Categories []string  `json:"categories,omitempty"`
	MaxSeats   int       `json:"max_seats,omitempty"` // of one order: the dearest ones
}

// IsZero reports whether there is no limit.
func (l CouponLimits) IsZero() bool {
	return l.EndsAt.IsZero() && len(l.Categories) == 0 && l.MaxSeats == 0
}

// Check refuses limits that do not fit the plan.
func (l CouponLimits) Check(plan *seating.Plan) error {
	for _, category := range l.Categories {
		if err := plan.CheckCategory(category); err != nil {
			return err
		}
	}
	return cmp.Or(plausible("ends_at", l.EndsAt), domain.CheckRange("max_seats", l.MaxSeats, 0, MaxSeatsPerOrder))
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
	CouponLimits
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
// superseded, has the same coupon, its use passes to the new order, also after the coupon's end.
func (s *Show) discount(items Items, couponID, fanID string, old *Order, now time.Time) error {
	if err := s.checkCoupon(couponID, fanID, old, now); err != nil {
		return err
	}
	return s.applyCoupon(items, couponID, old)
}

func (s *Show) checkCoupon(couponID, fanID string, old *Order, now time.Time) error {
	switch c := s.coupons[couponID]; {
	case couponID == "":
	case c == nil:
		return ErrUnknownCoupon
	case old != nil && old.CouponID == couponID:
	case !c.EndsAt.IsZero() && !now.Before(c.EndsAt):
		return domain.Refuse(CouponEnded, "this coupon has ended, so nothing was held; hold the seats without it")
	case c.hasUseFor(fanID):
	case c.used >= c.MaxRedemptions:
		return domain.Refuse(CouponUsedUp, "this coupon has been used up, so nothing was held; hold the seats without it, or try again later")
	default:
		return domain.Refuse(CouponUsedUp, "you have used this coupon as often as one fan may, so nothing was held")
	}
	return nil
}

// applyCoupon shares the discount out. keptFrom is the order whose prices the items may keep, or nil.
func (s *Show) applyCoupon(items Items, couponID string, keptFrom *Order) error {
	c := s.coupons[couponID]
	if c == nil {
		return nil
	}
	faces, covered := make([]int64, len(items)), 0
	for _, n := range indexesBy(len(items), func(n int) int64 { return -items[n].Face }) {
		item := &items[n]
		item.OutsideCoupon = c.MaxSeats > 0 && covered == c.MaxSeats || len(c.Categories) > 0 && !slices.Contains(c.Categories, s.categoryToPay(*item, keptFrom))
		if !item.OutsideCoupon {
			faces[n], covered = item.Face, covered+1
		}
	}
	if covered == 0 {
		return domain.Refuse(CouponNotForSeats, "this coupon is only for seats in %q, so nothing was held; choose one of those, or hold the seats without it", c.Categories)
	}
	for n, share := range spread(c.discountOn(items.couponFace()), faces) {
		s.setPrice(&items[n], items[n].Face, share)
	}
	return nil
}

// couponFace adds up the face values that a coupon is for.
func (items Items) couponFace() (sum int64) {
	for n := range items {
		if !items[n].OutsideCoupon {
			sum += items[n].Face
		}
	}
	return sum
}

// CreateCoupon adds a coupon to a show.
type CreateCoupon struct {
	Coupon
	Limits CouponLimits
	Key    domain.IdempotencyKey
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
	if err := cmp.Or(c.Check(), c.Limits.Check(s.Plan)); err != nil {
		return nil, err
	}
	decided := events(&CouponCreated{Coupon: c.Coupon, IdempotencyKey: c.Key})
	if limits := c.Limits; !limits.IsZero() {
		setTime(&limits.EndsAt, &c.Limits.EndsAt)
		limits.Categories = slices.Compact(slices.Sorted(slices.Values(limits.Categories)))
		decided = append(decided, &CouponLimited{CouponID: c.ID, CouponLimits: limits})
	}
	return decided, nil
}

// Answer returns the coupon.
func (c CreateCoupon) Answer(s *Show) CouponUse { return s.coupons[c.ID].report() }

// EndCoupon sets when a coupon stops. Orders that hold seats with it keep their discount.
type EndCoupon struct {
	CouponID string
	EndsAt   *time.Time // nil for no end
	Key      domain.IdempotencyKey
}

// Decide has nothing to do if the coupon has this end.
func (c EndCoupon) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	coupon := s.coupons[c.CouponID]
	switch _, done, err := s.usedKeys.Recall(c.Key); {
	case coupon == nil:
		return nil, domain.Refuse(domain.NotFound, "this show has no coupon with this id")
	case done, err != nil:
		return nil, err
	}
	limits := coupon.CouponLimits
	limits.EndsAt = time.Time{}
	setTime(&limits.EndsAt, c.EndsAt)
	if err := plausible("ends_at", limits.EndsAt); err != nil || limits.EndsAt.Equal(coupon.EndsAt) {
		return nil, err
	}
	return events(&CouponLimited{CouponID: c.CouponID, CouponLimits: limits, IdempotencyKey: c.Key}), nil
}

// Answer returns the coupon.
func (c EndCoupon) Answer(s *Show) CouponUse { return s.coupons[c.CouponID].report() }

// CouponUse is a coupon, and how many orders hold seats or have paid with it.
type CouponUse struct {
	Coupon
	CouponLimits
	Used int
}

func (c *couponUses) report() CouponUse { return CouponUse{c.Coupon, c.CouponLimits, c.used} }

// ReadCoupons is the command that lists a show's coupons.
type ReadCoupons struct{ ReadListing }

// Answer returns them in order of id.
func (ReadCoupons) Answer(s *Show) []CouponUse {
	uses := make([]CouponUse, 0, len(s.coupons))
	for _, id := range slices.Sorted(maps.Keys(s.coupons)) {
		uses = append(uses, s.coupons[id].report())
	}
	return uses
}
