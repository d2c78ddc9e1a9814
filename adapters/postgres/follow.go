package postgres

import (
	"context"
	"sync"
	"time"

	"onsale/commands/wait"
	"onsale/domain"
)

const (
	pollInterval = 100 * time.Millisecond // how soon a follower finds another node's commit
	// gatherInterval is the pause after a short page. Each read commits a transaction to number
	// new appends, and a busy show must not cause one for every append.
	gatherInterval = 50 * time.Millisecond
)

// Follow calls each with every page that has entries, as it is committed, until
// ctx ends or something fails.
func (l *Log) Follow(ctx context.Context, q domain.FeedQuery, each func(domain.Page) error) error {
	for {
		news := l.followers.nextNews()
		page, err := l.Feed(ctx, q)
		if err != nil {
			return err
		}
		if len(page.Entries) > 0 {
			if err := each(page); err != nil {
				return err
			}
		}
		switch {
		case page.Next == q.After:
			err = l.followers.await(ctx, news)
		case !q.FilledBy(page):
			err = wait.For(ctx, gatherInterval)
		}
		q.After = page.Next
		if err != nil {
			return err
		}
	}
}

// followers lets those of one log share a poll: one of them looks, and wakes the rest if the feed has moved.
type followers struct {
	mu       sync.Mutex
	news     chan struct{} // closed, and replaced, at each local commit and each new end of the feed
	end      int64
	polledAt time.Time
}

func (f *followers) nextNews() <-chan struct{} {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.news
}

func (f *followers) wake() {
	f.mu.Lock()
	defer f.mu.Unlock()
	close(f.news)
	f.news = make(chan struct{})
}

// noteEnd hears of every look at the feed.
func (f *followers) noteEnd(end int64) {
	f.mu.Lock()
	moved := end != f.end
	f.end = end
	f.mu.Unlock()
	if moved {
		f.wake()
	}
}

// await returns when there is news, or when it is the caller's turn to poll.
func (f *followers) await(ctx context.Context, news <-chan struct{}) error {
	for {
		pause, mine := f.takePoll()
		if mine {
			return nil
		}
		select {
		case <-news:
			return nil
		case <-time.After(pause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// takePoll gives the caller the poll if one is due, and else the time until then.
func (f *followers) takePoll() (pause time.Duration, mine bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if pause = pollInterval - time.Since(f.polledAt); pause <= 0 {
		f.polledAt = time.Now()
	}
	return pause, pause <= 0
}
