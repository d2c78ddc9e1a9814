package show

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"onsale/domain"
	"onsale/domain/seating"
)

// StandardType is the ticket type whose face values are the show's prices. An Item leaves it out.
const StandardType = "standard"

// Limits of a tariff.
const (
	MaxTicketTypes   = 20
	MaxAddressLength = 500
	maxShortText     = 60
)

// Tariff is what a show charges besides its standard prices, and who sells. It is stored in
// TariffSet, and never changed in place. A show that uses none of it has the zero value.
type Tariff struct {
	TicketTypes []TicketType `json:"ticket_types,omitempty"`
	Fee         Fee          `json:"fee,omitzero"`
	Tax         Tax          `json:"tax,omitzero"`
	Seller      Seller       `json:"seller,omitzero"`
}

// TicketType is a kind of ticket with its own face values. It is sold only in the categories that it prices.
type TicketType struct {
	ID     string           `json:"id"`
	Name   string           `json:"name"`
	Prices map[string]int64 `json:"prices"`
	// A limit of zero is no limit. MaxPerShow counts held seats and live tickets.
	MaxPerOrder int `json:"max_per_order,omitempty"`
	MaxPerShow  int `json:"max_per_show,omitempty"`
}

// Fee is charged on each ticket that is not free: an amount, plus a percentage of what the ticket costs.
type Fee struct {
	Amount  int64   `json:"amount,omitempty"`
	Percent float64 `json:"percent,omitempty"`
}

// UnnamedTax is the name of a tax to which the seller gave none. Fans read it in their own language.
const UnnamedTax = "Tax"

// Tax is on a ticket and its fee together. It is contained in them if Included, and otherwise added.
type Tax struct {
	Name     string  `json:"name,omitempty"`
	Percent  float64 `json:"percent,omitempty"`
	Included bool    `json:"included,omitempty"`
}

// Seller is the business that receipts name.
type Seller struct {
	Name    string `json:"name,omitempty"`
	Address string `json:"address,omitempty"`
	TaxID   string `json:"tax_id,omitempty"`
}

// With returns t changed by c. Each of its four parts is replaced as a whole.
func (t Tariff) With(c Changes) Tariff {
	if c.TicketTypes != nil {
		t.TicketTypes = nil
		for _, given := range *c.TicketTypes {
			given.Name = cmp.Or(strings.TrimSpace(given.Name), given.ID)
			t.TicketTypes = append(t.TicketTypes, given)
		}
	}
	set(&t.Fee, c.Fee)
	set(&t.Tax, c.Tax)
	set(&t.Seller, c.Seller)
	if t.Tax.Percent != 0 {
		t.Tax.Name = cmp.Or(strings.TrimSpace(t.Tax.Name), UnnamedTax)
	}
	return t
}

// IsZero reports whether the show has no ticket type, fee, tax or seller.
func (t Tariff) IsZero() bool {
	return len(t.TicketTypes) == 0 && t.Fee == Fee{} && t.Tax == Tax{} && t.Seller == Seller{}
}

// Type returns the ticket type with this id, or nil. The standard one is not among them.
func (t *Tariff) Type(id string) *TicketType {
	return find(t.TicketTypes, func(k TicketType) bool { return k.ID == id })
}

// onlyFor drops the prices of categories that the plan does not have, and a type that is left with none.
func (t Tariff) onlyFor(plan *seating.Plan) Tariff {
	was := t.TicketTypes
	t.TicketTypes = nil
	for _, k := range was {
		k.Prices = maps.Clone(k.Prices)
		maps.DeleteFunc(k.Prices, func(category string, _ int64) bool { return !slices.Contains(plan.Categories, category) })
		if len(k.Prices) > 0 {
			t.TicketTypes = append(t.TicketTypes, k)
		}
	}
	return t
}

// Check refuses a tariff that is out of bounds or does not fit the plan.
func (t *Tariff) Check(plan *seating.Plan) error {
	if len(t.TicketTypes) > MaxTicketTypes {
		return domain.Refuse(domain.Invalid, "ticket_types has %d types, and the limit is %d", len(t.TicketTypes), MaxTicketTypes)
	}
	for n := range t.TicketTypes {
		k := &t.TicketTypes[n]
		if err := k.check(plan); err != nil {
			return err
		}
		if t.Type(k.ID) != k {
			return domain.Refuse(domain.Invalid, "ticket_types has the id %q twice", k.ID)
		}
	}
	return cmp.Or(
		t.CheckRates(),
		domain.CheckText("tax.name", t.Tax.Name, maxShortText),
		domain.CheckText("seller.name", t.Seller.Name, MaxNameLength),
		domain.CheckText("seller.address", t.Seller.Address, MaxAddressLength),
		domain.CheckText("seller.tax_id", t.Seller.TaxID, maxShortText),
		required("seller.name", t.Seller == Seller{} || strings.TrimSpace(t.Seller.Name) != ""),
	)
}

// CheckRates refuses a fee or a tax that is out of bounds. PriceOf needs them within bounds.
func (t *Tariff) CheckRates() error {
	return cmp.Or(
		domain.CheckRange("fee.amount", t.Fee.Amount, 0, MaxPrice),
		checkPercent("fee.percent", t.Fee.Percent),
		checkPercent("tax.percent", t.Tax.Percent),
	)
}

func (k *TicketType) check(plan *seating.Plan) error {
	switch {
	case !idPattern.MatchString(k.ID):
		return domain.Refuse(domain.Invalid, "the ticket type id %.80q must be 1 to 64 letters, digits, hyphens or underscores, and start with a letter or digit", k.ID)
	case strings.EqualFold(k.ID, StandardType):
		return domain.Refuse(domain.Invalid, "every show has the ticket type standard, at its prices; give this one another id")
	case len(k.Prices) == 0:
		return domain.Refuse(domain.Invalid, "the ticket type %q needs a price for at least one category", k.ID)
	}
	field := "ticket_types." + k.ID
	return cmp.Or(
		domain.CheckText(field+".name", k.Name, maxShortText),
		checkPrices(field+".prices", k.Prices, plan),
		domain.CheckRange(field+".max_per_order", k.MaxPerOrder, 0, MaxSeatsPerOrder),
		domain.CheckRange(field+".max_per_show", k.MaxPerShow, 0, seating.MaxSeats),
	)
}

func checkPercent(field string, percent float64) error {
	if !(percent >= 0 && percent <= 100) || math.Round(percent*1000)/1000 != percent {
		return domain.Refuse(domain.Invalid, "%s is %g; it must be from 0 to 100, with three decimals at most", field, percent)
	}
	return nil
}
