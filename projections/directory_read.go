package projections

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"time"

	"onsale/domain/show"
)

// readTimeout is how long a request waits for a show that is not in memory.
const readTimeout = 5 * time.Second

// find returns a show, and reads it if it is not in memory. It returns nil if there is none.
func (d *directory) find(showID string, timeout time.Duration) (*listed, error) {
	d.mu.RLock()
	found, complete := d.use(d.byID[showID]), d.complete
	d.mu.RUnlock()
	if found != nil || complete || show.CheckID(showID) != nil {
		return found, nil //nolint:nilerr // no show has such an id
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	shows, err := d.findAll(ctx, []string{showID})
	if len(shows) == 0 {
		return nil, err
	}
	return shows[0], nil
}

// findAll returns those of the shows that exist, in the order given. All requests share one read at a
// time, so made-up ids take one connection however many there are.
func (d *directory) findAll(ctx context.Context, showIDs []string) (shows []*listed, err error) {
	d.mu.Lock()
	entries := column(showIDs, d.add)
	lacking := slices.ContainsFunc(entries, func(e *entry) bool { return e.listed == nil })
	d.mu.Unlock()
	if lacking {
		_ = d.reads.await(ctx, d.read) // an entry tells whether it was read, which an earlier read may have done
	}
	d.mu.RLock()
	defer d.mu.RUnlock()
	for _, e := range entries {
		switch {
		case e.listed != nil:
			shows = append(shows, d.use(e))
		case !e.missing:
			return nil, errCannotFollow
		}
	}
	return shows, nil
}

// add returns a show's entry. A new one is filled by the next read. It needs the lock.
func (d *directory) add(showID string) *entry {
	e := d.byID[showID]
	if e == nil {
		e = &entry{}
		d.byID[showID], d.unread[showID] = e, e
	}
	d.use(e)
	return e
}

// read fills the new entries, and drops those of shows that do not exist. A row may lag. But a show stays in
// memory while the view lacks a change to it, so all that a row can lack has come since its entry was made.
func (d *directory) read() error {
	d.mu.Lock()
	entries := d.unread
	d.unread = map[string]*entry{}
	d.mu.Unlock()
	if len(entries) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), readTimeout)
	defer cancel()
	showIDs := slices.Collect(maps.Keys(entries))
	rows, err := d.views.Shows(ctx, showIDs)
	if err == nil {
		err = d.supplement(ctx, showIDs, rows)
	}
	if err != nil {
		slog.Warn("shows that are not in memory cannot be read", "shows", len(showIDs), "error", err)
		rows = nil
	}

	d.mu.Lock()
	defer d.mu.Unlock()
	d.round++
	for _, row := range rows {
		if e := entries[row.ID]; e.listed == nil {
			d.begin(e, &listed{row.Listed, row.Version})
		}
	}
	for showID, e := range entries {
		switch {
		case e.listed != nil:
		case err != nil && len(e.early) > 0:
			d.unread[showID] = e
		default:
			e.missing = err == nil
			d.drop(showID)
		}
	}
	return err
}

// readNew reads the shows of which events have come, so that a sale on another node is served here too if the store goes away.
func (d *directory) readNew(ctx context.Context) error {
	d.mu.RLock()
	none := len(d.unread) == 0
	d.mu.RUnlock()
	if none {
		return nil
	}
	return d.reads.await(ctx, d.read)
}

// readFirst reads the shows that a node starts with: all of them if they are few, and else those nearest in time.
func (d *directory) readFirst(ctx context.Context) error {
	showIDs, err := d.views.NearestShows(ctx, showsAtStart+1)
	if err != nil {
		return err
	}
	stopped, err := d.views.Stopped(ctx) // such a show may get its row later
	if err != nil {
		return err
	}
	d.mu.Lock()
	d.complete = len(showIDs) <= showsAtStart && len(stopped) == 0
	for _, showID := range showIDs {
		d.add(showID)
	}
	d.mu.Unlock()
	return d.readNew(ctx)
}
