package export

import (
	"context"
	"fmt"
	"slices"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

type ticketRow struct {
	show.TicketReport
	Order show.OrderReport

	// These are filled in after the spool.
	seat    *seating.Seat
	address string
}

func (r *ticketRow) currency() string             { return r.Order.Currency }
func (r *ticketRow) sortKey() (time.Time, string) { return r.IssuedAt, r.ID }

var (
	ticketIDColumns = []column[*ticketRow]{
		text("show_id", func(r *ticketRow) string { return show.Of(r.ID) }),
		text("ticket_id", func(r *ticketRow) string { return r.ID }),
		text("order_id", func(r *ticketRow) string { return r.Order.ID }),
	}
	seatColumns = []column[*ticketRow]{
		label("seat_id", func(r *ticketRow) string { return r.SeatID }),
		label("section", func(r *ticketRow) string { return r.seat.Section }),
		label("row", func(r *ticketRow) string { return r.seat.Row }),
		label("number", func(r *ticketRow) string { return r.seat.Number }),
		label("category", func(r *ticketRow) string { return r.seat.Category }),
	}
	typeColumns = []column[*ticketRow]{
		label("ticket_type", func(r *ticketRow) string { return r.TypeID() }),
		label("ticket_type_name", func(r *ticketRow) string { return r.TypeName }),
	}
	priceColumns = append([]column[*ticketRow]{text("currency", (*ticketRow).currency)}, amount("price", func(r *ticketRow) int64 { return r.Total })...)
	partColumns  = partsOf(func(r *ticketRow) *show.Price { return &r.Price })
	testColumn   = boolean("test", func(r *ticketRow) bool { return r.Test })
	holderColumn = text("holder_id", func(r *ticketRow) string { return r.HolderID })
)

// Released columns keep their order and their bytes, so new ones go at the end.
var ticketColumns = slices.Concat(
	ticketIDColumns,
	[]column[*ticketRow]{text("status", func(r *ticketRow) string {
		if r.VoidedAt.IsZero() {
			return "valid"
		}
		return "void"
	})},
	seatColumns, priceColumns,
	[]column[*ticketRow]{
		testColumn,
		instant("issued_at", func(r *ticketRow) time.Time { return r.IssuedAt }),
		instant("voided_at", func(r *ticketRow) time.Time { return r.VoidedAt }),
	},
	saleColumns(func(r *ticketRow) *show.OrderReport { return &r.Order }),
	[]column[*ticketRow]{
		holderColumn,
		label("allocation", func(r *ticketRow) string { return string(r.Allocation) }),
		label("category_paid", func(r *ticketRow) string { return r.Category }),
	},
	typeColumns, partColumns,
)

func changesPlan(storedType string) bool {
	return show.Codec.Name(storedType) == domain.NameOf[*show.PlanChanged]()
}

// tickets gives all of a show's again after a change of its plan, since they have their seats' labels.
func (s Store) tickets(ctx context.Context, sc *scope, put func(*ticketRow) error) error {
	showIDs, err := s.idsIn(ctx, sc, domain.ShowStreams)
	if err != nil {
		return err
	}
	rowsOf := func(o *show.ReportedOrder) (rows []*ticketRow) {
		if !sc.hasChanged(o) && !sc.replanned[domain.ShowStreams.Stream(show.Of(o.ID))] {
			return nil
		}
		o.SeatIDs = nil // each row has its own
		for _, t := range o.Tickets {
			rows = append(rows, &ticketRow{TicketReport: t, Order: o.OrderReport})
		}
		return rows
	}
	return eachSorted(ctx, s.Log, showIDs, rowsOf, func(l *show.Listing, r *ticketRow) error {
		i, ok := l.Plan.Index(r.SeatID)
		if !ok {
			return fmt.Errorf("ticket %s is for %q, which is not in the plan: run onsale audit", r.ID, r.SeatID)
		}
		r.seat = &l.Plan.Seats[i]
		return put(r)
	})
}
