// Package money writes amounts, which everywhere else are integer minor units,
// for people and spreadsheets.
//
// The size of a minor unit is ISO 4217's. It is neither CLDR's, which drops the
// decimals that a country seldom uses, nor a payment processor's.
package money

import (
	"strconv"

	iso "github.com/bojanz/currency"
)

// Formatter writes amounts as one locale does.
type Formatter struct{ iso *iso.Formatter }

// NewFormatter takes a BCP 47 tag, such as de.
func NewFormatter(locale string) Formatter { return Formatter{iso.NewFormatter(iso.NewLocale(locale))} }

var english = NewFormatter("en")

// Digits returns the number of decimals of a currency, and whether this is the
// upper-case code of one in use.
func Digits(currency string) (int, bool) {
	digits, ok := iso.GetDigits(currency)
	return int(digits), ok
}

// Format writes an amount in English: €95.00, ¥5,000, CHF 12.50.
func Format(minor int64, currency string) string { return english.Format(minor, currency) }

// Format writes an amount. An unknown currency has no known decimals, so its amount is called minor units.
func (f Formatter) Format(minor int64, currency string) string {
	amount, err := iso.NewAmountFromInt64(minor, currency)
	if err != nil {
		return strconv.FormatInt(minor, 10) + " minor units of " + currency
	}
	return f.iso.Format(amount)
}

// Decimal writes an amount with no symbol or grouping: 95.00, 5000. In an
// unknown currency it stays in minor units.
func Decimal(minor int64, currency string) string {
	amount, err := iso.NewAmountFromInt64(minor, currency)
	if err != nil {
		return strconv.FormatInt(minor, 10)
	}
	return amount.Number()
}
