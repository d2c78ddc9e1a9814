package audit

import (
	"cmp"
	"slices"
)

// checkPrices requires that each seat costs its face value, less its share of a discount.
func (c *showChecker) checkPrices(o *order, e *seatsHeld) {
	o.firstVersion = c.version
	for _, it := range o.items {
		if old, s := o.replaces, c.seats[it.SeatID]; old != nil && s != nil && s.earlier != nil && slices.Contains(old.seatIDs, it.SeatID) {
			o.notePricing(it.SeatID, old.versionPriced(it.SeatID))
		}
		if face := c.faceValue(o, it, e.older); it.Face != face {
			c.flag(Price, "order %q has seat %q at %d, but it costs %d", o.id, it.SeatID, it.Face, face)
		}
		c.checkParts(o, it)
	}
	sum := sumOf(o.items)
	if o.amount != sum.Total || o.currency != c.settings.Currency {
		c.flag(Price, "order %q is for %d %q, but its seats add up to %d %q", o.id, o.amount, o.currency, sum.Total, c.settings.Currency)
	}
	if e.CouponID != "" {
		c.redeem(o, e)
	} else if off := cmp.Or(e.Discount, sum.Discount); off != 0 {
		c.flag(Discount, "order %q has %d off, and no coupon", o.id, off)
	}
}

// faceValue is the price of the seat's category, but a seat that is carried over from the
// order before keeps the price that it had there.
func (c *showChecker) faceValue(o *order, it item, anew bool) int64 {
	if old := o.replaces; old != nil && !anew {
		if n := slices.Index(old.seatIDs, it.SeatID); n >= 0 && n < len(old.items) {
			return old.items[n].Face
		}
	}
	return c.listPrice(o, it.SeatID, it.Face)
}

// listPrice returns the price of the seat's category. If there is none, it flags that and
// returns the stated price.
func (c *showChecker) listPrice(o *order, seatID string, stated int64) int64 {
	s := c.seats[seatID]
	switch {
	case s == nil:
		return stated // claim has flagged it
	case o.origin == comp:
		return 0
	}
	price, priced := c.settings.Prices[s.category]
	if !priced {
		c.flag(Price, "order %q gets seat %q, whose category %q has no price", o.id, seatID, s.category)
		return stated
	}
	return price
}
