package audit_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/memlog"
	"onsale/projections/audit"
)

const doorStream = "door-gig"

// gates writes a door's stream through the real commands, beside a sale.
type gates struct {
	*sale
	door    *door.Door
	entries *memlog.Log
	tickets door.Tickets
	folded  int // of the sale's records
	scans   int
}

func gatesOf(s *sale) *gates { return &gates{sale: s, door: door.New(), entries: memlog.New()} }

func (g *gates) catchUp() {
	for ; g.folded < len(g.records); g.folded++ {
		fact, err := show.Codec.Decode(g.records[g.folded])
		expect.OK(g.tb, err)
		expect.OK(g.tb, g.tickets.Apply(fact))
	}
}

func (g *gates) scanOf(ticketID string) door.Scan {
	g.catchUp()
	t, ok := g.tickets.Find(ticketID)
	expect.Equal(g.tb, "the show has "+ticketID, ok, true)
	g.scans++
	return door.Scan{Digest: fmt.Sprint("scan", g.scans), Ticket: t, Gate: "North"}
}

func (g *gates) atDoor(c interface {
	Decide(*door.Door, time.Time) ([]domain.Event, error)
}) {
	events, err := c.Decide(g.door, g.now)
	if _, behind := errors.AsType[*door.BehindError](err); err != nil && !behind && domain.CodeOf(err) == "" {
		g.tb.Fatal(err)
	}
	for _, f := range g.entries.Add(g.tb, doorStream, g.now, events...) {
		expect.OK(g.tb, g.door.ApplyFact(f))
	}
}

func (g *gates) enter(ticketID string) door.Scan {
	c := g.scanOf(ticketID)
	g.atDoor(c)
	return c
}

// claim is what an honest scan of a ticket would say now.
func (g *gates) claim(ticketID string) door.Scanned {
	c := g.scanOf(ticketID)
	s := door.Scanned{ScanDigest: c.Digest, TicketID: ticketID, SeatID: c.Ticket.SeatID, ShowVersion: c.Ticket.ShowVersion}
	if c.Ticket.Chain != ticketID {
		s.FirstTicketID = c.Ticket.Chain
	}
	return s
}

func (g *gates) both() *memlog.Log {
	log := g.log()
	log.Put(doorStream, g.entries.Records(doorStream)...)
	return log
}

