package projections

import (
	"context"
	"errors"
	"hash/maphash"
	"log/slog"
	"slices"
	"sync"
	"time"

	"onsale/commands/snapshot"
	"onsale/commands/wait"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/readmodels"
)

// upkeepInterval is how often a node looks over its summaries and its memory.
const upkeepInterval = 500 * time.Millisecond

// Live is what a node answers from memory: the details and summaries of the shows that are in use, and
// their seat maps and lines. It goes on serving what it has while the store is away.
type Live struct {
	log    Log
	views  readmodels.Views
	cursor domain.Cursor

	shows         *directory
	searches      *searches
	buyers        *buyers
	recent        *recentOrders
	heads         heads
	maps          *Memory[*readmodels.SeatMap]
	lines         *Memory[*readmodels.Line]
	doors         doorViews
	showSummaries *summaries[*readmodels.SeatMap, showSummary]
	lineSummaries *summaries[*readmodels.Line, line.Summary]
}

// NewLive reads a bounded number of shows from the SQL view, and the events that the view
// does not hold yet. It replays no show. snapshots may be nil.
func NewLive(ctx context.Context, log Log, views readmodels.Views, snapshots *snapshot.Keeper) (l *Live, err error) {
	l = &Live{
		log: log, views: views, buyers: newBuyers(log), doors: newDoorViews(log), recent: &recentOrders{seed: maphash.MakeSeed()},
		heads: heads{byShow: map[string]map[string]domain.Head{}},
		maps:  newMemory(log, domain.ShowStreams, show.Codec, readmodels.NewSeatMap, weighSeatMap, seatMapBudget),
		lines: newMemory(log, domain.LineStreams, line.Codec, readmodels.NewLine, weighLine, lineBudget),
	}
	l.maps.keeper, l.maps.fold = snapshots, "seat map"
	l.shows = newDirectory(views, l.supplement)
	l.searches = newSearches(l.shows)
	l.showSummaries, l.lineSummaries = newSummaries(l.maps, views.Pool, summariseShow), newSummaries(l.lines, views.Pool, summariseLine)
	l.showSummaries.onSummary = func(showID string, s *summary[showSummary]) {
		l.shows.correct(showID, s.Version, s.value.Stock.Listing, s.value.Capacity)
	}
	cursor, err := checkpoint(ctx, views.Pool) // before the rows, so that they lack only what follows it
	if err != nil {
		return nil, err
	}
	if err := l.shows.readFirst(ctx); err != nil {
		return nil, err
	}
	// Read the end of the feed first, so that following from there misses no show.
	l.cursor, err = log.End(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := Drain(ctx, log, cursor, func(_ domain.Cursor, page domain.Page) error { l.see(page); return nil }); err != nil {
		return nil, err
	}
	return l, l.shows.readNew(ctx)
}

func weighSeatMap(m *readmodels.SeatMap) int {
	if plan := m.Listing().Plan; plan != nil {
		return len(plan.Seats) * bytesPerSeat
	}
	return 0
}

func weighLine(view *readmodels.Line) int { return summariseLine(view).Joined * bytesPerPlace }

// Run follows the feed, which brings other nodes' commits, until ctx ends.
func (l *Live) Run(ctx context.Context) {
	var upkeep sync.WaitGroup
	defer upkeep.Wait()
	upkeep.Go(func() { l.buyers.load(ctx, l.views) })
	upkeep.Go(func() { l.keepDirectory(ctx) })
	upkeep.Go(func() { l.keepLoaded(ctx) })
	upkeep.Go(func() { l.keepUnloaded(ctx) })
	for {
		err := l.log.Follow(ctx, domain.FeedQuery{After: l.cursor, Limit: pageSize}, func(page domain.Page) error {
			l.see(page)
			l.cursor = page.Next
			return nil
		})
		if ctx.Err() != nil {
			return
		}
		slog.ErrorContext(ctx, "the seat maps cannot follow the log", "error", err)
		if errors.Is(err, domain.ErrBadCursor) { // the store has lost events, as after a restore
			l.maps.dropAll()
			l.lines.dropAll()
			l.doors.dropAll()
			l.shows.forgetVersions()
			l.heads.forget(func(string) bool { return true })
			l.recheckSummaries()
			l.cursor = l.restartFrom(ctx)
		}
		_ = wait.For(ctx, faultPause)
	}
}

func (l *Live) recheckSummaries() {
	l.showSummaries.markUnchecked()
	l.lineSummaries.markUnchecked()
}

// keepLoaded updates the summaries and snapshots of the loaded views, and trims the memory. It has its own
// loop, so that a sale's summary never waits for an old show to be folded.
func (l *Live) keepLoaded(ctx context.Context) {
	defer l.maps.takeSnapshots(true)
	for ; ctx.Err() == nil; _ = wait.For(ctx, upkeepInterval) {
		l.showSummaries.takeLoaded(ctx)
		l.lineSummaries.takeLoaded(ctx)
		l.maps.takeSnapshots(false)
		l.maps.trim(time.Now())
		l.lines.trim(time.Now())
		l.doors.trim(time.Now())
		l.trimShows(time.Now())
	}
}

// checksPerUpkeep keeps a start and a crawl cheap. A request for a show checks that one at once.
const checksPerUpkeep = 4

// keepUnloaded makes the summaries of the directory's shows that are missing or stale, and all of them anew after a rebuild.
func (l *Live) keepUnloaded(ctx context.Context) {
	var table uint32
	for ; ctx.Err() == nil; _ = wait.For(ctx, upkeepInterval) {
		was := table
		if l.views.Pool.QueryRow(ctx, `SELECT 'views.summaries'::regclass::oid`).Scan(&table) != nil {
			continue // the store is away, which Run reports
		}
		if was != 0 && was != table {
			l.recheckSummaries()
		}
		checksLeft := checksPerUpkeep
		shows, _ := l.shows.inMemory()
		for _, listed := range slices.Backward(shows) { // past shows come last
			err := l.showSummaries.refreshIfDue(ctx, listed.ID, &checksLeft)
			for _, phase := range listed.PhasesWithRooms() {
				if err == nil {
					err = l.lineSummaries.refreshIfDue(ctx, show.PhaseID(listed.ID, phase.PresaleID()), &checksLeft)
				}
			}
			if ctx.Err() != nil {
				return
			}
			if err != nil {
				slog.WarnContext(ctx, "a show's summary cannot be brought up to date", "show", listed.ID, "error", err)
			}
		}
	}
}

func (l *Live) see(page domain.Page) {
	l.heads.seePage(page)
	for i := range page.Entries {
		r := &page.Entries[i].Record
		l.maps.see(*r)
		l.lines.see(*r)
		l.doors.see(*r)
		l.lineSummaries.noteVersion(r)
		l.showSummaries.noteVersion(r)
		l.recent.see(r)
		l.buyers.see(r)
		l.shows.see(r)
	}
}

// ShowCommitted applies what this node's writer has just stored.
func (l *Live) ShowCommitted(showID string, facts []domain.Fact) {
	l.maps.Committed(showID, facts)
	l.heads.see(&facts[len(facts)-1].Record)
	l.doors.tickets.Committed(showID, facts)
	l.showSummaries.noteVersion(&facts[len(facts)-1].Record)
	for i := range facts {
		l.recent.see(&facts[i].Record)
		l.buyers.see(&facts[i].Record)
		l.shows.see(&facts[i].Record)
	}
}

// LineCommitted applies what this node's writer has just stored.
func (l *Live) LineCommitted(phaseID string, facts []domain.Fact) {
	l.lines.Committed(phaseID, facts)
	l.lineSummaries.noteVersion(&facts[len(facts)-1].Record)
}

// SeatMap returns a show's map, or show.ErrNoShow. It loads
// the map and keeps it, so it is not for requests that anyone may make.
func (l *Live) SeatMap(ctx context.Context, showID string) (*readmodels.SeatMap, error) {
	if _, err := l.shows.await(showID); err != nil {
		return nil, err
	}
	m, err := l.maps.get(ctx, showID)
	if err == nil && m.Listing().Plan == nil {
		return nil, show.ErrNoShow
	}
	return m, err
}

// Listing returns a show's plan and settings.
func (l *Live) Listing(ctx context.Context, showID string) (show.Listing, error) {
	m, err := l.SeatMap(ctx, showID)
	if err != nil {
		return show.Listing{}, err
	}
	return m.Listing(), nil
}

// ListingWith is Listing, but its plan has these seats. They may have been added on another node a
// moment ago, so it waits up to two seconds for the map to catch up.
func (l *Live) ListingWith(ctx context.Context, showID string, seatIDs []string) (show.Listing, error) {
	for tries := 0; ; tries++ {
		listing, err := l.Listing(ctx, showID)
		if err != nil || listing.Locate(seatIDs, func(int) {}) == nil {
			return listing, err
		}
		if tries == 40 || wait.For(ctx, 50*time.Millisecond) != nil {
			return show.Listing{}, domain.Refuse(domain.Unavailable, "this server has yet to learn of a change to the plan; try again in a moment")
		}
	}
}
