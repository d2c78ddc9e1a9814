package audit

import "math/big"

// swap is a seat that staff gave in place of one that was paid for.
type swap struct{ from, to item }

// checkSwaps requires that a ticket which keeps the category that was paid for keeps its price. The
// other tickets cost their seats' list prices, less the order's discount, but together no more than was paid.
// If limited is set, those seats must also cost no more than the old ones, or else the event must
// say that it is an upgrade.
func (c *showChecker) checkSwaps(o *order, e *ticketsIssued, swaps []swap, limited bool) {
	if e.older {
		c.checkSwapsV1(o, swaps, limited)
		return
	}
	var paid, cost, price, extra int64
	for _, s := range swaps {
		paidFor := c.categoryWhenPriced(o, s.from.SeatID)
		if paidFor == c.categoryOf(s.to.SeatID) {
			if !e.samePrice(s.to, s.from) {
				c.flag(Price, "order %q gets seat %q at %+v, but paid %+v for one of its category", o.id, s.to.SeatID, s.to.price, s.from.price)
			}
			continue
		}
		c.checkParts(o, s.to)
		list := c.listPrice(o, s.to.SeatID, s.to.Total)
		most := o.discounted(list)
		if s.to.Total < 0 || s.to.Total > most || s.to.Face != list {
			c.flag(Price, "order %q gets seat %q at %d of %d, but it costs %d of %d", o.id, s.to.SeatID, s.to.Total, s.to.Face, most, list)
		}
		paid, cost, price = paid+s.from.Total, cost+most, price+s.to.Total
		worth, priced := c.settings.Prices[paidFor]
		if !priced {
			worth = s.from.Face
		}
		extra += list - max(s.from.Total, worth)
	}
	for _, s := range swaps {
		o.notePricing(s.to.SeatID, c.version)
	}
	switch {
	case limited && e.Upgrade && extra <= 0:
		c.flag(Price, "order %q is said to get an upgrade, but its new seats cost no more than its old ones", o.id)
	case limited && !e.Upgrade && extra > 0:
		c.flag(Price, "order %q moves to seats that cost %d more than its old ones", o.id, extra)
	case price != min(paid, cost):
		c.flag(Price, "order %q gets seats in other categories for %d, but should for %d", o.id, price, min(paid, cost))
	}
}

// discounted takes the share off a price that the order's coupon took off its total, and rounds up.
func (o *order) discounted(price int64) int64 {
	full := sumOf(o.items).Face
	if full <= o.amount || o.amount < 0 {
		return price
	}
	off := new(big.Int).Mul(big.NewInt(price), big.NewInt(full-o.amount))
	return price - off.Quo(off, big.NewInt(full)).Int64()
}

func (c *showChecker) categoryOf(seatID string) string {
	if s := c.seats[seatID]; s != nil {
		return s.category
	}
	return ""
}

func (c *showChecker) priceOf(seatID string) int64 { return c.settings.Prices[c.categoryOf(seatID)] }

// oweChange records the difference that is due after a move to cheaper seats. Refunds made at
// the processor reduce it. Earlier releases reduced it only when the payment had too little
// left, so fullChange keeps their amount.
func (c *showChecker) oweChange(a *attempt, change, ticketsWorth int64) {
	a.fullChange = max(0, min(change, a.left()))
	if change = min(change, a.left()-ticketsWorth); change > 0 {
		a.change, a.changeAt = a.change+change, c.version
	}
}