func TestForgedEventOfADoorIsFound(t *testing.T) {
	const a, other = "gig.1.t1", "gig.1.t2"
	refund := func(g *gates) { g.do(show.RefundSeats{OrderID: "gig.1", SeatIDs: seatIDs(10)}) }
	entry := func(s door.Scanned, change func(*door.Scanned)) domain.Event {
		change(&s)
		return &door.FanEntered{Scanned: s}
	}
	uploaded := func(s door.Scanned) door.Scanned { s.Offline = true; return s }
	for name, f := range map[string]struct {
		rule  audit.Rule
		forge func(g *gates) domain.Event
	}{
		"an unknown ticket": {audit.EntryTicket, func(g *gates) domain.Event {
			return entry(g.claim(a), func(s *door.Scanned) { s.TicketID = "gig.9.t1" })
		}},
		"another seat":      {audit.EntryTicket, func(g *gates) domain.Event { return entry(g.claim(a), func(s *door.Scanned) { s.SeatID = "A-1-3" }) }},
		"before the sale":   {audit.EntryTicket, func(g *gates) domain.Event { return entry(g.claim(a), func(s *door.Scanned) { s.ShowVersion = 1 }) }},
		"a version to come": {audit.EntryTicket, func(g *gates) domain.Event { return entry(g.claim(a), func(s *door.Scanned) { s.ShowVersion = 99 }) }},
		"a refunded ticket": {audit.EntryTicket, func(g *gates) domain.Event { refund(g); return &door.FanEntered{Scanned: g.claim(a)} }},
		"a cancelled show":  {audit.EntryTicket, func(g *gates) domain.Event { g.do(show.Cancel{}); return &door.FanEntered{Scanned: g.claim(a)} }},
		"a reissued ticket": {audit.EntryTicket, func(g *gates) domain.Event {
			g.do(show.Reissue{OrderID: "gig.1"})
			return &door.FanEntered{Scanned: g.claim(a)}
		}},
		"a version from before a refund that the door knew of": {audit.EntryTicket, func(g *gates) domain.Event {
			stale := g.claim(a)
			refund(g)
			g.enter(other)
			return &door.FanEntered{Scanned: stale}
		}},
		"a new ticket that hides its chain": {audit.EntryTicket, func(g *gates) domain.Event {
			g.enter(a)
			g.do(show.Reissue{OrderID: "gig.1"})
			return entry(g.claim("gig.1.t3"), func(s *door.Scanned) { s.FirstTicketID = "" })
		}},
		"a void entry online":       {audit.EntryTicket, func(g *gates) domain.Event { refund(g); return &door.VoidEntryFound{Scanned: g.claim(a)} }},
		"a live ticket called void": {audit.EntryTicket, func(g *gates) domain.Event { return &door.VoidEntryFound{Scanned: uploaded(g.claim(a))} }},
		"a second entry":            {audit.OneEntry, func(g *gates) domain.Event { g.enter(a); return &door.FanEntered{Scanned: g.claim(a)} }},
		"a second entry after a move": {audit.OneEntry, func(g *gates) domain.Event {
			g.enter(a)
			g.do(show.MoveSeats{OrderID: "gig.1", From: seatIDs(10), To: seatIDs(12)})
			return &door.FanEntered{Scanned: g.claim("gig.1.t3")}
		}},
		"the seat's next buyer": {audit.OneEntry, func(g *gates) domain.Event {
			g.enter(a)
			refund(g)
			return &door.FanEntered{Scanned: g.claim(g.buy("bob", 10) + ".t1")}
		}},
		"a double entry online": {audit.OneEntry, func(g *gates) domain.Event {
			first := g.enter(a)
			return &door.DoubleEntryFound{Scanned: g.claim(a), FirstEntry: first.Digest}
		}},
		"a double entry with no first": {audit.OneEntry, func(g *gates) domain.Event {
			first := g.enter(other)
			return &door.DoubleEntryFound{Scanned: uploaded(g.claim(a)), FirstEntry: first.Digest}
		}},
		"a scan's id twice": {audit.RepeatedID, func(g *gates) domain.Event {
			first := g.enter(other)
			return entry(g.claim(a), func(s *door.Scanned) { s.ScanDigest = first.Digest })
		}},
		"an exit with no entry":    {audit.EntryOrder, func(g *gates) domain.Event { g.enter(other); return &door.FanExited{Scanned: g.claim(a)} }},
		"an undoing with no entry": {audit.EntryOrder, func(*gates) domain.Event { return &door.EntryUndone{ScanDigest: "none", TicketID: a} }},
		"an entry during a bar": {audit.Barred, func(g *gates) domain.Event {
			g.atDoor(door.Bar{Chains: []string{a}})
			return &door.FanEntered{Scanned: g.claim(a)}
		}},
		"a bar on a used ticket": {audit.Barred, func(g *gates) domain.Event {
			g.enter(a)
			return &door.TicketsBarred{FirstTicketIDs: []string{a}, Until: g.now.Add(time.Minute)}
		}},
		"a bar for an hour": {audit.Barred, func(g *gates) domain.Event {
			return &door.TicketsBarred{FirstTicketIDs: []string{a}, Until: g.now.Add(time.Hour)}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := gatesOf(newSale(t, smallHall))
			g.buy("ann", 10, 11)
			forged := g.entries.Add(t, doorStream, g.now, f.forge(g))[0]
			found := run(t, g.both()).Findings
			if len(found) != 1 || found[0].Stream != doorStream || found[0].Version != forged.Version || found[0].Rule != f.rule {
				t.Errorf("want only %s at version %d of the door; got %+v", f.rule, forged.Version, found)
			}
		})
	}
}

// Scans are decided out of order and some steps late, as those of several nodes are.
func TestRandomScansBesideARandomSalePassTheAudit(t *testing.T) {
	t.Parallel()
	written := map[string]bool{}
	for seed := range uint64(25) {
		r, g := rand.New(rand.NewPCG(seed, 19)), gatesOf(newVariedSale(t))
		var waiting []door.Scan
		for range 600 {
			g.step(r)
			g.catchUp()
			if tickets := slices.Collect(g.tickets.All); len(tickets) > 0 {
				c := g.scanOf(tickets[len(tickets)-1-r.IntN(min(len(tickets), 12))].ID)
				c.Out, c.Offline = r.IntN(4) == 0, r.IntN(8) == 0
				waiting = append(waiting, c)
			}
			if len(waiting) < 8 {
				continue
			}
			i := r.IntN(len(waiting))
			switch c := waiting[i]; r.IntN(12) {
			case 0:
				g.atDoor(door.Bar{Chains: []string{c.Ticket.Chain}})
			case 1:
				g.atDoor(door.Undo{ScanDigest: fmt.Sprint("scan", max(g.scans-r.IntN(30), 0))})
			default:
				g.atDoor(c)
			}
			waiting = slices.Delete(waiting, i, i+1)
		}
		if report := run(t, g.both()); !report.OK() {
			t.Fatalf("seed %d: %+v", seed, report.Findings)
		}
		for _, record := range g.entries.Records(doorStream) {
			written[record.Type] = true
		}
	}
	for _, e := range door.Codec.Events() {
		if !written[e.EventType()] {
			t.Errorf("no door wrote a %s", e.EventType())
		}
	}
}
