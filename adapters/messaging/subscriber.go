package messaging

import (
	"context"
	"sync"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"onsale/commands/wait"
	"onsale/domain"
)

const (
	pageSize = 1000
	// gatherPause follows a short page, so that a busy log is not read once for each append.
	gatherPause = 20 * time.Millisecond
)

// job is an event for a reaction to handle.
type job struct {
	domain.Record
	stored   bool // it is parked or queued, and does not come from the feed
	failures int
}

type jobKey struct{}

func jobOf(ctx context.Context) job {
	j, _ := ctx.Value(jobKey{}).(job)
	return j
}

// subscriber is a message.Subscriber over the log and the parked jobs, for one
// reaction during one lease. It takes one subscription.
type subscriber struct {
	log      Log
	reaction Reaction
	lease    *lease
	window   *window
	due      chan struct{}       // says that parked jobs are due
	slots    *semaphore.Weighted // one for each job in flight
	work     context.Context     // the messages' context, which outlasts the subscription's at a stop
	stop     func(error)         // ends the subscription

	messages chan *message.Message
	inFlight sync.WaitGroup
	closed   chan struct{}
}

// Subscribe sends messages until ctx ends, and closes the channel once each of
// them has been acked or nacked.
func (s *subscriber) Subscribe(ctx context.Context, _ string) (<-chan *message.Message, error) {
	s.messages, s.closed = make(chan *message.Message), make(chan struct{})
	go func() {
		sources, ctx := errgroup.WithContext(ctx)
		if !s.reaction.Queued {
			sources.Go(func() error { return s.followLog(ctx) })
		}
		sources.Go(func() error { return s.followParked(ctx) })
		s.stop(sources.Wait())
		s.inFlight.Wait()
		close(s.messages)
		close(s.closed)
	}()
	return s.messages, nil
}

// Close ends the subscription and waits for it.
func (s *subscriber) Close() error {
	s.stop(nil)
	<-s.closed
	return nil
}

func (s *subscriber) followLog(ctx context.Context) error {
	q := domain.FeedQuery{After: s.lease.start, Kind: s.reaction.Kind, Limit: pageSize}
	latest := map[string]chan struct{}{} // by stream, closed when its latest job is acked
	return s.log.Follow(ctx, q, func(page domain.Page) error {
		for i := range page.Entries {
			e := &page.Entries[i]
			if !s.reaction.wants(e.Type) {
				s.window.skip(e.Cursor)
				continue
			}
			ack, acked := s.window.open(e), make(chan struct{})
			if err := s.send(ctx, job{Record: e.Record}, latest[e.Stream], func() { ack(); close(acked) }); err != nil {
				return err
			}
			if s.reaction.InOrder {
				latest[e.Stream] = acked
			}
		}
		s.window.skip(page.Next)
		if !q.FilledBy(page) {
			_ = wait.For(ctx, gatherPause)
		}
		return nil
	})
}

func (s *subscriber) followParked(ctx context.Context) error {
	for {
		if err := await(ctx, s.due); err != nil {
			return err
		}
		if err := s.sendDueJobs(ctx); err != nil {
			return err
		}
	}
}

// sendDueJobs finishes each batch before it reads the next, so no job is in flight twice.
func (s *subscriber) sendDueJobs(ctx context.Context) error {
	for {
		jobs, err := s.lease.dueJobs(ctx, s.reaction.Behind)
		if err != nil || len(jobs) == 0 {
			return err
		}
		acked := make(chan struct{}, len(jobs))
		for _, j := range jobs {
			if err := s.send(ctx, j, nil, func() { acked <- struct{}{} }); err != nil {
				return err
			}
		}
		for range jobs {
			if err := await(ctx, acked); err != nil {
				return err
			}
		}
	}
}

// send waits for a free slot. If after is not nil, the job starts only once after is closed. Only
// a cancelled job is nacked, so a nack just leaves the job for the next lease.
func (s *subscriber) send(ctx context.Context, j job, after <-chan struct{}, acked func()) error {
	if err := s.slots.Acquire(ctx, 1); err != nil {
		return err
	}
	s.inFlight.Go(func() {
		defer s.slots.Release(1)
		if after != nil && await(ctx, after) != nil {
			return
		}
		msg := message.NewMessage(j.ID.String(), j.Data)
		msg.SetContext(context.WithValue(s.work, jobKey{}, j))
		s.messages <- msg
		select {
		case <-msg.Acked():
			acked()
		case <-msg.Nacked():
		}
	})
	return nil
}

func await(ctx context.Context, signal <-chan struct{}) error {
	select {
	case <-signal:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
