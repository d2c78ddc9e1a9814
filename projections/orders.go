package projections

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
	"onsale/domain/show"
)

// orders writes each order once for a page, however often it changed there.
type orders struct {
	byID     map[string]*orderRow
	made     []*orderRow
	changed  []*orderRow // made before this page
	refunded []string
}

type orderRow struct {
	id       string
	status   show.OrderStatus // empty if this page leaves it as it is
	refunded int64            // in this page

	showID string
	held   *show.SeatsHeld
	heldAt time.Time
}

func (o *orders) see(showID string, f domain.Fact) error {
	if o.byID == nil {
		o.byID = map[string]*orderRow{}
	}
	switch e := f.Event.(type) {
	case *show.SeatsHeld:
		row := &orderRow{id: e.OrderID, status: show.OrderHeld, showID: showID, held: e, heldAt: f.At}
		o.byID[row.id], o.made = row, append(o.made, row)
	case *show.HoldReleased:
		o.row(e.OrderID).status = show.OrderReleased
	case *show.HoldExpired:
		o.row(e.OrderID).status = show.OrderExpired
	case *show.HoldSuperseded:
		o.row(e.OrderID).status = show.OrderSuperseded
	case *show.PaymentStarted:
		o.row(e.OrderID).status = show.OrderPaying
	case *show.PaymentFailed:
		if len(e.SeatIDs) > 0 {
			o.row(e.OrderID).status = show.OrderHeld
		}
	case *show.TicketsIssued:
		o.row(e.OrderID).status = show.OrderPaid
	case *show.RefundOrdered:
		o.row(e.OrderID).refunded += e.Amount
		o.refunded = append(o.refunded, e.OrderID)
	}
	return nil
}

func (o *orders) row(id string) *orderRow {
	row := o.byID[id]
	if row == nil {
		row = &orderRow{id: id}
		o.byID[id], o.changed = row, append(o.changed, row)
	}
	return row
}

func (o *orders) write(ctx context.Context, tx pgx.Tx) error {
	columns := []string{"id", "show_id", "fan_id", "status", "seat_ids", "amount", "refunded", "currency", "held_at", "held_until"}
	err := copyRows(ctx, tx, "orders", columns, o.made, func(r *orderRow) []any {
		e := r.held
		return []any{r.id, r.showID, e.FanID, string(r.status), e.SeatIDs, e.Amount, r.refunded, e.Currency, r.heldAt, e.HeldUntil}
	})
	if err == nil && len(o.changed) > 0 {
		_, err = tx.Exec(ctx, `
			UPDATE orders SET status = coalesce(nullif(c.status, ''), orders.status), refunded = orders.refunded + c.refunded
			FROM unnest($1::text[], $2::text[], $3::bigint[]) AS c (id, status, refunded) WHERE orders.id = c.id`,
			column(o.changed, func(r *orderRow) string { return r.id }),
			column(o.changed, func(r *orderRow) string { return string(r.status) }),
			column(o.changed, func(r *orderRow) int64 { return r.refunded }))
	}
	if err == nil && len(o.refunded) > 0 {
		_, err = tx.Exec(ctx, `
			UPDATE orders SET status = 'refunded' WHERE id = ANY ($1)
			AND NOT EXISTS (SELECT FROM tickets WHERE order_id = orders.id AND voided_at IS NULL)`, o.refunded)
	}
	return err
}
