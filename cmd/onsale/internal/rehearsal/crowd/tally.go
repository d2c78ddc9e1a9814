package crowd

import (
	"maps"
	"math"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Kind is a kind of request.
type Kind string

// The requests that fans make, in order.
const (
	Reading   Kind = "Read the show"
	Unlocking Kind = "Unlock the presale"
	Joining   Kind = "Join the line"
	Polling   Kind = "Poll the status"
	Rejoining Kind = "Fetch the ticket"
	Claiming  Kind = "Ask for the pass"
	Watching  Kind = "Open the live map"
	Holding   Kind = "Hold seats"
	Paying    Kind = "Pay"
)

// Outcome is how a called fan's visit ended.
type Outcome string

// The ends of a visit.
const (
	Bought       Outcome = "Bought tickets"
	NoShow       Outcome = "Did not show up"
	Abandoned    Outcome = "Abandoned the basket"
	FoundNothing Outcome = "Found no seats"
	TooLate      Outcome = "Ran out of time, or the sale ended"
	Failed       Outcome = "Got an answer that no fan should"
)

// Tally counts what a crowd did. Any goroutine may use it.
type Tally struct {
	seats, pushes atomic.Int64

	mu       sync.Mutex
	requests map[Kind]*requests
	outcomes map[Outcome]int
	failure  error
}

type requests struct {
	Requests
	seconds []float32
}

// Requests sums up one kind of request. Times count from when each was due, not from when it could
// be sent, which avoids coordinated omission.
type Requests struct {
	Kind                Kind
	Count               int
	Refused             int // 4xx, such as a lost race or a declined card
	Shed                int // 503 overloaded, after which the fan tried again
	Errors              int // any other 5xx, or no answer
	P50, P90, P99, Most time.Duration
}

func (t *Tally) request(kind Kind, status int, shed bool, took time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	r := t.requests[kind]
	if r == nil {
		if r = (&requests{Requests: Requests{Kind: kind}}); t.requests == nil {
			t.requests = map[Kind]*requests{}
		}
		t.requests[kind] = r
	}
	r.Count, r.seconds = r.Count+1, append(r.seconds, float32(took.Seconds()))
	switch {
	case shed:
		r.Shed++
	case status == 0, status >= http.StatusInternalServerError:
		r.Errors++
	case status >= http.StatusBadRequest:
		r.Refused++
	}
}

func (t *Tally) sell(seats int) { t.seats.Add(int64(seats)) }

func (t *Tally) end(outcome Outcome, failure error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.outcomes == nil {
		t.outcomes = map[Outcome]int{}
	}
	t.outcomes[outcome]++
	if t.failure == nil {
		t.failure = failure
	}
}

// Seats counts the seats that fans have been given tickets for.
func (t *Tally) Seats() int { return int(t.seats.Load()) }

// Pushes counts the frames that reached fans after their first look at the map.
func (t *Tally) Pushes() int { return int(t.pushes.Load()) }

// Outcomes counts how visits ended, and returns the cause of the first that Failed.
func (t *Tally) Outcomes() (counts map[Outcome]int, firstFailure error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return maps.Clone(t.outcomes), t.failure
}

// Requests sums up each kind of request that was made.
func (t *Tally) Requests() (all []Requests) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, kind := range []Kind{Unlocking, Joining, Polling, Rejoining, Claiming, Watching, Holding, Paying} {
		if r := t.requests[kind]; r != nil {
			slices.Sort(r.seconds)
			at := func(share float64) time.Duration {
				return time.Duration(float64(r.seconds[int(math.Ceil(share*float64(len(r.seconds))))-1]) * float64(time.Second))
			}
			r.P50, r.P90, r.P99, r.Most = at(0.5), at(0.9), at(0.99), at(1)
			all = append(all, r.Requests)
		}
	}
	return all
}
