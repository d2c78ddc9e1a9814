package esdb

import (
	"fmt"

	client "github.com/EventStore/EventStore-Client-Go/v4/esdb"

	"onsale/domain"
)

const cursorFormat = "c%d-p%d-%08x"

// location is a decoded cursor: just after one event in $all or, if zero, before all.
type location struct {
	position client.Position
	checksum uint32 // from the event's id, since another store has the same positions
	isEvent  bool   // position 0 holds an event too
}

func locationOf(e *client.RecordedEvent) location {
	return location{position: e.Position, checksum: e.EventID.ID(), isEvent: true}
}

func (p location) cursor() domain.Cursor {
	if !p.isEvent {
		return ""
	}
	return domain.Cursor(fmt.Sprintf(cursorFormat, p.position.Commit, p.position.Prepare, p.checksum))
}

func parseCursor(c domain.Cursor) (location, error) {
	p := location{isEvent: c != ""}
	_, _ = fmt.Sscanf(string(c), cursorFormat, &p.position.Commit, &p.position.Prepare, &p.checksum)
	// The server's positions are signed, and it takes the highest unsigned one for the end.
	if p.cursor() != c || p.position.Prepare > p.position.Commit || int64(p.position.Commit) < 0 {
		return location{}, domain.ErrBadCursor
	}
	return p, nil
}

// from is where a read starts at p's event, and a subscription just after it.
func (p location) from() client.AllPosition {
	if !p.isEvent {
		return client.Start{}
	}
	return p.position
}

func (p location) precedes(e *client.RecordedEvent) bool {
	ours, its := p.position, e.Position
	return !p.isEvent || ours.Commit < its.Commit || ours.Commit == its.Commit && ours.Prepare < its.Prepare
}
