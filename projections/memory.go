package projections

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"onsale/commands/snapshot"
	"onsale/domain"
	"onsale/domain/show"
)

// View is a fold of one stream that lives in memory.
type View interface {
	Apply(facts ...domain.Fact) error
}

const (
	// loadTimeout allows for the longest line, since a load that fails starts from nothing.
	loadTimeout = 10 * time.Minute
	loadsAtOnce = 3 // of each kind, besides one for visitors
)

var errUnreadable = errors.New("its stream cannot be read")

// Memory keeps a view of each stream of one kind that is in use on this node. It
// loads one when first asked, and lets it go as budget.go says.
type Memory[V View] struct {
	log     Log
	kind    domain.Kind
	codec   domain.Codec
	newView func() V
	weigh   func(V) int
	budget  int
	// keeper is nil for views without snapshots. fold is the name of theirs.
	keeper *snapshot.Keeper
	fold   string

	loading, visiting *semaphore.Weighted

	mu     sync.RWMutex
	byShow map[string]*cached[V]
}

// cached is a view in memory, and the version of its stream that it has reached.
type cached[V View] struct {
	view    V // the load may replace it
	loaded  chan struct{}
	loadErr error // set before loaded is closed
	usage
	reads     sharedReads
	snapshots *snapshot.Series

	mu          sync.Mutex
	head        domain.Head
	highestSeen int64 // the highest version that has been passed to apply
}

func newMemory[V View](log Log, kind domain.Kind, codec domain.Codec, newView func() V, weigh func(V) int, budget int) *Memory[V] {
	return &Memory[V]{
		log: log, kind: kind, codec: codec, newView: newView, weigh: weigh, budget: budget,
		loading: semaphore.NewWeighted(loadsAtOnce), visiting: semaphore.NewWeighted(1), byShow: map[string]*cached[V]{},
	}
}

// get returns a view, and loads it if need be. Callers that arrive during a load share it.
func (m *Memory[V]) get(ctx context.Context, showID string) (none V, _ error) {
	h := m.peek(showID)
	if h == nil {
		h = m.start(ctx, showID, m.loading, time.Now())
	}
	err := h.await(ctx)
	h.asked.set(time.Now())
	if err != nil {
		return none, err
	}
	return h.view, nil
}

// visit is like get, for anonymous requests and background work, which must stay cheap. Such
// loads run one at a time, each together with its call of use. They delay no other load, and
// evict no view that get has returned. After waiting for its slot, visit does nothing unless
// needed returns true.
func (m *Memory[V]) visit(ctx context.Context, showID string, needed func() bool, use func(*cached[V]) error) error {
	h := m.peek(showID)
	if h == nil {
		if err := m.visiting.Acquire(ctx, 1); err != nil {
			return err
		}
		defer m.visiting.Release(1)
		if !needed() {
			return nil
		}
		ctx, h = context.WithoutCancel(ctx), m.start(ctx, showID, semaphore.NewWeighted(1), time.Time{})
	}
	if err := h.await(ctx); err != nil {
		return err
	}
	return use(h)
}

func always() bool { return true }

// ifLoaded returns a view only if it is loaded. The call keeps the view from going idle, but
// does not protect it from eviction.
func (m *Memory[V]) ifLoaded(showID string) (none V, ok bool) {
	h := m.ready(showID)
	if h == nil {
		return none, false
	}
	h.visited.set(time.Now())
	return h.view, true
}

// start returns a view's entry. If there is none, it adds one and loads the view as soon as a
// slot is free.
func (m *Memory[V]) start(ctx context.Context, showID string, slots *semaphore.Weighted, askedAt time.Time) *cached[V] {
	m.mu.Lock()
	defer m.mu.Unlock()
	if h := m.byShow[showID]; h != nil {
		return h
	}
	h := &cached[V]{view: m.newView(), loaded: make(chan struct{}), snapshots: m.keeper.Series(m.kind.Stream(showID), m.fold)}
	h.asked.set(askedAt)
	m.byShow[showID] = h
	go func() {
		ctx := context.WithoutCancel(ctx)
		_ = slots.Acquire(ctx, 1) // ctx never ends
		defer slots.Release(1)
		m.trim(time.Now())
		m.load(ctx, showID, h)
	}()
	return h
}

