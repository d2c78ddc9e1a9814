package show

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// Price is what one ticket costs, in its parts. The total is the face value less the discount, plus
// the fee, plus the tax unless those contain it.
type Price struct {
	Face     int64 `json:"face"`
	Discount int64 `json:"discount,omitempty"`
	Fee      int64 `json:"fee,omitempty"`
	Tax      int64 `json:"tax,omitempty"`
	Total    int64 `json:"total"`
}

// wholePercent is 100%, in the thousandths of a percent in which rates are worked.
const wholePercent = 100_000

func thousandths(percent float64) int64 { return int64(math.Round(percent * 1000)) }

// PriceOf is the one place where a price is put together from its parts: for holds, offers, moves,
// attachments and every price that is shown.
func (t *Tariff) PriceOf(face, discount int64) Price {
	p := Price{Face: face, Discount: discount, Total: face - discount}
	if p.Total == 0 {
		return p
	}
	p.Fee = t.Fee.Amount + shareOf(p.Total, thousandths(t.Fee.Percent), wholePercent)
	p.Total += p.Fee
	if rate := thousandths(t.Tax.Percent); t.Tax.Included {
		p.Tax = shareOf(p.Total, rate, wholePercent+rate)
	} else {
		p.Tax = shareOf(p.Total, rate, wholePercent)
		p.Total += p.Tax
	}
	return p
}

// TotalFor returns what a standard ticket in a category costs a fan, and whether the category has a price.
func (l *Listing) TotalFor(category string) (total int64, priced bool) {
	face, priced := l.Settings.Prices[category]
	return l.Tariff.PriceOf(face, 0).Total, priced
}

// Totals returns what a fan pays for each of some face values, which are by category.
func (t *Tariff) Totals(faces map[string]int64) map[string]int64 {
	totals := make(map[string]int64, len(faces))
	for category, face := range faces {
		totals[category] = t.PriceOf(face, 0).Total
	}
	return totals
}

// TaxAdded is the part of the tax that was added on top, and is not contained in the ticket and its fee.
func (p Price) TaxAdded() int64 { return p.Total - p.discounted() - p.Fee }

func (p Price) discounted() int64 { return p.Face - p.Discount }

// feePart is the fee with its share of the tax, which is what a refund can keep.
func (p Price) feePart() Price {
	if p.Fee == 0 {
		return Price{}
	}
	part := Price{Fee: p.Fee, Tax: shareOf(p.Tax, p.Fee, p.discounted()+p.Fee), Total: p.Fee}
	if p.TaxAdded() > 0 {
		part.Total += part.Tax
	}
	return part
}

func (p Price) plus(q Price) Price {
	return Price{p.Face + q.Face, p.Discount + q.Discount, p.Fee + q.Fee, p.Tax + q.Tax, p.Total + q.Total}
}

// shareOf is amount × part ÷ whole, rounded half up. None may be negative, and part is at most whole.
func shareOf(amount, part, whole int64) int64 {
	high, low := bits.Mul64(uint64(amount), uint64(part))
	share, remainder := bits.Div64(high, low, uint64(whole))
	if 2*remainder >= uint64(whole) {
		share++
	}
	return int64(share)
}

// spread shares an amount out in proportion to weights, exactly: the units that
// rounding leaves go to the largest remainders.
func spread(amount int64, weights []int64) []int64 {
	shares := make([]int64, len(weights))
	if amount == 0 {
		return shares
	}
	var total int64
	for _, weight := range weights {
		total += weight
	}
	remainders, order, left := make([]uint64, len(weights)), make([]int, len(weights)), amount
	for n, weight := range weights {
		high, low := bits.Mul64(uint64(amount), uint64(weight))
		share, remainder := bits.Div64(high, low, uint64(total))
		shares[n], remainders[n], order[n], left = int64(share), remainder, n, left-int64(share)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(remainders[b], remainders[a]) })
	for _, n := range order[:left] {
		shares[n]++
	}
	return shares
}
