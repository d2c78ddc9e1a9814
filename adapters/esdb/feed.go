package esdb

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	client "github.com/EventStore/EventStore-Client-Go/v4/esdb"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"onsale/domain"
)

// End returns a cursor after everything committed so far.
func (l *Log) End(ctx context.Context) (domain.Cursor, error) {
	events, _, err := l.chunk(ctx, 1, fromPosition(client.End{}, client.Backwards))
	if err != nil {
		return "", fmt.Errorf("find the end of the feed: %w", err)
	}
	if len(events) == 0 {
		return "", nil
	}
	return locationOf(events[0]).cursor(), nil
}

// Streams names every stream that has a record, in order. It reads all of $all,
// since the server lists streams only when it runs projections.
func (l *Log) Streams(ctx context.Context) ([]string, error) {
	names := map[string]bool{}
	err := l.scan(ctx, location{}, chunkEvents, func(e *client.RecordedEvent) bool {
		if isOurs(e.StreamID) {
			names[e.StreamID] = true
		}
		return true
	})
	if err != nil {
		return nil, fmt.Errorf("list the streams: %w", err)
	}
	return slices.Sorted(maps.Keys(names)), nil
}

// Feed returns the next page of the feed over all streams, without waiting.
func (l *Log) Feed(ctx context.Context, q domain.FeedQuery) (domain.Page, error) {
	next, err := startOf(q)
	if err != nil {
		return domain.Page{}, err
	}
	var entries []domain.Entry
	size := 0
	err = l.scan(ctx, next, q.Limit, func(e *client.RecordedEvent) bool {
		if wanted(q, e) {
			entry := entryOf(e)
			entries, size = append(entries, entry), size+entry.Size()
		}
		next = locationOf(e)
		return len(entries) < q.Limit && size < maxPageBytes
	})
	if err != nil {
		return domain.Page{}, fmt.Errorf("read the feed: %w", err)
	}
	return domain.Page{Entries: entries, Next: next.cursor()}, nil
}

func startOf(q domain.FeedQuery) (location, error) {
	if q.Limit < 1 {
		return location{}, fmt.Errorf("a page's limit must be at least 1, not %d", q.Limit)
	}
	return parseCursor(q.After)
}

func wanted(q domain.FeedQuery, e *client.RecordedEvent) bool {
	return isOurs(e.StreamID) && strings.HasPrefix(e.StreamID, string(q.Kind))
}

// entryOf returns a placeholder for an event that another program wrote into one of our streams,
// so the feed goes on for all other streams.
func entryOf(e *client.RecordedEvent) domain.Entry {
	r, err := decode(e)
	if err != nil {
		r = domain.Record{
			Stream: r.Stream, Version: r.Version, ID: r.ID, At: e.CreatedDate.UTC().Truncate(time.Microsecond),
			Type: unreadableType, Data: []byte(`{}`), Meta: []byte(`{}`),
		}
	}
	return domain.Entry{Record: r, Cursor: locationOf(e).cursor()}
}

const unreadableType = "Unreadable"

// scan visits the events of $all after a location, until visit returns false. Its first read is of
// the expected number of events, and later reads are larger.
func (l *Log) scan(ctx context.Context, after location, expected int, visit func(*client.RecordedEvent) bool) error {
	for count := min(expected, chunkEvents); ; count = min(4*count, chunkEvents) {
		events, more, err := l.chunk(ctx, count+1, fromPosition(after.from(), client.Forwards))
		if err := after.check(events, err); err != nil {
			return err
		}
		for _, e := range events {
			if !after.precedes(e) {
				continue
			}
			if after = locationOf(e); !visit(e) {
				return nil
			}
		}
		if !more {
			return nil
		}
	}
}

// check returns ErrBadCursor if a read from p shows that p is not from this store. The read may start with a
// later event, because p's event may have belonged to another application and been scavenged.
func (p location) check(events []*client.RecordedEvent, err error) error {
	switch {
	case p.isEvent && (status.Code(err) == codes.InvalidArgument || isInvalidPosition(err)):
		return domain.ErrBadCursor
	case err != nil || !p.isEvent:
		return err
	case len(events) == 0 || locationOf(events[0]) != p && !p.precedes(events[0]):
		return domain.ErrBadCursor
	}
	return nil
}
