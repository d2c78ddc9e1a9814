package readmodels

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"onsale/domain"
	"onsale/domain/show"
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
	reading chan struct{}

	mu   sync.Mutex
	kept []*keptTimeline // the last used comes last
}

type keptTimeline struct {
	showID string
	turn   chan struct{} // guards timeline
	Timeline
}

// NewTimelines returns Timelines that has read nothing yet.
func NewTimelines(log Log) *Timelines {
	return &Timelines{log: log, reading: make(chan struct{}, MaxReplays)}
}

// Of returns a show's timeline up to the end of the log. live is that show's map.
func (ts *Timelines) Of(ctx context.Context, showID string, live *SeatMap) (_ Timeline, err error) {
	k, patience := ts.keep(showID), time.After(replayWait)
	for _, gate := range []chan struct{}{k.turn, ts.reading} {
		select {
		case gate <- struct{}{}:
			defer func() { <-gate }()
		case <-patience:
			return Timeline{}, errBusyReplaying
		case <-ctx.Done():
			return Timeline{}, ctx.Err()
		}
	}
	if k.steps == nil {
		if k.Timeline, err = newTimeline(live); err != nil {
			return Timeline{}, err
		}
	}
	err = ts.catchUp(ctx, showID, &k.Timeline)
	return k.Timeline, err
}

func (ts *Timelines) keep(showID string) *keptTimeline {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	k := &keptTimeline{showID: showID, turn: make(chan struct{}, 1)}
	if i := slices.IndexFunc(ts.kept, func(k *keptTimeline) bool { return k.showID == showID }); i >= 0 {
		k = ts.kept[i]
		ts.kept = slices.Delete(ts.kept, i, i+1)
	} else if len(ts.kept) == keptTimelines {
		ts.kept = slices.Delete(ts.kept, 0, 1)
	}
	ts.kept = append(ts.kept, k)
	return k
}

// catchUp decodes while it reads, since each takes about as long as the other.
// What it has added stays if it fails.
func (ts *Timelines) catchUp(ctx context.Context, showID string, t *Timeline) error {
	group, ctx := errgroup.WithContext(ctx)
	records, after := make(chan domain.Record, 2048), t.Version()
	group.Go(func() error {
		defer close(records)
		return ts.log.Read(ctx, domain.ShowStreams.Stream(showID), after, func(r domain.Record) error {
			select {
			case records <- r:
				return nil
			case <-ctx.Done():
				return ctx.Err()
			}
		})
	})
	group.Go(func() error {
		for r := range records {
			fact, err := show.Codec.Decode(r)
			if err == nil {
				err = t.add(fact)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	return group.Wait()
}
