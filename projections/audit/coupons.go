package audit

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"time"
)

type coupon struct {
	ID             string  `json:"coupon_id"`
	AmountOff      int64   `json:"amount_off"`
	PercentOff     float64 `json:"percent_off"`
	MaxRedemptions int     `json:"max_redemptions"`
	MaxPerFan      int     `json:"max_per_fan"`

	limits    couponLimits
	createdAt int64 // a version
	uses      int   // by orders that are unpaid, or got tickets
	byFan     map[*fan]int
}

func (c *showChecker) couponCreated(e *coupon) {
	if e.AmountOff < 0 || e.PercentOff < 0 || e.PercentOff > 100 || (e.AmountOff == 0) == (e.PercentOff == 0) {
		c.flag(Discount, "coupon %q takes off %d and %g%%; it must take off an amount, or up to 100%%", e.ID, e.AmountOff, e.PercentOff)
	}
	e.byFan, e.createdAt = map[*fan]int{}, c.version
	register(c, c.coupons, "coupon", e.ID, e)
}

type couponLimits struct {
	CouponID   string    `json:"coupon_id"`
	EndsAt     time.Time `json:"ends_at"`
	Categories []string  `json:"categories"`
	MaxSeats   int       `json:"max_seats"`
}

func (c *showChecker) couponLimited(e *couponLimits) {
	k := c.coupons[e.CouponID]
	switch {
	case k == nil:
		c.flag(UnknownID, "coupon %q was never created", e.CouponID)
		return
	case e.MaxSeats < 0:
		c.flag(CouponLimit, "coupon %q is for %s", k.ID, plural(e.MaxSeats, "seat"))
	case c.version != k.createdAt+1 && (e.MaxSeats != k.limits.MaxSeats || !slices.Equal(e.Categories, k.limits.Categories)):
		c.flag(CouponLimit, "coupon %q gets other categories or another number of seats after its creation at version %d", k.ID, k.createdAt)
	}
	k.limits = *e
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

// redeem counts a new order's use of its coupon, and reports whether the coupon exists. After its end,
// a coupon can only pass from the order that the new one takes the place of.
func (c *showChecker) redeem(o *order, e *seatsHeld) bool {
	k := c.coupons[e.CouponID]
	if k == nil {
		c.flag(UnknownID, "order %q uses coupon %q, which was never created", o.id, e.CouponID)
		return false
	}
	o.coupon = k
	c.useCoupon(o)
	old := o.replaces
	if o.origin == boxOffice {
		old = c.orders[e.Replaces]
	}
	if end := k.limits.EndsAt; !end.IsZero() && !c.now.Before(end) && (old == nil || old.coupon != k) {
		c.flag(CouponLimit, "order %q uses coupon %q at %s, but it ended at %s", o.id, k.ID, instant(c.now), instant(end))
	}
	return true
}

// checkDiscount requires that an order has its coupon's discount, shared among the seats that the coupon is for.
func (c *showChecker) checkDiscount(o *order) {
	k, covered, off := o.coupon, o.covered(), sumOf(o.items).Discount
	if k == nil {
		if off = cmp.Or(o.discount, off); off != 0 || len(covered) < len(o.items) {
			c.flag(Discount, "order %q has %d off and %s outside its coupon, and no coupon", o.id, off, plural(len(o.items)-len(covered), "seat"))
		}
		return
	}
	c.checkCovered(o, covered)
	total := sumOf(covered).Face
	if worth := k.discountOn(total); o.discount != worth || off != worth {
		c.flag(Discount, "coupon %q takes %d off %d, but order %q says %d and its seats have %d off", k.ID, worth, total, o.id, o.discount, off)
		return
	}
	for _, it := range o.items {
		weight := it.Face
		if it.OutsideCoupon {
			weight = 0
		}
		if !isShare(it.Discount, off, weight, total) {
			c.flag(Discount, "order %q has %d off seat %q, which is not its share of %d off %d", o.id, it.Discount, it.SeatID, off, total)
		}
	}
}

// covered returns the items that are not said to be outside the order's coupon.
func (o *order) covered() []item {
	outside := func(it item) bool { return it.OutsideCoupon }
	if !slices.ContainsFunc(o.items, outside) {
		return o.items
	}
	return slices.DeleteFunc(slices.Clone(o.items), outside)
}

// checkCovered requires that a coupon covers the dearest seats of its categories, as many as it may and at least one.
func (c *showChecker) checkCovered(o *order, covered []item) {
	k := o.coupon
	var due, got []int64
	for _, it := range o.items {
		category := c.categoryWhenPriced(o, it.SeatID)
		if len(k.limits.Categories) == 0 || slices.Contains(k.limits.Categories, category) {
			due = append(due, it.Face)
		} else if !it.OutsideCoupon {
			c.flag(CouponLimit, "order %q uses coupon %q for seat %q in %q, but it is for %q", o.id, k.ID, it.SeatID, category, k.limits.Categories)
			return
		}
	}
	for _, it := range covered {
		got = append(got, it.Face)
	}
	slices.Sort(due)
	slices.Sort(got)
	if most := k.limits.MaxSeats; most > 0 && len(due) > most {
		due = due[len(due)-most:]
	}
	if len(got) == 0 || !slices.Equal(got, due) {
		c.flag(CouponLimit, "order %q uses coupon %q for seats at %d, but its limits allow those at %d, and it needs one", o.id, k.ID, got, due)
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
