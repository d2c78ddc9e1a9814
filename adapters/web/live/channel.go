package live

import (
	"context"
	"sync"
	"sync/atomic"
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
	now       func() time.Time
	ctx       context.Context
	stop      context.CancelFunc
	connected int // guarded by Hub.mu

	// These change under mu, with the plan. Sockets read them without it.
	plan            atomic.Pointer[seating.Plan]
	maxRequestBytes atomic.Int64

	mu          sync.Mutex
	seatMap     *readmodels.SeatMap
	planVersion int
	sent        []show.Status
	spare       []show.Status
	sections    []section
	watchers    map[*watcher][]int // and the sections that each watches
	busyUntil   time.Time          // when the frames so far have been paid for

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
	ch := &channel{showID: show.Of(phaseID), presaleID: show.PresaleOf(phaseID), now: now, seatMap: m, watchers: map[*watcher][]int{}}
	ch.usePlan(new(m.Listing()))
	ch.ctx, ch.stop = context.WithCancel(context.Background())
	return ch
}

// countSeats returns how many seats the sections with these names have. It refuses an unknown name.
func (ch *channel) countSeats(names []string) (seats int, err error) {
	plan := ch.plan.Load()
	for _, name := range names {
		if _, ok := plan.SectionIndex(name); !ok {
			return 0, domain.Refuse(domain.Invalid, "this show has no section %.80q", name)
		}
	}
	for _, n := range sectionsNamed(plan, names) {
		seats += plan.Sections[n].End - plan.Sections[n].First
	}
	return seats, nil
}

// sectionsNamed returns each once, and leaves out a name that the plan does not have.
func sectionsNamed(plan *seating.Plan, names []string) (sections []int) {
	found := make([]bool, len(plan.Sections))
	for _, name := range names {
		if n, ok := plan.SectionIndex(name); ok && !found[n] {
			found[n], sections = true, append(sections, n)
		}
	}
	return sections
}

// watch replaces the sections that w watches, and sends a snapshot of each.
func (ch *channel) watch(w *watcher, names []string) {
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
	ch.subscribe(w, names)
	if !known {
		w.send(ch.fullSummary())
	}
}

func (ch *channel) subscribe(w *watcher, names []string) {
	ch.watchers[w] = sectionsNamed(ch.plan.Load(), names)
	for _, n := range ch.watchers[w] {
		ch.sections[n].watchers[w] = struct{}{}
		w.send(ch.snapshot(n))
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
	s, span := &ch.sections[n], ch.plan.Load().Sections[n]
	if s.snapshot == nil {
		letters := make([]byte, span.End-span.First)
		for i, status := range ch.sent[span.First:span.End] {
			letters[i] = status.String()[0]
		}
		s.snapshot = newFrame(snapshot{Type: "snapshot", Section: span.Name, Seats: string(letters), PlanVersion: ch.planVersion})
	}
	return s.snapshot
}

func (ch *channel) fullSummary() *frame {
	if ch.summary == nil {
		all := make(map[string]int, len(ch.sections))
		for n := range ch.sections {
			all[ch.plan.Load().Sections[n].Name] = ch.sections[n].summarised
		}
		ch.summary = newFrame(summary{Type: "summary", Available: all})
	}
	return ch.summary
}
