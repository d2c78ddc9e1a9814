package projections

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// newShowWait is how long a request for an unknown show waits for it to appear. A show just
// created on another node reaches this node through the feed.
const newShowWait = 300 * time.Millisecond

// directory has the settings and flags of the shows that are in use, and reads any other's from the SQL
// view. It follows the few events that change them, so it waits neither for that view nor for a summary.
type directory struct {
	views readmodels.Views
	// supplement adds to rows what the view lacks. It also gets the ids of the shows that have no row yet.
	supplement   func(ctx context.Context, showIDs []string, rows []readmodels.ShowRow) error
	reads        sharedReads
	descriptions *descriptions
	changes      atomic.Uint64 // counts the events that have changed a show

	mu       sync.RWMutex
	budget   int
	complete bool // it has every show, so an unknown id takes no query
	byID     map[string]*entry
	unread   map[string]*entry
	// unprojected has the version of each show's last change, while the view may lack it. These shows stay in memory.
	unprojected map[string]int64
	byStart     []*listed     // nil if stale
	round       int64         // grows with each read and trim, to tell which entries were used last
	changed     chan struct{} // closed, and replaced, at each new or changed show
}

// entry is a show that was asked for, or of which an event has come. The directory's lock guards it.
type entry struct {
	listed  *listed       // nil until the show has been read or created
	early   []domain.Fact // changes that came before that
	missing bool          // it was read, and there is no such show

	usedIn       atomic.Int64 // the directory's round
	moved        atomicTime   // by an event of any of its streams
	presaleAsked atomicTime
}

// listed is replaced and never changed, so readers need no lock.
type listed struct {
	readmodels.Listed
	version int64 // zero if it is only known to be no older than the views' checkpoint
}

func newDirectory(views readmodels.Views, supplement func(context.Context, []string, []readmodels.ShowRow) error) *directory {
	return &directory{
		views: views, supplement: supplement, descriptions: newDescriptions(), budget: showsKept,
		byID: map[string]*entry{}, unread: map[string]*entry{}, unprojected: map[string]int64{}, changed: make(chan struct{}),
	}
}

// get returns a show if it is in memory.
func (d *directory) get(showID string) *listed {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.use(d.byID[showID])
}

// use needs the lock, but only for reading. e may be nil.
func (d *directory) use(e *entry) *listed {
	if e == nil {
		return nil
	}
	if e.usedIn.Load() != d.round {
		e.usedIn.Store(d.round)
	}
	return e.listed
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
	found, err := d.find(showID, readTimeout)
	if err != nil {
		return readmodels.Listed{}, err
	}
	if found != nil && ready(found.Listed) {
		return found.Listed, nil
	}
	for timeout := time.After(newShowWait); ; {
		d.mu.RLock()
		changed := d.changed
		found = cmp.Or(d.use(d.byID[showID]), found)
		d.mu.RUnlock()
		if found != nil && ready(found.Listed) {
			return found.Listed, nil
		}
		select {
		case <-changed:
		case <-timeout:
			if found != nil {
				return found.Listed, nil
			}
			return readmodels.Listed{}, show.ErrNoShow
		}
	}
}

// inMemory returns the shows that are in memory, in order of their start, and whether there are no others.
func (d *directory) inMemory() (shows []*listed, complete bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.byStart == nil {
		for _, e := range d.byID {
			if e.listed != nil {
				d.byStart = append(d.byStart, e.listed)
			}
		}
		slices.SortFunc(d.byStart, byStart)
	}
	return d.byStart, d.complete
}

func byStart(a, b *listed) int {
	return cmp.Or(a.Settings.StartsAt.Compare(b.Settings.StartsAt), cmp.Compare(a.ID, b.ID))
}

// correct gives a show that is in memory its state at a version, unless a later version is known.
func (d *directory) correct(showID string, version int64, listing show.Listing, capacity int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if e := d.byID[showID]; e != nil && e.listed != nil && e.listed.version <= version {
		d.replace(e, &listed{readmodels.Listed{ID: showID, Listing: listing, Capacity: capacity}, version})
	}
}

// replace needs the lock.
func (d *directory) replace(e *entry, next *listed) {
	d.descriptions.takeFrom(&next.Listing)
	old := e.listed
	e.listed = next
	switch {
	case next.Capacity == 0: // the store has lost it
		d.drop(next.ID)
		d.changes.Add(1)
	case old == nil || !reflect.DeepEqual(old.Listed, next.Listed):
		d.byStart = nil
		close(d.changed)
		d.changed = make(chan struct{})
	}
}

// forgetVersions is called when the store has lost events, as after a restore or a failover.
func (d *directory) forgetVersions() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, e := range d.byID {
		if e.early = nil; e.listed != nil {
			e.listed = &listed{Listed: e.listed.Listed}
		}
	}
	clear(d.unprojected)
	d.changes.Add(1)
}

// changesListing reports whether the directory folds an event. It keeps no plan.
func changesListing(e domain.Event) bool {
	switch e.(type) {
	case *show.PlanPartStored, *show.PlanEditsStored, *show.PlanSketched, *show.StreamLinked:
		return false
	case show.ListingEvent:
		return true
	}
	return false
}

// listingTypes has the stored types that the directory decodes. They are a small part of a stream.
var listingTypes = func() map[string]bool {
	types := map[string]bool{}
	for _, t := range show.Codec.Types() {
		types[t.Type] = changesListing(t.New())
	}
	return types
}()

// see notes that a show is in use, and applies a record that changes its listing. It skips one that
// it cannot fold: the show's next summary then corrects the entry, or reports the error.
func (d *directory) see(r *domain.Record) {
	_, showID, _ := domain.SplitStream(r.Stream)
	_, ofShow := domain.ShowStreams.ShowID(r.Stream)
	d.mu.RLock()
	e := d.byID[showID]
	d.mu.RUnlock()
	if e != nil && !listingTypes[r.Type] {
		e.moved.set(r.At)
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	e = d.add(showID)
	e.moved.set(r.At)
	if !ofShow || !listingTypes[r.Type] {
		return
	}
	if fact, err := show.Codec.Decode(*r); err == nil {
		d.unprojected[showID] = max(d.unprojected[showID], r.Version)
		d.apply(showID, e, fact)
		d.changes.Add(1)
	}
}

// apply needs the lock.
func (d *directory) apply(showID string, e *entry, f domain.Fact) {
	if e.listed != nil && e.listed.version > f.Version {
		return
	}
	if created, ok := f.Event.(*show.Created); ok {
		listing := show.Listing{PlanVersion: 1, Settings: created.Settings, FirstOnsaleAt: created.Settings.OnsaleAt}
		d.begin(e, &listed{readmodels.Listed{ID: showID, Listing: listing, Capacity: created.Capacity}, f.Version})
		return
	}
	if e.listed == nil {
		e.early = append(e.early, f)
		return
	}
	next := &listed{e.listed.Listed, f.Version}
	switch event := f.Event.(type) {
	case *show.PlanChanged:
		next.PlanVersion, next.Capacity = event.PlanVersion, event.Capacity
	case show.ListingEvent:
		_ = next.Apply(event)
	}
	d.replace(e, next)
}

// begin gives an entry its first state, and then the changes that came before it. It needs the lock.
func (d *directory) begin(e *entry, first *listed) {
	d.replace(e, first)
	early := e.early
	e.early = nil
	slices.SortFunc(early, func(a, b domain.Fact) int { return cmp.Compare(a.Version, b.Version) })
	for _, f := range early {
		d.apply(first.ID, e, f)
	}
}
