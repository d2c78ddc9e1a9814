// Package export writes the log as JSON Lines, and orders and tickets as CSV. The
// command and the API both call it, so they give the same bytes. It holds one page
// of events, or one row and one show's plan, however much it writes.
package export

import (
	"bufio"
	"context"
	"errors"
	"io"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// Kind is what an export holds.
type Kind string

// The kinds of export.
const (
	Events  Kind = "events"
	Orders  Kind = "orders"
	Tickets Kind = "tickets"
)

// Format returns the media type of an export, and the usual name for its file.
func (k Kind) Format() (mediaType, fileName string) {
	if k == Events {
		return "application/jsonl", "events.jsonl"
	}
	return "text/csv; charset=utf-8", string(k) + ".csv"
}

// Log is the store to export. Read ends at the end of an append.
type Log interface {
	readmodels.Log
	Streams(ctx context.Context) ([]string, error)
}

// Store is where exports come from.
type Store struct {
	Log   Log
	Views readmodels.Views
	// CatchUp returns once the views hold everything committed before the call.
	CatchUp func(context.Context) error
}

// timeLayout is RFC 3339 with all six decimals, so that times sort as text.
const timeLayout = "2006-01-02T15:04:05.000000Z07:00"

// Export writes all that was committed before the call, of one show or, with an
// empty showID, of all. It refuses an unknown show before it writes anything.
func (s Store) Export(ctx context.Context, w io.Writer, kind Kind, showID string) error {
	if err := s.checkShow(ctx, showID); err != nil {
		return err
	}
	out := bufio.NewWriterSize(w, 64<<10)
	var err error
	switch kind {
	case Events:
		err = s.events(ctx, out, showID)
	case Orders:
		err = s.table(ctx, out, orderColumns, s.orders, showID)
	case Tickets:
		err = s.table(ctx, out, ticketColumns, s.tickets, showID)
	default:
		err = domain.Refuse(domain.Invalid, "%.40q is not events, orders or tickets", kind)
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

func (s Store) checkShow(ctx context.Context, showID string) error {
	if showID == "" {
		return nil
	}
	if err := show.CheckID(showID); err != nil {
		return err
	}
	found := errors.New("found")
	err := s.Log.Read(ctx, domain.ShowStreams.Stream(showID), 0, func(domain.Record) error { return found })
	switch {
	case errors.Is(err, found):
		return nil
	case err == nil:
		return domain.Refuse(domain.NotFound, "there is no show %q", showID)
	}
	return err
}
