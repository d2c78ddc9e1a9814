package projections

import (
	"time"

	"onsale/readmodels"
)

// LoadedRooms returns, by show, the status of each open waiting room that this node
// serves. It loads nothing, and does not count as a use that keeps a view there.
func (l *Live) LoadedRooms(now time.Time) map[string]readmodels.Status {
	rooms := map[string]readmodels.Status{}
	var snapshot readmodels.Snapshot
	for showID, queue := range l.lines.loaded() {
		seats := l.maps.ready(showID)
		if seats == nil || !queue.everAsked() {
			continue
		}
		if snapshot = seats.view.Snapshot(now, snapshot.Seats); snapshot.NeedsPass() {
			rooms[showID] = readmodels.StatusOf(snapshot.Availability(), lineAt(queue.view, now), now)
		}
	}
	return rooms
}
