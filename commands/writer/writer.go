package writer

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"slices"
	"time"

	"onsale/commands/snapshot"
	"onsale/domain"
)

const (
	turnTimeout = 10 * time.Second // longer than a node waits for a frozen node's lock
	loadTimeout = time.Minute
	maxRetries  = 20          // of one batch, after conflicts
	staleAfter  = time.Second // after this long without a turn, a writer reads the stream before its turn
	faultPause  = time.Second // before a timer tries a failed turn again
)

// writer is the one goroutine on this node that decides a stream's commands.
type writer[S State] struct {
	*Writers[S]
	showID, stream string

	// These are guarded by Writers.mu.
	queue       []*job[S]
	carriedOver []*job[S] // jobs that the last turn did not finish; they go before the queue
	nudged      bool
	isResting   bool
	evicted     bool // it retires, unless a command has come meanwhile
	progress    progress
	confirmed   domain.Head // where the last complete turn ended

	woken     chan struct{}
	folded    *fold[S]         // nil until loaded, and after a failed turn that may have changed the state
	snapshots *snapshot.Series // of folded
	lastTurn  time.Time
	failedAt  time.Time
	dueAt     time.Time // on this node's clock, or zero; it outlives a dropped state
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
	for idle, due := false, false; ; {
		jobs, nudged, retired := w.take(idle)
		if retired {
			w.takeSnapshot(true)
			return
		}
		if nudged {
			w.dueAt = time.Now() // so a turn that fails is tried again
		}
		if len(jobs) > 0 || due || nudged {
			w.carryOver(w.serve(jobs))
		}
		wait, work := w.nextWait()
		timer.Reset(wait)
		timedOut := w.sleep(timer, work)
		idle, due = timedOut && !work, timedOut && work
	}
}

// sleep waits for a command or for the timer, and meanwhile takes a snapshot or begins to rest.
func (w *writer[S]) sleep(timer *time.Timer, work bool) (timedOut bool) {
	for rest := w.restAlarm(work); ; {
		select {
		case <-w.woken:
			return false
		case <-timer.C:
			return true
		case <-w.snapshotAlarm():
			w.takeSnapshot(false)
		case <-rest:
			w.rest()
		}
	}
}

// take returns all that waits, reserved commands first, or retires the writer if it
// has no more to do.
func (w *writer[S]) take(idle bool) (jobs []*job[S], nudged, retired bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.endRest()
	if len(w.carriedOver)+len(w.queue) == 0 && (idle || w.evicted || w.closed) {
		w.setBehind(false)
		w.setAlarm()
		delete(w.byShow, w.showID)
		return nil, false, true
	}
	if w.closed {
		w.wake()
	}
	jobs, nudged = reservedFirst(slices.Concat(w.carriedOver, w.queue)), w.nudged
	w.queue, w.nudged, w.evicted = nil, false, false
	return jobs, nudged, false
}

func reservedFirst[S State](jobs []*job[S]) []*job[S] {
	var reserved []*job[S]
	others := jobs[:0]
	for _, j := range jobs {
		if j.reserved {
			reserved = append(reserved, j)
		} else {
			others = append(others, j)
		}
	}
	return slices.Insert(others, 0, reserved...)
}

// carryOver keeps jobs for the next turn.
func (w *writer[S]) carryOver(jobs []*job[S]) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.carriedOver = jobs
}

func (j *job[S]) deferred() bool { return errors.Is(j.err, domain.ErrAfterDue) }

