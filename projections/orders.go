package projections

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"onsale/domain"
	"onsale/domain/show"
)

// orders writes each order once for a page, however often it changed in that page. HoldsExtended
// changes rows that the page does not name, so it ends a run: the changes before it are written
// first.
type orders struct {
	runs []*orderRun

	reseated []*show.TicketsIssued // the few that give an order other seats
	retyped  []*show.TicketTypesChosen
	refunds  []refundRow
}

// refundRow counts for its order only if it is in the order's currency.
type refundRow struct {
	orderID, currency string
	amount            int64
}

type orderRun struct {
	byID    map[string]*orderRow
	created []*orderRow
	changed []*orderRow // made before this run

	extendedShow string
	extendedBy   int // seconds
}

type orderRow struct {
	id        string
	status    show.OrderStatus // empty if the run leaves it as it is
	heldUntil time.Time        // zero if the run leaves it as it is

	showID string
	held   *show.SeatsHeld
	heldAt time.Time
}

func (o *orders) see(showID string, f domain.Fact) error {
	if n := len(o.runs); n == 0 || o.runs[n-1].extendedBy > 0 {
		o.runs = append(o.runs, &orderRun{byID: map[string]*orderRow{}})
	}
	run, status := o.runs[len(o.runs)-1], show.StatusAfter(f.Event)
	amount, currency := show.RefundedBy(f.Event)
	switch e := f.Event.(type) {
	case *show.SeatsHeld:
		row := &orderRow{id: e.OrderID, status: show.OrderHeld, heldUntil: e.HeldUntil, showID: showID, held: e, heldAt: f.At}
		run.byID[row.id], run.created = row, append(run.created, row)
	case *show.HoldExtended:
		run.row(e.OrderID).heldUntil = e.HeldUntil
	case *show.TicketTypesChosen:
		o.retyped = append(o.retyped, e)
	case *show.HoldsExtended:
		run.extendedShow, run.extendedBy = showID, e.Seconds
	case *show.TicketsIssued:
		if e.Attached {
			o.reseated = append(o.reseated, e)
		}
	case *show.TicketsMoved:
		o.reseated = append(o.reseated, &e.TicketsIssued)
	default:
		if currency == "" && status == "" {
			return errNotMine
		}
	}
	if amount != 0 {
		o.refunds = append(o.refunds, refundRow{show.OrderIDOf(f.Event), currency, amount})
	}
	if status != "" {
		run.row(show.OrderIDOf(f.Event)).status = status
	}
	return nil
}

func (r *orderRun) row(id string) *orderRow {
	row := r.byID[id]
	if row == nil {
		row = &orderRow{id: id}
		r.byID[id], r.changed = row, append(r.changed, row)
	}
	return row
}

func (o *orders) write(ctx context.Context, tx pgx.Tx) error {
	for _, run := range o.runs {
		if err := run.write(ctx, tx); err != nil {
			return err
		}
	}
	for _, e := range o.reseated {
		if err := reseat(ctx, tx, e); err != nil {
			return err
		}
	}
	var batch pgx.Batch
	for _, e := range o.retyped {
		batch.Queue(`UPDATE orders SET amount = $2 WHERE id = $1`, e.OrderID, e.Amount)
	}
	if len(o.refunds) > 0 {
		batch.Queue(`
			UPDATE orders o SET refunded = o.refunded + r.amount FROM (
				SELECT id, currency, sum(amount) FROM unnest($1::text[], $2::text[], $3::bigint[]) AS r (id, currency, amount) GROUP BY 1, 2
			) AS r (id, currency, amount) WHERE o.id = r.id AND o.currency = r.currency`,
			column(o.refunds, func(r refundRow) string { return r.orderID }),
			column(o.refunds, func(r refundRow) string { return r.currency }),
			column(o.refunds, func(r refundRow) int64 { return r.amount }))
	}
	return send(ctx, tx, &batch)
}

// reseat gives an order the seats of an attachment, or those of a move in place of the old ones.
func reseat(ctx context.Context, tx pgx.Tx, e *show.TicketsIssued) error {
	seatIDs := e.SeatIDs
	if !e.Attached {
		var left []string
		err := tx.QueryRow(ctx, `
			SELECT (SELECT seat_ids FROM orders WHERE id = $1),
				array(SELECT coalesce(seat_id, '') FROM unnest($2::text[]) WITH ORDINALITY AS old (id, n) LEFT JOIN tickets USING (id) ORDER BY n)`,
			e.OrderID, column(e.Tickets, func(t show.NewTicket) string { return t.Replaces })).Scan(&seatIDs, &left)
		if err != nil {
			return err
		}
		for n, t := range e.Tickets {
			seatIDs = show.Reseat(seatIDs, func(id string) string { return id }, left[n], t.SeatID)
		}
	}
	_, err := tx.Exec(ctx, `UPDATE orders SET seat_ids = $2 WHERE id = $1`, e.OrderID, seatIDs)
	return err
}

func (r *orderRun) write(ctx context.Context, tx pgx.Tx) error {
	columns := []string{"id", "show_id", "fan_id", "status", "seat_ids", "amount", "currency", "held_at", "held_until"}
	err := copyRows(ctx, tx, "orders", columns, r.created, func(r *orderRow) []any {
		e := r.held
		return []any{r.id, r.showID, e.FanID, string(r.status), e.SeatIDs, e.Amount, e.Currency, r.heldAt, r.heldUntil}
	})
	if err != nil {
		return err
	}
	var batch pgx.Batch
	if len(r.changed) > 0 {
		batch.Queue(`
			UPDATE orders o SET status = coalesce(nullif(c.status, ''), o.status), held_until = coalesce(c.held_until, o.held_until)
			FROM unnest($1::text[], $2::text[], $3::timestamptz[]) AS c (id, status, held_until) WHERE o.id = c.id`,
			column(r.changed, func(r *orderRow) string { return r.id }),
			column(r.changed, func(r *orderRow) string { return string(r.status) }),
			column(r.changed, func(r *orderRow) zeronull.Timestamptz { return zeronull.Timestamptz(r.heldUntil) }))
	}
	if r.extendedBy > 0 {
		batch.Queue(`
			UPDATE orders SET held_until = held_until + $2 * interval '1 second'
			WHERE `+ofShow("$1")+` AND status IN ('held', 'paying')`, r.extendedShow, r.extendedBy)
	}
	return send(ctx, tx, &batch)
}

// ofShow is the condition that an order is a show's, in a form that the primary key
// serves: its id is the show's and a dot, and "/" is the character after the dot.
func ofShow(showID string) string {
	return `orders.id > ` + showID + ` || '.' AND orders.id < ` + showID + ` || '/'`
}
