package stripe_test

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"onsale/adapters/payments/stripe"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/commands"
	"onsale/domain/testkit/expect"
)

// flood has workers make calls for ten seconds, and counts those that got through.
func (r *rig) flood(running *sync.WaitGroup, workers int, call func(id string) error) *atomic.Int64 {
	through, end := new(atomic.Int64), time.Now().Add(10*time.Second)
	for worker := range workers {
		running.Go(func() {
			for n := 0; time.Now().Before(end); n++ {
				switch err := call(fmt.Sprintf("%p-%d-%d", through, worker, n)); {
				case err == nil:
					through.Add(1)
				case errors.Is(err, commands.ErrBusy):
					time.Sleep(time.Second)
				default:
					r.t.Error(err)
					return
				}
			}
		})
	}
	return through
}

func (r *rig) starter(ctx context.Context) func(string) error {
	return func(id string) error { _, err := r.Start(ctx, attempt(id)); return err }
}

func between(t *testing.T, what string, got, low, high int64) {
	t.Helper()
	if got < low || got > high {
		t.Errorf("%s: got %d, want %d to %d", what, got, low, high)
	}
}

func TestNodesTogetherKeepUnderAnEndpointsLimit(t *testing.T) {
	for _, nodes := range []int64{1, 2} {
		inRig(t, func(r *rig) {
			r.fake.Limit(100, 25)
			var running sync.WaitGroup
			var started []*atomic.Int64
			for range nodes {
				node := r.with(func(c *stripe.Config) { c.Limits.Share = 1 / float64(nodes) })
				started = append(started, node.flood(&running, 100, node.starter(r.t.Context())))
			}
			running.Wait()
			expect.Equal(r.t, "429s", r.fake.OverLimit(), 0)
			between(r.t, "checkouts in ten seconds, and in the queue then", started[0].Load()*nodes, 200, 250)
		})
	}
}

func TestCheckoutsGoAheadOfBulkRefundsWhichTakeWhatIsLeft(t *testing.T) {
	inRig(t, func(r *rig) {
		a, _ := r.paid(attempt("a"))
		r.fake.Limit(25, 25)
		node := r.with(func(c *stripe.Config) { c.Limits.Account = 25 })
		var running sync.WaitGroup
		refunded := node.flood(&running, 16, func(id string) error {
			refund := refundOf(1)
			refund.ID = id
			_, err := node.Refund(commands.InBackground(r.t.Context()), a, refund)
			return err
		})
		for i := range 100 {
			time.Sleep(100 * time.Millisecond)
			running.Go(func() {
				began := time.Now()
				node.open(attempt(strconv.Itoa(i)))
				between(r.t, "a checkout's wait in ms, at one place every 50", time.Since(began).Milliseconds(), 0, 50)
			})
		}
		running.Wait()
		expect.Equal(r.t, "429s", r.fake.OverLimit(), 0)
		between(r.t, "refunds", refunded.Load(), 95, 125)
	})
}

func TestARushLeavesNothingForTheSweepersChecksAndIsNoOutage(t *testing.T) {
	inRig(t, func(r *rig) {
		var running sync.WaitGroup
		r.flood(&running, 100, r.starter(r.t.Context()))
		time.Sleep(time.Second)
		began := time.Now()
		_, err := r.Fetch(commands.InBackground(r.t.Context()), attempt("a"))
		expect.Equal(r.t, "busy, at once", []any{errors.Is(err, commands.ErrBusy), time.Since(began)}, []any{true, time.Duration(0)})
		expect.Equal(r.t, "a ping", r.Ping(r.t.Context()), nil)
		running.Wait()
		r.fake.Always(stripetest.Throttle)
		expect.Equal(r.t, "a ping that gets 429", r.Ping(r.t.Context()), nil)
		r.fake.Always(stripetest.Unavailable)
		expect.Equal(r.t, "a ping that gets 503 fails", r.Ping(r.t.Context()) != nil, true)
	})
}
