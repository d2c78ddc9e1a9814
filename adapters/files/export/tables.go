package export

import (
	"context"
	"io"

	"onsale/domain"
)

// The flat tables besides Orders and Tickets. docs/analytics.md states the key of each.
const (
	Seats    Kind = "seats"
	Items    Kind = "items"
	Payments Kind = "payments"
	Refunds  Kind = "refunds"
	Places   Kind = "places"
	Entries  Kind = "entries"
	Demand   Kind = "demand"
)

// flatTable is a table that can be exported since a cursor. No row ever leaves one, and no key changes.
type flatTable struct {
	streams []domain.Kind // that its rows are made from
	write   func(context.Context, Store, io.Writer, Request, *scope) error
}

var tables = map[Kind]flatTable{
	Seats:    flat(seatTableColumns, Store.seats, domain.ShowStreams),
	Orders:   flat(orderColumns, Store.orders, domain.ShowStreams),
	Items:    flat(itemColumns, Store.items, domain.ShowStreams),
	Tickets:  flat(ticketColumns, Store.tickets, domain.ShowStreams),
	Payments: flat(paymentColumns, Store.payments, domain.ShowStreams),
	Refunds:  flat(refundColumns, Store.refunds, domain.ShowStreams),
	Places:   flat(placeColumns, Store.places, domain.LineStreams),
	Entries:  flat(entryColumns, Store.entries, domain.DoorStreams),
	Demand:   flat(demandColumns, Store.demand, domain.ShowStreams, domain.DemandStreams),
}

func flat[R any](columns []column[R], rows func(Store, context.Context, *scope, func(R) error) error, streams ...domain.Kind) flatTable {
	return flatTable{streams, func(ctx context.Context, s Store, w io.Writer, r Request, sc *scope) error {
		return writeTable(w, r.Format, string(r.Kind), columns, func(put func(R) error) error { return rows(s, ctx, sc, put) })
	}}
}

func (k Kind) isFlat() bool {
	_, ok := tables[k]
	return ok
}
