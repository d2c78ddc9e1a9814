package web

import (
	"maps"
	"time"

	"onsale/domain/money"
	"onsale/domain/show"
	"onsale/readmodels"
)

// Show is a show as anyone may see it. Its times carry the venue's offset.
type Show struct {
	ID string `json:"id"`
	Settings
	Tariff
	AfterSale
	Summary        string    `json:"summary,omitempty" doc:"The beginning of the description, in up to 160 characters."`
	Picture        string    `json:"picture,omitempty" doc:"A digest: the picture is at /pictures/DIGEST, and as a small square at /pictures/DIGEST/small."`
	DoorsAt        time.Time `json:"doors_at,omitzero" doc:"When the doors open."`
	Presales       []Presale `json:"presales,omitempty"`
	Capacity       int       `json:"capacity"`
	Suspended      bool      `json:"suspended"`
	Cancelled      bool      `json:"cancelled"`
	CurrencyDigits int       `json:"currency_digits" doc:"Decimal places in the currency's minor unit."`
	TestPayments   bool      `json:"test_payments" doc:"Payments go to the sandbox, and no money moves."`
}

// ShowNow is a show, with its whole description and what about it changes during the sale.
type ShowNow struct {
	Show
	Description    string `json:"description,omitempty" doc:"Plain text, with an empty line between paragraphs."`
	PaymentsDown   bool   `json:"payments_down" doc:"The processor does not answer. Meanwhile holds lose no time."`
	AccessReleased bool   `json:"accessible_released" doc:"Wheelchair places and companion seats are on general sale."`
}

// ShowNowOf is ShowOf, with what changes during the sale.
func ShowNowOf(l readmodels.Listed, sandbox bool) ShowNow {
	return ShowNow{Show: ShowOf(l, sandbox), Description: l.Description, PaymentsDown: l.PaymentsDown, AccessReleased: l.AccessReleased}
}

// StaffShow is a show as staff see it: its prices are face values, as they were given.
type StaffShow struct {
	ShowNow
	TotalPrices     map[string]map[string]int64 `json:"total_prices" doc:"What fans pay, by ticket type and category."`
	PresalesVersion string                      `json:"presales_version" doc:"An opaque value that changes with the presales."`
}

// StaffShowOf is ShowNowOf for staff.
func StaffShowOf(l readmodels.Listed, sandbox bool) StaffShow {
	view := StaffShow{ShowNow: ShowNowOf(l, sandbox), PresalesVersion: l.Phases.PresalesVersion()}
	view.TotalPrices = map[string]map[string]int64{show.StandardType: view.Prices}
	for _, k := range view.TicketTypes {
		view.TotalPrices[k.ID] = k.Prices
	}
	view.Prices, view.Tariff = l.Settings.Prices, tariffOf(&l.Tariff, maps.Clone)
	return view
}

// ShowOf describes a show to fans, so every price is a total. sandbox says that its payments go to the sandbox.
func ShowOf(l readmodels.Listed, sandbox bool) Show {
	digits, _ := money.Digits(l.Settings.Currency) // it was checked when the show was created
	l.Settings.Prices = l.Tariff.Totals(l.Settings.Prices)
	return Show{
		ID: l.ID, Settings: settingsOf(l.Settings, l.UsesBeacon()), Tariff: tariffOf(&l.Tariff, l.Tariff.Totals), AfterSale: AfterSaleOf(&l.Listing),
		Presales: presalesOf(&l.Listing), Capacity: l.Capacity, Suspended: l.Suspended, Cancelled: l.Cancelled,
		CurrencyDigits: digits, TestPayments: sandbox,
		Summary: l.Poster.Summary, Picture: l.Poster.Picture, DoorsAt: DoorsOf(&l.Listing),
	}
}

// DoorsOf gives the time for doors the venue's offset. It is zero if the show has none.
func DoorsOf(l *show.Listing) time.Time {
	return l.Poster.DoorsAt.In(readmodels.Zone(l.Settings.TimeZone))
}
