package readmodels

import (
	"context"

	"onsale/domain"
)

const keptTimelines = 8

// Timelines keeps the timelines of the shows that were last asked about, and reads
// only what each lacks.
type Timelines struct {
	log  domain.Reader
	kept *keptViews[Timeline]
}

// NewTimelines returns Timelines that has read nothing yet.
func NewTimelines(log domain.Reader) *Timelines {
	return &Timelines{log: log, kept: newKeptViews[Timeline](keptTimelines)}
}

// Of returns a show's timeline up to the end of the log. live is that show's map.
func (ts *Timelines) Of(ctx context.Context, showID string, live *SeatMap) (copied Timeline, err error) {
	err = ts.kept.use(ctx, showID, func(t *Timeline) (err error) {
		if t.steps == nil {
			if *t, err = newTimeline(live); err != nil {
				return err
			}
		}
		err = replay(ctx, ts.log, showID, t.Version(), nil, t.add) // after a failure, the timeline keeps the events that were added
		copied = *t
		return err
	})
	return copied, err
}
