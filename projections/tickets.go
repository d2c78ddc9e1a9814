package projections

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"onsale/domain"
	"onsale/domain/show"
)

// tickets applies issues and voids in the log's order, a run of each at a time,
// so that the unique index on live tickets sees every moment of a seat's past.
type tickets struct {
	runs []*ticketRun
}

// ticketRun is some voids, and the issues that come after them.
type ticketRun struct {
	voided, issued []ticketRow
}

type ticketRow struct {
	id, orderID, showID, seatID string
	givenTo                     zeronull.Text // empty while the buyer holds it
	price                       int64
	test                        bool
	at                          time.Time
}

func (t *tickets) see(showID string, f domain.Fact) error {
	voider, voids := f.Event.(show.Voider)
	issuer, issues := f.Event.(show.Issuer)
	if !voids && !issues {
		return errNotMine
	}
	if voids && len(voider.Voided()) > 0 {
		run := t.run(true)
		for _, id := range voider.Voided() {
			run.voided = append(run.voided, ticketRow{id: id, at: f.At})
		}
	}
	if issues {
		e, run := issuer.Issued(), t.run(false)
		if len(e.Tickets) != len(e.SeatIDs) {
			return errors.New("each seat needs one ticket")
		}
		for _, t := range e.Tickets {
			row := ticketRow{id: t.ID, orderID: e.OrderID, showID: showID, seatID: t.SeatID, price: t.Total, test: e.Test, at: f.At}
			if t.HolderID != e.FanID {
				row.givenTo = zeronull.Text(t.HolderID)
			}
			run.issued = append(run.issued, row)
		}
	}
	return nil
}

func (t *tickets) run(voiding bool) *ticketRun {
	if n := len(t.runs); n == 0 || (voiding && len(t.runs[n-1].issued) > 0) {
		t.runs = append(t.runs, &ticketRun{})
	}
	return t.runs[len(t.runs)-1]
}

func (t *tickets) write(ctx context.Context, tx pgx.Tx) error {
	for _, run := range t.runs {
		if err := voidTickets(ctx, tx, run.voided); err != nil {
			return err
		}
		if err := issueTickets(ctx, tx, run.issued); err != nil {
			return err
		}
	}
	return nil
}

func voidTickets(ctx context.Context, tx pgx.Tx, rows []ticketRow) error {
	if len(rows) == 0 {
		return nil
	}
	_, err := tx.Exec(ctx, `
		UPDATE tickets SET voided_at = v.at FROM unnest($1::text[], $2::timestamptz[]) AS v (id, at) WHERE tickets.id = v.id`,
		column(rows, func(r ticketRow) string { return r.id }), column(rows, func(r ticketRow) time.Time { return r.at }))
	return err
}

func issueTickets(ctx context.Context, tx pgx.Tx, rows []ticketRow) error {
	if len(rows) == 0 {
		return nil
	}
	err := pgx.BeginFunc(ctx, tx, func(tx pgx.Tx) error {
		columns := []string{"id", "order_id", "show_id", "seat_id", "price", "test", "issued_at", "given_to"}
		return copyRows(ctx, tx, "tickets", columns, rows, func(r ticketRow) []any {
			return []any{r.id, r.orderID, r.showID, r.seatID, r.price, r.test, r.at, r.givenTo}
		})
	})
	const uniqueViolation = "23505"
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.Code == uniqueViolation {
		return markDoubleSales(ctx, tx, rows)
	}
	return err
}

// markDoubleSales stores tickets of which some violate the unique index, and marks those. The
// views must not stop at a double sale, since staff need them most then.
func markDoubleSales(ctx context.Context, tx pgx.Tx, rows []ticketRow) error {
	slog.ErrorContext(ctx, "a seat was sold twice; run onsale audit")
	var batch pgx.Batch
	for _, r := range rows {
		for _, doubleSale := range []bool{false, true} { // the second is stored only if the first was not
			batch.Queue(`
				INSERT INTO tickets (id, order_id, show_id, seat_id, price, test, issued_at, given_to, double_sale)
				VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`,
				r.id, r.orderID, r.showID, r.seatID, r.price, r.test, r.at, r.givenTo, doubleSale)
		}
	}
	return send(ctx, tx, &batch)
}
