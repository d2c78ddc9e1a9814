package projections

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"onsale/domain"
)

// View is a fold of one stream that lives in memory.
type View interface {
	Apply(facts ...domain.Fact) error
}

// loadTimeout allows for the longest line, since a load that fails starts from nothing.
const loadTimeout = 10 * time.Minute

// Memory keeps a view of each stream of one kind that is in use on this node. It
// loads one when first asked, and lets it go when nobody has asked for a while.
type Memory[V View] struct {
	log     Log
	kind    domain.Kind
	codec   domain.Codec
	newView func() V

	mu     sync.RWMutex
	byShow map[string]*held[V]
}

// held is a view and where in its stream it stands.
type held[V View] struct {
	view    V
	loaded  chan struct{}
	loadErr error       // set before loaded is closed
	used    atomic.Bool // since the last eviction

	mu      sync.Mutex
	version int64
	heardOf int64 // the highest version that has been offered
}

func newMemory[V View](log Log, kind domain.Kind, codec domain.Codec, newView func() V) *Memory[V] {
	return &Memory[V]{log: log, kind: kind, codec: codec, newView: newView, byShow: map[string]*held[V]{}}
}

// get makes no query once the view is loaded. Those who ask meanwhile share one load.
func (m *Memory[V]) get(ctx context.Context, showID string) (none V, err error) {
	h := m.peek(showID)
	if h == nil {
		m.mu.Lock()
		if h = m.byShow[showID]; h == nil {
			h = &held[V]{view: m.newView(), loaded: make(chan struct{})}
			m.byShow[showID] = h
			go m.load(context.WithoutCancel(ctx), showID, h)
		}
		m.mu.Unlock()
	}
	if !h.used.Load() {
		h.used.Store(true)
	}
	select {
	case <-h.loaded:
	case <-ctx.Done():
		return none, ctx.Err()
	}
	return h.view, h.loadErr
}

func (m *Memory[V]) peek(showID string) *held[V] {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.byShow[showID]
}

// load reads the stream, and again if events were offered that it has not reached.
func (m *Memory[V]) load(ctx context.Context, showID string, h *held[V]) {
	defer close(h.loaded)
	ctx, cancel := context.WithTimeout(ctx, loadTimeout)
	defer cancel()
	for version, behind := int64(0), true; behind && h.loadErr == nil; version, behind = h.progress() {
		read := func(yield func(domain.Record) error) error {
			return m.log.Read(ctx, m.kind.Stream(showID), version, yield)
		}
		h.loadErr = m.codec.Replay(read, func(f domain.Fact, invalid error) error {
			if invalid != nil {
				return invalid
			}
			return h.offer(f)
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
	if h := m.peek(showID); h != nil && h.offer(facts...) != nil {
		m.drop(showID, h)
	}
}

// see applies a record from the feed. One that cannot be read stops its own view
// only: the next load reports it to whoever asks.
func (m *Memory[V]) see(r domain.Record) {
	if showID, ok := m.kind.ShowID(r.Stream); ok {
		if h := m.peek(showID); h != nil && m.offerRecord(h, r) != nil {
			m.drop(showID, h)
		}
	}
}

func (m *Memory[V]) offerRecord(h *held[V], r domain.Record) error {
	if version, _ := h.progress(); r.Version <= version {
		return nil // not worth decoding
	}
	fact, err := m.codec.Decode(r)
	if err != nil {
		return err
	}
	return h.offer(fact)
}

func (h *held[V]) progress() (version int64, behind bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.version, h.version < h.heardOf
}

// offer applies those of some consecutive facts that continue the view. The load,
// the feed and this node's writer all offer, and whichever comes first counts.
func (h *held[V]) offer(facts ...domain.Fact) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	last := facts[len(facts)-1].Version
	h.heardOf = max(h.heardOf, last)
	skip := h.version + 1 - facts[0].Version
	if skip < 0 || last <= h.version {
		return nil
	}
	if err := h.view.Apply(facts[skip:]...); err != nil {
		return err
	}
	h.version = last
	return nil
}

func (m *Memory[V]) drop(showID string, h *held[V]) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.byShow[showID] == h {
		delete(m.byShow, showID)
	}
}

// evict drops the views that nobody has asked for since the last call, or all.
func (m *Memory[V]) evict(all bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for showID, h := range m.byShow {
		if !h.used.Swap(false) || all {
			delete(m.byShow, showID)
		}
	}
}
