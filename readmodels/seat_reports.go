package readmodels

import (
	"context"
	"maps"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// SeatReport is a seat as the log has it. A hold counts until its expiry is recorded.
type SeatReport struct {
	*seating.Seat
	show.SeatState
	OrderID  string // that has it
	Currency string
	Price    int64 // of a standard ticket today, with fee and tax
	Priced   bool
}

// ReportSeats calls each, in plan order, for the seats that events after a version have changed.
func ReportSeats(ctx context.Context, log domain.Reader, showID string, after int64, each func(SeatReport) error) error {
	m, orderIDs, changed := NewSeatMap(), map[string]string{}, map[string]bool{}
	err := replay(ctx, log, showID, 0, nil, func(f domain.Fact) error {
		was := m.listing
		if err := m.apply(f); err != nil {
			return err
		}
		if mover, ok := f.Event.(show.Mover); ok {
			move := mover.Move()
			for _, id := range move.SeatIDs {
				if changed[id] = f.Version > after; !move.KeepsStatus {
					orderIDs[id] = move.OrderID
				}
			}
		} else if after > 0 && f.Version > after {
			markRelisted(changed, &was, &m.listing)
		}
		return nil
	})
	if err != nil || m.listing.Empty() {
		return err
	}
	for i := range m.listing.Plan.Seats {
		seat := &m.listing.Plan.Seats[i]
		if after > 0 && !changed[seat.ID] {
			continue
		}
		r := SeatReport{Seat: seat, SeatState: m.seats.At(i), Currency: m.listing.Settings.Currency}
		if r.Price, r.Priced = m.listing.TotalFor(seat.Category); r.Status.Taken() {
			r.OrderID = orderIDs[seat.ID]
		}
		if err := each(r); err != nil {
			return err
		}
	}
	return nil
}

// markRelisted marks the seats that are new, or have other labels or another price.
func markRelisted(changed map[string]bool, was, now *show.Listing) {
	if now.Empty() || was.PlanVersion == now.PlanVersion && was.TariffVersion == now.TariffVersion && maps.Equal(was.Settings.Prices, now.Settings.Prices) {
		return
	}
	same := func(seat *seating.Seat) bool {
		i, known := was.Plan.Index(seat.ID)
		oldPrice, wasPriced := was.TotalFor(seat.Category)
		price, priced := now.TotalFor(seat.Category)
		return known && was.Plan.Seats[i] == *seat && oldPrice == price && wasPriced == priced
	}
	for i := range now.Plan.Seats {
		if seat := &now.Plan.Seats[i]; was.Empty() || !same(seat) {
			changed[seat.ID] = true
		}
	}
}
