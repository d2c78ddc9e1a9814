// Package export writes the log, its flat tables, buyers and settlements as CSV, workbooks, Parquet or
// JSON Lines. The command and the API both call it, so they give the same bytes. Each table is defined
// once, as a list of columns, and serves every format.
package export

import (
	"bufio"
	"context"
	"io"
	"time"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels/support"
)

// Kind is what an export holds.
type Kind string

// The kinds of export.
const (
	Events  Kind = "events"
	Orders  Kind = "orders"
	Tickets Kind = "tickets"
	Buyers  Kind = "buyers"
)

// BuyersAction names an export of Buyers in the record of staff's actions. The caller of Export records it.
const BuyersAction = "exportBuyers"

// UsualFormat is the format of an export for which none is named.
func (k Kind) UsualFormat() Format {
	if k == Events {
		return JSONLines
	}
	return CSV
}

// Request says what to export. An empty ShowID stands for every show.
type Request struct {
	Kind   Kind
	ShowID string
	Format Format
	// Since, unless it is empty, leaves out the rows that have not changed since an earlier export.
	Since Cursor
}

// Log is the store to export. Read ends at the end of an append.
type Log interface {
	domain.Reader
	Heads(ctx context.Context, showID string) (map[string]domain.Head, error)
}

// Store is where exports come from.
type Store struct {
	Log Log
	// Feed is needed only for cursors and checkpoints.
	Feed Feed
	// LapsedHolds is needed only for orders since a cursor. It names at least the shows that had, at
	// some point of the feed, a hold whose deadline is not after t.
	LapsedHolds func(ctx context.Context, t time.Time) (showIDs []string, at domain.Cursor, err error)
	// Addresses leaves out the fans who have none.
	Addresses func(ctx context.Context, fanIDs []string) (map[string]string, error)
	Now       func() time.Time

	Actions          func(context.Context, support.ActionQuery) ([]support.Action, error)
	SandboxMovements func(context.Context, func(*domain.Movement) error) error
}

// timeLayout is RFC 3339 with all six decimals, so that times sort as text.
const timeLayout = "2006-01-02T15:04:05.000000Z07:00"

// Export writes all that was committed before the call. It does Check before it writes anything.
func (s Store) Export(ctx context.Context, w io.Writer, r Request) error {
	if err := s.Check(ctx, r); err != nil {
		return err
	}
	sc, err := s.scopeOf(ctx, r)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(w, 64<<10)
	switch {
	case r.Kind == Events && r.Format == JSONLines:
		err = s.events(ctx, r.ShowID, func(r *domain.Record) error { return writeLine(out, r) })
	case r.Kind == Events:
		err = exportTable(ctx, out, r, eventColumns, s.events)
	case r.Kind.isFlat():
		err = tables[r.Kind].write(ctx, s, out, r, sc)
	case r.Kind == Actions:
		err = exportTable(ctx, out, r, actionColumns, s.actions)
	case r.Kind == SandboxLedger:
		err = exportTable(ctx, out, r, movementColumns, s.sandboxLedger)
	case r.Kind == Buyers:
		err = exportTable(ctx, out, r, buyerColumns, s.buyers)
	default:
		err = domain.Refuse(domain.Invalid, "%.40q is not events, buyers or the name of a table", r.Kind)
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

func exportTable[R any](ctx context.Context, w io.Writer, r Request, columns []column[R], rows func(context.Context, string, func(R) error) error) error {
	return writeTable(w, r.Format, string(r.Kind), columns, func(put func(R) error) error { return rows(ctx, r.ShowID, put) })
}

// Check refuses an unknown show.
func (s Store) Check(ctx context.Context, r Request) error {
	showID := r.ShowID
	if showID == "" && r.Kind != Buyers {
		return nil
	}
	if err := show.CheckID(showID); err != nil {
		return err
	}
	first, err := domain.RecordAfter(ctx, s.Log, domain.ShowStreams.Stream(showID), 0)
	if err == nil && first.Version == 0 {
		return domain.Refuse(domain.NotFound, "there is no show %q", showID)
	}
	return err
}
