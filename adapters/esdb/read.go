package esdb

import (
	"context"
	"errors"
	"fmt"
	"io"

	client "github.com/EventStore/EventStore-Client-Go/v4/esdb"

	"onsale/domain"
)

// Bounds on what is held in memory at once.
const (
	chunkEvents  = 1000
	maxPageBytes = 8 << 20
)

// Read calls each for the stream's records after a version, in order. It holds no
// connection while each runs.
func (l *Log) Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error {
	next := uint64(max(after, 0)) // a revision is one less than its version
	for {
		events, more, err := l.chunk(ctx, chunkEvents, fromRevision(stream, next))
		if err != nil {
			return fmt.Errorf("read %s: %w", stream, err)
		}
		for _, e := range events {
			if e.EventNumber != next {
				return fmt.Errorf("read %s: events %d to %d have been removed from EventStoreDB", stream, next, e.EventNumber-1)
			}
			r, err := decode(e)
			if err != nil {
				return err
			}
			if err := each(r); err != nil {
				return err
			}
			next++
		}
		if !more {
			return nil
		}
	}
}

// source starts a read of at most count events.
type source func(ctx context.Context, c *client.Client, count uint64) (*client.ReadStream, error)

func fromRevision(stream string, revision uint64) source {
	return func(ctx context.Context, c *client.Client, count uint64) (*client.ReadStream, error) {
		return c.ReadStream(ctx, stream, client.ReadStreamOptions{From: client.Revision(revision)}, count)
	}
}

func fromPosition(from client.AllPosition, direction client.Direction) source {
	return func(ctx context.Context, c *client.Client, count uint64) (*client.ReadStream, error) {
		return c.ReadAll(ctx, client.ReadAllOptions{From: from, Direction: direction}, count)
	}
}

// chunk reads up to count events, and says whether there may be more. A read that
// breaks is made again from its start, asking for no more than got through.
func (l *Log) chunk(ctx context.Context, count int, from source) (events []*client.RecordedEvent, more bool, err error) {
	err = l.pool.do(ctx, func(ctx context.Context, c *client.Client) (err error) {
		if len(events) > 1 { // a read of $all needs two to advance
			count = len(events)
		}
		events, more, err = receive(ctx, c, count, from)
		return err
	})
	return events, more, err
}

// receive stops at the first error, after which Recv would report a clean end.
func receive(ctx context.Context, c *client.Client, count int, from source) (events []*client.RecordedEvent, more bool, err error) {
	read, err := from(ctx, c, uint64(count))
	if err != nil {
		return nil, false, err
	}
	defer read.Close()
	for size := 0; size < maxPageBytes || len(events) < 2; {
		got, err := read.Recv()
		if errors.Is(err, io.EOF) || hasCode(err, client.ErrorCodeResourceNotFound) {
			return events, len(events) == count, nil
		}
		if err != nil {
			return events, false, err
		}
		e := got.OriginalEvent()
		events, size = append(events, e), size+len(e.Data)+len(e.UserMetadata)
	}
	return events, true, nil
}
