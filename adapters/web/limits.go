package web

import (
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"onsale/domain"
)

const maxRequestsInFlight = 16 // for one fan on one node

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

// atMost refuses a route's requests while this node is serving n of them.
func atMost(n int, what string) huma.Middlewares {
	serving := make(chan struct{}, n)
	return huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
		select {
		case serving <- struct{}{}:
			defer func() { <-serving }()
			next(ctx)
		default:
			r, w := humago.Unwrap(ctx)
			writeProblem(r.Context(), w, domain.Refuse(domain.Overloaded, "this server is busy with %d %s; try again in a moment", n, what))
		}
	}}
}
