package audit

import "math/big"

// swap is a seat that staff gave in place of one that was paid for.
type swap struct{ from, to item }

// checkSwaps requires that a ticket which keeps its type and the category that was paid for keeps its
// price. Every ticket keeps its tariff. If limited is set, the other seats must cost no more than the old
// ones, or else the event must say that it is an upgrade.
func (c *showChecker) checkSwaps(o *order, e *ticketsIssued, swaps []swap, limited bool) {
	if e.older {
		c.checkSwapsV1(o, swaps, limited)
		return
	}
	var changed []swap
	var extra int64
	for _, s := range swaps {
		c.checkKeptTerms(o, s.from, s.to)
		if s.to.OutsideCoupon != s.from.OutsideCoupon {
			c.flag(CouponLimit, "order %q gets seat %q with outside_coupon=%t, unlike the old one", o.id, s.to.SeatID, s.to.OutsideCoupon)
		}
		paidFor := c.categoryWhenPriced(o, s.from.SeatID)
		switch {
		case paidFor != c.categoryOf(s.to.SeatID) || s.to.TicketType != s.from.TicketType:
			changed, extra = append(changed, s), extra+c.dearerBy(o, s, paidFor)
		case s.to.price != s.from.price:
			c.flag(Price, "order %q gets seat %q at %+v, but paid %+v for one of its category", o.id, s.to.SeatID, s.to.price, s.from.price)
		}
	}
	for _, s := range swaps {
		o.notePricing(s.to.SeatID, c.version)
	}
	switch {
	case limited && e.Upgrade && extra <= 0:
		c.flag(Price, "order %q is said to get an upgrade, but its new seats cost no more than its old ones", o.id)
	case limited && !e.Upgrade && extra > 0:
		c.flag(Price, "order %q moves to seats that cost %d more than its old ones", o.id, extra)
	}
	c.checkRepriced(o, changed)
}

// dearerBy compares the new seat's face value with the old one's today, or with what was paid if that is
// more. A ticket that keeps its type goes by the standard prices.
func (c *showChecker) dearerBy(o *order, s swap, paidFor string) int64 {
	if o.origin == comp {
		return 0
	}
	face := c.priceOf(s.to.SeatID)
	worth, priced := c.settings.Prices[paidFor]
	if s.to.TicketType != s.from.TicketType {
		if own, sold := c.typePrice(s.to.TicketType, c.categoryOf(s.to.SeatID)); sold {
			face = own
		}
		if s.from.TicketType != "" {
			worth, priced = c.typePrice(s.from.TicketType, paidFor)
		}
	}
	if !priced {
		worth = s.from.Face
	}
	return face - max(s.from.bare(), worth)
}

// checkRepriced requires that tickets in another category or of another type cost their list prices, less
// the order's discount, but together no more than was paid. Fees and tax are rounded ticket by ticket, which
// can make that dearer than was paid, or cheaper for seats that are not. Then each keeps the money of the old one.
func (c *showChecker) checkRepriced(o *order, swaps []swap) {
	var paid, got, listed price
	lists, sameMoney := make([]int64, len(swaps)), true
	var taxed bool
	for n, s := range swaps {
		c.checkParts(o, s.to)
		lists[n] = c.listPrice(o, s.to)
		paid, got = paid.plus(s.from.price), got.plus(s.to.price)
		listed = listed.plus(c.charge(s.to, lists[n], o.discountOn(s.from, lists[n])))
		sameMoney = sameMoney && s.to.bare() == s.from.bare() && s.to.Face == max(lists[n], s.from.bare())
		taxed = taxed || s.from.Tariff != 0
	}
	noCheaper := listed.bare() >= paid.bare()
	if taxed && sameMoney && (noCheaper || listed.Total > paid.Total) {
		return
	}
	for n, s := range swaps {
		if least := o.discountOn(s.from, lists[n]); s.to.Face != lists[n] || s.to.Discount < least {
			c.flag(Price, "order %q gets seat %q at %d of %d, but it costs %d of %d", o.id, s.to.SeatID, s.to.bare(), s.to.Face, lists[n]-least, lists[n])
		}
	}
	switch want := min(paid.bare(), listed.bare()); {
	case got.bare() != want:
		c.flag(Price, "order %q gets other categories or types for %d before fees, but should for %d", o.id, got.bare(), want)
	case got.Total > paid.Total || noCheaper && got.Total != paid.Total:
		c.flag(Price, "order %q gets other categories or types for %d in all, but paid %d", o.id, got.Total, paid.Total)
	}
}

// discountOn is the same share of a new face value as the order's coupon took off the seats that it
// covers, rounded down.
func (o *order) discountOn(old item, face int64) int64 {
	covered := sumOf(o.covered())
	if old.OutsideCoupon || covered.Discount <= 0 || covered.Discount > covered.Face {
		return 0
	}
	off := new(big.Int).Mul(big.NewInt(face), big.NewInt(covered.Discount))
	return off.Quo(off, big.NewInt(covered.Face)).Int64()
}

func (c *showChecker) categoryOf(seatID string) string {
	if s := c.seats[seatID]; s != nil {
		return s.category
	}
	return ""
}

func (c *showChecker) priceOf(seatID string) int64 { return c.settings.Prices[c.categoryOf(seatID)] }

// oweChange records the difference that is due after a move to cheaper seats. Goodwill and refunds
// at the processor reduce it. Earlier releases reduced it only when the payment had too little
// left, so fullChange keeps their amount.
func (c *showChecker) oweChange(a *attempt, change, earned int64) {
	a.fullChange = max(0, min(change, a.left()))
	if change = min(change, a.left()-earned); change > 0 {
		a.change, a.changeAt = a.change+change, c.version
	}
}
