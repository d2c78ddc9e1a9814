package commands

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"onsale/commands/wait"
	"onsale/commands/writer"
	"onsale/domain/show"
)

// Backlog lists work that may be overdue. It comes from views, so it may lag or
// be wrong: the sweeper asks the show before it does anything.
type Backlog interface {
	// ShowsWithWorkDue names the shows with a hold or an offer that was due before t,
	// and cancelled ones with orders left.
	ShowsWithWorkDue(ctx context.Context, t time.Time) ([]string, error)
	// OpenAttempts names the attempts to pay, begun before t, that have no result.
	OpenAttempts(ctx context.Context, t time.Time) ([]string, error)
	// OpenRefunds does the same for refunds. One that has failed waits for staff instead.
	OpenRefunds(ctx context.Context, t time.Time) ([]string, error)
}

const (
	sweepInterval = 500 * time.Millisecond
	sweepGrace    = time.Second // time for the original request to finish its own work
	sweepWorkers  = 16
	retryPause    = 2 * time.Second // doubled by each failure in a row
	maxRetryPause = 30 * time.Second

	// A sweep handles this many refunds of each show first, so a cancelled stadium does not delay the refunds
	// of other shows. It goes on with the rest until one fails, or until it has lasted longestPass.
	refundsPerPass = 256
	longestPass    = 3 * time.Second

	// While a fan is at their bank, or a refund is pending, a webhook or the fan's return normally
	// brings the result. So the sweeper asks less and less often, up to these intervals. A refund
	// may be pending for weeks, and Stripe allows about 500 reads a month for each payment.
	maxAttemptRecheck = 30 * time.Second
	maxRefundRecheck  = 72 * time.Hour
)

// Sweeper finishes what a crash or a lost answer left undone. Each of its steps
// may be repeated, so every node runs one.
type Sweeper struct {
	Sales   *Sales
	Backlog Backlog

	attempts, refunds schedule
}

// Run sweeps until ctx ends. Each kind of work has its own loop, so that refunding
// a whole stadium never delays a payment or an expiry.
func (w *Sweeper) Run(ctx context.Context) {
	var loops sync.WaitGroup
	loops.Go(func() { repeat(ctx, sweepInterval, "sweeping shows", w.sweepShows) })
	loops.Go(func() { repeat(ctx, sweepInterval, "sweeping payments", w.sweepAttempts) })
	loops.Go(func() { repeat(ctx, sweepInterval, "sweeping refunds", w.sweepRefunds) })
	loops.Wait()
}

// Sweep goes once through each kind of work.
func (w *Sweeper) Sweep(ctx context.Context) error {
	return errors.Join(w.sweepShows(ctx), w.sweepAttempts(ctx), w.sweepRefunds(ctx))
}

func repeat(ctx context.Context, interval time.Duration, doing string, pass func(context.Context) error) {
	for {
		if err := pass(ctx); err != nil && ctx.Err() == nil {
			slog.ErrorContext(ctx, doing+" failed", "error", err)
		}
		if wait.For(ctx, interval) != nil {
			return
		}
	}
}

func (w *Sweeper) sweepShows(ctx context.Context) error {
	shows, err := w.Backlog.ShowsWithWorkDue(ctx, w.Sales.Now().Add(-sweepGrace))
	var workers errgroup.Group
	workers.SetLimit(sweepWorkers)
	for _, id := range shows {
		workers.Go(func() error {
			_, err := writer.DoReserved(ctx, w.Sales.Writers, id, bySystem, show.ReadListing{}) // any turn records what is due
			return err
		})
	}
	return errors.Join(err, workers.Wait())
}

func (w *Sweeper) sweepAttempts(ctx context.Context) error {
	return w.sweep(ctx, &w.attempts, w.Backlog.OpenAttempts, w.followAttempt, math.MaxInt)
}

func (w *Sweeper) sweepRefunds(ctx context.Context) error {
	return w.sweep(InBackground(ctx), &w.refunds, w.Backlog.OpenRefunds, w.followRefund, refundsPerPass)
}

// schedule says when to look again at each piece of work.
type schedule map[string]*nextCheck

type nextCheck struct {
	id      string
	at      time.Time
	backoff time.Duration // zero unless the last check failed
}

// follower takes the next step for an attempt or a refund, and returns the time until the next check.
type follower func(ctx context.Context, order *show.Order, id string, now time.Time) (time.Duration, error)

