package writer

import (
	"slices"
	"time"
)

// resting is a writer that is in memory only in case another command comes.
type resting[S State] struct {
	*writer[S]
	bytes int
}

// restAlarm fires when a writer with no work should rest. It is nil if there is no budget.
func (w *writer[S]) restAlarm(work bool) <-chan time.Time {
	if work || w.Weigh == nil || w.folded == nil {
		return nil
	}
	return time.After(w.Grace)
}

// rest retires the writers that have rested longest, until the others fit the budget. The latest always stays.
func (w *writer[S]) rest() {
	bytes := w.Weigh(w.folded.state)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.resting, w.restingBytes, w.isResting = append(w.resting, resting[S]{w, bytes}), w.restingBytes+bytes, true
	for w.restingBytes > w.Budget && len(w.resting) > 1 {
		oldest := w.resting[0].writer
		oldest.endRest()
		oldest.evicted = true
		oldest.wake()
	}
}

// endRest needs Writers.mu.
func (w *writer[S]) endRest() {
	if w.isResting {
		i := slices.IndexFunc(w.resting, func(r resting[S]) bool { return r.writer == w })
		w.restingBytes -= w.resting[i].bytes
		w.resting, w.isResting = slices.Delete(w.resting, i, i+1), false
	}
}

// setAlarm has a retiring writer start again in time for its next work. It needs Writers.mu.
func (w *writer[S]) setAlarm() {
	ws, showID := w.Writers, w.showID // the alarm must not keep the state in memory
	if earlier := ws.alarms[showID]; earlier != nil {
		earlier.Stop()
		delete(ws.alarms, showID)
	}
	if w.dueAt.IsZero() || ws.closed {
		return
	}
	ws.alarms[showID] = time.AfterFunc(time.Until(w.dueAt)-ws.Horizon, func() {
		ws.mu.Lock()
		defer ws.mu.Unlock()
		if !ws.closed {
			again := ws.writerOf(showID)
			again.nudged = true
			again.wake()
		}
	})
}
