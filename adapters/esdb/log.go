// Package esdb keeps the log in EventStoreDB. domain/testkit/logtest states its
// contract, and docs/eventstoredb.md how it behaves under faults.
package esdb

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	client "github.com/EventStore/EventStore-Client-Go/v4/esdb"

	"onsale/domain"
)

// Locker lets nodes take turns, and tells them one time.
type Locker interface {
	Hold(ctx context.Context, name string, work func(now time.Time) error) error
}

// Log keeps the events in EventStoreDB. It is safe for concurrent use.
type Log struct {
	pool   *pool
	locker Locker
	// NoTurns leaves writers to race. Tests set it, to show that the version check
	// alone keeps a stream safe.
	NoTurns bool
}

// Open connects to the leader, and fails if that takes over 5 s. ctx bounds only
// the opening.
func Open(ctx context.Context, url string, locker Locker) (*Log, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, fmt.Errorf("the EventStoreDB URL is not valid: %w", err)
	}
	l := &Log{pool: newPool(*config), locker: locker}
	ctx, cancel := context.WithTimeout(ctx, max(defaultTimeout, l.pool.timeout))
	defer cancel()
	if err := l.pool.do(ctx, func(context.Context, *client.Client) error { return nil }); err != nil {
		l.Close()
		return nil, fmt.Errorf("connect to EventStoreDB: %w", err)
	}
	return l, nil
}

// Close ends the calls in flight with ErrClosed, and closes every connection.
func (l *Log) Close() { l.pool.close() }

// Write takes the stream's turn, tells decide what came after head, and stores
// what it returns. It returns nil only once that is durable, domain.ErrConflict
// if it is certainly not stored, and any other error if it may be.
func (l *Log) Write(ctx context.Context, stream string, head domain.Head, decide domain.Decide) error {
	if !isOurs(stream) {
		return fmt.Errorf("write %s: the feed would miss a stream whose name starts with none of %q", stream, prefixes)
	}
	lock := stream
	if l.NoTurns {
		lock = rand.Text()
	}
	err := l.locker.Hold(ctx, lock, func(now time.Time) error { return l.turn(ctx, stream, head, now, decide) })
	if err != nil {
		return fmt.Errorf("write %s: %w", stream, err)
	}
	return nil
}

// turn costs two round trips: one to read and one to append. Append.Confirm costs
// none, since the server shows an event only once it is replicated.
func (l *Log) turn(ctx context.Context, stream string, head domain.Head, now time.Time, decide domain.Decide) error {
	var missed []domain.Record
	err := l.Read(ctx, stream, head.Version-1, func(r domain.Record) error {
		missed = append(missed, r)
		return nil
	})
	if err != nil {
		return err
	}
	if head.Version > 0 {
		// The head itself was read too: after a restore, a writer may be ahead of the log.
		if len(missed) == 0 || missed[0].Head() != head {
			return domain.ErrConflict
		}
		missed = missed[1:]
	}
	a, err := decide(domain.Turn{Now: now, Missed: missed})
	if err != nil || len(a.Records) == 0 {
		return err
	}
	end := head.Version + int64(len(missed))
	if a.Records[0].Version != end+1 {
		return domain.ErrConflict
	}
	events, err := encode(a.Records)
	if err != nil {
		return err
	}
	return l.append(ctx, stream, uint64(end), events)
}

// append stores events if the stream holds exactly length before them. It resends
// them until the answer is definite: the server knows a repeat by its ids.
func (l *Log) append(ctx context.Context, stream string, length uint64, events []client.EventData) error {
	options := client.AppendToStreamOptions{ExpectedRevision: client.NoStream{}}
	if length > 0 {
		options.ExpectedRevision = client.Revision(length - 1)
	}
	sent, conflict := 0, false
	err := l.pool.do(ctx, func(ctx context.Context, c *client.Client) error {
		sent++
		_, err := c.AppendToStream(ctx, stream, options, events...)
		if conflict = hasCode(err, client.ErrorCodeWrongExpectedVersion); conflict {
			return nil
		}
		return err
	})
	switch {
	case err != nil || !conflict:
		return err
	case sent == 1:
		return domain.ErrConflict
	}
	// A resend also conflicts when an earlier attempt stored a part of the batch.
	stored, _, err := l.chunk(ctx, 1, fromRevision(stream, length))
	switch {
	case err != nil:
		return err
	case len(stored) > 0 && stored[0].EventID == events[0].EventID:
		return errors.New("a part of the append was stored, as can happen before EventStoreDB 23.10: run onsale audit")
	}
	return domain.ErrConflict
}
