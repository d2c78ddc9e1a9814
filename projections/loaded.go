package projections

import (
	"maps"
	"time"

	"onsale/domain/line"
	"onsale/readmodels"
)

// LoadedRooms returns, by show, the status of each open waiting room that is in
// memory. It loads nothing, and does not count as a use that keeps a view there.
func (l *Live) LoadedRooms(now time.Time) map[string]readmodels.Status {
	seatMaps, rooms := l.maps.loaded(), map[string]readmodels.Status{}
	var snapshot readmodels.Snapshot
	for showID, view := range l.lines.loaded() {
		m := seatMaps[showID]
		if m == nil {
			continue
		}
		if snapshot = m.Snapshot(now, snapshot.Seats); snapshot.NeedsPass() {
			view.Read(func(l *line.Line) { rooms[showID] = readmodels.NewStatus(&snapshot, l.Summary(now), now) })
		}
	}
	return rooms
}

// loaded returns the views that are ready, by show.
func (m *Memory[V]) loaded() map[string]V {
	m.mu.RLock()
	all := maps.Clone(m.byShow)
	m.mu.RUnlock()
	views := make(map[string]V, len(all))
	for showID, h := range all {
		select {
		case <-h.loaded:
			if h.loadErr == nil {
				views[showID] = h.view
			}
		default:
		}
	}
	return views
}
