package projections

import (
	"context"
	"time"

	"onsale/commands/wait"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// supplement reads the stored summaries of shows that have just come into the directory, and takes
// from them the flags that the rows lack.
func (l *Live) supplement(ctx context.Context, showIDs []string, rows []readmodels.ShowRow) error {
	if err := l.showSummaries.readStored(ctx, showIDs); err != nil {
		return err
	}
	var phaseIDs []string
	for i := range rows {
		row := &rows[i]
		if stored := l.showSummaries.known(row.ID).latest; stored != nil {
			row.TakeFlagsFrom(&stored.value.Stock.Listing)
		}
		for _, phase := range row.PhasesWithRooms() {
			phaseIDs = append(phaseIDs, show.PhaseID(row.ID, phase.PresaleID()))
		}
	}
	return l.lineSummaries.readStored(ctx, phaseIDs)
}

// keepDirectory reads the shows that the feed has named, and finds which changes have reached the view.
func (l *Live) keepDirectory(ctx context.Context) {
	for ; ctx.Err() == nil; _ = wait.For(ctx, upkeepInterval) {
		if l.shows.readNew(ctx) == nil {
			_ = l.shows.noteProjected(ctx) // the store is away, which Run reports
		}
	}
}

// restartFrom returns where to follow the feed from once it has refused the node's cursor. Shows are read from
// the views, so it is their checkpoint, unless the log has lost that too.
func (l *Live) restartFrom(ctx context.Context) domain.Cursor {
	cursor, err := checkpoint(ctx, l.views.Pool)
	switch {
	case err != nil:
		return l.cursor // it is refused again
	case cursor == l.cursor:
		return ""
	}
	return cursor
}

// trimShows drops the shows that are over the directory's budget, and all else that is kept about them.
func (l *Live) trimShows(now time.Time) {
	l.buyers.trim(now)
	if !l.shows.trim(now, l.showsInUse) {
		return
	}
	gone := func(phaseID string) bool { return !l.shows.has(show.Of(phaseID)) }
	l.showSummaries.forget(gone)
	l.lineSummaries.forget(gone)
	l.buyers.forget(gone)
	l.heads.forget(gone)
}

// showsInUse has the shows whose map, line or door is in memory for a fan, for staff or for the node's own work.
func (l *Live) showsInUse() map[string]bool {
	showIDs := map[string]bool{}
	addAsked(showIDs, l.maps)
	addAsked(showIDs, l.lines)
	addAsked(showIDs, l.doors.entries)
	return showIDs
}

func addAsked[V View](showIDs map[string]bool, m *Memory[V]) {
	for phaseID, h := range m.loaded() {
		if h.everAsked() {
			showIDs[show.Of(phaseID)] = true
		}
	}
}
