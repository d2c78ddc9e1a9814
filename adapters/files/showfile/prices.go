package showfile

import (
	"regexp"
	"strconv"
	"strings"

	"onsale/domain/money"
)

// withDecimals does not match three decimals, because they could be thousands.
var withDecimals = regexp.MustCompile(`^(\d{1,10})[.,](\d{1,2})$`)

func (b *builder) setPrices(v value) error {
	if b.Changes.Prices == nil {
		b.Changes.Prices = map[string]int64{}
	}
	return b.readPrices(v, b.Changes.Prices)
}

func (b *builder) readPrices(v value, prices map[string]int64) error {
	entries, err := v.entries()
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if _, err := entry.text(); err != nil && strings.Trim(entry.key, "0123456789") == "" {
			return entry.refuse("has no value; between braces a comma ends a price, so write 95,00 as 9500, in minor units")
		}
		if prices[entry.key], err = b.amount(entry); err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) amount(v value) (int64, error) {
	text, err := v.text()
	if err != nil {
		return 0, err
	}
	amount, err := strconv.ParseUint(text, 10, 63)
	if err != nil {
		return 0, v.refuse("is %.80q, but a price is a whole number of minor units, in digits alone: %s", text, b.priceAdvice(text))
	}
	return int64(amount), nil
}

// priceAdvice says how to write the price in minor units. If the intended amount is unclear, it
// gives an example.
func (b *builder) priceAdvice(text string) string {
	if b.Changes.Currency == nil {
		return "write 9500 for 95.00 in a currency with cents"
	}
	currency, minor := *b.Changes.Currency, int64(9500)
	if parts := withDecimals.FindStringSubmatch(text); parts != nil {
		digits, _ := money.Digits(currency)
		if fraction := strings.TrimRight(parts[2], "0"); len(fraction) <= digits {
			minor, _ = strconv.ParseInt(parts[1]+fraction+strings.Repeat("0", digits-len(fraction)), 10, 64)
		}
	}
	return "write " + strconv.FormatInt(minor, 10) + " for " + money.Format(minor, currency)
}
