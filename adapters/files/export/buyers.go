package export

import (
	"context"
	"slices"
)

var buyerColumns = slices.Concat(
	ticketIDColumns,
	[]column[*ticketRow]{label("email", func(r *ticketRow) string { return r.address }), holderColumn},
	seatColumns, typeColumns, priceColumns, partColumns,
	[]column[*ticketRow]{text("origin", func(r *ticketRow) string { return string(r.Order.Origin) }), testColumn},
)

// addressesPerQuery bounds the rows that wait for their addresses.
const addressesPerQuery = 2000

// buyers gives the live tickets, each with the address of its holder, who need not be the fan who paid.
func (s Store) buyers(ctx context.Context, showID string, put func(*ticketRow) error) error {
	var waiting []*ticketRow
	flush := func() error {
		holderIDs := make([]string, len(waiting))
		for n, r := range waiting {
			holderIDs[n] = r.HolderID
		}
		addresses, err := s.Addresses(ctx, slices.Compact(holderIDs))
		for n := 0; err == nil && n < len(waiting); n++ {
			waiting[n].address = addresses[waiting[n].HolderID]
			err = put(waiting[n])
		}
		waiting = waiting[:0]
		return err
	}
	err := s.tickets(ctx, &scope{showID: showID}, func(r *ticketRow) error {
		if r.VoidedAt.IsZero() {
			waiting = append(waiting, r)
		}
		if len(waiting) < addressesPerQuery {
			return nil
		}
		return flush()
	})
	if err != nil {
		return err
	}
	return flush()
}
