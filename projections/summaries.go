package projections

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"maps"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/singleflight"

	"onsale/domain"
)

const (
	// staleGrace gives a node that has the view loaded the time to store its summary.
	staleGrace = time.Second
	// failurePause is how long a stream that could not be folded is left alone.
	failurePause = 15 * time.Second
)

// summaries keeps a small public summary of each stream of a kind whose show is in the directory, so that
// serving it needs no fold. A summary is made from the view if that is loaded. Otherwise the stored summary is used
// if it matches the log, or else the stream is folded.
type summaries[V View, S any] struct {
	memory    *Memory[V]
	store     summaryStore[S]
	summarise func(V) S
	onSummary func(showID string, s *summary[S]) // called with each summary that is known to match the log

	refreshing singleflight.Group
	mu         sync.Mutex
	byShow     map[string]*tracked[S]
	busy       map[string]int // pins
}

// summary is what a stream said at its head.
type summary[S any] struct {
	domain.Head
	value S
}

// tracked is what a node knows of one stream.
type tracked[S any] struct {
	latest      *summary[S] // nil until there is one
	checked     bool        // latest has been found to match the log
	highestSeen int64
	staleSince  time.Time
	adoptedAt   time.Time // when latest came from another node, a little behind
	broken      error     // why the stream cannot be read, if it could not at the last try
	failedAt    time.Time
}

func (t *tracked[S]) current() bool { return t.checked && t.latest.Version >= t.highestSeen }

// recent is like current, but also accepts a summary that another node has just stored.
func (t *tracked[S]) recent() bool { return t.current() || time.Since(t.adoptedAt) < staleGrace }

func newSummaries[V View, S any](memory *Memory[V], pool *pgxpool.Pool, summarise func(V) S) *summaries[V, S] {
	return &summaries[V, S]{
		memory: memory, store: newSummaryStore[S](pool, memory.log, memory.kind), summarise: summarise,
		onSummary: func(string, *summary[S]) {}, byShow: map[string]*tracked[S]{}, busy: map[string]int{},
	}
}

// readStored takes the stored summaries of those streams that have none here. They are served until they are checked.
func (s *summaries[V, S]) readStored(ctx context.Context, showIDs []string) error {
	if len(showIDs) == 0 {
		return nil
	}
	return s.store.each(ctx, showIDs, func(showID string, stored *summary[S]) {
		s.update(showID, func(t *tracked[S]) { t.latest = cmp.Or(t.latest, stored) })
	})
}

// forget drops what is known of some streams, unless they are being refreshed.
func (s *summaries[V, S]) forget(gone func(showID string) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.byShow, func(showID string, _ *tracked[S]) bool { return s.busy[showID] == 0 && gone(showID) })
}

// pin keeps forget from dropping a stream until unpin is called. A refresh must not lose a version that was
// noted meanwhile, nor its caller the result.
func (s *summaries[V, S]) pin(showID string) (unpin func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.busy[showID]++
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.busy[showID]--; s.busy[showID] == 0 {
			delete(s.busy, showID)
		}
	}
}

// update changes what is known of a stream.
func (s *summaries[V, S]) update(showID string, change func(*tracked[S])) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := s.byShow[showID]
	if t == nil {
		t = &tracked[S]{}
		s.byShow[showID] = t
	}
	change(t)
}

func (s *summaries[V, S]) known(showID string) tracked[S] {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t := s.byShow[showID]; t != nil {
		return *t
	}
	return tracked[S]{}
}

// noteVersion records that a stream has reached this record's version.
func (s *summaries[V, S]) noteVersion(r *domain.Record) {
	if showID, ok := s.memory.kind.ShowID(r.Stream); ok {
		s.update(showID, func(t *tracked[S]) {
			if t.current() {
				t.staleSince = time.Now()
			}
			t.highestSeen = max(t.highestSeen, r.Version)
		})
	}
}

// markUnchecked causes every summary to be checked against the log again. They are still served meanwhile.
func (s *summaries[V, S]) markUnchecked() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range s.byShow {
		*t = tracked[S]{latest: t.latest}
	}
}

func (s *summaries[V, S]) keep(showID string, fresh *summary[S]) {
	s.update(showID, func(t *tracked[S]) {
		if !t.checked || fresh.Version >= t.latest.Version {
			*t = tracked[S]{latest: fresh, checked: true, highestSeen: t.highestSeen, staleSince: time.Now()}
		}
	})
	s.onSummary(showID, fresh)
}

