package projections

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"
)

// How many shows a node reads as it starts, and how many it keeps besides those that must stay. With its summaries, a
// show takes about 5 KiB.
const (
	showsAtStart = 1000
	showsKept    = 2000
)

// changedLately names the shows of which the view may lack a change.
func (d *directory) changedLately() []string {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return slices.Collect(maps.Keys(d.unprojected))
}

// noteProjected lets go of the shows whose changes have reached the view.
func (d *directory) noteProjected(ctx context.Context) error {
	showIDs := d.changedLately()
	if len(showIDs) == 0 {
		return nil
	}
	versions, err := d.views.ListingVersions(ctx, showIDs)
	d.mu.Lock()
	defer d.mu.Unlock()
	maps.DeleteFunc(d.unprojected, func(showID string, version int64) bool { return versions[showID] >= version })
	return err
}

// trim drops the shows that are over the budget, and reports whether there were any. Those that only visitors
// have used go first, so a crawler cannot push out a show that is selling. None that is in inUse goes.
func (d *directory) trim(now time.Time, inUse func() map[string]bool) bool {
	d.mu.RLock()
	within := len(d.byID) <= d.budget
	d.mu.RUnlock()
	if within {
		return false
	}
	type candidate struct {
		showID         string
		active, usedIn int64
	}
	var spare []candidate
	staying := inUse()
	d.mu.Lock()
	defer d.mu.Unlock()
	d.round++
	for showID, e := range d.byID {
		if _, changed := d.unprojected[showID]; e.listed == nil || changed || staying[showID] {
			continue
		}
		c := candidate{showID: showID, usedIn: e.usedIn.Load()}
		if e.active(now) {
			c.active = 1
		}
		spare = append(spare, c)
	}
	if len(spare) <= d.budget {
		return false
	}
	slices.SortFunc(spare, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.active, a.active), cmp.Compare(b.usedIn, a.usedIn))
	})
	for _, c := range spare[d.budget:] {
		d.drop(c.showID)
	}
	d.complete = false
	return true
}

func (e *entry) active(now time.Time) bool {
	return e.moved.within(activeFor, now) || e.presaleAsked.within(idleAfter, now)
}

// drop needs the lock.
func (d *directory) drop(showID string) {
	if e := d.byID[showID]; e != nil && e.listed != nil {
		d.byStart = nil
	}
	delete(d.byID, showID)
	delete(d.unread, showID)
	delete(d.unprojected, showID)
}

func (d *directory) has(showID string) bool {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.byID[showID] != nil
}
