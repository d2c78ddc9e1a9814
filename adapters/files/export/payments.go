package export

import (
	"context"
	"slices"
	"time"

	"onsale/domain/show"
)

type paymentRow struct{ show.PaymentReport }

func (r *paymentRow) currency() string             { return r.Currency }
func (r *paymentRow) sortKey() (time.Time, string) { return r.StartedAt, r.ID }

var paymentColumns = slices.Concat(
	[]column[*paymentRow]{
		text("show_id", func(r *paymentRow) string { return show.Of(r.ID) }),
		text("payment_id", func(r *paymentRow) string { return r.ID }),
		text("order_id", func(r *paymentRow) string { return show.OrderOf(r.ID) }),
		text("status", func(r *paymentRow) string { return string(r.State) }),
		text("processor", func(r *paymentRow) string { return r.Processor }),
		label("reference", func(r *paymentRow) string { return r.Reference }),
		boolean("test", func(r *paymentRow) bool { return r.Test }),
		text("currency", (*paymentRow).currency),
	},
	amount("amount", func(r *paymentRow) int64 { return r.Amount }),
	amount("refunded_amount", func(r *paymentRow) int64 { return r.Refunded }),
	amount("disputed_amount", func(r *paymentRow) int64 { return r.Disputed }),
	[]column[*paymentRow]{
		instant("started_at", func(r *paymentRow) time.Time { return r.StartedAt }),
		instant("ended_at", func(r *paymentRow) time.Time { return r.EndedAt }),
		instant("disputed_at", func(r *paymentRow) time.Time { return r.DisputedAt }),
	},
)

func (s Store) payments(ctx context.Context, sc *scope, put func(*paymentRow) error) error {
	return eachOfChangedOrders(ctx, s, sc, put, func(o *show.ReportedOrder) (rows []*paymentRow) {
		for _, p := range o.Payments() {
			rows = append(rows, &paymentRow{p})
		}
		return rows
	})
}
