package money_test

import (
	"math"
	"testing"

	"onsale/domain/money"
)

func TestAmountsAreWrittenInISOMinorUnits(t *testing.T) {
	for _, c := range []struct {
		minor                     int64
		currency, format, decimal string
	}{
		{9500, "EUR", "€95.00", "95.00"},
		{0, "EUR", "€0.00", "0.00"},
		{-5, "EUR", "-€0.05", "-0.05"},
		{1999, "USD", "$19.99", "19.99"},
		{1999, "CAD", "CA$19.99", "19.99"},
		{5000, "JPY", "¥5,000", "5000"},
		{5000, "ISK", "ISK\u00a05,000", "5000"},
		{1, "KWD", "KWD\u00a00.001", "0.001"},
		{math.MaxInt64, "GBP", "£92,233,720,368,547,758.07", "92233720368547758.07"},
		// CLDR gives these no decimals.
		{150050, "RSD", "RSD\u00a01,500.50", "1500.50"},
		{150000, "ALL", "ALL\u00a01,500.00", "1500.00"},
		{150000, "MGA", "MGA\u00a01,500.00", "1500.00"},
		{1500, "IQD", "IQD\u00a01.500", "1.500"},
		{9500, "EURO", "9500 minor units of EURO", "9500"},
	} {
		if got := money.Format(c.minor, c.currency); got != c.format {
			t.Errorf("Format(%d, %s) = %q, want %q", c.minor, c.currency, got, c.format)
		}
		if got := money.Decimal(c.minor, c.currency); got != c.decimal {
			t.Errorf("Decimal(%d, %s) = %q, want %q", c.minor, c.currency, got, c.decimal)
		}
	}
}

func TestDigitsAreThoseOfISOWhereCLDRDiffers(t *testing.T) {
	for digits, currencies := range map[int][]string{
		0: {"JPY", "ISK", "UGX", "KRW", "CLP"},
		2: {"EUR", "AFN", "ALL", "COP", "HUF", "IDR", "IRR", "KPW", "LAK", "LBP", "MGA", "MMK", "PKR", "RSD", "SOS", "SYP", "YER"},
		3: {"IQD", "KWD", "TND"},
	} {
		for _, currency := range currencies {
			if got, ok := money.Digits(currency); got != digits || !ok {
				t.Errorf("Digits(%s) = %d, %t, want %d", currency, got, ok, digits)
			}
		}
	}
}

func TestOnlyCodesInUseAreCurrencies(t *testing.T) {
	for _, code := range []string{"", "eur", "EURO", "DEM", "XXX"} {
		if _, ok := money.Digits(code); ok {
			t.Errorf("%q passes for a currency", code)
		}
	}
}
