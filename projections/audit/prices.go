package audit

func (c *showChecker) checkPrices(o *order) {
	var sum int64
	for i, id := range o.seatIDs {
		sum += o.prices[i]
		s := c.seats[id]
		if s == nil {
			continue // claim has flagged it
		}
		if price, priced := c.settings.Prices[s.category]; !priced {
			c.flag(Price, "order %q holds seat %q, whose category %q has no price", o.id, id, s.category)
		} else if o.prices[i] != price {
			c.flag(Price, "order %q has seat %q at %d, but category %q costs %d", o.id, id, o.prices[i], s.category, price)
		}
	}
	if o.amount != sum || o.currency != c.settings.Currency {
		c.flag(Price, "order %q is for %d %q, but its seats add up to %d %q", o.id, o.amount, o.currency, sum, c.settings.Currency)
	}
}