func (h *cached[V]) await(ctx context.Context) error {
	select {
	case <-h.loaded:
		return h.loadErr
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (m *Memory[V]) peek(showID string) *cached[V] {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.byShow[showID]
}

// ready returns a view that has been loaded, or nil.
func (m *Memory[V]) ready(showID string) *cached[V] {
	if h := m.peek(showID); h != nil && h.isReady() {
		return h
	}
	return nil
}

func (h *cached[V]) isReady() bool {
	select {
	case <-h.loaded:
		return h.loadErr == nil
	default:
		return false
	}
}

// loaded returns the views that are ready, by show.
func (m *Memory[V]) loaded() map[string]*cached[V] {
	m.mu.RLock()
	all := maps.Clone(m.byShow)
	m.mu.RUnlock()
	maps.DeleteFunc(all, func(_ string, h *cached[V]) bool { return !h.isReady() })
	return all
}

// load reads the stream from its snapshot on. It reads again if later events were passed to apply meanwhile.
func (m *Memory[V]) load(ctx context.Context, showID string, h *cached[V]) {
	defer close(h.loaded)
	ctx, cancel := context.WithTimeout(ctx, loadTimeout)
	defer cancel()
	m.loadSnapshot(ctx, h)
	version, _ := h.progress()
	for behind := true; behind && h.loadErr == nil; version, behind = h.progress() {
		read := func(yield func(domain.Record) error) error {
			return m.log.Read(ctx, m.kind.Stream(showID), version, yield)
		}
		h.loadErr = m.codec.Replay(read, func(f domain.Fact, invalid error) error {
			if version, _ := h.progress(); f.Version > version+1 {
				invalid = errEventMissing
			}
			if invalid == nil {
				invalid = h.apply(f)
			}
			if invalid != nil {
				return fmt.Errorf("%w: %w", errUnreadable, invalid)
			}
			return nil
		})
	}
	if h.loadErr == nil {
		// A read, unlike the feed, can show events that a failover would take back.
		_, h.loadErr = m.log.End(ctx)
	}
	if h.loadErr != nil {
		time.AfterFunc(faultPause, func() { m.drop(showID, h) }) // until then, nobody loads it again
	}
}

// Committed applies events that this node has just written, so that whoever made
// them sees them at once.
func (m *Memory[V]) Committed(showID string, facts []domain.Fact) {
	if h := m.peek(showID); h != nil && h.apply(facts...) != nil {
		m.drop(showID, h)
	}
}

// see applies a record from the feed. An unreadable record drops only its own show's view, and
// the next load returns the error.
func (m *Memory[V]) see(r domain.Record) {
	if showID, ok := m.kind.ShowID(r.Stream); ok {
		if h := m.peek(showID); h != nil && m.applyRecord(h, r) != nil {
			m.drop(showID, h)
		}
	}
}

func (m *Memory[V]) applyRecord(h *cached[V], r domain.Record) error {
	if version, _ := h.progress(); r.Version <= version {
		return nil // not worth decoding
	}
	fact, err := m.codec.Decode(r)
	if err != nil {
		return err
	}
	return h.apply(fact)
}

func (h *cached[V]) progress() (version int64, behind bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.head.Version, h.head.Version < h.highestSeen
}

// apply folds those of some consecutive facts that directly follow the view's head. The load,
// the feed and this node's writer all call it, and each fact is folded only once.
func (h *cached[V]) apply(facts ...domain.Fact) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	last := &facts[len(facts)-1]
	h.highestSeen = max(h.highestSeen, last.Version)
	skip := h.head.Version + 1 - facts[0].Version
	if skip < 0 || last.Version <= h.head.Version {
		return nil
	}
	if err := h.view.Apply(facts[skip:]...); err != nil {
		return err
	}
	h.head = last.Head()
	h.snapshots.Folded(facts[skip:]...)
	if _, ofLine := domain.LineStreams.ShowID(last.Stream); ofLine || show.OrderIDOf(last.Event) != "" {
		h.moved.set(last.At)
	}
	return nil
}

func (m *Memory[V]) drop(showID string, h *cached[V]) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.byShow[showID] == h {
		delete(m.byShow, showID)
	}
}

// dropAll is called when the store has lost events, as after a restore or a failover.
func (m *Memory[V]) dropAll() {
	m.mu.Lock()
	defer m.mu.Unlock()
	clear(m.byShow)
}
