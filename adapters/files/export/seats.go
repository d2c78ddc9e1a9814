package export

import (
	"context"
	"slices"

	"onsale/domain"
	"onsale/readmodels"
)

type seatRow struct {
	showID string
	readmodels.SeatReport
}

func (r *seatRow) currency() string { return r.Currency }

var seatTableColumns = slices.Concat(
	[]column[*seatRow]{
		text("show_id", func(r *seatRow) string { return r.showID }),
		label("seat_id", func(r *seatRow) string { return r.ID }),
		label("section", func(r *seatRow) string { return r.Section }),
		label("row", func(r *seatRow) string { return r.Row }),
		label("number", func(r *seatRow) string { return r.Number }),
		label("category", func(r *seatRow) string { return r.Category }),
		text("access", func(r *seatRow) string { return string(r.Access) }),
		boolean("standing", func(r *seatRow) bool { return r.Standing }),
		label("allocation", func(r *seatRow) string { return string(r.Allocation) }),
		text("status", func(r *seatRow) string { return r.Status.String() }),
		text("order_id", func(r *seatRow) string { return r.OrderID }),
		text("currency", (*seatRow).currency),
	},
	onlyIf(func(r *seatRow) bool { return r.Priced }, amount("price", func(r *seatRow) int64 { return r.Price })...),
)

func (s Store) seats(ctx context.Context, sc *scope, put func(*seatRow) error) error {
	return s.eachIn(ctx, sc, domain.ShowStreams, func(showID string, after int64) error {
		return readmodels.ReportSeats(ctx, s.Log, showID, after, func(r readmodels.SeatReport) error { return put(&seatRow{showID, r}) })
	})
}
