package readmodels

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"onsale/domain/door"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// Limits of an Attendance.
const (
	maxGates     = 200
	maxIrregular = 500
)

// DoorScan is one thing that happened at the door.
type DoorScan struct {
	ID        string      `json:"entry_id" doc:"Undoing an entry takes it."`
	Kind      door.Kind   `json:"kind" enum:"entry,double_entry,void_entry,exit,refusal,undoing"`
	Result    door.Result `json:"result,omitempty" doc:"What the scan was told."`
	At        time.Time   `json:"at" doc:"When it was recorded, by the store's clock."`
	Gate      string      `json:"gate"`
	SeatID    string      `json:"seat_id" doc:"Of the ticket that was scanned."`
	Offline   bool        `json:"offline,omitempty" doc:"It was uploaded later."`
	ScannedAt time.Time   `json:"scanned_at,omitzero" required:"false" doc:"The offline scanner's own time, which may be wrong."`
	Inside    bool        `json:"inside" doc:"It is an entry, and no exit or undoing has followed."`
	Undone    bool        `json:"undone,omitempty"`
	Void      bool        `json:"void,omitempty" doc:"The ticket was void when the entry was uploaded."`
}

// DoorScanOf describes a step.
func DoorScanOf(s *door.Step) DoorScan {
	return DoorScan{
		ID: s.ScanDigest, Kind: s.Kind, Result: s.Result, At: s.At, Gate: s.Gate, SeatID: s.SeatID,
		Offline: s.Offline, ScannedAt: s.ScannedAt, Inside: s.Inside(), Undone: s.Undone, Void: s.Void,
	}
}

// Attendance is who is in.
type Attendance struct {
	Version        int64               `json:"version" doc:"Of the door's stream."`
	Tickets        int                 `json:"tickets" doc:"Those that are not void."`
	Inside         int                 `json:"inside" doc:"Seats that have someone inside."`
	Gates          []GateAttendance    `json:"gates" doc:"By name. The 200 busiest."`
	Sections       []SectionAttendance `json:"sections" doc:"In plan order."`
	IrregularCount int                 `json:"irregular_count" doc:"Double entries and entries on void tickets, but for those that were undone."`
	Irregular      []IrregularEntry    `json:"irregular" doc:"The latest 500 of them, newest first."`

	ticketSeats, insideSeats []string // until CountSections
}

// GateAttendance counts one gate's scans.
type GateAttendance struct {
	Gate    string    `json:"gate"`
	Inside  int       `json:"inside" doc:"Seats whose fan came in here, and is inside."`
	Entries int       `json:"entries" doc:"But for those that were undone."`
	Exits   int       `json:"exits"`
	LastAt  time.Time `json:"last_at" doc:"Of its latest recorded scan."`
}

// SectionAttendance counts one section's seats.
type SectionAttendance struct {
	Section string `json:"section"`
	Tickets int    `json:"tickets"`
	Inside  int    `json:"inside"`
}

// IrregularEntry is someone whom an offline scanner let in, and an online one would have refused.
type IrregularEntry struct {
	DoorScan
	TicketID string    `json:"ticket_id"`
	OrderID  string    `json:"order_id"`
	SeatName string    `json:"seat_name"`
	First    *DoorScan `json:"first_entry,omitempty" doc:"For a double entry: the one that was recorded before it."`
}

// AttendanceOf counts all but the sections.
func AttendanceOf(d *door.Door, tickets *door.Tickets) Attendance {
	inside := SeatsInside(d, tickets)
	a := Attendance{
		Version: d.Version(), Tickets: tickets.Live(), Inside: len(inside), Gates: []GateAttendance{}, Irregular: []IrregularEntry{},
		ticketSeats: tickets.LiveSeats(), insideSeats: slices.Collect(maps.Keys(inside)),
	}
	gates := map[string]*GateAttendance{}
	for _, step := range slices.Backward(d.StepsAfter(0)) {
		if step.Kind == door.Undoing {
			continue
		}
		if gates[step.Gate] == nil {
			gates[step.Gate] = &GateAttendance{Gate: step.Gate, LastAt: step.At}
		}
		switch gate := gates[step.Gate]; {
		case step.Kind == door.Exit:
			gate.Exits++
		case step.IsEntry() && !step.Undone:
			gate.Entries++
			a.noteIfIrregular(d, step)
		}
	}
	for _, gate := range inside {
		gates[gate].Inside++
	}
	for _, gate := range gates {
		a.Gates = append(a.Gates, *gate)
	}
	slices.SortFunc(a.Gates, func(x, y GateAttendance) int { return cmp.Or(y.Entries-x.Entries, cmp.Compare(x.Gate, y.Gate)) })
	a.Gates = a.Gates[:min(len(a.Gates), maxGates)]
	slices.SortFunc(a.Gates, func(x, y GateAttendance) int { return cmp.Compare(x.Gate, y.Gate) })
	return a
}

func (a *Attendance) noteIfIrregular(d *door.Door, entry *door.Step) {
	if entry.Kind == door.Entry {
		return
	}
	if a.IrregularCount++; a.IrregularCount > maxIrregular {
		return
	}
	irregular := IrregularEntry{DoorScan: DoorScanOf(entry), TicketID: entry.TicketID, OrderID: show.OrderOf(entry.TicketID)}
	if first := d.Entry(entry.FirstEntry); first != nil {
		irregular.First = new(DoorScanOf(first))
	}
	a.Irregular = append(a.Irregular, irregular)
}

// CountSections adds what takes the plan. It leaves out a seat that was added on another node a moment ago.
func (a *Attendance) CountSections(plan *seating.Plan) {
	tickets, inside := make([]int, len(plan.Seats)), make([]int, len(plan.Seats))
	mark := func(marks []int, seatIDs []string) {
		for _, id := range seatIDs {
			if i, ok := plan.Index(id); ok {
				marks[i] = 1
			}
		}
	}
	mark(tickets, a.ticketSeats)
	mark(inside, a.insideSeats)
	for _, section := range plan.Sections {
		counted := SectionAttendance{Section: section.Name}
		for i := section.First; i < section.End; i++ {
			counted.Tickets, counted.Inside = counted.Tickets+tickets[i], counted.Inside+inside[i]
		}
		a.Sections = append(a.Sections, counted)
	}
	for i := range a.Irregular {
		a.Irregular[i].SeatName = plan.NameSeats([]string{a.Irregular[i].SeatID})
	}
}
