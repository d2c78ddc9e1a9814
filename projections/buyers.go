package projections

import (
	"bytes"
	"context"
	"errors"
	"hash/maphash"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"onsale/commands/wait"
	"onsale/domain"
	"onsale/readmodels"
)

const (
	// maxBuyersOfAll bounds the set for all shows together, and the rows that a starting node reads for it.
	maxBuyersOfAll = 1 << 16
	// buyersWait is how long a request waits for a show's buyers to be read, before it makes its own query.
	buyersWait = 2 * time.Second
)

// buyers knows which fans have never had an order, a place on a waitlist or the offer of a ticket, so that asking
// for theirs takes no query. It knows that of each show whose fans ask, and of all shows together while the store is small.
type buyers struct {
	log     Log
	seed    maphash.Seed
	reading *semaphore.Weighted

	mu     sync.RWMutex
	ofAll  *fanSet // nil once there are too many
	byShow map[string]*fanSet
}

// fanSet takes about 10 bytes a fan. The lock of buyers guards it.
type fanSet struct {
	hashes map[uint32]struct{} // a collision only causes a query
	whole  bool                // until this is set, any fan may be missing
	read   chan struct{}       // closed when its reading has ended, well or not
	asked  atomicTime
}

func newFanSet() *fanSet { return &fanSet{hashes: map[uint32]struct{}{}, read: make(chan struct{})} }

func newBuyers(log Log) *buyers {
	return &buyers{log: log, seed: maphash.MakeSeed(), reading: semaphore.NewWeighted(2), ofAll: newFanSet(), byShow: map[string]*fanSet{}}
}

// see adds the fan that a show's event names, if any.
func (b *buyers) see(r *domain.Record) {
	if showID, ok := domain.ShowStreams.ShowID(r.Stream); ok {
		if fanID := fanNamedIn(r); len(fanID) > 0 {
			b.add(uint32(maphash.Bytes(b.seed, fanID)), showID) //nolint:gosec // half of the hash is enough
		}
	}
}

func (b *buyers) hash(fanID string) uint32 { return uint32(maphash.String(b.seed, fanID)) } //nolint:gosec // as in see

func (b *buyers) add(fan uint32, showID string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if set := b.byShow[showID]; set != nil {
		set.hashes[fan] = struct{}{}
	}
	if b.ofAll != nil {
		if b.ofAll.hashes[fan] = struct{}{}; len(b.ofAll.hashes) > maxBuyersOfAll {
			b.ofAll = nil
		}
	}
}

// lacks reports whether it is certain that none of these fans has had anything in a show, or in any show. It reads nothing.
func (b *buyers) lacks(fanIDs []string, showID string) bool {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return slices.ContainsFunc([]*fanSet{b.ofAll, b.byShow[showID]}, func(set *fanSet) bool {
		return set != nil && set.whole && !slices.ContainsFunc(fanIDs, func(id string) bool { _, has := set.hashes[b.hash(id)]; return has })
	})
}

// follow makes a show's set from its stream, unless it is there, and keeps it for a while.
func (b *buyers) follow(ctx context.Context, showID string) {
	b.mu.Lock()
	set := b.byShow[showID]
	if set == nil {
		set = newFanSet()
		b.byShow[showID] = set // from now on the feed adds to it
		go b.readShow(context.WithoutCancel(ctx), showID, set)
	}
	set.asked.set(time.Now())
	whole := set.whole
	b.mu.Unlock()
	if whole {
		return
	}
	select {
	case <-set.read:
	case <-time.After(buyersWait):
	case <-ctx.Done():
	}
}

func (b *buyers) readShow(ctx context.Context, showID string, set *fanSet) {
	defer close(set.read)
	ctx, cancel := context.WithTimeout(ctx, loadTimeout)
	defer cancel()
	err := b.reading.Acquire(ctx, 1)
	if err == nil {
		err = b.readStream(ctx, showID, 0)
		b.reading.Release(1)
	}
	if err != nil {
		slog.WarnContext(ctx, "listing a fan's orders takes a query until the show's buyers can be read", "show", showID, "error", err)
		time.AfterFunc(faultPause, func() { b.forget(func(id string) bool { return id == showID }) }) // until then, nobody reads it again
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	set.whole = true
}

func (b *buyers) readStream(ctx context.Context, showID string, after int64) error {
	return b.log.Read(ctx, domain.ShowStreams.Stream(showID), after, func(r domain.Record) error { b.see(&r); return nil })
}

// trim drops the sets that nobody has asked about lately.
func (b *buyers) trim(now time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	maps.DeleteFunc(b.byShow, func(_ string, set *fanSet) bool { return !set.asked.within(idleAfter, now) })
}

func (b *buyers) forget(gone func(showID string) bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	maps.DeleteFunc(b.byShow, func(showID string, _ *fanSet) bool { return gone(showID) })
}

// fanNamedIn returns the fan whom an event is for, if any.
func fanNamedIn(r *domain.Record) []byte {
	if slices.Contains(offerTypes, r.Type) {
		return storedText(r, `"to_fan_id":"`)
	}
	return storedText(r, `"fan_id":"`)
}

// storedText cuts an id out of the stored JSON, since decoding every hold again would slow a rush,
// and the event's type may be unknown.
func storedText(r *domain.Record, opening string) []byte {
	_, rest, _ := bytes.Cut(r.Data, []byte(opening))
	text, _, _ := bytes.Cut(rest, []byte(`"`))
	return text
}

// load adds the fans from before the views' checkpoint to the set for all shows. The feed brings the rest.
func (b *buyers) load(ctx context.Context, views readmodels.Views) {
	for ; ctx.Err() == nil; _ = wait.For(ctx, faultPause) {
		err := b.readAll(ctx, views)
		if err == nil {
			return
		}
		if ctx.Err() == nil && !errors.Is(err, errRebuildDue) {
			slog.WarnContext(ctx, "listing a fan's orders takes a query until the buyers can be read", "error", err)
		}
	}
}

var errRebuildDue = errors.New("the views have yet to be rebuilt")

func (b *buyers) readAll(ctx context.Context, views readmodels.Views) error {
	due, err := views.RebuildDue(ctx)
	if err != nil {
		return err
	}
	if due {
		return errRebuildDue
	}
	stopped, err := views.Stopped(ctx)
	if err != nil {
		return err
	}
	for _, s := range stopped { // the views lack a stopped show's later fans, so read them from the log
		if err := b.readStream(ctx, s.ShowID, s.Version); err != nil {
			if _, away := b.log.End(ctx); away != nil { // if the log is reachable, the stream is broken here for every reader
				return err
			}
		}
	}
	few, err := views.EachBuyer(ctx, maxBuyersOfAll, func(fanID string) { b.add(b.hash(fanID), "") })
	if err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if !few {
		b.ofAll = nil
	} else if b.ofAll != nil {
		b.ofAll.whole = true
	}
	return nil
}
