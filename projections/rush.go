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
	// maxRushWait is the age at which an event stops waiting. A stadium's seats are gone in less.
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
	switch n := len(page.Entries); {
	case n < calmEvents:
		w.waited = false
	case n >= rushEvents && !w.waited:
		w.waited = true
		// The page's age counts, since this runner may have just started, or taken over from another node's.
		// The node's own clock bounds the wait if the store's steps back.
		for began := time.Now(); time.Since(began) < maxRushWait; {
			if latest, goesOn := w.watch(ctx); !goesOn || latest.Sub(page.Entries[0].At) >= maxRushWait-rushInterval {
				return
			}
		}
	}
}

// watch reports whether a rush goes on for one more interval, and the store's time in that interval. It says
// no after any error, which the runner then meets itself.
func (w *rushWatch) watch(ctx context.Context) (at time.Time, goesOn bool) {
	end, err := w.log.End(ctx)
	if err != nil || wait.For(ctx, rushInterval) != nil {
		return at, false
	}
	page, err := w.log.Feed(ctx, domain.FeedQuery{After: end, Kind: domain.ShowStreams, Limit: rushEvents})
	if err != nil || len(page.Entries) < rushEvents {
		return at, false
	}
	return page.Entries[0].At, true
}
