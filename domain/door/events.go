package door

import (
	"cmp"
	"time"

	"onsale/domain"
)

// Codec decodes the events of a door's stream.
var Codec = domain.NewCodec(
	domain.Register[*FanEntered]("A live ticket admits its fan, and nobody was inside for its seat."),
	domain.Register[*FanExited]("A fan who was inside leaves, so their ticket admits again."),
	domain.Register[*EntryUndone]("Staff take an entry back, as if it had not been made."),
	domain.Register[*DoubleEntryFound]("An offline scanner let someone in for a seat that had someone inside."),
	domain.Register[*VoidEntryFound]("An offline scanner let someone in on a ticket that is void by now."),
	domain.Register[*ScanRefused]("A scan was refused for a cause that may pass. Repeating it gives the same answer."),
	domain.Register[*TicketsBarred]("Unused tickets admit nobody for a minute, while their buyer refunds them."),
)

// Scanned is what every event about a scan says. It never has the ticket's code.
type Scanned struct {
	// ScanDigest is made from the scanner's scan_id, which is free text. It is also an entry's id.
	ScanDigest string `json:"scan_digest"`
	TicketID   string `json:"ticket_id"`
	// FirstTicketID is empty unless the ticket replaces another.
	FirstTicketID string `json:"first_ticket_id,omitempty"`
	SeatID        string `json:"seat_id"`
	Gate          string `json:"gate"`
	// ShowVersion is the version of the show's stream whose tickets the scan was decided on.
	ShowVersion int64 `json:"show_version"`
	// LastVoid is the latest version up to there that voided a ticket, or zero.
	LastVoid int64 `json:"last_void,omitempty"`
	Offline  bool  `json:"offline,omitempty"`
	// ScannedAt is an offline scanner's own time. No rule uses it.
	ScannedAt time.Time `json:"scanned_at,omitzero" required:"false"`
}

// Chain returns the id of the first ticket in the scanned ticket's chain.
func (s *Scanned) Chain() string { return cmp.Or(s.FirstTicketID, s.TicketID) }

// FanEntered is the first entry for a seat, or the next after an exit.
type FanEntered struct {
	Scanned
}

// FanExited ends every open entry of a chain.
type FanExited struct {
	Scanned
}

// EntryUndone takes back an entry of any kind.
type EntryUndone struct {
	ScanDigest string `json:"scan_digest"` // the entry's
	TicketID   string `json:"ticket_id"`
}

// DoubleEntryFound is an offline entry for a seat that had someone inside.
type DoubleEntryFound struct {
	Scanned
	FirstEntry string `json:"first_entry"` // that entry's scan_digest
	Void       bool   `json:"void,omitempty"`
}

// VoidEntryFound is an offline entry on a ticket that was void when the scan was uploaded.
type VoidEntryFound struct {
	Scanned
}

// ScanRefused keeps an answer that the same scan might not get later.
type ScanRefused struct {
	Scanned
	Result     Result `json:"result"`                // already_used, not_inside, or void while the ticket is barred
	FirstEntry string `json:"first_entry,omitempty"` // with already_used
}

// TicketsBarred keeps chains out until a time.
type TicketsBarred struct {
	FirstTicketIDs []string  `json:"first_ticket_ids"`
	Until          time.Time `json:"until"`
}

// The stored name of each event.

func (*FanEntered) EventType() string       { return "FanEntered.v1" }
func (*FanExited) EventType() string        { return "FanExited.v1" }
func (*EntryUndone) EventType() string      { return "EntryUndone.v1" }
func (*DoubleEntryFound) EventType() string { return "DoubleEntryFound.v1" }
func (*VoidEntryFound) EventType() string   { return "VoidEntryFound.v1" }
func (*ScanRefused) EventType() string      { return "ScanRefused.v1" }
func (*TicketsBarred) EventType() string    { return "TicketsBarred.v1" }
