package projections

import (
	"context"
	"time"

	"onsale/commands/wait"
	"onsale/domain"
)

// A rush begins with a page of rushEvents, and lasts while each rushInterval brings as many: 2,500 a second.
const (
	rushEvents   = 500
	rushInterval = 200 * time.Millisecond
	// A page under calmEvents shows that the rush is over. With one limit for both, a steady load near it would wait again and again.
	calmEvents = rushEvents / 10
	// maxRushWait is the most that a rush adds to the views' lag. A stadium's seats are gone in less.
	maxRushWait = 3 * time.Second
)

// rushWatch holds the views back while a rush begins. Writing them takes a third of a hold's processor
// time, and fans wait for holds but not for views.
type rushWatch struct {
	log    Log
	waited bool // in this rush; if it goes on for longer, the views keep up with it
}

// waitBefore returns when a page should be projected. Only a page that looks like the start of a rush waits.
func (w *rushWatch) waitBefore(ctx context.Context, page domain.Page) {
	switch {
	case len(page.Entries) < calmEvents:
		w.waited = false
	case w.waited, len(page.Entries) < rushEvents, showFeed("").FilledBy(page): // after a full page, the views are behind already
	default:
		w.waited = true
		for until := time.Now().Add(maxRushWait); time.Now().Before(until); {
			if !w.goesOn(ctx) {
				return
			}
		}
	}
}

// goesOn watches the feed for one interval. It says no after any error, which the runner then meets itself.
func (w *rushWatch) goesOn(ctx context.Context) bool {
	end, err := w.log.End(ctx)
	if err != nil || wait.For(ctx, rushInterval) != nil {
		return false
	}
	page, err := w.log.Feed(ctx, domain.FeedQuery{After: end, Kind: domain.ShowStreams, Limit: rushEvents})
	return err == nil && len(page.Entries) == rushEvents
}
