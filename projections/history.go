package projections

import (
	"context"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// seatHistory has a row for each seat that an event moves.
type seatHistory struct {
	rows []historyRow
}

type historyRow struct {
	showID, seatID string
	*readmodels.HistoryEntry
	details readmodels.SeatDetails
}

func (h *seatHistory) see(showID string, f domain.Fact) error {
	mover, ok := f.Event.(show.Mover)
	if !ok {
		return errNotMine
	}
	move := mover.Move()
	entry, err := readmodels.NewHistoryEntry(f.Record, move)
	for _, seatID := range move.SeatIDs {
		h.rows = append(h.rows, historyRow{showID, seatID, &entry, readmodels.DetailsOf(f.Event, seatID)})
	}
	return err
}

func (h *seatHistory) write(ctx context.Context, tx pgx.Tx) error {
	columns := []string{"show_id", "seat_id", "version", "at", "type", "status", "order_id", "allocation", "actor", "request_id", "ticket_type_name", "document", "fee_kept"}
	return copyRows(ctx, tx, "seat_history", columns, h.rows, func(r historyRow) []any {
		return []any{
			r.showID, r.seatID, r.Version, r.At, r.Type, r.Status, r.OrderID, string(r.Allocation), string(r.Actor), r.RequestID,
			r.details.TypeName, r.details.Document, r.details.FeeKept,
		}
	})
}
