package web

import (
	"time"

	"onsale/domain/show"
	"onsale/readmodels"
)

// AfterSale is what fans may do with tickets that they have.
type AfterSale struct {
	Transfers      bool      `json:"transfers" doc:"Fans may pass tickets to one another."`
	TransfersUntil time.Time `json:"transfers_until,omitzero" doc:"Left out if transfers are switched off."`
	RefundsUntil   time.Time `json:"refunds_until,omitzero" doc:"Until then buyers may refund their own tickets. Left out if the show has no refund window."`
}

// AfterSaleOf gives the times the venue's offset, and says when transfers close even if that is the default.
func AfterSaleOf(l *show.Listing) AfterSale {
	zone := readmodels.Zone(l.Settings.TimeZone)
	view := AfterSale{Transfers: !l.AfterSale.TransfersOff, RefundsUntil: l.AfterSale.RefundsUntil.In(zone)}
	if view.Transfers {
		view.TransfersUntil = l.TransfersCloseAt().In(zone)
	}
	return view
}

// Refundable is what a buyer can refund of an order now.
type Refundable struct {
	Until   time.Time `json:"until"`
	SeatIDs []string  `json:"seat_ids" doc:"Of the tickets that the buyer holds and has not used."`
	Amount  int64     `json:"amount" doc:"For all of them, with their fees."`
}
