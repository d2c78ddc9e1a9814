package web

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/internal/ratelimit"
	"onsale/domain"
)

const maxRequestsInFlight = 16 // for one fan on one node

// fanRates is how often one fan may ask a node for what costs more than a look into memory.
// Each has a burst, and then a steady rate, far above what the site's own pages need.
type fanRates struct {
	store        *ratelimit.Limiter // requests that reach a show's writer or the database
	refusedHolds *ratelimit.Limiter
}

func newFanRates() fanRates {
	return fanRates{
		store:        ratelimit.New(300, time.Second/20),
		refusedHolds: ratelimit.New(60, time.Second/2),
	}
}

var errTooManyRefusals = domain.RefuseFor(time.Second, "too many of your holds have been refused; wait a second, and look at the map for seats that are free")

// rateLimit is what a fan's request to one route counts against. Either part may be nil.
type rateLimit struct {
	paced    *ratelimit.Limiter // a request beyond it waits, which the bound on those in flight keeps short
	refusals *ratelimit.Limiter // a request beyond it is refused, and one that succeeds does not count
}

// of paces every route, so that a new one is safe, but for those that answer from memory
// or have a limit of their own.
func (r fanRates) of(op *huma.Operation) rateLimit {
	switch op.OperationID {
	case "getMe", "getSeats", "watchSeats", "getChallenge":
		return rateLimit{}
	case "holdSeats":
		return rateLimit{paced: r.store, refusals: r.refusedHolds}
	}
	return rateLimit{paced: r.store}
}

func (l rateLimit) before(ctx context.Context, fanID string) error {
	if l.refusals != nil && !l.refusals.Allow(fanID) {
		return errTooManyRefusals
	}
	if l.paced != nil {
		return l.paced.Wait(ctx, fanID, 1)
	}
	return nil
}

// after does not hold the server's own failures against the fan.
func (l rateLimit) after(fanID string, status int) {
	if l.refusals != nil && (status < http.StatusBadRequest || status >= http.StatusInternalServerError) {
		l.refusals.Refund(fanID)
	}
}

// inFlight keeps one fan from filling a show's queue.
type inFlight struct {
	mu    sync.Mutex
	byFan map[string]int
}

func (f *inFlight) enter(fanID string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.byFan[fanID] >= maxRequestsInFlight {
		return domain.Refuse(domain.RateLimited, "you have %d requests in flight; wait for their answers", maxRequestsInFlight)
	}
	if f.byFan == nil {
		f.byFan = map[string]int{}
	}
	f.byFan[fanID]++
	return nil
}

func (f *inFlight) leave(fanID string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.byFan[fanID]--; f.byFan[fanID] == 0 {
		delete(f.byFan, fanID)
	}
}
