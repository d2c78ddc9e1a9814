package audit

import (
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"
)

// maxTicketTypes does not count the standard one.
const maxTicketTypes = 20

// tariff is what a show charges besides its standard prices, and who sells.
type tariff struct {
	Types []ticketType `json:"ticket_types"`
	Fee   struct {
		Amount  int64   `json:"amount"`
		Percent float64 `json:"percent"`
	} `json:"fee"`
	Tax struct {
		Name     string  `json:"name"`
		Percent  float64 `json:"percent"`
		Included bool    `json:"included"`
	} `json:"tax"`
	Seller struct {
		Name    string `json:"name"`
		Address string `json:"address"`
		TaxID   string `json:"tax_id"`
	} `json:"seller"`
}

type tariffSet struct {
	Version int `json:"tariff"`
	tariff
}

func (c *showChecker) tariffVersion() int { return len(c.tariffs) - 1 }

func (c *showChecker) tariffNow() *tariff { return &c.tariffs[c.tariffVersion()] }

func (c *showChecker) tariffSet(e *tariffSet) {
	if next := c.tariffVersion() + 1; e.Version != next {
		c.flag(Tariff, "the tariff gets version %d, but its next is %d", e.Version, next)
	}
	if e.Fee.Amount < 0 || e.Fee.Amount > maxPrice || !isRate(e.Fee.Percent) || !isRate(e.Tax.Percent) {
		c.flag(Settings, "the fee is %d and %g%%, and the tax %g%%; an amount is from 0 to %d, and a rate from 0 to 100 with three decimals at most",
			e.Fee.Amount, e.Fee.Percent, e.Tax.Percent, int64(maxPrice))
	}
	if len(e.Types) > maxTicketTypes {
		c.flag(Settings, "the show has %d ticket types, but the limit is %d", len(e.Types), maxTicketTypes)
	}
	categories := map[string]bool{}
	for _, s := range c.seats {
		categories[s.category] = true
	}
	for n := range e.Types {
		k := &e.Types[n]
		if k.ID == "" || strings.EqualFold(k.ID, "standard") || e.ticketType(k.ID) != k || len(k.Prices) == 0 || k.MaxPerOrder < 0 || k.MaxPerShow < 0 {
			c.flag(Settings, "ticket type %q needs an id of its own, a price, and limits of 0 or more", k.ID)
		}
		for _, category := range slices.Sorted(maps.Keys(k.Prices)) {
			if face := k.Prices[category]; face < 0 || face > maxPrice || !categories[category] {
				c.flag(Settings, "ticket type %q costs %d in %q; a price is from 0 to %d, for a category of the plan", k.ID, face, category, int64(maxPrice))
			}
		}
	}
	c.tariffs = append(c.tariffs, e.tariff)
}

func isRate(percent float64) bool {
	return percent >= 0 && percent <= 100 && float64(milli(percent))/1000 == percent
}

// milli turns a percentage into thousandths of a percent.
func milli(percent float64) int64 { return int64(math.Round(percent * 1000)) }

// charge works out the fee, the tax and the total of a ticket.
func (t *tariff) charge(face, discount int64) price {
	const hundredPercent = 100_000
	if face == discount {
		return price{Face: face, Discount: discount}
	}
	fee := t.Fee.Amount + rounded(face-discount, milli(t.Fee.Percent), hundredPercent)
	taxed, rate := face-discount+fee, milli(t.Tax.Percent)
	if t.Tax.Included {
		return price{face, discount, fee, rounded(taxed, rate, hundredPercent+rate), taxed}
	}
	tax := rounded(taxed, rate, hundredPercent)
	return price{face, discount, fee, tax, taxed + tax}
}

// rounded is amount × part ÷ whole, with a half rounded up. A forged log may give it any numbers.
func rounded(amount, part, whole int64) int64 {
	if part == 0 || whole == 0 {
		return 0
	}
	halves := big.NewInt(amount)
	halves.Mul(halves, big.NewInt(part)).Lsh(halves, 1).Div(halves, big.NewInt(whole))
	return (halves.Int64() + 1) / 2
}
