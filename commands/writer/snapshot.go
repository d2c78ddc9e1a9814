package writer

import (
	"context"
	"time"
)

// savedFold is what a snapshot has of a fold, besides its head.
type savedFold[S State] struct {
	state  S
	lastAt time.Time
}

// newFold returns the fold of an empty stream, and starts its snapshots anew.
func (w *writer[S]) newFold() *fold[S] {
	w.snapshots = w.Snapshots.Series(w.stream, "writer")
	return &fold[S]{stream: w.stream, codec: w.codec, state: w.newState()}
}

// loadSnapshot moves a new fold on to the stream's snapshot, if there is one.
func (w *writer[S]) loadSnapshot(ctx context.Context) {
	var saved savedFold[S]
	if head, ok := w.snapshots.Load(ctx, &saved); ok {
		f := w.folded
		f.state, f.head, f.lastAt, f.unconfirmed = saved.state, head, saved.lastAt, true
	}
}

// snapshotDueIn is Series.DueIn for a state that rests only on durable events.
func (w *writer[S]) snapshotDueIn() (wait time.Duration, worthTaking bool) {
	if w.folded == nil || w.folded.unconfirmed {
		return 0, false
	}
	return w.snapshots.DueIn()
}

// snapshotAlarm fires when a snapshot may be due. It is nil if none is worth taking.
func (w *writer[S]) snapshotAlarm() <-chan time.Time {
	if wait, worthTaking := w.snapshotDueIn(); worthTaking {
		return time.After(wait)
	}
	return nil
}

// takeSnapshot runs between turns, so only this node's commands wait for it. A writer that is
// retiring does not wait until the snapshot is due.
func (w *writer[S]) takeSnapshot(retiring bool) {
	if wait, worthTaking := w.snapshotDueIn(); worthTaking && (wait == 0 || retiring) {
		w.snapshots.Take(w.folded.head, &savedFold[S]{w.folded.state, w.folded.lastAt})
	}
}
