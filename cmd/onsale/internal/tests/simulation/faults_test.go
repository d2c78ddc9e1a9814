package simulation

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"sync/atomic"
	"testing/synctest"
	"time"

	"onsale/adapters/payments/stripe"
	"onsale/adapters/payments/stripe/stripetest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/memlog"
)

type fault = stripetest.Fault

// Faults of a node, beside those of the stand-in.
const (
	crashBefore fault = "crash before"
	crashAfter  fault = "crash after"
	stall       fault = "stall, while the world goes on"
	longCrash   fault = "crash after, and down until Stripe forgets the key"
)

// A step is a request to Stripe, or an append that holds one of these events.
var (
	appendSteps = []string{
		"PaymentStarted", "PaymentOpened", "PaymentSucceeded", "PaymentFailed", "OrderCancelled", "ShowCancelled",
		"RefundOrdered", "RefundSubmitted", "RefundSettled", "RefundFailed", "RefundRetried", "DisputeOpened", "DisputeClosed",
	}
	requestSteps = []string{
		stripetest.CreateSession, stripetest.RetrieveSession, stripetest.ExpireSession, stripetest.ListSessions,
		stripetest.CreateRefund, stripetest.ListRefunds, stripetest.ListDisputes,
	}
)

func faultsAt(step string) []fault {
	faults := []fault{crashBefore, crashAfter, stripetest.LoseRequest, stripetest.LoseReply}
	if slices.Contains(requestSteps, step) {
		faults = append(faults, stripetest.Throttle, stripetest.Unavailable, stripetest.FailBefore, stripetest.FailAfter, stall)
	}
	if step == stripetest.CreateSession || step == stripetest.CreateRefund {
		faults = append(faults, longCrash)
	}
	return faults
}

// draw gives a step each of its faults once, and then one by chance.
func (w *world) draw(step string) fault {
	if w.calm || w.stalled && w.chance(0.8) {
		return stripetest.None
	}
	faults := faultsAt(step)
	i := slices.IndexFunc(faults, func(f fault) bool { return w.fired[step+": "+string(f)] == 0 })
	if i < 0 && w.chance(0.15) {
		i = w.rand.IntN(len(faults))
	}
	if i < 0 || faults[i] == stall && w.stalled {
		return stripetest.None
	}
	w.fired[step+": "+string(faults[i])]++
	return faults[i]
}

var errFault = errors.New("an injected fault")

// node is a server from its start to its crash. Once it has crashed, nothing that
// it does reaches the log or Stripe.
type node struct {
	*world
	*memlog.Log
	sales   *commands.Sales
	doors   *commands.Doors
	mux     *http.ServeMux
	crashed atomic.Bool
}

func (w *world) config(transport http.RoundTripper) stripe.Config {
	return stripe.Config{
		Key: stripetest.TestKey, WebhookSecret: stripetest.WebhookSecret, PublicURL: "http://127.0.0.1",
		BaseURL: w.stripe.URL, Transport: transport, Limits: stripe.Limits{Account: 1e6, Endpoint: 1e6},
	}
}

func (w *world) startNode() *node {
	n := &node{world: w, Log: w.log, mux: http.NewServeMux()}
	processor, err := stripe.New(w.config(n))
	w.must(err)
	n.sales = commands.NewSales(commands.SalesConfig{Log: n, Processor: w.sabotage.wrap(processor), Notes: n, Now: time.Now})
	n.doors = commands.NewDoors(commands.DoorsConfig{Log: n, Memory: n})
	for pattern, handler := range processor.Handlers(n.sales, commands.Returns{}) {
		n.mux.Handle(pattern, handler)
	}
	return n
}

func (n *node) close() {
	n.sales.Close()
	n.doors.Close()
}

// anyNode replaces those that have crashed, as a supervisor would.
func (w *world) anyNode() *node {
	for i, n := range w.nodes {
		if n.crashed.Load() {
			n.close()
			w.nodes[i] = w.startNode()
		}
	}
	return w.nodes[w.rand.IntN(len(w.nodes))]
}

func (*node) Save(context.Context, domain.Meta, string, string) error { return nil }

func (n *node) Write(ctx context.Context, stream string, head domain.Head, decide domain.Decide) error {
	if n.crashed.Load() {
		return errFault
	}
	var f fault
	err := n.Log.Write(ctx, stream, head, func(turn domain.Turn) (domain.Append, error) {
		decided, err := decide(turn)
		for _, r := range decided.Records {
			if step := show.Codec.Name(r.Type); slices.Contains(appendSteps, step) {
				f = n.draw(step)
				break
			}
		}
		if f == crashBefore || f == stripetest.LoseRequest {
			return domain.Append{}, errFault
		}
		return decided, err
	})
	if f == crashBefore || f == crashAfter {
		n.crashed.Store(true)
	}
	if f != stripetest.None {
		return errFault
	}
	return err
}

func (n *node) RoundTrip(r *http.Request) (*http.Response, error) {
	if n.crashed.Load() {
		return nil, errFault
	}
	synctest.Wait() // for timers that fell due in the same instant as a retry
	if n.sabotage == noIdempotencyKeys {
		r.Header.Del("Idempotency-Key")
	}
	n.stripe.Intercept(n.fault)
	return n.stripe.RoundTrip(r)
}

func (n *node) fault(c stripetest.Call) fault {
	f := n.draw(c.Endpoint)
	switch f {
	case stall:
		n.stalled = true
		for range 3 {
			n.sleep(8 * time.Second)
			n.background()
			n.fanOrStaff()
		}
		n.stalled = false
		return stripetest.None
	case crashBefore:
		n.crashed.Store(true)
		return stripetest.LoseRequest
	case crashAfter, longCrash:
		n.crashed.Store(true)
		n.down = n.down || f == longCrash
		return stripetest.LoseReply
	}
	return f
}
