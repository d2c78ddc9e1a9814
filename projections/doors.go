package projections

import (
	"context"
	"time"

	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/show"
	"onsale/readmodels"
)

// The memory that a node allows for doors that nobody is scanning at, and the estimated size of their parts.
const (
	ticketsBudget  = 32 << 20
	entriesBudget  = 64 << 20
	bytesPerTicket = 300
	bytesPerStep   = 600
)

// doorViews are loaded only for shows whose door is in use.
type doorViews struct {
	tickets *Memory[*readmodels.DoorTickets]
	entries *Memory[*readmodels.DoorEntries]
}

func newDoorViews(log Log) doorViews {
	weighTickets := func(view *readmodels.DoorTickets) (n int) {
		view.Read(func(t *door.Tickets) { n = t.Issued() * bytesPerTicket })
		return n
	}
	weighEntries := func(view *readmodels.DoorEntries) (n int) {
		view.Read(func(d *door.Door) { n = int(d.Version()) * bytesPerStep })
		return n
	}
	return doorViews{
		tickets: newMemory(log, domain.ShowStreams, show.Codec, readmodels.NewDoorTickets, weighTickets, ticketsBudget),
		entries: newMemory(log, domain.DoorStreams, door.Codec, readmodels.NewDoorEntries, weighEntries, entriesBudget),
	}
}

func (v doorViews) see(r domain.Record) {
	v.tickets.see(r)
	v.entries.see(r)
}

func (v doorViews) trim(now time.Time) {
	v.tickets.trim(now)
	v.entries.trim(now)
}

func (v doorViews) dropAll() {
	v.tickets.dropAll()
	v.entries.dropAll()
}

// DoorCommitted applies what this node's writer has just stored.
func (l *Live) DoorCommitted(showID string, facts []domain.Fact) {
	l.doors.entries.Committed(showID, facts)
}

// ReadTickets calls read with a show's tickets, as the log had them at the call or later. Calls that
// arrive together share one query.
func (l *Live) ReadTickets(ctx context.Context, showID string, read func(*door.Tickets)) error {
	view, err := freshOf(ctx, l, l.doors.tickets, showID)
	if err == nil {
		view.Read(read)
	}
	return err
}

// ReadDoor is ReadTickets for a show's entries.
func (l *Live) ReadDoor(ctx context.Context, showID string, read func(*door.Door)) error {
	view, err := freshOf(ctx, l, l.doors.entries, showID)
	if err == nil {
		view.Read(read)
	}
	return err
}

// ReadDoorAndTickets gives read both. The tickets include every one that the door names.
func (l *Live) ReadDoorAndTickets(ctx context.Context, showID string, read func(*door.Door, *door.Tickets)) error {
	entries, err := freshOf(ctx, l, l.doors.entries, showID)
	if err != nil {
		return err
	}
	// The door may go on to name a ticket that was sold after this second read. It is then read again.
	for complete := false; !complete; {
		var seen int64
		entries.Read(func(d *door.Door) { seen = d.Version() })
		tickets, err := l.doors.tickets.fresh(ctx, showID)
		if err != nil {
			return err
		}
		entries.Read(func(d *door.Door) {
			tickets.Read(func(t *door.Tickets) {
				complete = true
				for _, step := range d.StepsAfter(seen) {
					complete = complete && t.SeatOf(step.TicketID) != ""
				}
				if complete {
					read(d, t)
				}
			})
		})
	}
	return nil
}

// ReadDoorIfUsed is ReadDoorAndTickets, but for a show with no scans it loads no tickets and does not call read.
func (l *Live) ReadDoorIfUsed(ctx context.Context, showID string, read func(*door.Door, *door.Tickets)) error {
	scanned := false
	if err := l.ReadDoor(ctx, showID, func(d *door.Door) { scanned = len(d.StepsAfter(0)) > 0 }); err != nil || !scanned {
		return err
	}
	return l.ReadDoorAndTickets(ctx, showID, read)
}

func freshOf[V View](ctx context.Context, l *Live, m *Memory[V], showID string) (none V, err error) {
	if err := l.CheckExists(showID); err != nil {
		return none, err
	}
	return m.fresh(ctx, showID)
}
