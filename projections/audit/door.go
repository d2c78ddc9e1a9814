package audit

import (
	"cmp"
	"time"

	"onsale/domain"
)

// Rules of a door.
const (
	EntryTicket Rule = "entry-ticket" // a scan is of one of the show's tickets, and only a live one admits
	OneEntry    Rule = "one-entry"    // nobody enters for a seat that has someone inside, unless that is recorded as a double entry
	EntryOrder  Rule = "entry-order"  // an exit or an undoing follows an entry
	Barred      Rule = "barred"       // only unused tickets are barred, for a minute, and no online scan admits them meanwhile
)

var doorEvents = eventTypes[*doorChecker]{
	"FanEntered.v1":       on(func(c *doorChecker, e *scan) { c.enter(e, plainEntry) }),
	"DoubleEntryFound.v1": on(func(c *doorChecker, e *scan) { c.enter(e, doubleEntry) }),
	"VoidEntryFound.v1":   on(func(c *doorChecker, e *scan) { c.enter(e, voidEntry) }),
	"FanExited.v1":        on((*doorChecker).fanExited),
	"EntryUndone.v1":      on((*doorChecker).entryUndone),
	"ScanRefused.v1":      on((*doorChecker).keep),
	"TicketsBarred.v1":    on((*doorChecker).ticketsBarred),
}

// Door is a door's totals at the head of its stream. Entries that were undone count only in Undone.
type Door struct {
	Entries int `json:"entries"` // of every kind
	Double  int `json:"double_entries"`
	Void    int `json:"entries_on_void_tickets"` // that are not double entries too
	Undone  int `json:"undone"`
	Exits   int `json:"exits"`
}

type entryKind int

const (
	noEntry entryKind = iota
	plainEntry
	doubleEntry
	voidEntry
)

// scan is any event about a scan.
type scan struct {
	Digest        string `json:"scan_digest"`
	TicketID      string `json:"ticket_id"`
	FirstTicketID string `json:"first_ticket_id"`
	SeatID        string `json:"seat_id"`
	ShowVersion   int64  `json:"show_version"`
	Offline       bool   `json:"offline"`
	FirstEntry    string `json:"first_entry"`
	Void          bool   `json:"void"`

	kind    entryKind
	version int64
	endedAt int64 // the version of an entry's exit or undoing, or zero
	undone  bool
}

func (s *scan) chain() string { return cmp.Or(s.FirstTicketID, s.TicketID) }

// insideAt reports whether an entry was open just before a version of the door's stream.
func (s *scan) insideAt(version int64) bool {
	return s.version < version && (s.endedAt == 0 || s.endedAt >= version)
}

// doorChecker keeps the books of one door. Who was inside for a seat takes the show's stream, so
// door_show.go checks that at the end.
type doorChecker struct {
	*findings
	record *domain.Record

	scans   []*scan
	entries map[string]*scan   // by digest
	byChain map[string][]*scan // entries
	barred  map[string]time.Time
	exits   int
}

func newDoorChecker(found *findings) *doorChecker {
	return &doorChecker{findings: found, entries: map[string]*scan{}, byChain: map[string][]*scan{}, barred: map[string]time.Time{}}
}

func (c *doorChecker) check(r *domain.Record) bool {
	c.record = r
	return doorEvents.dispatch(c, r, c.findings)
}

func (c *doorChecker) keep(e *scan) {
	if earlier := c.entries[e.Digest]; earlier != nil {
		c.flag(RepeatedID, "version %d has the scan %.80q too", earlier.version, e.Digest)
	}
	e.version, c.scans = c.version, append(c.scans, e)
}

func (c *doorChecker) enter(e *scan, kind entryKind) {
	c.keep(e)
	e.kind, c.entries[e.Digest], c.byChain[e.chain()] = kind, e, append(c.byChain[e.chain()], e)
	switch {
	case e.Offline:
	case kind == doubleEntry:
		c.flag(OneEntry, "ticket %q makes a double entry at a scanner that was online", e.TicketID)
	case kind == voidEntry:
		c.flag(EntryTicket, "the void ticket %q admits at a scanner that was online", e.TicketID)
	case c.record.At.Before(c.barred[e.chain()]):
		c.flag(Barred, "ticket %q admits, although it is barred until %s", e.TicketID, instant(c.barred[e.chain()]))
	}
}

func (c *doorChecker) fanExited(e *scan) {
	c.keep(e)
	c.exits++
	wasInside := false
	for _, entry := range c.byChain[e.chain()] {
		if entry.endedAt == 0 {
			entry.endedAt, wasInside = c.version, true
		}
	}
	if !wasInside {
		c.flag(EntryOrder, "the fan with ticket %q leaves, but was not inside", e.TicketID)
	}
}

func (c *doorChecker) entryUndone(e *scan) {
	entry := c.entries[e.Digest]
	if entry == nil || entry.undone || entry.TicketID != e.TicketID {
		c.flag(EntryOrder, "ticket %q has no entry %.80q to undo", e.TicketID, e.Digest)
		return
	}
	entry.undone, entry.endedAt = true, cmp.Or(entry.endedAt, c.version)
}

type ticketsBarred struct {
	Chains []string  `json:"first_ticket_ids"`
	Until  time.Time `json:"until"`
}

func (c *doorChecker) ticketsBarred(e *ticketsBarred) {
	if !e.Until.Equal(c.record.At.Add(time.Minute)) {
		c.flag(Barred, "tickets are barred until %s, which is not a minute later", instant(e.Until))
	}
	for _, chain := range e.Chains {
		c.barred[chain] = e.Until
		for _, entry := range c.byChain[chain] {
			if !entry.undone {
				c.flag(Barred, "ticket %q is barred for a refund, but was used at version %d", chain, entry.version)
			}
		}
	}
}

func (c *doorChecker) finish(s *Stream) {
	totals := &Door{Exits: c.exits}
	for _, entry := range c.entries {
		if entry.undone {
			totals.Undone++
			continue
		}
		totals.Entries++
		if entry.kind == doubleEntry {
			totals.Double++
		}
		if entry.kind == voidEntry {
			totals.Void++
		}
	}
	s.Door = totals
}
