package commands

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"

	"onsale/domain/show"
)

// Backlog lists work that may be overdue. It comes from a view, so it may lag or
// be wrong: the sweeper asks the show before it does anything.
type Backlog interface {
	// ShowsWithLapsedHolds names the shows with a hold whose deadline is before t.
	ShowsWithLapsedHolds(ctx context.Context, t time.Time) ([]string, error)
	// Unsettled names the attempts and refunds begun before t that have no result.
	Unsettled(ctx context.Context, t time.Time) ([]string, error)
}

const (
	sweepInterval = 500 * time.Millisecond
	sweepGrace    = time.Second // for whoever began a piece of work to finish it
	sweepWorkers  = 16
	maxRecheck    = 30 * time.Second
)

// Sweeper finishes what a crash or a lost answer left undone. Each of its steps
// may be repeated, so every node runs one.
type Sweeper struct {
	Sales   *Sales
	Backlog Backlog

	recheck map[string]*time.Time // for each unsettled id, when to look again
}

// Run sweeps until ctx ends.
func (w *Sweeper) Run(ctx context.Context) {
	for {
		if err := w.Sweep(ctx); err != nil && ctx.Err() == nil {
			slog.ErrorContext(ctx, "the sweeper cannot read its backlog", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(sweepInterval):
		}
	}
}

// Sweep makes one pass over the backlog.
func (w *Sweeper) Sweep(ctx context.Context) error {
	now := w.Sales.Now()
	shows, err := w.Backlog.ShowsWithLapsedHolds(ctx, now.Add(-sweepGrace))
	if err != nil {
		return err
	}
	unsettled, err := w.Backlog.Unsettled(ctx, now.Add(-sweepGrace))
	if err != nil {
		return err
	}
	var workers errgroup.Group
	workers.SetLimit(sweepWorkers)
	for _, id := range shows {
		workers.Go(func() error {
			// Any turn records what is due. The writer has logged a failure.
			_, _ = doReserved(ctx, w.Sales.Writers, id, bySystem, show.ReadListing{})
			return nil
		})
	}
	recheck := make(map[string]*time.Time, len(unsettled))
	for _, id := range unsettled {
		next := w.recheck[id]
		if next == nil {
			next = new(time.Time)
		}
		if recheck[id] = next; !now.Before(*next) && ctx.Err() == nil {
			workers.Go(func() error { *next = w.follow(ctx, id); return nil })
		}
	}
	w.recheck = recheck
	return workers.Wait()
}

// follow moves an attempt or a refund on, and returns when to look at it again.
func (w *Sweeper) follow(ctx context.Context, id string) time.Time {
	orderID, now := show.OrderOf(id), w.Sales.Now()
	next := now.Add(2 * time.Second)
	order, err := doReserved(ctx, w.Sales.Writers, show.ShowOf(id), bySystem, show.ReadOrder{OrderID: orderID})
	if refund := order.Refund(id); refund != nil && !refund.Settled {
		next = now.Add(5 * time.Second)
		_, err = w.Sales.payRefund(ctx, show.Repayment{Order: order, Refund: *refund})
	}
	if attempt := order.Attempt(id); attempt != nil && attempt.State == show.Open {
		if err = w.followAttempt(ctx, &order, *attempt, now); err == nil && attempt.Reference != "" {
			// The fan is at their bank, and their return will settle it: ask ever more rarely.
			next = now.Add(min(now.Sub(attempt.StartedAt), maxRecheck, attempt.PayUntil.Sub(now)))
		}
	}
	if err != nil && ctx.Err() == nil {
		slog.WarnContext(ctx, "still unsettled", "show", show.ShowOf(id), "order", orderID, "id", id, "error", err)
	}
	return next
}

func (w *Sweeper) followAttempt(ctx context.Context, order *show.Order, a show.Attempt, now time.Time) error {
	sales := w.Sales
	if order.Status == show.OrderPaying && now.Before(a.PayUntil) {
		_, _, err := sales.settle(ctx, bySystem, a, sales.Processor.Fetch)
		if !errors.Is(err, ErrNoCharge) {
			return err
		}
		if now.Sub(a.StartedAt) < processorTimeout {
			return nil // its Start may be on the way
		}
	}
	// Time alone never frees paying seats: the processor ends the attempt first.
	_, _, err := sales.settle(ctx, bySystem, a, sales.Processor.Cancel)
	return err
}
