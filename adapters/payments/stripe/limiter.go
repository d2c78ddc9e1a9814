package stripe

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"onsale/commands"
	"onsale/commands/wait"
)

// Limits are what Stripe allows, in requests a second. Zero stands for the default.
type Limits struct {
	Account  float64 // default: 100, or 25 in test mode
	Endpoint float64 // default: 25
	Share    float64 // the part of both that is this node's; default: 1
}

func (l Limits) check() error {
	if l.Account >= 0 && l.Endpoint >= 0 && l.Share >= 0 && l.Share <= 1 {
		return nil
	}
	return errors.New("--stripe-rate and --stripe-endpoint-rate must be above 0, and --stripe-share from above 0 to 1")
}

// limiter paces requests. A request that a user waits for reserves the next token. A background
// request takes only a token that nobody has reserved.
type limiter struct {
	account      *rate.Limiter
	endpointRate float64
	checkouts    float64 // a second, for the whole account
	pace         pace

	mu        sync.Mutex
	endpoints map[string]*rate.Limiter
}

func newLimiter(l Limits, test bool) *limiter {
	account, share := 100.0, cmp.Or(l.Share, 1)
	if test {
		account = 25
	}
	account, endpoint := cmp.Or(l.Account, account), cmp.Or(l.Endpoint, 25)
	return &limiter{
		account: bucket(account * share), endpointRate: endpoint * share, endpoints: map[string]*rate.Limiter{},
		checkouts: steadyPart * min(endpoint, account/requestsPerCheckout),
	}
}

const steadyPart = 0.8

// bucket splits a limit into a rate and a burst, which together fit into any one second.
func bucket(limit float64) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(limit*steadyPart), max(int(limit*0.2), 1))
}

func (l *limiter) endpoint(name string) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.endpoints[name] == nil {
		l.endpoints[name] = bucket(l.endpointRate)
	}
	return l.endpoints[name]
}

// reserve waits for a token of the endpoint and then of the account. It returns ErrBusy at once if
// either wait would exceed patience.
func (l *limiter) reserve(ctx context.Context, endpoint string, patience time.Duration) error {
	for _, b := range []*rate.Limiter{l.endpoint(endpoint), l.account} {
		if queued := -b.Tokens(); queued > patience.Seconds()*float64(b.Limit()) || b.Wait(ctx) != nil {
			return commands.ErrBusy
		}
	}
	return nil
}

const sparePoll = 25 * time.Millisecond

// waitForSpare waits for a token that nobody has reserved.
func (l *limiter) waitForSpare(ctx context.Context, endpoint string, patience time.Duration) error {
	for giveUp, own := time.Now().Add(patience), l.endpoint(endpoint); !l.takeSpare(own); {
		if !time.Now().Before(giveUp) || wait.For(ctx, sparePoll) != nil {
			return commands.ErrBusy
		}
	}
	return nil
}

func (l *limiter) takeSpare(endpoint *rate.Limiter) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return endpoint.Tokens() >= 1 && l.account.Allow() && endpoint.Allow()
}
