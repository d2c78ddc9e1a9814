package commands

import (
	"context"
	"crypto/rand"
	"log/slog"
	"slices"
	"sync"
	"time"

	"onsale/commands/wait"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/demand"
	"onsale/domain/show"
)

const (
	// maxWaitingCounts bounds a node's memory for counts, to about 15 MB. Beyond it there is only one
	// more count for each show, phase and cause.
	maxWaitingCounts = 50_000
	// demandPause comes after each event, of whichever show, so a node stores under ten a second.
	demandPause = 125 * time.Millisecond
	// demandGather is how long a show's counts gather before they are stored.
	demandGather = 750 * time.Millisecond
	// demandRetry is the wait after a failure, and demandStop how long a stopping node goes on storing.
	demandRetry = 2 * time.Second
	demandStop  = 5 * time.Second
)

// Demand adds up the holds that shows have refused on this node, and stores the counts. It
// has writers of its own, so it takes no time from a show's.
type Demand struct {
	writers *writer.Writers[*demand.Batches]
	now     func() time.Time
	counter string

	mu      sync.Mutex
	byShow  map[string]*showCounts
	queue   []*showCounts // the same, in the order in which they get to store an event
	waiting int           // counts that are not stored yet
	batches int64
}

// showCounts is what a node has yet to store for one show.
type showCounts struct {
	showID string
	dueAt  time.Time
	open   []*demand.Count // oldest first
	index  map[countKey]*demand.Count
	// sent may or may not be stored. It never changes, and is sent again until that is known.
	sent *demand.HoldsRefused
}

type countKey struct {
	second  int64 // zero for a coarse count
	presale string
	wanted  demand.Wanted
	cause   domain.Code
}

func keyOf(c *demand.Count) countKey {
	if c.Coarse {
		return countKey{presale: c.Presale, cause: c.Cause}
	}
	return countKey{c.Second.Unix(), c.Presale, c.Wanted, c.Cause}
}

// NewDemand stores nothing until Run is called. now gives the store's time.
func NewDemand(log writer.Log, now func() time.Time) *Demand {
	return &Demand{
		writers: writer.New(log, domain.DemandStreams, demand.Codec, demand.New, nil), now: now, counter: rand.Text()[:16], byShow: map[string]*showCounts{},
	}
}

// Count adds a hold that its show has found to be valid, and has refused. It works in memory only.
func (d *Demand) Count(l *show.Listing, hold show.Hold, cause domain.Code) {
	asks := demand.AppendAsks(make([]demand.Ask, 0, 4), l, hold.Choice)
	count := demand.Count{Second: d.now().Truncate(time.Second).UTC(), Presale: hold.Presale, Cause: cause, Requests: 1}
	showID := show.Of(hold.OrderID)

	d.mu.Lock()
	defer d.mu.Unlock()
	s := d.byShow[showID]
	if s == nil {
		s = &showCounts{showID: showID, dueAt: time.Now().Add(demandGather), index: map[countKey]*demand.Count{}}
		d.byShow[showID], d.queue = s, append(d.queue, s)
	}
	for _, ask := range asks {
		count.Wanted, count.Seats = ask.Wanted, ask.Seats
		d.add(s, count)
		count.Requests = 0
	}
}

func (d *Demand) add(s *showCounts, c demand.Count) {
	sum := s.index[keyOf(&c)]
	if sum == nil && d.waiting >= maxWaitingCounts {
		c.Wanted, c.Coarse = demand.Wanted{}, true
		sum = s.index[keyOf(&c)]
	}
	if sum != nil {
		sum.Requests, sum.Seats = sum.Requests+c.Requests, sum.Seats+c.Seats
		return
	}
	sum = new(c)
	s.index[keyOf(sum)], s.open = sum, append(s.open, sum)
	d.waiting++
}

// Run stores the counts, show after show, until ctx ends.
func (d *Demand) Run(ctx context.Context) {
	for wait.For(ctx, demandPause) == nil {
		now := time.Now()
		if s := d.next(func(s *showCounts) bool { return !now.Before(s.dueAt) }); s != nil {
			_ = d.store(ctx, s) // the writer logs a failure, and the counts are kept
		}
	}
}

// Close stores what is left, with no pauses. Call it once Run and the last Count have returned.
func (d *Demand) Close() {
	defer d.writers.Close()
	ctx, cancel := context.WithTimeout(context.Background(), demandStop)
	defer cancel()
	failed := map[string]bool{}
	for ctx.Err() == nil {
		s := d.next(func(s *showCounts) bool { return !failed[s.showID] })
		if s == nil {
			break
		}
		failed[s.showID] = d.store(ctx, s) != nil
	}
	if d.waiting > 0 {
		slog.Warn("this node stops with counts of refused holds that it could not store", "counts", d.waiting, "shows", len(d.queue))
	}
}

// next moves the first show that is ready to the end of the queue, and returns it with a batch to send.
func (d *Demand) next(ready func(*showCounts) bool) *showCounts {
	d.mu.Lock()
	defer d.mu.Unlock()
	n := slices.IndexFunc(d.queue, ready)
	if n < 0 {
		return nil
	}
	s := d.queue[n]
	d.queue = append(slices.Delete(d.queue, n, n+1), s)
	if s.sent == nil {
		d.batches++
		s.sent = &demand.HoldsRefused{Counter: d.counter, Batch: d.batches}
		taken := min(len(s.open), demand.MaxCounts)
		for _, c := range s.open[:taken] {
			s.sent.Counts = append(s.sent.Counts, *c)
			delete(s.index, keyOf(c))
		}
		if s.open = slices.Delete(s.open, 0, taken); len(s.open) == 0 {
			s.dueAt = time.Now().Add(demandGather)
		}
	}
	return s
}

func (d *Demand) store(ctx context.Context, s *showCounts) error {
	_, err := writer.Do(ctx, d.writers, s.showID, bySystem, demand.Record{HoldsRefused: s.sent})
	d.mu.Lock()
	defer d.mu.Unlock()
	if err != nil {
		s.dueAt = time.Now().Add(demandRetry)
		return err
	}
	d.waiting, s.sent = d.waiting-len(s.sent.Counts), nil
	if len(s.open) == 0 {
		delete(d.byShow, s.showID)
		d.queue = slices.DeleteFunc(d.queue, func(other *showCounts) bool { return other == s })
	}
	return nil
}
