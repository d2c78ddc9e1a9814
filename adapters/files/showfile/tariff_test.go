package showfile_test

import (
	"strings"
	"testing"

	"onsale/adapters/files/showfile"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

const (
	plain  = shared + "starts_at: 2027-06-01 20:00\n" // 8 lines
	priced = plain + `ticket_types:
  - {id: child, name: "Child, under 14", prices: {Gold: 4500}, max_per_order: 3}
fee: {amount: 150, percent: 10}
tax: {name: VAT, percent: 20, included: true}
seller: {name: Hall Ltd, address: [1 Example Street, 00100 Helsinki], tax_id: 0070}
`
)

func squeezed(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestADescriptionShowsWhatFansPay(t *testing.T) {
	var got strings.Builder
	expect.OK(t, showfile.Describe(&got, "tour", draft(t, mustRead(t, priced+"id: tour")[0]).Blocks()))
	for _, want := range []string{
		"Ticket type child: Child, under 14; 3 an order", "Fee €1.50 and 10% on each ticket that is not free", "Tax VAT 20%, included in prices and fees",
		"Seller Hall Ltd, 1 Example Street, 00100 Helsinki; tax ID 0070",
		"Fans pay Gold standard €95.00 €11.00 €17.67 €106.00 Gold child €45.00 €6.00 €8.50 €51.00 010 standard",
	} {
		if !strings.Contains(squeezed(got.String()), want) {
			t.Errorf("%q is missing from\n%s", want, &got)
		}
	}
}

func TestAnUpdatesDifferenceShowsWhatFansWillPay(t *testing.T) {
	before := draft(t, mustRead(t, priced+"id: tour")[0]).Blocks()
	u, err := mustRead(t, "id: tour\nticket_types: []\ntax:\n  percent: 8,875 %\n  included: no")[0].Update(before, showfile.Matching{})
	expect.OK(t, err)
	got, err := showfile.Changes("tour", before, u.After)
	expect.OK(t, err)
	for _, want := range []string{"- Ticket type child", "- Gold child €45.00", "+ Tax Tax 8.875%, added to", "+ Gold standard €95.00 €11.00 €9.41 €115.41"} {
		if !strings.Contains(squeezed(got), want) || strings.Contains(got, "Seller") {
			t.Errorf("want %q and the same seller in\n%s", want, got)
		}
	}
}

func TestAShowtimeReplacesEachPartOfTheTariff(t *testing.T) {
	shows := mustRead(t, priced+"showtimes:\n- {id: a, ticket_types: [], fee: {percent: 5}, tax: {}, seller: {}}\n- id: b\n")
	expect.Equal(t, "the first", draft(t, shows[0]).Tariff, show.Tariff{Fee: show.Fee{Percent: 5}})
	expect.Equal(t, "the second's fee", draft(t, shows[1]).Tariff.Fee, show.Fee{Amount: 150, Percent: 10})
}

func TestABadTariffIsRefusedByLineAndKey(t *testing.T) {
	stored := draft(t, mustRead(t, plain+"id: tour")[0]).Blocks()
	for text, want := range map[string]string{
		"fee: {amount: 1.50}":                  `line 10: fee.amount is "1.50", but a price is a whole number of minor units, in digits alone: write 150 for €1.50`,
		"fee: {amount: -150}":                  `line 10: fee.amount is "-150"`,
		"fee: {amount: 1,50}":                  "line 10: fee.50 has no value; between braces a comma ends a value",
		"fee: {percent: 2,5}":                  "line 10: fee.5 has no value; between braces a comma ends a value",
		"fee: {amount: 9999999999999}":         "line 10: fee.amount is 9999999999999",
		"fee: 150":                             "line 10: fee must hold keys",
		"tax: {percent: 120, included: true}":  `line 10: tax.percent is "120"; write a percentage from 0 to 100`,
		"tax: {percent: 1.2345, included: no}": `line 10: tax.percent is "1.2345"`,
		"tax: {percent: 20}":                   `line 10: tax needs "included: true"`,
		"tax: {name: VAT}":                     "line 10: tax needs a percent",
		"seller: {tax_id: X}":                  "line 10: seller.name",
		"seller: {name: Hall, Ltd}":            "line 10: seller.Ltd has no value; between braces a comma ends a value",
		"ticket_types: [{id: child}]":          "line 10: ticket_types[1] needs an id and its prices",

		"ticket_types:\n- {id: child, prices: {Gold: 45.00}}":                       `line 11: ticket_types[1].prices.Gold is "45.00", but a price is a whole number of minor units, in digits alone: write 4500`,
		"ticket_types:\n- {id: child, prices: {Gold: 45,00}}":                       "line 11: ticket_types[1].prices.00 has no value; between braces a comma ends a price",
		"ticket_types:\n- {id: child, prices: {Tin: 1}}":                            `line 11: ticket_types.child.prices`,
		"ticket_types:\n- {id: standard, prices: {Gold: 1}}":                        "line 11: every show has the ticket type standard",
		"ticket_types:\n- {id: a, prices: {Gold: 1}}\n- {id: a, prices: {Gold: 2}}": `line 12: ticket_types[2] has the id "a"`,
	} {
		shows, err := read(t, plain+"id: tour\n"+text)
		onUpdate := err
		if err == nil {
			_, _, err = shows[0].Draft()
			_, onUpdate = shows[0].Update(stored, showfile.Matching{})
		}
		for _, err := range []error{err, onUpdate} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", text, err, want)
			}
		}
	}
}
