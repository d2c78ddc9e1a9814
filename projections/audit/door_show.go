package audit

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"onsale/domain"
)

// doorTicket is a ticket's life in the show's stream, by version. Zero means never.
type doorTicket struct {
	seatID, chain                  string
	issuedAt, voidedAt, replacedAt int64
}

// doorTickets is what the door's rules read of a show.
type doorTickets struct {
	byID        map[string]*doorTicket
	bySeat      map[string][]*doorTicket
	byChain     map[string][]*doorTicket
	cancelledAt int64
	version     int64
}

// ticketChange is any version of any event that issues or voids tickets.
type ticketChange struct {
	Tickets []struct {
		ID       string `json:"ticket_id"`
		SeatID   string `json:"seat_id"`
		Replaces string `json:"replaces"`
	} `json:"tickets"`
	TicketIDs []string `json:"ticket_ids"`
	SeatIDs   []string `json:"seat_ids"`
	Replaces  []string `json:"replaces"`
}

// read leaves unreadable events to the show's own audit.
func (ts *doorTickets) read(r *domain.Record) {
	ts.version = r.Version
	if r.Type == "ShowCancelled.v1" {
		ts.cancelledAt = cmp.Or(ts.cancelledAt, r.Version)
	}
	var e ticketChange
	if !strings.HasPrefix(r.Type, "Ticket") && !strings.HasPrefix(r.Type, "Transfer") && !strings.HasPrefix(r.Type, "RefundOrdered.") || json.Unmarshal(r.Data, &e) != nil {
		return
	}
	switch r.Type {
	case "TicketsVoided.v1", "RefundOrdered.v1", "RefundOrdered.v2":
		for _, id := range e.TicketIDs {
			if t := ts.byID[id]; t != nil {
				t.voidedAt = cmp.Or(t.voidedAt, r.Version)
			}
		}
	case "TicketsIssued.v1", "TicketsMoved.v1", "TicketsReissued.v1":
		e.Replaces = append(e.Replaces, make([]string, len(e.TicketIDs))...)
		for i := range min(len(e.TicketIDs), len(e.SeatIDs)) {
			ts.issue(e.TicketIDs[i], e.SeatIDs[i], e.Replaces[i])
		}
	default:
		for _, t := range e.Tickets {
			ts.issue(t.ID, t.SeatID, t.Replaces)
		}
	}
}

func (ts *doorTickets) issue(id, seatID, replaces string) {
	t := &doorTicket{seatID: seatID, chain: id, issuedAt: ts.version}
	if old := ts.byID[replaces]; old != nil {
		t.chain, old.replacedAt, old.voidedAt = old.chain, ts.version, cmp.Or(old.voidedAt, ts.version)
	}
	ts.byID[id], ts.bySeat[seatID], ts.byChain[t.chain] = t, append(ts.bySeat[seatID], t), append(ts.byChain[t.chain], t)
}

func reached(event, version int64) bool { return event != 0 && event <= version }

// lastOfChainAt reports whether a ticket gave its chain its seat at a version. A refunded one still does.
func (t *doorTicket) lastOfChainAt(version int64) bool {
	return reached(t.issuedAt, version) && !reached(t.replacedAt, version)
}

// checkAgainstShow reads the show after the door, so that it finds every event that a scan was decided on.
func (c *doorChecker) checkAgainstShow(ctx context.Context, log Log) error {
	ts := &doorTickets{byID: map[string]*doorTicket{}, bySeat: map[string][]*doorTicket{}, byChain: map[string][]*doorTicket{}}
	_, showID, _ := domain.SplitStream(c.stream)
	if err := log.Read(ctx, domain.ShowStreams.Stream(showID), 0, func(r domain.Record) error { ts.read(&r); return ctx.Err() }); err != nil {
		return err
	}
	if ts.version == 0 { // checkOrphans reports that
		return nil
	}
	// An entry must heed every void that an earlier entry knew of. So naming an old version hides nothing.
	var known int64
	for _, s := range c.scans {
		switch t := ts.byID[s.TicketID]; {
		case s.ShowVersion > ts.version:
			c.flagAt(s.version, EntryTicket, "the scan was decided on version %d of the show, whose stream ends at %d", s.ShowVersion, ts.version)
		case t == nil || !reached(t.issuedAt, s.ShowVersion):
			c.flagAt(s.version, EntryTicket, "the show had no ticket %q at version %d", s.TicketID, s.ShowVersion)
		case t.seatID != s.SeatID || t.chain != s.chain():
			c.flagAt(s.version, EntryTicket, "ticket %q is for seat %q and goes back to ticket %q, but the scan says %q and %q", s.TicketID, t.seatID, t.chain, s.SeatID, s.chain())
		case s.kind != noEntry:
			known = max(known, s.ShowVersion)
			c.checkEntry(ts, t, s, known)
		}
	}
	return nil
}

func (c *doorChecker) checkEntry(ts *doorTickets, t *doorTicket, s *scan, showVersion int64) {
	switch void, saidVoid := reached(t.voidedAt, showVersion) || reached(ts.cancelledAt, showVersion), s.kind == voidEntry || s.Void; {
	case void && !saidVoid:
		c.flagAt(s.version, EntryTicket, "ticket %q admits, but was void at version %d of the show", s.TicketID, showVersion)
	case !void && saidVoid:
		c.flagAt(s.version, EntryTicket, "ticket %q is said to be void, but was live at version %d of the show", s.TicketID, showVersion)
	}
	seatID := t.seatID
	for _, later := range ts.byChain[t.chain] {
		if later.lastOfChainAt(showVersion) {
			seatID = later.seatID
		}
	}
	var inside []*scan
	for _, other := range ts.bySeat[seatID] {
		for _, entry := range c.byChain[other.chain] {
			if other.lastOfChainAt(showVersion) && entry.insideAt(s.version) {
				inside = append(inside, entry)
			}
		}
	}
	switch {
	case s.kind != doubleEntry && len(inside) > 0:
		c.flagAt(s.version, OneEntry, "ticket %q admits to seat %q, for which ticket %q has been inside since version %d", s.TicketID, seatID, inside[0].TicketID, inside[0].version)
	case s.kind == doubleEntry && !slices.Contains(inside, c.entries[s.FirstEntry]):
		c.flagAt(s.version, OneEntry, "ticket %q makes a double entry, but nobody is inside for seat %q by the entry %.80q", s.TicketID, seatID, s.FirstEntry)
	}
}
