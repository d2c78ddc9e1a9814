package audit

// checkPrices checks a new order's items, and its use of a coupon.
func (c *showChecker) checkPrices(o *order, e *seatsHeld) {
	o.firstVersion = c.version
	before := o.supersededItems()
	for _, it := range o.items {
		if s := c.seats[it.SeatID]; s != nil && s.earlier != nil && keptFrom(before, it) != nil {
			o.notePricing(it.SeatID, o.replaces.versionPriced(it.SeatID))
		}
	}
	if e.older {
		before = nil
	}
	c.checkItems(o, before)
	if e.CouponID == "" || c.redeem(o, e) {
		c.checkDiscount(o)
	}
}

func (o *order) supersededItems() []item {
	if o.replaces == nil {
		return nil
	}
	return o.replaces.items
}

// checkItems requires that each of an order's items has today's face value, type name and tariff. One
// that is kept from before has those that it had there.
func (c *showChecker) checkItems(o *order, before []item) {
	for _, it := range o.items {
		var face int64
		if old := keptFrom(before, it); old != nil {
			face = old.Face
			c.checkKeptTerms(o, *old, it)
		} else {
			face = c.listPrice(o, it)
			c.checkNewType(o, it)
			c.checkTariff(o, it, c.tariffVersion())
		}
		if it.Face != face {
			c.flag(Price, "order %q has seat %q at %d, but it costs %d", o.id, it.SeatID, it.Face, face)
		}
		c.checkParts(o, it)
	}
	if sum := sumOf(o.items); o.amount != sum.Total || o.currency != c.settings.Currency {
		c.flag(Price, "order %q is for %d %q, but its seats add up to %d %q", o.id, o.amount, o.currency, sum.Total, c.settings.Currency)
	}
}

// checkKeptTerms requires that an item has the tariff of the one that it follows, and that one's type
// name unless its type is new.
func (c *showChecker) checkKeptTerms(o *order, old, it item) {
	c.checkTariff(o, it, old.Tariff)
	if it.TicketType != old.TicketType {
		c.checkNewType(o, it)
	} else if it.TypeName != old.TypeName {
		c.flag(TicketType, "order %q calls the type of seat %q %q, but got it as %q", o.id, it.SeatID, it.TypeName, old.TypeName)
	}
}

// listPrice returns today's face value of an item's type in its seat's category, or else the standard one.
// If there is none, it flags that and returns the stated one.
func (c *showChecker) listPrice(o *order, it item) int64 {
	s := c.seats[it.SeatID]
	switch {
	case s == nil:
		return it.Face // claim has flagged it
	case o.origin == comp:
		return 0
	}
	face, priced := c.settings.Prices[s.category]
	if !priced {
		c.flag(Price, "order %q gets seat %q, whose category %q has no price", o.id, it.SeatID, s.category)
		return it.Face
	}
	if own, sold := c.typePrice(it.TicketType, s.category); sold {
		return own
	}
	return face
}
