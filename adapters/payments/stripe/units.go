package stripe

import (
	"strings"

	sdk "github.com/stripe/stripe-go/v85"

	"onsale/domain"
)

// minimums lists the currencies whose unit at Stripe is known, with the least
// that it charges, in ISO 4217 minor units. Where that is 1, the least depends on
// the day's exchange rate, and Stripe itself refuses a smaller Session.
//
// MGA is left out because Stripe cannot take its minor unit, and currencies with
// three decimals because it takes only some of their amounts.
var minimums = map[string]int64{
	"AED": 200, "AUD": 50, "BRL": 50, "CAD": 50, "CHF": 50, "CZK": 1500, "DKK": 250, "EUR": 50,
	"GBP": 30, "HKD": 400, "HUF": 17500, "INR": 50, "JPY": 50, "KRW": 50, "MXN": 1000, "MYR": 200, "NOK": 300,
	"NZD": 50, "PLN": 200, "RON": 200, "SEK": 300, "SGD": 50, "THB": 1000, "USD": 50, "ZAR": 50,

	"BIF": 1, "CLP": 1, "DJF": 1, "GNF": 1, "ISK": 1, "KMF": 1, "PYG": 1,
	"RWF": 1, "UGX": 1, "VND": 1, "VUV": 1, "XAF": 1, "XOF": 1, "XPF": 1,
	"ARS": 1, "COP": 1, "IDR": 1, "ILS": 1, "PHP": 1, "TWD": 1,
}

// Minimum refuses a currency rather than risk charging a hundred times the price.
func (*Processor) Minimum(currency string) (int64, error) {
	minimum, ok := minimums[currency]
	if !ok {
		return 0, domain.Refuse(domain.Invalid, "payments in %s cannot be taken through Stripe here; the show needs another currency", currency)
	}
	return minimum, nil
}

// scale is how many of Stripe's units make one of ISO 4217's. Stripe lists UGX
// as zero-decimal too, but its rule for charges is that 5 UGX is sent as 500.
func scale(currency string) int64 {
	if currency == "ISK" || currency == "UGX" {
		return 100
	}
	return 1
}

func fromStripe(amount int64, c sdk.Currency) (minor int64, currency string) {
	currency = strings.ToUpper(string(c))
	return amount / scale(currency), currency
}
