package export

import (
	"context"
	"slices"
	"time"

	"onsale/domain/show"
)

type itemRow struct {
	show.ItemReport
	OrderID, Currency string
	HeldAt            time.Time
}

func (r *itemRow) currency() string             { return r.Currency }
func (r *itemRow) sortKey() (time.Time, string) { return r.HeldAt, r.OrderID + " " + r.SeatID }

var itemColumns = slices.Concat(
	[]column[*itemRow]{
		text("show_id", func(r *itemRow) string { return show.Of(r.OrderID) }),
		text("order_id", func(r *itemRow) string { return r.OrderID }),
		label("seat_id", func(r *itemRow) string { return r.SeatID }),
		text("status", func(r *itemRow) string { return r.Status }),
		text("ticket_id", func(r *itemRow) string { return r.TicketID }),
		label("category_paid", func(r *itemRow) string { return r.Category }),
		label("ticket_type", func(r *itemRow) string { return r.TypeID() }),
		label("ticket_type_name", func(r *itemRow) string { return r.TypeName }),
		text("currency", (*itemRow).currency),
	},
	amount("price", func(r *itemRow) int64 { return r.Total }),
	partsOf(func(r *itemRow) *show.Price { return &r.Price }),
)

// partsOf is the columns of a price's parts.
func partsOf[R priced](price func(R) *show.Price) []column[R] {
	return slices.Concat(
		amount("face", func(r R) int64 { return price(r).Face }),
		amount("discount", func(r R) int64 { return price(r).Discount }),
		amount("fee", func(r R) int64 { return price(r).Fee }),
		amount("tax", func(r R) int64 { return price(r).Tax }),
	)
}

func (s Store) items(ctx context.Context, sc *scope, put func(*itemRow) error) error {
	return eachOfChangedOrders(ctx, s, sc, put, func(o *show.ReportedOrder) (rows []*itemRow) {
		for _, item := range o.Items() {
			rows = append(rows, &itemRow{item, o.ID, o.Currency, o.HeldAt})
		}
		return rows
	})
}
