package readmodels

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"

	"onsale/domain"
)

// MaxFeedPage is the most events in a page of the feed.
const MaxFeedPage = 1000

const (
	feedPageBytes = 4 << 20                // a page ends with the event that takes it past this
	feedScanTime  = 5 * time.Second        // spent on looking for a rare event before answering without one
	feedPoll      = 100 * time.Millisecond // between looks while waiting, however busy the log is
	feedReads     = 4                      // at once, so that consumers leave the log's connections to the writers
)

// FeedLog is the feed over all streams. domain/testkit/logtest states the contract.
type FeedLog interface {
	Feed(ctx context.Context, q domain.FeedQuery) (domain.Page, error)
}

// Feed is the log as outside consumers read it: filtered, and with waiting.
type Feed struct {
	log   FeedLog
	reads *semaphore.Weighted
}

// NewFeed returns a feed for any number of consumers.
func NewFeed(log FeedLog) *Feed { return &Feed{log: log, reads: semaphore.NewWeighted(feedReads)} }

// FeedRequest asks for the events after a cursor. Zero values filter nothing.
type FeedRequest struct {
	After  domain.Cursor
	Limit  int
	ShowID string
	Types  []string
	// WaitUntil, unless nil, keeps back an empty page until it is closed.
	WaitUntil <-chan struct{}
}

// FeedPage is the events that passed a filter.
type FeedPage struct {
	Records  []domain.Record
	Next     domain.Cursor // also moves over the events that did not pass
	CaughtUp bool          // nothing lay beyond Next
}

// Read returns the next page. An empty one that is not CaughtUp means that the
// time for scanning ran out.
func (f *Feed) Read(ctx context.Context, q FeedRequest) (FeedPage, error) {
	for {
		page, err := f.scan(ctx, q)
		if err != nil || len(page.Records) > 0 || !page.CaughtUp || q.WaitUntil == nil {
			return page, err
		}
		select {
		case <-time.After(feedPoll):
			q.After = page.Next
		case <-q.WaitUntil:
			return page, nil
		case <-ctx.Done():
			return page, ctx.Err()
		}
	}
}

// scan reads on until it has found something, caught up or run out of time.
func (f *Feed) scan(ctx context.Context, q FeedRequest) (FeedPage, error) {
	query := domain.FeedQuery{After: q.After, Limit: q.Limit}
	for deadline := time.Now().Add(feedScanTime); ; {
		stretch, err := f.read(ctx, query)
		if err != nil {
			return FeedPage{}, err
		}
		page := q.pick(stretch)
		page.CaughtUp = page.CaughtUp && !query.FilledBy(stretch)
		if len(page.Records) > 0 || page.CaughtUp || time.Now().After(deadline) {
			return page, nil
		}
		query = domain.FeedQuery{After: page.Next, Limit: MaxFeedPage}
	}
}

func (f *Feed) read(ctx context.Context, q domain.FeedQuery) (domain.Page, error) {
	if err := f.reads.Acquire(ctx, 1); err != nil {
		return domain.Page{}, err
	}
	defer f.reads.Release(1)
	return f.log.Feed(ctx, q)
}

// pick fills a page from a stretch of the log. The page is CaughtUp if it covers the whole stretch.
func (q FeedRequest) pick(stretch domain.Page) FeedPage {
	var records []domain.Record
	size := 0
	for i, e := range stretch.Entries {
		if !q.wants(&e.Record) {
			continue
		}
		if len(records) == q.Limit || size > feedPageBytes {
			return FeedPage{Records: records, Next: stretch.Entries[i-1].Cursor}
		}
		records, size = append(records, e.Record), size+e.Size()
	}
	return FeedPage{Records: records, Next: stretch.Next, CaughtUp: true}
}

func (q FeedRequest) wants(r *domain.Record) bool {
	_, showID, _ := domain.SplitStream(r.Stream)
	return (q.ShowID == "" || showID == q.ShowID) && (len(q.Types) == 0 || slices.Contains(q.Types, r.Type))
}
