package commands

// Waiting counts the commands in a show's queue, and says whether it has a writer.
func (ws *Writers[S]) Waiting(showID string) (commands int, running bool) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if w := ws.byShow[showID]; w != nil {
		return len(w.queue), true
	}
	return 0, false
}
