package projections

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"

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
	price                       int64
	test                        bool
	at                          time.Time
}

func (t *tickets) see(showID string, f domain.Fact) error {
	if voider, ok := f.Event.(show.Voider); ok && len(voider.Voided()) > 0 {
		run := t.run(true)
		for _, id := range voider.Voided() {
			run.voided = append(run.voided, ticketRow{id: id, at: f.At})
		}
	}
	if issuer, ok := f.Event.(show.Issuer); ok {
		e, run := issuer.Issued(), t.run(false)
		if len(e.TicketIDs) != len(e.SeatIDs) || len(e.Prices) != len(e.SeatIDs) {
			return errors.New("each seat needs one ticket and one price")
		}
		for i, id := range e.TicketIDs {
			run.issued = append(run.issued, ticketRow{id, e.OrderID, showID, e.SeatIDs[i], e.Prices[i], e.Test, f.At})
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

// issueTickets marks a ticket that trips the index as a double sale and goes on:
// that is when staff need the views most.
func issueTickets(ctx context.Context, tx pgx.Tx, rows []ticketRow) error {
	insert := func(doubleSale bool) (int64, error) {
		tag, err := tx.Exec(ctx, `
			INSERT INTO tickets (id, order_id, show_id, seat_id, price, test, issued_at, double_sale)
			SELECT *, $8 FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::bigint[], $6::boolean[], $7::timestamptz[])
			ON CONFLICT DO NOTHING`,
			column(rows, func(r ticketRow) string { return r.id }), column(rows, func(r ticketRow) string { return r.orderID }),
			column(rows, func(r ticketRow) string { return r.showID }), column(rows, func(r ticketRow) string { return r.seatID }),
			column(rows, func(r ticketRow) int64 { return r.price }), column(rows, func(r ticketRow) bool { return r.test }),
			column(rows, func(r ticketRow) time.Time { return r.at }), doubleSale)
		return tag.RowsAffected(), err
	}
	if len(rows) == 0 {
		return nil
	}
	stored, err := insert(false)
	if err == nil && stored < int64(len(rows)) {
		slog.ErrorContext(ctx, "a seat was sold twice; run onsale audit", "tickets", int64(len(rows))-stored)
		_, err = insert(true)
	}
	return err
}
