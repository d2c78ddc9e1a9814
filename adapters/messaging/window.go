package messaging

import (
	"container/list"
	"sync"
	"time"

	"onsale/domain"
)

// checkpoint is where a reaction would resume.
type checkpoint struct {
	cursor       domain.Cursor
	pendingSince time.Time // the time of the first event after cursor, if it is being worked on
}

// window tracks the events that have been read and not yet acked. The checkpoint
// lies just before the first of them, so it moves only over consecutive acks.
type window struct {
	mu      sync.Mutex
	read    domain.Cursor
	unacked list.List // of the checkpoint before each event, in feed order
}

// skip notes that nothing is to be done up to a cursor.
func (w *window) skip(to domain.Cursor) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.read = to
}

// open notes the next event to be done. It holds the checkpoint until ack is called.
func (w *window) open(e *domain.Entry) (ack func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	place := w.unacked.PushBack(checkpoint{cursor: w.read, pendingSince: e.At})
	w.read = e.Cursor
	return func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.unacked.Remove(place)
	}
}

func (w *window) checkpoint() checkpoint {
	w.mu.Lock()
	defer w.mu.Unlock()
	if first := w.unacked.Front(); first != nil {
		c, _ := first.Value.(checkpoint)
		return c
	}
	return checkpoint{cursor: w.read}
}
