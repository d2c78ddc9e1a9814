package audit

import (
	"math"
	"math/big"
)

type coupon struct {
	ID             string  `json:"coupon_id"`
	AmountOff      int64   `json:"amount_off"`
	PercentOff     float64 `json:"percent_off"`
	MaxRedemptions int     `json:"max_redemptions"`
	MaxPerFan      int     `json:"max_per_fan"`

	uses  int // by orders that are unpaid, or got tickets
	byFan map[*fan]int
}

func (c *showChecker) couponCreated(e *coupon) {
	if e.AmountOff < 0 || e.PercentOff < 0 || e.PercentOff > 100 || (e.AmountOff == 0) == (e.PercentOff == 0) {
		c.flag(Discount, "coupon %q takes off %d and %g%%; it must take off an amount, or up to 100%%", e.ID, e.AmountOff, e.PercentOff)
	}
	e.byFan = map[*fan]int{}
	register(c, c.coupons, "coupon", e.ID, e)
}

// count adds to a coupon's uses. The receiver is nil for an order without a coupon.
func (k *coupon) count(f *fan, uses int) {
	if k != nil {
		k.uses += uses
		k.byFan[f] += uses
	}
}

// discountOn returns the discount on a total, and rounds half a minor unit up.
func (k *coupon) discountOn(total int64) int64 {
	if k.AmountOff != 0 {
		return min(k.AmountOff, total)
	}
	halves := total * int64(math.Round(k.PercentOff*100)) / 5000
	return (halves + 1) / 2
}

func (c *showChecker) redeem(o *order, e *seatsHeld) {
	k := c.coupons[e.CouponID]
	if k == nil {
		c.flag(UnknownID, "order %q uses coupon %q, which was never created", o.id, e.CouponID)
		return
	}
	o.coupon = k
	c.useCoupon(o)
	total := sumOf(o.items).Face
	if worth, off := k.discountOn(total), sumOf(o.items).Discount; e.Discount != worth || off != worth {
		c.flag(Discount, "coupon %q takes %d off %d, but order %q says %d and its seats have %d off", k.ID, worth, total, o.id, e.Discount, off)
		return
	}
	for _, it := range o.items {
		if !isShare(it.Discount, e.Discount, it.Face, total) {
			c.flag(Discount, "order %q has seat %q at %d of %d, which is not its share of %d off %d", o.id, it.SeatID, it.Total, it.Face, e.Discount, total)
		}
	}
}

func (c *showChecker) useCoupon(o *order) {
	k := o.coupon
	k.count(o.fan, 1)
	switch {
	case k == nil:
	case k.uses > k.MaxRedemptions:
		c.flag(CouponCap, "order %q is use %d of coupon %q, but max_redemptions is %d", o.id, k.uses, k.ID, k.MaxRedemptions)
	case k.byFan[o.fan] > k.MaxPerFan:
		c.flag(CouponCap, "order %q is use %d of coupon %q by fan %q, but max_per_fan is %d", o.id, k.byFan[o.fan], k.ID, o.fan.id, k.MaxPerFan)
	}
}

// isShare reports whether share is amount × part ÷ whole, rounded either way.
func isShare(share, amount, part, whole int64) bool {
	if whole == 0 {
		return share == 0
	}
	exact := big.NewRat(part, whole)
	exact.Mul(exact, big.NewRat(amount, 1))
	return exact.Cmp(big.NewRat(share-1, 1)) > 0 && exact.Cmp(big.NewRat(share+1, 1)) < 0
}