// nextWait says how long to sleep, and whether there is work to do then.
func (w *writer[S]) nextWait() (wait time.Duration, work bool) {
	if w.dueAt.IsZero() || w.progress.ahead == 0 && time.Until(w.dueAt) > w.Horizon+w.Idle {
		return w.Idle, w.progress.ahead > 0 // a stream that is ahead of the clock keeps its writer, so its alert stays on
	}
	return max(time.Until(w.dueAt), faultPause-time.Since(w.failedAt)), true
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
	for retries := 0; ; retries++ {
		b := &batch[S]{jobs: jobs, turnTime: w.TurnTime, slice: w.Slice}
		w.beginAttempt()
		err := w.turn(b)
		w.endAttempt(b, err)
		jobs = b.jobs
		switch {
		case err == nil:
			if len(b.facts) > 0 && w.committed != nil {
				w.committed(w.showID, b.facts)
			}
			w.scheduleDue(b)
			if b.decided < len(jobs) {
				w.wake()
			}
			return append(w.answer(jobs[:b.decided]), jobs[b.decided:]...)
		case errors.Is(err, errCommandBroke):
			finish(jobs[b.decided])
			w.wake()
			return slices.Delete(jobs, b.decided, b.decided+1)
		case errors.Is(err, domain.ErrConflict) && retries < maxRetries:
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

// answer returns the jobs that go on waiting for what is due.
func (w *writer[S]) answer(decided []*job[S]) (deferred []*job[S]) {
	now := time.Now()
	for _, j := range decided {
		switch {
		case !j.deferred():
			finish(j)
		case j.deferredAt.IsZero():
			j.deferredAt = now
			deferred = append(deferred, j)
		case now.Sub(j.deferredAt) < w.Patience:
			deferred = append(deferred, j)
		default:
			j.err = errBehind
			finish(j)
		}
	}
	return deferred
}

// scheduleDue sets the time of the turn that follows if no command comes.
func (w *writer[S]) scheduleDue(b *batch[S]) {
	switch due := b.nextDue; {
	case b.behind:
		w.dueAt = time.Now().Add(w.restAfterSlice())
	case due.IsZero():
		w.dueAt = time.Time{}
	default:
		// The deadline is on the store's clock, so only its distance from this turn counts.
		w.dueAt = w.lastTurn.Add(due.Sub(b.now))
		if b.ahead > 0 {
			w.dueAt = w.dueAt.Add(min(b.ahead, w.Idle)) // the stream's time stands still
		}
	}
}

// restAfterSlice returns the pause between two slices of a backlog. It limits all backlogs
// together to half of the cores, and to as many connections, so other shows can still get both.
func (ws *Writers[S]) restAfterSlice() time.Duration {
	const mostAtOnce = 4 // a quarter of the default pool
	ws.mu.Lock()
	defer ws.mu.Unlock()
	atOnce := min(max(runtime.GOMAXPROCS(0)/2, 1), mostAtOnce)
	return time.Duration((ws.behind-1)/atOnce) * ws.Slice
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
		w.folded.unconfirmed = false
		w.snapshots.Folded(b.facts...)
	case b.touched, errors.Is(err, domain.ErrConflict):
		w.folded = nil
	}
	return err
}

// catchUp reads the stream outside the turn, so that other nodes do not wait for it.
func (w *writer[S]) catchUp() error {
	if w.folded != nil && time.Since(w.lastTurn) < staleAfter {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), loadTimeout)
	defer cancel()
	if w.folded == nil {
		w.folded, w.lastTurn = w.newFold(), time.Time{}
		w.loadSnapshot(ctx)
	}
	from := w.folded.head.Version
	err := w.readOn(ctx)
	if errors.Is(err, errUnreadable) && from > 0 { // a failover may have lost events that were already folded
		w.folded, w.lastTurn = w.newFold(), time.Time{}
		err = w.readOn(ctx)
	}
	if errors.Is(err, errUnreadable) {
		w.folded = nil
	}
	return err
}

// readOn folds the events that follow the fold's head.
func (w *writer[S]) readOn(ctx context.Context) error {
	from := w.folded.head.Version
	read := func(yield func(domain.Record) error) error { return w.log.Read(ctx, w.stream, from, yield) }
	return w.codec.Replay(read, func(f domain.Fact, invalid error) error {
		w.snapshots.Folded(f)
		return w.folded.read(f, invalid)
	})
}
