package webhook

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"onsale/adapters/messaging"
	"onsale/commands/wait"
	"onsale/domain"
)

// pollInterval is how soon a node learns of an endpoint that was added or removed.
const pollInterval = time.Second

// retryPeriod counts from the event's time.
const retryPeriod = 72 * time.Hour

// retryWaits come before each further try. The last one repeats.
var retryWaits = []time.Duration{3 * time.Second, 10 * time.Second, 30 * time.Second, time.Minute, 5 * time.Minute, 20 * time.Minute, time.Hour}

// Dispatcher runs a node's share of the endpoints.
type Dispatcher struct {
	Endpoints

	router            *messaging.Router
	now               func() time.Time
	succeeded, failed atomic.Int64
}

// NewDispatcher takes the store's clock, by which deliveries are signed.
func NewDispatcher(endpoints Endpoints, router *messaging.Router, now func() time.Time) *Dispatcher {
	return &Dispatcher{Endpoints: endpoints, router: router, now: now}
}

// Deliveries counts this node's attempts.
func (d *Dispatcher) Deliveries() (succeeded, failed int64) {
	return d.succeeded.Load(), d.failed.Load()
}

// Run keeps a reaction running for each endpoint until ctx ends.
func (d *Dispatcher) Run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	stops := map[int64]context.CancelFunc{}
	for ; ctx.Err() == nil; _ = wait.For(ctx, pollInterval) {
		endpoints, err := d.List(ctx)
		if err != nil {
			continue // the store is away, which the reactions report
		}
		for id, stop := range stops {
			if !slices.ContainsFunc(endpoints, func(e Endpoint) bool { return e.ID == id }) {
				stop()
				delete(stops, id)
			}
		}
		for _, e := range endpoints {
			if stops[e.ID] == nil {
				serving, stop := context.WithCancel(ctx)
				stops[e.ID] = stop
				running.Go(func() { d.serve(serving, e) })
			}
		}
	}
}

func (d *Dispatcher) serve(ctx context.Context, e Endpoint) {
	s, b := newSender(e, d.now), &breaker{}
	defer s.client.CloseIdleConnections()
	err := d.router.RunEnrolled(ctx, messaging.Reaction{
		Name: e.Reaction(), Kind: domain.AllStreams, Types: e.storedTypes(), InFlight: InFlight, Park: true, Backoff: d.backoff,
		Handle: func(ctx context.Context, r domain.Record) error { return d.deliver(ctx, s, b, r) },
	})
	if err != nil {
		slog.ErrorContext(ctx, "a webhook cannot run", "reaction", e.Reaction(), "error", err)
	}
}

func (d *Dispatcher) deliver(ctx context.Context, s sender, b *breaker, r domain.Record) error {
	isNew := !messaging.IsRetry(ctx)
	if isNew {
		if err := b.admit(ctx); err != nil {
			return err
		}
	}
	if _, err := s.send(ctx, r); err != nil {
		d.failed.Add(1)
		if isNew && ctx.Err() == nil && b.failed() {
			slog.WarnContext(ctx, "a webhook is down, and new events wait in the log", "reaction", s.endpoint.Reaction(), "error", err)
		}
		return err
	}
	d.succeeded.Add(1)
	if b.succeeded() {
		slog.InfoContext(ctx, "a webhook is back", "reaction", s.endpoint.Reaction())
		_, _ = d.router.RetryAll(ctx, s.endpoint.Reaction()) // if this fails, each is retried at its own time
	}
	return nil
}

// backoff gives even an old event every wait of the list, since it may have been in the log untried.
func (d *Dispatcher) backoff(r domain.Record, failures int) (time.Duration, bool) {
	return retryWaits[min(failures, len(retryWaits))-1], failures <= len(retryWaits) || d.now().Sub(r.At) < retryPeriod
}

// Test posts a made-up event to the endpoint with this id.
func (d *Dispatcher) Test(ctx context.Context, by domain.Meta, id string) (Trial, error) {
	e, err := d.Find(ctx, id)
	if err != nil {
		return Trial{}, err
	}
	return e.Test(ctx, by, d.now), nil
}
