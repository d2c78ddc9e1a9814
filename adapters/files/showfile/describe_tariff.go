package showfile

import (
	"fmt"
	"strings"

	"onsale/domain/money"
	"onsale/domain/show"
)

// describeTariff calls line for each part of the tariff that the show has.
func describeTariff(t *show.Tariff, currency string, line func(label, format string, args ...any)) {
	for _, k := range t.TicketTypes {
		text := k.ID + ": " + oneLine(k.Name)
		if k.MaxPerOrder > 0 {
			text += fmt.Sprintf("; %d an order", k.MaxPerOrder)
		}
		if k.MaxPerShow > 0 {
			text += fmt.Sprintf("; %d in all", k.MaxPerShow)
		}
		line("Ticket type", "%s", text)
	}
	switch amount := money.Format(t.Fee.Amount, currency); {
	case t.Fee.Amount > 0 && t.Fee.Percent > 0:
		line("Fee", "%s and %g%% on each ticket that is not free", amount, t.Fee.Percent)
	case t.Fee.Amount > 0:
		line("Fee", "%s on each ticket that is not free", amount)
	case t.Fee.Percent > 0:
		line("Fee", "%g%% on each ticket", t.Fee.Percent)
	}
	if t.Tax.Percent > 0 {
		how := map[bool]string{true: "included in", false: "added to"}[t.Tax.Included]
		line("Tax", "%s %g%%, %s prices and fees", oneLine(t.Tax.Name), t.Tax.Percent, how)
	}
	if s := t.Seller; s.Name != "" {
		text := oneLine(s.Name + "\n" + s.Address)
		if s.TaxID != "" {
			text += "; tax ID " + oneLine(s.TaxID)
		}
		line("Seller", "%s", text)
	}
}

// oneLine keeps text from breaking the table that it is in.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ReplaceAll(text, "\t", " "), func(r rune) bool { return r == '\n' || r == '\r' }), ", ")
}

// totalsTable has what fans pay for each category and ticket type. It is empty if that is just the prices.
func totalsTable(l *show.Listing) string {
	t := &l.Tariff
	if len(t.TicketTypes) == 0 && t.Fee == (show.Fee{}) && t.Tax.Percent == 0 {
		return ""
	}
	var table strings.Builder
	table.WriteString("\n  Category\tTicket type\tFace value\tFee\tTax\tFans pay\n")
	types := append([]show.TicketType{{ID: show.StandardType, Prices: l.Settings.Prices}}, t.TicketTypes...)
	format := func(amount int64) string { return money.Format(amount, l.Settings.Currency) }
	for _, category := range l.Plan.Categories {
		for _, k := range types {
			if face, priced := k.Prices[category]; priced {
				p := t.PriceOf(face, 0)
				fmt.Fprintf(&table, "  %s\t%s\t%s\t%s\t%s\t%s\n", category, k.ID, format(p.Face), format(p.Fee), format(p.Tax), format(p.Total))
			}
		}
	}
	return table.String()
}
