package readmodels

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"onsale/domain"
)

// Limits of replaying, which must never crowd out a sale on the same node.
const (
	MaxReplays = 2 // of one kind of view, that read the log at once
	replayWait = 10 * time.Second
)

var errBusyReplaying = domain.Refuse(domain.Overloaded, "this node is busy replaying; try again in a moment")

// keptViews keeps a view for each of the shows that were last asked about.
type keptViews[V any] struct {
	limit   int
	reading *semaphore.Weighted

	mu   sync.Mutex
	kept []*keptView[V] // the last used comes last
}

type keptView[V any] struct {
	showID string
	lock   *semaphore.Weighted // guards view
	view   V
}

func newKeptViews[V any](limit int) *keptViews[V] {
	return &keptViews[V]{limit: limit, reading: semaphore.NewWeighted(MaxReplays)}
}

// use gives work a show's view to itself. One that was not kept is the zero V.
func (ks *keptViews[V]) use(ctx context.Context, showID string, work func(*V) error) error {
	ks.mu.Lock()
	k := useRecent(&ks.kept, ks.limit, func(k *keptView[V]) bool { return k.showID == showID }, &keptView[V]{showID: showID, lock: semaphore.NewWeighted(1)})
	ks.mu.Unlock()
	waiting, cancel := context.WithTimeoutCause(ctx, replayWait, errBusyReplaying)
	defer cancel()
	for _, slot := range []*semaphore.Weighted{k.lock, ks.reading} {
		if slot.Acquire(waiting, 1) != nil {
			return context.Cause(waiting)
		}
		defer slot.Release(1)
	}
	return work(&k.view)
}
