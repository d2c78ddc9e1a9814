package projections

import "context"

// loadSnapshot moves a view that is being loaded on to its snapshot, if there is one.
func (m *Memory[V]) loadSnapshot(ctx context.Context, h *cached[V]) {
	view := m.newView()
	if head, ok := h.snapshots.Load(ctx, view); ok {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.view, h.head = view, head
	}
}

// takeSnapshots takes those that are due, or when the node stops all that are worth taking. A view
// that is loaded has only durable events: its load confirmed them, or a commit or the feed brought them.
func (m *Memory[V]) takeSnapshots(stopping bool) {
	for _, h := range m.loaded() {
		if wait, worthTaking := h.snapshots.DueIn(); worthTaking && (wait == 0 || stopping) {
			h.mu.Lock()
			h.snapshots.Take(h.head, h.view)
			h.mu.Unlock()
		}
	}
}
