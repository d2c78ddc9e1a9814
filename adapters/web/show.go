package web

import (
	"onsale/domain/money"
	"onsale/readmodels"
)

// Show is a show as anyone may see it. Its times carry the venue's offset.
type Show struct {
	ID string `json:"id"`
	Settings
	Presales       []Presale `json:"presales,omitempty"`
	Capacity       int       `json:"capacity"`
	Suspended      bool      `json:"suspended"`
	Cancelled      bool      `json:"cancelled"`
	CurrencyDigits int       `json:"currency_digits" doc:"Decimal places in the currency's minor unit."`
	TestPayments   bool      `json:"test_payments" doc:"Payments go to the sandbox, and no money moves."`
}

// ShowNow is a show, and what about it changes during the sale.
type ShowNow struct {
	Show
	PaymentsDown   bool `json:"payments_down" doc:"The processor does not answer. Meanwhile holds lose no time."`
	AccessReleased bool `json:"accessible_released" doc:"Wheelchair places and companion seats are on general sale."`
}

// ShowNowOf is ShowOf, with what changes during the sale.
func ShowNowOf(l readmodels.Listed, sandbox bool) ShowNow {
	return ShowNow{Show: ShowOf(l, sandbox), PaymentsDown: l.PaymentsDown, AccessReleased: l.AccessReleased}
}

// ShowOf describes a show. sandbox says that its payments go to the sandbox.
func ShowOf(l readmodels.Listed, sandbox bool) Show {
	digits, _ := money.Digits(l.Settings.Currency) // it was checked when the show was created
	return Show{
		ID: l.ID, Settings: settingsOf(l.Settings), Presales: presalesOf(&l.Listing), Capacity: l.Capacity, Suspended: l.Suspended, Cancelled: l.Cancelled,
		CurrencyDigits: digits, TestPayments: sandbox,
	}
}
