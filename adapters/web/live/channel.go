package live

import (
	"context"
	"sync"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/readmodels"
)

// channel pushes a show's map, as one phase sees it. It keeps what it last sent, and each push is the
// difference from that, so a snapshot and the deltas after it always fit.
type channel struct {
	showID    string
	presaleID string
	plan      *seating.Plan
	now       func() time.Time
	ctx       context.Context
	stop      context.CancelFunc
	connected int // guarded by Hub.mu

	maxRequestBytes int

	mu        sync.Mutex
	seatMap   *readmodels.SeatMap
	sent      []show.Status
	spare     []show.Status
	sections  []section
	watchers  map[*watcher][]int // and the sections that each watches
	busyUntil time.Time          // when the frames so far have been paid for

	summary        *frame     // of every section's `summarised`; nil if stale
	summaryChanges *frame     // from the summary before
	unsummarised   []*watcher // who have yet to get those
	summaryAt      time.Time
}

type section struct {
	watchers   map[*watcher]struct{}
	snapshot   *frame    // of what was sent; nil if stale
	changedAt  time.Time // when it first differed from what was sent, or zero
	available  int
	summarised int // available, in the last summary
}

func newChannel(phaseID string, m *readmodels.SeatMap, now func() time.Time) *channel {
	plan := m.Listing().Plan
	ch := &channel{
		showID: show.Of(phaseID), presaleID: show.PresaleOf(phaseID), plan: plan, now: now, seatMap: m, maxRequestBytes: requestLimit(plan),
		sent: make([]show.Status, len(plan.Seats)), sections: make([]section, len(plan.Sections)), watchers: map[*watcher][]int{},
	}
	for i, s := range plan.Sections {
		ch.sections[i] = section{watchers: map[*watcher]struct{}{}, available: s.End - s.First}
	}
	ch.ctx, ch.stop = context.WithCancel(context.Background())
	return ch
}

// find returns the sections with these names, once each, and how many seats they have.
func (ch *channel) find(names []string) (sections []int, seats int, err error) {
	found := make([]bool, len(ch.sections))
	for _, name := range names {
		n, ok := ch.plan.SectionIndex(name)
		if !ok {
			return nil, 0, domain.Refuse(domain.Invalid, "this show has no section %.80q", name)
		}
		if !found[n] {
			found[n], sections = true, append(sections, n)
			seats += ch.plan.Sections[n].End - ch.plan.Sections[n].First
		}
	}
	return sections, seats, nil
}

// watch replaces the sections that w watches, and sends a snapshot of each.
func (ch *channel) watch(w *watcher, wanted []int) {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	if len(ch.watchers) < freshSnapshotsUpTo {
		ch.pushDeltas(0)
	}
	if len(ch.watchers) == 0 {
		ch.summaryAt, ch.unsummarised = time.Time{}, nil
		ch.pushSummary()
	}
	known := ch.forget(w)
	ch.watchers[w] = wanted
	for _, n := range wanted {
		ch.sections[n].watchers[w] = struct{}{}
		w.send(ch.snapshot(n))
	}
	if !known {
		w.send(ch.fullSummary())
	}
}

// freshSnapshotsUpTo is the crowd below which a newcomer's snapshot is taken from
// the map itself. In a larger one it is what was last pushed, at most maxGathering old.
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
