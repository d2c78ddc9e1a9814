package audit

import "slices"

// checkPrices wants each seat at its face price, less its share of a discount.
func (c *showChecker) checkPrices(o *order, e *seatsHeld) {
	list := c.facePrices(o, e.Discount)
	o.faces = list
	for i, id := range o.seatIDs {
		if e.CouponID == "" && o.prices[i] != list[i] {
			c.flag(Price, "order %q has seat %q at %d, but it costs %d", o.id, id, o.prices[i], list[i])
		}
	}
	if total := sum(o.prices); o.amount != total || o.currency != c.settings.Currency {
		c.flag(Price, "order %q is for %d %q, but its seats add up to %d %q", o.id, o.amount, o.currency, total, c.settings.Currency)
	}
	if e.CouponID != "" {
		c.redeem(o, e, list)
	} else if e.Discount != 0 {
		c.flag(Discount, "order %q has %d off, and no coupon", o.id, e.Discount)
	}
}

// facePrices are those of the seats' categories, but a seat that is carried over from the order
// before keeps the price that it had there. Orders that were stored under the older rule, by
// which every seat was priced anew, pass too.
func (c *showChecker) facePrices(o *order, discount int64) []int64 {
	anew := make([]int64, len(o.seatIDs))
	for i, id := range o.seatIDs {
		anew[i] = c.listPrice(o, id, o.prices[i])
	}
	if o.replaces == nil {
		return anew
	}
	kept, total, fitsAnew := slices.Clone(anew), sum(anew), sum(anew) == o.amount+discount
	for i, id := range o.seatIDs {
		if n := slices.Index(o.replaces.seatIDs, id); n >= 0 && n < len(o.replaces.faces) {
			kept[i] = o.replaces.faces[n]
		}
		fitsAnew = fitsAnew && isShare(anew[i]-o.prices[i], discount, anew[i], total)
	}
	if fitsAnew {
		return anew
	}
	return kept
}

// listPrice falls back on the stated price once the lack of a true one is flagged.
func (c *showChecker) listPrice(o *order, seatID string, stated int64) int64 {
	s := c.seats[seatID]
	switch {
	case s == nil:
		return stated // claim has flagged it
	case o.origin == gift:
		return 0
	}
	price, priced := c.settings.Prices[s.category]
	if !priced {
		c.flag(Price, "order %q gets seat %q, whose category %q has no price", o.id, seatID, s.category)
		return stated
	}
	return price
}

func sum(amounts []int64) (total int64) {
	for _, amount := range amounts {
		total += amount
	}
	return total
}
