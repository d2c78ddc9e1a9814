package writer

import "time"

// RestAfterSlice is how long a writer with a backlog now rests between two slices.
func (ws *Writers[S]) RestAfterSlice() time.Duration { return ws.restAfterSlice() }
