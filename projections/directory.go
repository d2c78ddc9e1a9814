package projections

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"sync"
	"time"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// newShowWait is how long a request for an unknown show waits for it to appear. A show just
// created on another node reaches this node through the feed.
const newShowWait = 300 * time.Millisecond

// directory has every show's settings and flags. It follows the few events that change
// them, so it never waits for a summary.
type directory struct {
	mu      sync.RWMutex
	byID    map[string]*listed
	byStart []*listed // nil if stale
	// presalesEnd has, for each show with presales, when the last of them closes.
	presalesEnd  map[string]time.Time
	created      chan struct{} // closed, and replaced, at each new or changed show
	descriptions *descriptions
}

// listed is replaced and never changed, so readers need no lock.
type listed struct {
	readmodels.Listed
	version int64 // zero if it is only known to be no older than the views' checkpoint
}

func newDirectory() *directory {
	return &directory{byID: map[string]*listed{}, presalesEnd: map[string]time.Time{}, created: make(chan struct{}), descriptions: newDescriptions()}
}

func (d *directory) get(showID string) *listed {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.byID[showID]
}

// await returns a show, or show.ErrNoShow.
func (d *directory) await(showID string) (readmodels.Listed, error) { return d.awaitPhase(showID, "") }

// awaitPhase is await, but unless presaleID is empty the show must have that presale.
func (d *directory) awaitPhase(showID, presaleID string) (readmodels.Listed, error) {
	hasPresale := func(l readmodels.Listed) bool { return presaleID == "" || l.Phases.Presale(presaleID) != nil }
	l, err := d.awaitUntil(showID, hasPresale)
	if err == nil && !hasPresale(l) {
		return readmodels.Listed{}, show.ErrNoPresale
	}
	return l, err
}

// awaitUntil waits for a show to pass a test. If it does not in time, it is returned as it is.
func (d *directory) awaitUntil(showID string, ready func(readmodels.Listed) bool) (readmodels.Listed, error) {
	var timeout <-chan time.Time
	for {
		d.mu.RLock()
		entry, created := d.byID[showID], d.created
		d.mu.RUnlock()
		if entry != nil && ready(entry.Listed) {
			return entry.Listed, nil
		}
		if timeout == nil {
			timeout = time.After(newShowWait)
		}
		select {
		case <-created:
		case <-timeout:
			if entry != nil {
				return entry.Listed, nil
			}
			return readmodels.Listed{}, show.ErrNoShow
		}
	}
}

// all returns the shows in order of their start.
func (d *directory) all() []*listed {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.byStart == nil {
		d.byStart = slices.SortedFunc(maps.Values(d.byID), byStart)
	}
	return d.byStart
}

// withPresalesAfter returns the shows that have a presale which closes after t.
func (d *directory) withPresalesAfter(t time.Time) (shows []*listed) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	for id, end := range d.presalesEnd {
		if end.After(t) {
			shows = append(shows, d.byID[id])
		}
	}
	return shows
}

func (d *directory) notePresales(l *listed) {
	if l.Capacity == 0 || len(l.Phases.Presales) == 0 {
		delete(d.presalesEnd, l.ID)
		return
	}
	last := slices.MaxFunc(l.Phases.Presales, func(a, b show.Presale) int { return a.ClosesAt.Compare(b.ClosesAt) })
	phase, _ := l.In(last.ID) // it has that presale
	d.presalesEnd[l.ID] = phase.Settings.ClosesAt()
}

func byStart(a, b *listed) int {
	return cmp.Or(a.Settings.StartsAt.Compare(b.Settings.StartsAt), cmp.Compare(a.ID, b.ID))
}

// change updates a show to its state at a version, unless a later version is known.
func (d *directory) change(showID string, version int64, change func(l *readmodels.Listed)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	old, next := d.byID[showID], &listed{Listed: readmodels.Listed{ID: showID}, version: version}
	if old != nil && old.version > version {
		return
	} else if old != nil {
		next.Listed = old.Listed
	}
	change(&next.Listed)
	d.descriptions.takeFrom(&next.Listing)
	d.notePresales(next)
	switch {
	case next.Capacity == 0: // it has not been created, or the store has lost it
		delete(d.byID, showID)
		d.byStart = nil
	case old != nil && reflect.DeepEqual(old.Listed, next.Listed):
		d.byID[showID] = next
	default:
		d.byID[showID], d.byStart = next, nil
		close(d.created)
		d.created = make(chan struct{})
	}
}

// forgetVersions is called when the store has lost events, as after a restore or a failover.
func (d *directory) forgetVersions() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for id, entry := range d.byID {
		d.byID[id] = &listed{Listed: entry.Listed}
	}
}

// changesListing has the stored types that the directory decodes. They are a small part of a stream.
var changesListing = func() map[string]bool {
	types := map[string]bool{}
	for _, t := range show.Codec.Types() {
		_, types[t.Type] = t.New().(show.ListingEvent)
	}
	delete(types, (*show.PlanPartStored)(nil).EventType()) // no plan is kept here
	delete(types, (*show.PlanEditsStored)(nil).EventType())
	return types
}()

// see applies a record that changes a listing. It skips one that it cannot fold: the show's next
// summary then corrects the entry, or reports the error.
func (d *directory) see(r *domain.Record) {
	showID, ok := domain.ShowStreams.ShowID(r.Stream)
	if !ok || !changesListing[r.Type] {
		return
	}
	fact, err := show.Codec.Decode(*r)
	if err != nil {
		return
	}
	d.change(showID, r.Version, func(l *readmodels.Listed) {
		if e, created := fact.Event.(*show.Created); created {
			l.Listing, l.Capacity = show.Listing{PlanVersion: 1, Settings: e.Settings, FirstOnsaleAt: e.Settings.OnsaleAt}, e.Capacity
		} else if e, changed := fact.Event.(*show.PlanChanged); changed {
			l.PlanVersion, l.Capacity = e.PlanVersion, e.Capacity
		} else if e, ok := fact.Event.(show.ListingEvent); ok {
			_ = l.Apply(e)
		}
	})
}
