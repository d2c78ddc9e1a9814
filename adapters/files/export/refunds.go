package export

import (
	"context"
	"slices"
	"time"

	"onsale/domain/show"
)

type refundRow struct{ show.RefundWithNote }

func (r *refundRow) currency() string             { return r.Currency }
func (r *refundRow) sortKey() (time.Time, string) { return r.OrderedAt, r.ID }

var refundColumns = slices.Concat(
	[]column[*refundRow]{
		text("show_id", func(r *refundRow) string { return show.Of(r.ID) }),
		text("refund_id", func(r *refundRow) string { return r.ID }),
		text("order_id", func(r *refundRow) string { return show.OrderOf(r.ID) }),
		text("payment_id", func(r *refundRow) string { return r.AttemptID }),
		text("part_of", func(r *refundRow) string { return r.PartOf }),
		text("status", func(r *refundRow) string { return string(r.State) }),
		text("cause", func(r *refundRow) string { return string(r.Cause) }),
		label("reference", func(r *refundRow) string { return r.Reference }),
		boolean("paid_outside", func(r *refundRow) bool { return r.Outside }),
		text("currency", (*refundRow).currency),
	},
	amount("amount", func(r *refundRow) int64 { return r.Amount }),
	[]column[*refundRow]{
		instant("ordered_at", func(r *refundRow) time.Time { return r.OrderedAt }),
		instant("paid_at", func(r *refundRow) time.Time { return r.PaidAt }),
	},
	onlyIf(func(r *refundRow) bool { return r.Note.Number > 0 }, slices.Concat(
		[]column[*refundRow]{text("credit_note", func(r *refundRow) string { return show.CreditNoteID(show.Of(r.ID), r.Note.Number) })},
		amount("credit_note_amount", func(r *refundRow) int64 { return r.Note.Amount }),
		amount("credit_note_tax", func(r *refundRow) int64 { return r.Note.Tax }),
		amount("fee_kept", func(r *refundRow) int64 { return r.Note.FeeKept }),
	)...),
)

func (s Store) refunds(ctx context.Context, sc *scope, put func(*refundRow) error) error {
	return eachOfChangedOrders(ctx, s, sc, put, func(o *show.ReportedOrder) (rows []*refundRow) {
		for _, r := range o.Refunds() {
			rows = append(rows, &refundRow{r})
		}
		return rows
	})
}
