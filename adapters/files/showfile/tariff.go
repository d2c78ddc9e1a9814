package showfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"onsale/domain/seating"
	"onsale/domain/show"
)

// setTicketTypes replaces the list, so that a showtime can have other types or none.
func (b *builder) setTicketTypes(v value) error {
	b.Changes.TicketTypes = &[]show.TicketType{}
	b.tariffParts = slices.DeleteFunc(b.tariffParts, func(p tariffPart) bool { return p.tariff.TicketTypes != nil })
	if len(v.Content) > show.MaxTicketTypes {
		return v.refuse("lists more than %d types, which is the limit", show.MaxTicketTypes)
	}
	return addTo(b.Changes.TicketTypes, b.ticketType)(v)
}

func (b *builder) ticketType(v value) (k show.TicketType, err error) {
	k.Prices = map[string]int64{}
	err = keys{
		"id":            assign(&k.ID, value.text),
		"name":          assign(&k.Name, value.text),
		"prices":        func(v value) error { return b.readPrices(v, k.Prices) },
		"max_per_order": assign(&k.MaxPerOrder, value.whole),
		"max_per_show":  assign(&k.MaxPerShow, value.whole),
	}.read(v)
	switch {
	case err != nil:
	case k.ID == "" || len(k.Prices) == 0:
		err = v.refuse("needs an id and its prices")
	case slices.ContainsFunc(*b.Changes.TicketTypes, func(earlier show.TicketType) bool { return earlier.ID == k.ID }):
		err = v.refuse("has the id %.80q, which an earlier type has too", k.ID)
	}
	b.tariffParts = append(b.tariffParts, tariffPart{v.line, show.Tariff{TicketTypes: []show.TicketType{k}}})
	return k, err
}

func (b *builder) fee(v value) (fee show.Fee, err error) {
	err = keys{"amount": assign(&fee.Amount, b.amount), "percent": assign(&fee.Percent, percent)}.read(v)
	b.tariffParts = append(b.tariffParts, tariffPart{v.line, show.Tariff{Fee: fee}})
	return fee, err
}

// tax has no default for included, since a wrong guess would change every price.
func (b *builder) tax(v value) (tax show.Tax, err error) {
	var rate *float64
	var included *bool
	err = keys{"name": assign(&tax.Name, value.text), "percent": into(&rate, percent), "included": into(&included, value.boolean)}.read(v)
	switch {
	case err != nil || len(v.Content) == 0:
		return tax, err
	case rate == nil:
		return tax, v.refuse("needs a percent; write {} for no tax")
	case included == nil && *rate != 0:
		return tax, v.refuse(`needs "included: true" if the prices contain the tax, or "included: false" if it is added to them`)
	}
	tax.Percent, tax.Included = *rate, included != nil && *included
	b.tariffParts = append(b.tariffParts, tariffPart{v.line, show.Tariff{Tax: tax}})
	return tax, nil
}

func (b *builder) seller(v value) (seller show.Seller, err error) {
	err = keys{"name": assign(&seller.Name, value.text), "address": assign(&seller.Address, address), "tax_id": assign(&seller.TaxID, value.text)}.read(v)
	b.tariffParts = append(b.tariffParts, tariffPart{v.line, show.Tariff{Seller: seller}})
	return seller, err
}

// address takes text, or a list of its lines.
func address(v value) (string, error) {
	if _, err := v.items(); err != nil {
		return v.text()
	}
	var lines []string
	err := addTo(&lines, value.text)(v)
	return strings.Join(lines, "\n"), err
}

// percentage allows a decimal comma and a percent sign. No percentage has thousands, so neither is unclear.
var percentage = regexp.MustCompile(`^(\d{1,3})(?:[.,](\d{1,3}))?[\s\x{a0}\x{202f}]*%?$`)

func percent(v value) (float64, error) {
	return convert(v, "a percentage from 0 to 100 with up to three decimals, such as 8.875", func(text string) (float64, bool) {
		parts := percentage.FindStringSubmatch(text)
		if parts == nil {
			return 0, false
		}
		n, err := strconv.ParseFloat(parts[1]+"."+cmp.Or(parts[2], "0"), 64)
		return n, err == nil && n <= 100
	})
}

// tariffPart is a tariff with only what one value of the file gives.
type tariffPart struct {
	line   int
	tariff show.Tariff
}

// checkTariff gives the rules' refusals a line. It needs the plan, for the categories.
func (s Show) checkTariff(plan *seating.Plan) error {
	for _, part := range s.tariffParts {
		if err := part.tariff.Check(plan); err != nil {
			return fmt.Errorf("line %d: %w", part.line, err)
		}
	}
	return nil
}
