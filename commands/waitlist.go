package commands

import (
	"context"
	"errors"
	"sync"

	"golang.org/x/sync/semaphore"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
)

// When a show sells out, all remaining fans ask for its waitlist. Their commands wait in a separate queue, and
// only a few at a time enter the writer's queue, so a payment never waits behind them.
const (
	waitlistQueueLimit = 8192
	waitlistInWriter   = 128
)

// waitlistQueues has a queue for each show with waiting commands, so one show's rush does not
// delay another show.
type waitlistQueues struct {
	mu     sync.Mutex
	byShow map[string]*waitlistQueue
}

type waitlistQueue struct {
	waiting int
	slots   *semaphore.Weighted
}

// enter returns nil if the show's queue is full.
func (qs *waitlistQueues) enter(showID string) *waitlistQueue {
	qs.mu.Lock()
	defer qs.mu.Unlock()
	q := qs.byShow[showID]
	if q == nil {
		if qs.byShow == nil {
			qs.byShow = map[string]*waitlistQueue{}
		}
		q = &waitlistQueue{slots: semaphore.NewWeighted(waitlistInWriter)}
		qs.byShow[showID] = q
	}
	if q.waiting == waitlistQueueLimit {
		return nil
	}
	q.waiting++
	return q
}

func (qs *waitlistQueues) leave(showID string) {
	qs.mu.Lock()
	defer qs.mu.Unlock()
	q := qs.byShow[showID]
	q.waiting--
	if q.waiting == 0 {
		delete(qs.byShow, showID)
	}
}

// AskWaitlist has a show decide a command about its waitlist, such as show.JoinWaitlist.
func AskWaitlist[R any](ctx context.Context, s *Sales, meta domain.Meta, showID string, c writer.Command[*show.Show, R]) (none R, err error) {
	q := s.waitlists.enter(showID)
	if q == nil {
		return none, writer.ErrOverloaded
	}
	defer s.waitlists.leave(showID)
	if err := q.slots.Acquire(ctx, 1); err != nil {
		return none, err
	}
	defer q.slots.Release(1)
	// The slot is kept until the writer has finished, even if the fan hangs up.
	return writer.Do(context.WithoutCancel(ctx), s.Writers, showID, meta, c)
}

// WaitingViews knows where fans wait or hold seats.
type WaitingViews interface {
	ShowsAwaitedBy(ctx context.Context, fanID string) ([]string, error)
}

// Withdraw takes an erased fan off every waitlist, frees the seats that they hold, and declines the
// tickets that are on offer to them.
func (s *Sales) Withdraw(ctx context.Context, meta domain.Meta, views WaitingViews, fanID string) error {
	showIDs, err := views.ShowsAwaitedBy(ctx, fanID)
	for _, id := range showIDs {
		_, failure := Operate(ctx, s, meta, id, show.Withdraw{LeaveWaitlist: show.LeaveWaitlist{FanID: fanID}})
		err = errors.Join(err, failure)
	}
	return err
}
