package esdb

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	client "github.com/EventStore/EventStore-Client-Go/v4/esdb"
	"golang.org/x/sync/semaphore"

	"onsale/domain"
)

const maxWaiting = 4096 // entries, whatever a page's limit

// follower is a subscription that outlives its connections. It stays at most a
// page ahead of its consumer; past that, flow control holds the server back.
type follower struct {
	pool    *pool
	query   domain.FeedQuery
	after   location // the last entry put in waiting
	waiting chan domain.Entry
	buffer  *semaphore.Weighted // in bytes
}

// Follow calls each with every page that has entries, as it is committed, until
// ctx ends or something fails for good. It outlasts an outage of any length.
func (l *Log) Follow(ctx context.Context, q domain.FeedQuery, each func(domain.Page) error) error {
	after, err := startOf(q)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	f := &follower{
		pool: l.pool, query: q, after: after,
		waiting: make(chan domain.Entry, min(q.Limit, maxWaiting)), buffer: semaphore.NewWeighted(maxPageBytes),
	}
	var failure error
	go func() {
		failure = f.run(ctx)
		close(f.waiting)
	}()
	defer func() {
		cancel()
		for range f.waiting { // until run has returned
		}
	}()
	for first := range f.waiting {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := each(f.gather(first)); err != nil {
			return err
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return fmt.Errorf("follow the feed: %w", failure)
}

// gather makes a page of first and what is waiting behind it.
func (f *follower) gather(first domain.Entry) domain.Page {
	entries := make([]domain.Entry, min(1+len(f.waiting), f.query.Limit))
	entries[0] = first
	size := weight(&first)
	for i := 1; i < len(entries); i++ {
		entries[i] = <-f.waiting
		size += weight(&entries[i])
	}
	f.buffer.Release(size)
	return domain.Page{Entries: entries, Next: entries[len(entries)-1].Cursor}
}

func weight(e *domain.Entry) int64 { return int64(min(e.Size(), maxPageBytes)) }

var errSilent = errors.New("the subscription is silent")

func (f *follower) run(ctx context.Context) error {
	ctx, leave, err := f.pool.enter(ctx)
	if err != nil {
		return err
	}
	defer leave()
	var pause backoff
	for {
		began := time.Now()
		err := f.subscribe(ctx)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if isFinal(err) || errors.Is(err, domain.ErrBadCursor) {
			return err
		}
		if time.Since(began) > f.pool.timeout+maxPause { // longer than a failed dial, so it had worked
			pause = 0
		}
		if pause == 0 && !errors.Is(err, errSilent) {
			slog.WarnContext(ctx, "the subscription to EventStoreDB broke, and will resume", "error", err)
		}
		if err := pause.wait(ctx); err != nil {
			return err
		}
	}
}

// subscribe fills waiting until something fails. Silence counts as a failure: a
// node cut off from its cluster keeps a subscription open and sends nothing.
func (f *follower) subscribe(ctx context.Context) error {
	c, err := f.pool.dial(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = c.Close() }()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(f.pool.timeout, func() { cancel(errSilent) })
	defer silence.Stop()

	// Check the cursor first. A subscription from beyond the end would wait there, and miss all
	// events before that position.
	events, _, err := receive(ctx, c, 1, fromPosition(f.after.from(), client.Forwards))
	if err := f.after.check(events, err); err != nil {
		return err
	}
	filter := &client.SubscriptionFilter{Type: client.StreamFilterType, Prefixes: prefixes}
	if f.query.Kind != domain.AllStreams {
		filter.Prefixes = []string{string(f.query.Kind)}
	}
	sub, err := c.SubscribeToAll(ctx, client.SubscribeToAllOptions{From: f.after.from(), Filter: filter, MaxSearchWindow: chunkEvents})
	if err != nil {
		return err
	}
	defer func() { _ = sub.Close() }()
	for {
		silence.Reset(f.pool.patience)
		got := sub.Recv() // a checkpoint serves only as a sign of life
		silence.Stop()
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case got.SubscriptionDropped != nil:
			return got.SubscriptionDropped.Error
		case got.EventAppeared != nil:
			if err := f.put(ctx, got.EventAppeared.OriginalEvent()); err != nil {
				return err
			}
		}
	}
}

func (f *follower) put(ctx context.Context, e *client.RecordedEvent) error {
	if !wanted(f.query, e) || !f.after.precedes(e) {
		return nil
	}
	entry := entryOf(e)
	if err := f.buffer.Acquire(ctx, weight(&entry)); err != nil {
		return err
	}
	select {
	case f.waiting <- entry:
		f.after = locationOf(e)
		return nil
	case <-ctx.Done():
		f.buffer.Release(weight(&entry))
		return ctx.Err()
	}
}
