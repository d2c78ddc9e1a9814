// Package gather lets calls that come at the same time share one statement, and so one plan and one commit.
package gather

import (
	"context"
	"sync"
	"time"
)

const (
	// MaxBatch bounds a statement's work, and the locks that it holds.
	MaxBatch = 200
	// timeout bounds one batch, since all later calls wait for it.
	timeout = 10 * time.Second
)

// Work carries out a batch. It puts the answer to in[i] into out[i]. Its error goes to every call of the batch.
type Work[In, Out any] func(ctx context.Context, in []In, out []Out) error

// Queue runs one batch at a time. It has no timer: calls gather while the last batch runs, so a lone call waits
// for nobody. A call's batch starts after the call was made, so its answer is as fresh as that of a statement of its own.
// The zero value is ready for use.
type Queue[In, Out any] struct {
	mu      sync.Mutex
	waiting []*call[In, Out]
	running bool
}

type call[In, Out any] struct {
	ctx context.Context
	key string
	in  In

	done chan struct{}
	out  Out
	err  error
}

// Do has work carry out in, together with other calls. Every call on one Queue must give the same work.
// Calls with the same key, unless it is empty, go into separate batches, in their order.
// If ctx ends before the batch starts, the call is left out. If it ends later, the call may still take effect.
func (q *Queue[In, Out]) Do(ctx context.Context, key string, in In, work Work[In, Out]) (none Out, err error) {
	c := &call[In, Out]{ctx: ctx, key: key, in: in, done: make(chan struct{})}
	q.mu.Lock()
	q.waiting = append(q.waiting, c)
	if !q.running {
		q.running = true
		go q.run(work)
	}
	q.mu.Unlock()

	select {
	case <-c.done:
		return c.out, c.err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

func (q *Queue[In, Out]) run(work Work[In, Out]) {
	for batch := q.take(); len(batch) > 0; batch = q.take() {
		in, out := make([]In, len(batch)), make([]Out, len(batch))
		for i, c := range batch {
			in[i] = c.in
		}
		ctx, cancel := context.WithTimeout(context.Background(), timeout)
		err := work(ctx, in, out)
		cancel()
		for i, c := range batch {
			if c.err = err; err == nil {
				c.out = out[i]
			}
			close(c.done)
		}
	}
}

// take returns the next batch. If there is none, the goroutine that asked must end.
func (q *Queue[In, Out]) take() (batch []*call[In, Out]) {
	q.mu.Lock()
	defer q.mu.Unlock()
	var later []*call[In, Out]
	keys := map[string]bool{}
	for _, c := range q.waiting {
		switch {
		case len(batch) == MaxBatch || keys[c.key]:
			later = append(later, c)
		case c.ctx.Err() == nil:
			batch, keys[c.key] = append(batch, c), c.key != ""
		}
	}
	q.waiting, q.running = later, len(batch) > 0
	return batch
}
