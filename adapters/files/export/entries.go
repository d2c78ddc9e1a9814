package export

import (
	"context"
	"time"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

var entryColumns = []column[readmodels.EntryReport]{
	text("show_id", func(r readmodels.EntryReport) string { return show.Of(r.TicketID) }),
	text("entry_id", func(r readmodels.EntryReport) string { return r.ScanDigest }),
	text("kind", func(r readmodels.EntryReport) string { return string(r.Kind) }),
	text("ticket_id", func(r readmodels.EntryReport) string { return r.TicketID }),
	text("order_id", func(r readmodels.EntryReport) string { return show.OrderOf(r.TicketID) }),
	label("seat_id", func(r readmodels.EntryReport) string { return r.SeatID }),
	label("gate", func(r readmodels.EntryReport) string { return r.Gate }),
	boolean("offline", func(r readmodels.EntryReport) bool { return r.Offline }),
	boolean("void", func(r readmodels.EntryReport) bool { return r.Void }),
	text("first_entry_id", func(r readmodels.EntryReport) string { return r.FirstEntry }),
	instant("entered_at", func(r readmodels.EntryReport) time.Time { return r.At }),
	instant("scanned_at", func(r readmodels.EntryReport) time.Time { return r.ScannedAt }),
	instant("exited_at", func(r readmodels.EntryReport) time.Time { return r.ExitedAt }),
	instant("undone_at", func(r readmodels.EntryReport) time.Time { return r.UndoneAt }),
}

func (s Store) entries(ctx context.Context, sc *scope, put func(readmodels.EntryReport) error) error {
	return s.eachIn(ctx, sc, domain.DoorStreams, func(showID string, after int64) error {
		return readmodels.ReportEntries(ctx, s.Log, showID, after, put)
	})
}
