package web

import "onsale/domain/show"

// TicketType is a kind of ticket besides the standard one.
type TicketType struct {
	ID          string           `json:"id" doc:"Up to 64 letters, digits, hyphens and underscores. Not standard."`
	Name        string           `json:"name,omitempty" doc:"What fans see it called. Default: the id."`
	Prices      map[string]int64 `json:"prices" doc:"Minor units for each category in which it is sold. Staff send and get face values; fans get totals."`
	MaxPerOrder int              `json:"max_per_order,omitempty" doc:"Default: no limit of its own."`
	MaxPerShow  int              `json:"max_per_show,omitempty" doc:"Held seats and live tickets of this type together. Default: no limit."`
}

// Fee is charged on each ticket that is not free.
type Fee struct {
	Amount  int64   `json:"amount,omitempty" doc:"Minor units."`
	Percent float64 `json:"percent,omitempty" doc:"Of the face value less any discount, with up to three decimals."`
}

// Tax is on a ticket and its fee together.
type Tax struct {
	Name     string  `json:"name,omitempty" doc:"Such as VAT. Default: Tax."`
	Percent  float64 `json:"percent,omitempty" doc:"With up to three decimals."`
	Included bool    `json:"included,omitempty" doc:"Prices and fees contain it. Otherwise it is added to them."`
}

// Seller is the business that receipts name.
type Seller struct {
	Name    string `json:"name,omitempty"`
	Address string `json:"address,omitempty" doc:"It may have several lines."`
	TaxID   string `json:"tax_id,omitempty"`
}

// Tariff is what a show charges besides its standard prices, and who sells.
type Tariff struct {
	TicketTypes []TicketType `json:"ticket_types,omitempty"`
	Fee         Fee          `json:"fee,omitzero" required:"false"`
	Tax         Tax          `json:"tax,omitzero" required:"false"`
	Seller      Seller       `json:"seller,omitzero" required:"false"`
}

// tariffOf describes a tariff, with the ticket types' face values passed through shown.
func tariffOf(t *show.Tariff, shown func(faces map[string]int64) map[string]int64) Tariff {
	view := Tariff{Fee: Fee(t.Fee), Tax: Tax(t.Tax), Seller: Seller(t.Seller)}
	for _, k := range t.TicketTypes {
		k.Prices = shown(k.Prices)
		view.TicketTypes = append(view.TicketTypes, TicketType(k))
	}
	return view
}

// Item is one seat of an order, with its price in parts.
type Item struct {
	SeatID     string `json:"seat_id"`
	TicketType string `json:"ticket_type" doc:"The id of a ticket type, or standard."`
	TypeName   string `json:"ticket_type_name,omitempty" doc:"As it was when the seat was held. The standard type has none."`
	Price
	OutsideCoupon bool `json:"outside_coupon,omitempty" doc:"The order has a coupon whose limits leave this seat out."`
}

// Price is a total and its parts.
type Price struct {
	Face     int64 `json:"face"`
	Discount int64 `json:"discount"`
	Fee      int64 `json:"fee"`
	Tax      int64 `json:"tax"`
	Total    int64 `json:"total" doc:"The face value less the discount, plus the fee, plus the tax unless those contain it."`
}

// ItemsOf describes items.
func ItemsOf(items show.Items) []Item {
	views := make([]Item, len(items))
	for n, item := range items {
		views[n] = Item{SeatID: item.SeatID, TicketType: item.TypeID(), TypeName: item.TypeName, Price: Price(item.Price), OutsideCoupon: item.OutsideCoupon}
	}
	return views
}
