package crowd

import (
	"context"
	"maps"
	"net/http"
	"sort"
	"sync"
	"sync/atomic"
	"time"

	"onsale/adapters/web"
	"onsale/domain"
	"onsale/readmodels"
)

// progress is what a crowd's fans have been told, for comparison with what the server has counted.
type progress struct {
	joined, letIn, held, beganToPay atomic.Int64

	sectionOf map[string]string // by seat id
	mu        sync.Mutex
	refused   map[Refusal]Asked
}

// Refusal is where and why holds were refused. The section is empty for the best seats anywhere.
type Refusal struct {
	Presale, Section string
	Cause            domain.Code
}

// Asked is some requests, and the seats that they asked for.
type Asked struct{ Requests, Seats int }

// Plus adds.
func (a Asked) Plus(b Asked) Asked { return Asked{a.Requests + b.Requests, a.Seats + b.Seats} }

// countRefusal takes one of a fan's choices, each of which keeps to one section or names none.
func (c *Crowd) countRefusal(choice web.Choice, cause domain.Code) {
	key, asked := Refusal{Presale: c.Presale, Cause: cause}, Asked{Requests: 1}
	switch {
	case choice.Best != nil:
		asked.Seats = choice.Best.Quantity
	case choice.Standing != nil:
		key.Section, asked.Seats = choice.Standing[0].Section, choice.Standing[0].Quantity
	default:
		key.Section, asked.Seats = c.progress.sectionOf[choice.SeatIDs[0]], len(choice.SeatIDs)
	}
	c.progress.mu.Lock()
	defer c.progress.mu.Unlock()
	c.progress.refused[key] = c.progress.refused[key].Plus(asked)
}

// Refusals counts the holds that were answered with 409.
func (c *Crowd) Refusals() map[Refusal]Asked {
	c.progress.mu.Lock()
	defer c.progress.mu.Unlock()
	return maps.Clone(c.progress.refused)
}

// Funnel counts how far our fans have got. Call it when all visits have ended and the line stands still.
func (c *Crowd) Funnel(ctx context.Context) (f readmodels.FunnelSteps, err error) {
	p := &c.progress
	f = readmodels.FunnelSteps{
		Joined: int(p.joined.Load()), LetIn: int(p.letIn.Load()), Held: int(p.held.Load()), BeganToPay: int(p.beganToPay.Load()), Paid: int(c.buyers.Load()),
	}
	f.Called, err = c.lastCalled(ctx, f.Joined)
	return f, err
}

// lastCalled has a few fans look at their own places. The line may have called more since the
// last status, and a status no longer says how many once the room has closed.
func (c *Crowd) lastCalled(ctx context.Context, joined int) (position int, err error) {
	status, err := c.Status(ctx, time.Now())
	if err != nil || status.Shuffle == nil {
		return 0, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	err = c.learnShuffle(status)
	more := sort.Search(joined-c.called, func(n int) bool {
		var place struct {
			Stage string `json:"stage"`
		}
		if err == nil {
			token := c.token(int(c.byNumber[c.shuffle.Number(c.called+1+n)]) - 1)
			_, err = c.request(ctx, Reading, time.Now(), Request{Method: http.MethodGet, Path: c.path("/queue"), Token: token}, &place, http.StatusOK)
		}
		return place.Stage == "waiting"
	})
	return c.called + more, err
}
