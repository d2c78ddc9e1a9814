package commands

import "time"

// Waiting counts the commands in a show's queue, and says whether it has a writer.
func (ws *Writers[S]) Waiting(showID string) (commands int, running bool) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if w := ws.byShow[showID]; w != nil {
		return len(w.queue), true
	}
	return 0, false
}

// RestAfterSlice is how long a writer with a backlog now rests between two slices.
func (ws *Writers[S]) RestAfterSlice() time.Duration { return ws.restAfterSlice() }

// WaitlistInWriter is how many commands about its waitlist a show's queue takes at a time.
const WaitlistInWriter = waitlistInWriter