func (w *Sweeper) sweep(
	ctx context.Context, due *schedule, list func(context.Context, time.Time) ([]string, error), follow follower, perShow int,
) error {
	ids, err := list(ctx, w.Sales.Now().Add(-sweepGrace))
	if err != nil {
		return err
	}
	rand.Shuffle(len(ids), func(i, j int) { ids[i], ids[j] = ids[j], ids[i] }) // so that nodes seldom do the same work
	earlier, checks := *due, map[string]int{}
	*due = make(schedule, len(ids))
	var first, rest []*nextCheck
	for _, id := range ids {
		next := cmp.Or(earlier[id], &nextCheck{id: id})
		(*due)[id] = next
		switch {
		case w.Sales.Now().Before(next.at):
		case checks[show.Of(id)] < perShow:
			checks[show.Of(id)]++
			first = append(first, next)
		default:
			rest = append(rest, next)
		}
	}
	var workers errgroup.Group
	workers.SetLimit(sweepWorkers)
	var failed atomic.Bool
	began := w.Sales.Now()
	for n, next := range append(first, rest...) {
		if ctx.Err() != nil || n >= len(first) && (failed.Load() || w.Sales.Now().Sub(began) > longestPass) {
			break
		}
		workers.Go(func() error {
			next.at, next.backoff = w.check(ctx, next.id, follow, next.backoff)
			if next.backoff > 0 {
				failed.Store(true)
			}
			return nil
		})
	}
	return workers.Wait()
}

// check returns when to look again, and the backoff from then on.
func (w *Sweeper) check(ctx context.Context, id string, follow follower, backoff time.Duration) (time.Time, time.Duration) {
	now, wait := w.Sales.Now(), retryPause
	order, err := w.Sales.orderToSettle(ctx, id)
	if err == nil {
		wait, err = follow(ctx, &order, id, now)
	}
	switch {
	case err == nil, ctx.Err() != nil:
		return now.Add(wait), 0
	case errors.Is(err, ErrBusy): // jitter, so calls that were refused together do not retry together
		return now.Add(rand.N(max(wait, 0) + 1)), 0
	}
	slog.WarnContext(ctx, "still unsettled", "show", show.Of(id), "order", show.OrderOf(id), "id", id, "error", err)
	backoff = min(max(2*backoff, retryPause), maxRetryPause)
	return now.Add(backoff), backoff
}

func (w *Sweeper) followAttempt(ctx context.Context, order *show.Order, id string, now time.Time) (time.Duration, error) {
	sales, a := w.Sales, order.Attempt(id)
	if a == nil || a.State != show.Open {
		return retryPause, nil
	}
	switch {
	case order.Status != show.OrderPaying:
	case now.Before(a.PayUntil):
		_, _, err := sales.settle(InBackground(ctx), bySystem, *a, sales.Processor.Fetch)
		if !errors.Is(err, ErrNoCharge) {
			return min(now.Sub(a.StartedAt), maxAttemptRecheck, a.PayUntil.Sub(now)), err
		}
		if now.Sub(a.StartedAt) < processorTimeout {
			return retryPause, nil // its Start may be on the way
		}
	case a.Reference == "":
		// The fan asked in time, and has not had a chance to pay. Opening the attempt gives them one.
		if _, _, err := sales.settle(ctx, bySystem, *a, sales.Processor.Fetch); err == nil || errors.Is(err, ErrBusy) {
			return retryPause, err
		}
	}
	// Seats in payment are freed only after the processor has ended the attempt. Other fans are
	// waiting for the seats, so this call does not have background priority.
	_, _, err := sales.settle(ctx, bySystem, *a, sales.Processor.Cancel)
	return retryPause, err
}

func (w *Sweeper) followRefund(ctx context.Context, order *show.Order, id string, now time.Time) (wait time.Duration, err error) {
	switch r := order.Refund(id); {
	case r == nil:
	case r.State == show.RefundOwed:
		_, err = w.Sales.submitRefund(ctx, *order, *r)
	case r.State == show.RefundPending:
		_, err = w.Sales.reconcile(ctx, *order, *order.Attempt(r.AttemptID), refundsOnly)
		return min(now.Sub(r.OrderedAt), maxRefundRecheck), err
	}
	return retryPause, err
}
