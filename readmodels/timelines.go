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
	MaxReplays    = 2 // that read the log at once
	keptTimelines = 8
	replayWait    = 10 * time.Second
)

var errBusyReplaying = domain.Refuse(domain.Overloaded, "this node is busy replaying; try again in a moment")

// Timelines keeps the timelines of the shows that were last asked about, and reads
// only what each lacks.
type Timelines struct {
	log     Log
	reading *semaphore.Weighted

	mu   sync.Mutex
	kept []*keptTimeline // the last used comes last
}

type keptTimeline struct {
	showID string
	lock   *semaphore.Weighted // guards Timeline
	Timeline
}

// NewTimelines returns Timelines that has read nothing yet.
func NewTimelines(log Log) *Timelines {
	return &Timelines{log: log, reading: semaphore.NewWeighted(MaxReplays)}
}

// Of returns a show's timeline up to the end of the log. live is that show's map.
func (ts *Timelines) Of(ctx context.Context, showID string, live *SeatMap) (_ Timeline, err error) {
	k := ts.keep(showID)
	waiting, cancel := context.WithTimeoutCause(ctx, replayWait, errBusyReplaying)
	defer cancel()
	for _, slot := range []*semaphore.Weighted{k.lock, ts.reading} {
		if slot.Acquire(waiting, 1) != nil {
			return Timeline{}, context.Cause(waiting)
		}
		defer slot.Release(1)
	}
	if k.steps == nil {
		k.Timeline, err = newTimeline(live)
		if err != nil {
			return Timeline{}, err
		}
	}
	err = replay(ctx, ts.log, showID, k.Version(), nil, k.add) // after a failure, the timeline keeps the events that were added
	return k.Timeline, err
}

func (ts *Timelines) keep(showID string) *keptTimeline {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	fresh := &keptTimeline{showID: showID, lock: semaphore.NewWeighted(1)}
	return useRecent(&ts.kept, keptTimelines, func(k *keptTimeline) bool { return k.showID == showID }, fresh)
}
