package live

import (
	"context"
	"sync"
	"time"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

const (
	// Changes go out at once when things are quiet. After a push the channel rests
	// for longer the more frames it sent, so under load changes gather.
	minRest      = 5 * time.Millisecond
	maxRest      = 250 * time.Millisecond
	restPerFrame = 50 * time.Microsecond

	lapseInterval   = 100 * time.Millisecond // holds lapse with no event, so look anyway
	summaryInterval = time.Second
)

// channel pushes one show's map. It keeps what it last sent, and each push is the
// difference from that, so a snapshot and the deltas after it always fit.
type channel struct {
	showID    string
	plan      *show.Plan
	now       func() time.Time
	ctx       context.Context
	stop      context.CancelFunc
	connected int // guarded by Hub.mu

	mu        sync.Mutex
	seatMap   *readmodels.SeatMap
	sent      []show.Status
	spare     []show.Status
	sections  []section
	watchers  map[*watcher][]int // and the sections that each watches
	summary   *frame             // of every section's `summarised`; nil if stale
	summaryAt time.Time
}

type section struct {
	watchers   map[*watcher]struct{}
	snapshot   *frame // of what was sent; nil if stale
	available  int
	summarised int // available, in the last summary
}

func newChannel(showID string, m *readmodels.SeatMap, now func() time.Time) *channel {
	plan := m.Listing().Plan
	ch := &channel{
		showID: showID, plan: plan, now: now, seatMap: m,
		sent: make([]show.Status, len(plan.Seats)), sections: make([]section, len(plan.Sections)), watchers: map[*watcher][]int{},
	}
	for i, s := range plan.Sections {
		ch.sections[i] = section{watchers: map[*watcher]struct{}{}, available: s.End - s.First}
	}
	ch.ctx, ch.stop = context.WithCancel(context.Background())
	return ch
}

func (ch *channel) run(maps SeatMaps) {
	for ch.ctx.Err() == nil {
		// Asking each time keeps the map in memory, and finds one that was loaded anew.
		m, err := maps.SeatMap(ch.ctx, ch.showID)
		ch.mu.Lock()
		if err == nil {
			ch.seatMap = m
		}
		changed := ch.seatMap.Changed()
		frames := ch.pushDeltas() + ch.pushSummary()
		ch.mu.Unlock()

		ch.wait(nil, min(minRest+time.Duration(frames)*restPerFrame, maxRest))
		ch.wait(changed, lapseInterval)
	}
}

func (ch *channel) wait(signal <-chan struct{}, most time.Duration) {
	select {
	case <-signal:
	case <-time.After(most):
	case <-ch.ctx.Done():
	}
}

// pushDeltas brings `sent` up to the map, and returns how many frames it queued.
func (ch *channel) pushDeltas() (frames int) {
	ch.spare = ch.seatMap.Snapshot(ch.now(), ch.spare).Seats
	for n, span := range ch.plan.Sections {
		s := &ch.sections[n]
		var changed map[string]string
		for i := span.First; i < span.End; i++ {
			was, is := ch.sent[i], readmodels.ForFans(ch.spare[i])
			if was == is {
				continue
			}
			if was == show.Available {
				s.available--
			} else if is == show.Available {
				s.available++
			}
			ch.sent[i], s.snapshot = is, nil
			if len(s.watchers) > 0 {
				if changed == nil {
					changed = map[string]string{}
				}
				changed[ch.plan.Seats[i].ID] = is.String()
			}
		}
		if changed != nil {
			f := newFrame(delta{Type: "delta", Section: span.Name, Seats: changed})
			for w := range s.watchers {
				w.send(f)
			}
			frames += len(s.watchers)
		}
	}
	return frames
}

func (ch *channel) pushSummary() (frames int) {
	if time.Since(ch.summaryAt) < summaryInterval {
		return 0
	}
	changed := map[string]int{}
	for n := range ch.sections {
		if s := &ch.sections[n]; s.summarised != s.available {
			changed[ch.plan.Sections[n].Name], s.summarised = s.available, s.available
		}
	}
	if len(changed) == 0 {
		return 0
	}
	ch.summary, ch.summaryAt = nil, time.Now()
	f := newFrame(summary{Type: "summary", Available: changed})
	for w := range ch.watchers {
		w.send(f)
	}
	return len(ch.watchers) / 4 // it comes only once a second, so it should not hold deltas back for long
}

// watch replaces the sections that w watches, and sends a snapshot of each.
func (ch *channel) watch(w *watcher, names []string) error {
	wanted := make([]int, 0, len(names))
	for _, name := range names {
		n, ok := ch.plan.SectionIndex(name)
		if !ok {
			return domain.Refuse(domain.Invalid, "this show has no section %.80q", name)
		}
		wanted = append(wanted, n)
	}
	ch.mu.Lock()
	defer ch.mu.Unlock()
	if len(ch.watchers) < freshSnapshotsUpTo {
		ch.pushDeltas()
	}
	if len(ch.watchers) == 0 {
		ch.summaryAt = time.Time{}
		ch.pushSummary()
	}
	known := ch.forget(w)
	ch.watchers[w] = wanted
	for _, n := range wanted {
		if _, twice := ch.sections[n].watchers[w]; !twice {
			ch.sections[n].watchers[w] = struct{}{}
			w.send(ch.snapshot(n))
		}
	}
	if !known {
		w.send(ch.fullSummary())
	}
	return nil
}

// freshSnapshotsUpTo is the crowd below which a newcomer's snapshot is taken from
// the map itself. In a larger one it is what was last pushed, at most maxRest old.
const freshSnapshotsUpTo = 100

func (ch *channel) unwatch(w *watcher) {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	ch.forget(w)
}

func (ch *channel) forget(w *watcher) (known bool) {
	sections, known := ch.watchers[w]
	for _, n := range sections {
		delete(ch.sections[n].watchers, w)
	}
	delete(ch.watchers, w)
	return known
}

func (ch *channel) snapshot(n int) *frame {
	s, span := &ch.sections[n], ch.plan.Sections[n]
	if s.snapshot == nil {
		letters := make([]byte, span.End-span.First)
		for i, status := range ch.sent[span.First:span.End] {
			letters[i] = status.String()[0]
		}
		s.snapshot = newFrame(snapshot{Type: "snapshot", Section: span.Name, Seats: string(letters)})
	}
	return s.snapshot
}

func (ch *channel) fullSummary() *frame {
	if ch.summary == nil {
		all := make(map[string]int, len(ch.sections))
		for n := range ch.sections {
			all[ch.plan.Sections[n].Name] = ch.sections[n].summarised
		}
		ch.summary = newFrame(summary{Type: "summary", Available: all})
	}
	return ch.summary
}
