package projections

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/readmodels"
)

const (
	evictionInterval = 5 * time.Minute
	// newShowWait is how long a request for an unknown show waits to hear of it. One
	// made on another node a moment ago reaches this one through the feed.
	newShowWait = 300 * time.Millisecond
)

// Live is what a node answers from memory: which shows exist, their seat maps and
// their lines. It goes on serving what it has while the store is away.
type Live struct {
	log    Log
	cursor domain.Cursor
	maps   *Memory[*readmodels.SeatMap]
	lines  *Memory[*readmodels.Line]

	mu      sync.RWMutex
	shows   map[string]bool
	created chan struct{} // closed, and replaced, at each new show
}

// NewLive learns which shows exist from the catalogue and from the events that it
// does not hold yet. It replays no show.
func NewLive(ctx context.Context, log Log, views readmodels.Views) (*Live, error) {
	l := &Live{
		log: log, maps: newMemory(log, domain.ShowStreams, show.Codec, readmodels.NewSeatMap),
		lines: newMemory(log, domain.LineStreams, line.Codec, readmodels.NewLine),
		shows: map[string]bool{}, created: make(chan struct{}),
	}
	ids, cursor, err := views.ShowIDs(ctx)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		l.shows[id] = true
	}
	// The end comes first, so that following from it misses no show.
	if l.cursor, err = log.End(ctx); err != nil {
		return nil, err
	}
	_, err = Drain(ctx, log, cursor, func(_ domain.Cursor, page domain.Page) error { l.see(page); return nil })
	return l, err
}

// Run follows the feed, which brings other nodes' commits, until ctx ends.
func (l *Live) Run(ctx context.Context) {
	var evicting sync.WaitGroup
	defer evicting.Wait()
	evicting.Go(func() {
		for pause(ctx, evictionInterval); ctx.Err() == nil; pause(ctx, evictionInterval) {
			l.maps.evict(false)
			l.lines.evict(false)
		}
	})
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
		if errors.Is(err, domain.ErrBadCursor) { // the store has gone back in time
			l.maps.evict(true)
			l.lines.evict(true)
			l.cursor = ""
		}
		pause(ctx, faultPause)
	}
}

func (l *Live) see(page domain.Page) {
	for _, entry := range page.Entries {
		l.maps.see(entry.Record)
		l.lines.see(entry.Record)
		l.noteCreation(&entry.Record)
	}
}

// ShowCommitted applies what this node's writer has just stored.
func (l *Live) ShowCommitted(showID string, facts []domain.Fact) {
	l.maps.Committed(showID, facts)
	for i := range facts {
		l.noteCreation(&facts[i].Record)
	}
}

// LineCommitted applies what this node's writer has just stored.
func (l *Live) LineCommitted(showID string, facts []domain.Fact) { l.lines.Committed(showID, facts) }

func (l *Live) noteCreation(r *domain.Record) {
	if r.Type != (*show.Created)(nil).EventType() {
		return
	}
	showID, _ := domain.ShowStreams.ShowID(r.Stream)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.shows[showID] = true
	close(l.created)
	l.created = make(chan struct{})
}

// SeatMap returns a show's map, or show.ErrNoShow. An unknown id costs no query.
func (l *Live) SeatMap(ctx context.Context, showID string) (*readmodels.SeatMap, error) {
	var patience <-chan time.Time
	for {
		l.mu.RLock()
		known, created := l.shows[showID], l.created
		l.mu.RUnlock()
		if known {
			break
		}
		if patience == nil {
			patience = time.After(newShowWait)
		}
		select {
		case <-created:
		case <-patience:
			return nil, show.ErrNoShow
		}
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

// Stock counts what a show has on general sale at now.
func (l *Live) Stock(ctx context.Context, showID string, now time.Time) (show.Stock, error) {
	m, err := l.SeatMap(ctx, showID)
	if err != nil {
		return show.Stock{}, err
	}
	snapshot := m.Snapshot(now, nil)
	stock, _ := snapshot.Stock()
	return stock, nil
}

// ReadLine calls read with the line of a show that exists. read must change nothing.
func (l *Live) ReadLine(ctx context.Context, showID string, read func(*line.Line)) error {
	view, err := l.lines.get(ctx, showID)
	if err == nil {
		view.Read(read)
	}
	return err
}

// Status returns the document that a show's line polls.
func (l *Live) Status(ctx context.Context, showID string, now time.Time) (readmodels.Status, error) {
	m, err := l.SeatMap(ctx, showID)
	if err != nil {
		return readmodels.Status{}, err
	}
	snapshot := m.Snapshot(now, nil)
	var summary line.Summary
	if snapshot.Settings.Room != nil {
		err = l.ReadLine(ctx, showID, func(l *line.Line) { summary = l.Summary(now) })
	}
	return readmodels.NewStatus(&snapshot, summary, now), err
}
