package stripe

import (
	"sync"
	"time"
)

const (
	requestsPerCheckout = 3

	// The rate is halved, at most once in each slowDownEvery, and climbs back evenly.
	slowDownEvery = 2 * time.Second
	fullRecovery  = time.Minute
	slowestPace   = 1.0 / 16
)

// pace is the share of the configured limits that is really available. It is below 1 if Stripe
// allows less than the flags say, or if other software uses the account.
type pace struct {
	mu      sync.Mutex
	lowered time.Time
	to      float64
}

func (p *pace) now() float64 {
	if p.lowered.IsZero() {
		return 1
	}
	return min(1, p.to+float64(time.Since(p.lowered))/float64(fullRecovery))
}

// slowDown notes that a call which a fan was waiting for was refused by a rate limit.
func (p *pace) slowDown() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.lowered) >= slowDownEvery {
		p.to, p.lowered = max(p.now()/2, slowestPace), time.Now()
	}
}

// CheckoutRate is how many checkouts a second all nodes together can start. It is lower while rate
// limits are refusing this node's calls.
func (a *Account) CheckoutRate() float64 {
	p := &a.limiter.pace
	p.mu.Lock()
	defer p.mu.Unlock()
	return a.limiter.checkouts * p.now()
}
