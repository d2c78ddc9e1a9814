package commands

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"onsale/domain"
)

const (
	turnTimeout = 10 * time.Second // longer than a waiter's patience with a frozen node
	loadTimeout = time.Minute
	maxRedos    = 20          // of one batch, after conflicts
	staleAfter  = time.Second // a writer this long out of touch catches up before its turn
	faultPause  = time.Second // before a timer tries a failed turn again
)

// writer is the one goroutine on this node that decides a stream's commands.
type writer[S State] struct {
	*Writers[S]
	showID, stream string

	queue []*job[S] // guarded by Writers.mu
	woken chan struct{}

	folded   *fold[S] // nil until loaded, and after a turn that leaves it in doubt
	lastTurn time.Time
	failedAt time.Time
	dueAt    time.Time // on this node's clock, or zero; it outlives a dropped state
}

func (w *writer[S]) wake() {
	select {
	case w.woken <- struct{}{}:
	default:
	}
}

// run takes whatever is waiting, with no timer to fill a batch: commands gather
// by themselves while the last batch commits.
func (w *writer[S]) run() {
	timer := time.NewTimer(w.Idle)
	defer timer.Stop()
	for idle := false; ; {
		jobs, retired := w.take(idle)
		if retired {
			return
		}
		w.serveAll(jobs)
		wait, due := w.nextWait()
		timer.Reset(wait)
		select {
		case <-w.woken:
			idle = false
		case <-timer.C:
			if idle = !due; due {
				w.serveAll(w.serve(nil))
			}
		}
	}
}

// take empties the queue, or retires the writer if it has no more to do.
func (w *writer[S]) take(idle bool) (jobs []*job[S], retired bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	jobs, w.queue = w.queue, nil
	if len(jobs) == 0 && (idle || w.closed) {
		delete(w.byShow, w.showID)
		return nil, true
	}
	if w.closed {
		w.wake()
	}
	return jobs, false
}

// nextWait says how long to sleep, and whether something is due then.
func (w *writer[S]) nextWait() (wait time.Duration, due bool) {
	if w.dueAt.IsZero() {
		return w.Idle, false
	}
	return max(time.Until(w.dueAt), faultPause-time.Since(w.failedAt)), true
}

func (w *writer[S]) serveAll(jobs []*job[S]) {
	for len(jobs) > 0 {
		jobs = w.serve(jobs)
	}
}

// takeMore empties the queue in the middle of a turn.
func (w *writer[S]) takeMore() (jobs []*job[S]) {
	w.mu.Lock()
	defer w.mu.Unlock()
	jobs, w.queue = w.queue, nil
	return jobs
}

// serve answers the jobs that fit into one batch, and returns the rest.
func (w *writer[S]) serve(jobs []*job[S]) []*job[S] {
	for redos := 0; ; redos++ {
		b := &batch[S]{jobs: jobs}
		err := w.turn(b)
		jobs = b.jobs
		switch {
		case err == nil:
			if len(b.facts) > 0 {
				w.Committed(w.showID, b.facts)
			}
			finish(jobs[:b.decided]...)
			return jobs[b.decided:]
		case errors.Is(err, errCommandBroke):
			finish(jobs[b.decided])
			return slices.Delete(jobs, b.decided, b.decided+1)
		case errors.Is(err, domain.ErrConflict) && redos < maxRedos:
			continue
		}
		slog.Error("a turn failed", "stream", w.stream, "commands", len(jobs), "error", err)
		w.failedAt = time.Now()
		if errors.Is(err, errUnreadable) {
			w.dueAt = time.Time{} // reading it again will not help
		} else {
			err = errUnavailable
		}
		for _, j := range jobs {
			j.err = err
		}
		finish(jobs...)
		return nil
	}
}

func finish[S State](jobs ...*job[S]) {
	for _, j := range jobs {
		close(j.done)
	}
}

// turn decides jobs in order and stores their events in one append. Nobody is
// answered before that: even a refusal may rest on an earlier job of the batch.
func (w *writer[S]) turn(b *batch[S]) error {
	if err := w.catchUp(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), turnTimeout)
	defer cancel()

	b.fold = w.folded
	err := w.log.Write(ctx, w.stream, w.folded.head, func(t domain.Turn) (domain.Append, error) {
		w.lastTurn = time.Now()
		return b.decide(t, w.takeMore)
	})
	switch {
	case err == nil:
		w.folded.unconfirmed, w.dueAt = false, time.Time{}
		if due := w.folded.state.NextDue(); !due.IsZero() {
			// The deadline is on the store's clock, so only its distance from this turn counts.
			w.dueAt = w.lastTurn.Add(due.Sub(w.folded.now))
		}
	case b.touched, errors.Is(err, domain.ErrConflict):
		w.folded = nil
	}
	return err
}

// catchUp reads the stream outside the turn, so that other nodes do not wait for it.
func (w *writer[S]) catchUp() error {
	if w.folded == nil {
		w.folded, w.lastTurn = &fold[S]{stream: w.stream, codec: w.codec, state: w.newState()}, time.Time{}
	} else if time.Since(w.lastTurn) < staleAfter {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), loadTimeout)
	defer cancel()
	from := w.folded.head.Version
	err := w.codec.Replay(func(yield func(domain.Record) error) error { return w.log.Read(ctx, w.stream, from, yield) }, w.folded.read)
	if errors.Is(err, errUnreadable) {
		if w.folded = nil; from > 0 {
			return w.catchUp() // the fault may be the state's: a failover can take back what was read
		}
	}
	return err
}
