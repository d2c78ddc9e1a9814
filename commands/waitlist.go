package commands

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"onsale/domain"
	"onsale/domain/show"
)

// When a show sells out, everyone who is left turns to its waitlist. They queue
// apart, and only a few at a time enter a writer's queue, so a payment never
// waits behind that rush.
const (
	waitlistQueueLimit = 8192
	waitlistInWriter   = 128
)

type waitlistQueue struct {
	waiting atomic.Int64
	once    sync.Once
	slots   chan struct{}
}

// AskWaitlist has a show decide a command about its waitlist, such as show.JoinWaitlist.
func AskWaitlist[R any](ctx context.Context, s *Sales, meta domain.Meta, showID string, c Command[*show.Show, R]) (none R, err error) {
	q := &s.waitlist
	q.once.Do(func() { q.slots = make(chan struct{}, waitlistInWriter) })
	defer q.waiting.Add(-1)
	if q.waiting.Add(1) > waitlistQueueLimit {
		return none, errOverloaded
	}
	select {
	case q.slots <- struct{}{}:
		defer func() { <-q.slots }()
		// The slot is kept until the writer has finished, even if the fan hangs up.
		return Do(context.WithoutCancel(ctx), s.Writers, showID, meta, c)
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// WaitingViews knows where fans wait or hold seats.
type WaitingViews interface {
	ShowsAwaitedBy(ctx context.Context, fanID string) ([]string, error)
}

// Withdraw takes an erased fan off every waitlist, and frees the seats that they hold.
func (s *Sales) Withdraw(ctx context.Context, meta domain.Meta, views WaitingViews, fanID string) error {
	showIDs, err := views.ShowsAwaitedBy(ctx, fanID)
	for _, id := range showIDs {
		_, failure := Operate(ctx, s, meta, id, show.Withdraw{LeaveWaitlist: show.LeaveWaitlist{FanID: fanID}})
		err = errors.Join(err, failure)
	}
	return err
}
