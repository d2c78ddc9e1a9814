package door

import (
	"time"

	"onsale/domain"
)

// ErrNoEntry refuses an id that is not that of an entry.
var ErrNoEntry = domain.Refuse(domain.NotFound, "this show has no entry with this id")

// Undo takes back an entry that was made by mistake.
type Undo struct {
	ScanDigest string
}

// Decide has nothing to do a second time.
func (c Undo) Decide(d *Door, _ time.Time) ([]domain.Event, error) {
	switch entry := d.Entry(c.ScanDigest); {
	case entry == nil:
		return nil, ErrNoEntry
	case entry.Undone:
		return nil, nil
	default:
		return []domain.Event{&EntryUndone{ScanDigest: c.ScanDigest, TicketID: entry.TicketID}}, nil
	}
}

// Answer returns the entry.
func (c Undo) Answer(d *Door) Step { return *d.Entry(c.ScanDigest) }
