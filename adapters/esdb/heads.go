package esdb

import (
	"context"
	"fmt"
	"math"

	client "github.com/EventStore/EventStore-Client-Go/v4/esdb"

	"onsale/domain"
	"onsale/domain/show"
)

// Heads returns where each stream of a show ends, or with an empty showID every stream. It asks each
// stream itself, since $all keeps the events of a deleted stream until a scavenge.
func (l *Log) Heads(ctx context.Context, showID string) (map[string]domain.Head, error) {
	streams, err := l.streamsOf(ctx, showID)
	if err != nil {
		return nil, err
	}
	heads := map[string]domain.Head{}
	for _, stream := range streams {
		last, _, err := l.chunk(ctx, 1, backFrom(stream, client.End{}))
		if err != nil {
			return nil, fmt.Errorf("read the head of %s: %w", stream, err)
		}
		if len(last) > 0 {
			entry := entryOf(last[0])
			heads[stream] = entry.Head()
		}
	}
	return heads, nil
}

// streamsOf names the streams that a show may have. The server cannot list streams by their names, so it
// looks for presales in the show's stream, which also has those that were removed.
func (l *Log) streamsOf(ctx context.Context, showID string) (streams []string, err error) {
	if showID == "" {
		return l.Streams(ctx)
	}
	for _, kind := range domain.Kinds {
		streams = append(streams, kind.Stream(showID))
	}
	err = l.Read(ctx, domain.ShowStreams.Stream(showID), 0, func(r domain.Record) error {
		streams = append(streams, show.PresaleLines(&r)...)
		return nil
	})
	return streams, err
}

// VersionAt returns a stream's last version before a cursor. It reads the stream back from its end.
func (l *Log) VersionAt(ctx context.Context, stream string, cursor domain.Cursor) (int64, error) {
	at, err := parseCursor(cursor)
	if err != nil || !at.isEvent {
		return 0, err
	}
	var from client.StreamPosition = client.End{}
	for count := 1; ; count = min(8*count, chunkEvents) {
		events, more, err := l.chunk(ctx, count, backFrom(stream, from))
		if err != nil {
			return 0, fmt.Errorf("read %s: %w", stream, err)
		}
		for _, e := range events {
			switch {
			case e.Position.Commit == math.MaxUint64:
				return 0, fmt.Errorf("EventStoreDB gives no position for event %d@%s; it must be version 23.10 or later", e.EventNumber, stream)
			case !at.precedes(e):
				return int64(e.EventNumber) + 1, nil
			case e.EventNumber == 0:
				return 0, nil
			}
			from = client.Revision(e.EventNumber - 1)
		}
		if !more {
			return 0, nil
		}
	}
}

func backFrom(stream string, from client.StreamPosition) source {
	return func(ctx context.Context, c *client.Client, count uint64) (*client.ReadStream, error) {
		return c.ReadStream(ctx, stream, client.ReadStreamOptions{From: from, Direction: client.Backwards}, count)
	}
}
