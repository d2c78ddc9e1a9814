package projections

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"onsale/domain"
)

const (
	catchUpTimeout = 10 * time.Second
	// catchUpGap is the least time between the starts of two reads of one stream, so that a crowd shares few.
	catchUpGap = 2 * time.Millisecond
)

var (
	errDiverged     = errors.New("the store has lost events that the view had folded")
	errCannotFollow = domain.Refuse(domain.Unavailable, "the store did not answer; try again in a moment")
)

// sharedReads lets many callers wait for one read that starts after they all arrived.
type sharedReads struct {
	mu      sync.Mutex
	next    *sharedRead // nil if nobody waits for one
	running bool
	started time.Time // of the last read; only run uses it
}

type sharedRead struct {
	done chan struct{}
	err  error
}

func (s *sharedReads) await(ctx context.Context, read func() error) error {
	s.mu.Lock()
	if s.next == nil {
		s.next = &sharedRead{done: make(chan struct{})}
	}
	mine := s.next
	if !s.running {
		s.running = true
		go s.run(read)
	}
	s.mu.Unlock()
	select {
	case <-mine.done:
		return mine.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *sharedReads) run(read func() error) {
	for more := true; more; {
		time.Sleep(catchUpGap - time.Since(s.started))
		s.mu.Lock()
		current := s.next
		s.next, s.started = nil, time.Now()
		s.mu.Unlock()

		current.err = read()
		close(current.done)

		s.mu.Lock()
		more = s.next != nil
		s.running = more
		s.mu.Unlock()
	}
}

// fresh is get, but the view has every event that was stored before the call.
func (m *Memory[V]) fresh(ctx context.Context, showID string) (none V, err error) {
	for range 2 { // the second time loads a view anew that has diverged
		h := m.peek(showID)
		if h == nil {
			h = m.start(ctx, showID, m.loading, time.Now())
		}
		if err := h.await(ctx); err != nil {
			return none, err
		}
		h.asked.set(time.Now())
		if err = h.reads.await(ctx, func() error { return m.catchUp(showID, h) }); !errors.Is(err, errDiverged) {
			return h.view, err
		}
	}
	return none, errCannotFollow
}

// catchUp reads the view's last event again with those after it, since a failover may have lost it.
func (m *Memory[V]) catchUp(showID string, h *cached[V]) error {
	ctx, cancel := context.WithTimeout(context.Background(), catchUpTimeout)
	defer cancel()
	h.mu.Lock()
	head := h.head
	h.mu.Unlock()
	stream, intact := m.kind.Stream(showID), head.Version == 0
	var unreadable error
	err := m.log.Read(ctx, stream, max(head.Version-1, 0), func(r domain.Record) error {
		if intact = intact || r.Head() == head; !intact {
			return errDiverged
		}
		unreadable = m.applyRecord(h, r)
		return unreadable
	})
	switch {
	case unreadable != nil, errors.Is(err, errDiverged), err == nil && !intact:
		m.drop(showID, h) // the next load reports an event that cannot be read
		return errDiverged
	case err != nil:
		slog.Warn("a view cannot catch up with its stream", "stream", stream, "error", err)
		return errCannotFollow
	}
	return nil
}