// take summarises a view unless its summary is current, and stores the result for other nodes
// and for the next start.
func (s *summaries[V, S]) take(ctx context.Context, showID string, h *cached[V]) {
	if t := s.known(showID); t.current() || ctx.Err() != nil {
		return
	}
	h.mu.Lock()
	fresh := &summary[S]{h.head, s.summarise(h.view)}
	h.mu.Unlock()
	s.keep(showID, fresh)
	if err := s.store.put(ctx, showID, fresh); err != nil && ctx.Err() == nil {
		slog.WarnContext(ctx, "a summary was not stored, so the next start folds its stream", "show", showID, "error", err)
	}
}

// takeLoaded brings the summaries of the loaded views up to date.
func (s *summaries[V, S]) takeLoaded(ctx context.Context) {
	for showID, h := range s.memory.loaded() {
		s.take(ctx, showID, h)
	}
}

// refreshIfDue brings the summary of a view that is not loaded up to date. One that is only
// unchecked, as each is when its show comes into memory, takes one of checksLeft or waits.
func (s *summaries[V, S]) refreshIfDue(ctx context.Context, showID string, checksLeft *int) error {
	t := s.known(showID)
	onlyUnchecked := t.latest != nil && !t.checked && t.broken == nil && t.latest.Version >= t.highestSeen
	if t.current() || onlyUnchecked && *checksLeft == 0 {
		return nil
	}
	if time.Since(t.staleSince) < staleGrace || time.Since(t.failedAt) < failurePause || s.memory.ready(showID) != nil {
		return nil
	}
	if onlyUnchecked {
		*checksLeft--
	}
	return s.refresh(ctx, showID)
}

// get returns a summary that passes good, and refreshes it first if need be. If the store does
// not answer within timeout, get returns the older summary.
func (s *summaries[V, S]) get(ctx context.Context, showID string, good func(*tracked[S]) bool, timeout time.Duration) (none S, err error) {
	t := s.known(showID)
	if !good(&t) && t.broken == nil {
		defer s.pin(showID)()
		if t.latest != nil {
			var cancel func()
			ctx, cancel = context.WithTimeout(ctx, timeout)
			defer cancel()
		}
		err = s.refresh(ctx, showID)
		t = s.known(showID)
	}
	switch {
	case t.broken != nil:
		return none, t.broken
	case t.latest == nil:
		return none, err
	}
	return t.latest.value, nil
}

// refresh updates a summary. The work continues after ctx ends, since other callers may be
// waiting for it. The error is nil for a stream that turns out to be broken.
func (s *summaries[V, S]) refresh(ctx context.Context, showID string) error {
	done := s.refreshing.DoChan(showID, func() (any, error) {
		defer s.pin(showID)()
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), loadTimeout)
		defer cancel()
		return nil, s.find(ctx, showID)
	})
	for {
		select {
		case result := <-done:
			return result.Err
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(upkeepInterval): // a load for another purpose may make it sooner
			if t := s.known(showID); t.current() {
				return nil
			}
		}
	}
}

func (s *summaries[V, S]) find(ctx context.Context, showID string) error {
	had := s.known(showID).latest
	switch stored, behind, err := s.store.getChecked(ctx, showID); {
	case err != nil:
	case !behind:
		s.keep(showID, stored)
		return nil
	case had != nil && stored.Version > had.Version: // another node updates it, but the sale is so busy that it is always a little behind
		s.keep(showID, stored)
		s.update(showID, func(t *tracked[S]) { t.highestSeen, t.adoptedAt = max(t.highestSeen, stored.Version+1), time.Now() })
		return nil
	}
	needed := func() bool { t := s.known(showID); return !t.current() }
	err := s.memory.visit(ctx, showID, needed, func(h *cached[V]) error { s.take(ctx, showID, h); return nil })
	if err == nil {
		return nil
	}
	if !errors.Is(err, errUnreadable) {
		s.update(showID, func(t *tracked[S]) { t.failedAt = time.Now() })
		return err
	}
	slog.ErrorContext(ctx, "a show cannot be served", "show", showID, "error", err)
	s.update(showID, func(t *tracked[S]) {
		t.checked = false
		t.broken, t.failedAt = err, time.Now()
	})
	return nil
}
