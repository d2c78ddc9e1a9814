package projections

import (
	"context"
	"time"
)

// DropDescriptions does what a full cache would.
func (l *Live) DropDescriptions() { l.shows.descriptions.texts.InvalidateAll() }

// Shrink does a round of the directory's upkeep, with a budget of so many shows.
func (l *Live) Shrink(ctx context.Context, shows int, now time.Time) {
	l.shows.budget = shows
	_ = l.shows.readNew(ctx)
	_ = l.shows.noteProjected(ctx)
	l.trimShows(now)
}

// InMemory names the directory's shows, in order of their start.
func (l *Live) InMemory() (showIDs []string) {
	shows, _ := l.shows.inMemory()
	for _, s := range shows {
		showIDs = append(showIDs, s.ID)
	}
	return showIDs
}

// Entries counts the directory's entries, read or not.
func (l *Live) Entries() int { return len(l.shows.byID) }
