package audit

import "math/big"

// swap is a seat that staff gave in place of one that was paid for.
type swap struct {
	from, to    string
	paid, price int64
}

// checkSwaps wants a ticket that keeps its category at its old price. The others cost
// what their seats do, less the order's discount, but together no more than was paid.
// With limited set, those seats must also be no dearer than the old ones.
func (c *showChecker) checkSwaps(o *order, swaps []swap, limited bool) {
	if c.pricedOneByOne(o, swaps, limited) {
		return
	}
	var paid, cost, price, extra int64
	for _, s := range swaps {
		if c.categoryOf(s.from) == c.categoryOf(s.to) {
			if s.price != s.paid {
				c.flag(Price, "order %q gets seat %q at %d, but paid %d for one of its category", o.id, s.to, s.price, s.paid)
			}
			continue
		}
		list := c.listPrice(o, s.to, s.price)
		most := o.discounted(list)
		if s.price < 0 || s.price > most {
			c.flag(Price, "order %q gets seat %q at %d, but it costs %d", o.id, s.to, s.price, most)
		}
		paid, cost, price = paid+s.paid, cost+most, price+s.price
		extra += list - max(s.paid, c.priceOf(s.from))
	}
	switch {
	case limited && extra > 0:
		c.flag(Price, "order %q moves to seats that cost %d more than its old ones", o.id, extra)
	case price != min(paid, cost):
		c.flag(Price, "order %q gets seats in other categories for %d, but should for %d", o.id, price, min(paid, cost))
	}
}

// pricedOneByOne is the rule that earlier releases wrote under: each seat at its price,
// or at what was paid for the one in its place if that is less.
func (c *showChecker) pricedOneByOne(o *order, swaps []swap, limited bool) bool {
	for _, s := range swaps {
		list := c.priceOf(s.to)
		if o.origin == gift {
			list = 0
		}
		if s.price != min(s.paid, list) || limited && list > max(s.paid, c.priceOf(s.from)) {
			return false
		}
	}
	return true
}

// discounted takes the share off a price that the order's coupon took off its total, and rounds up.
func (o *order) discounted(price int64) int64 {
	full := sum(o.faces)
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

// oweChange notes that cheaper seats have left money over. What has gone back at the
// processor is taken off it, which earlier releases did only once the payment ran out.
func (c *showChecker) oweChange(a *attempt, change, ticketsWorth int64) {
	a.fullChange = max(0, min(change, a.left()))
	if change = min(change, a.left()-ticketsWorth); change > 0 {
		a.change, a.changeAt = a.change+change, c.version
	}
}
