package door

import (
	"cmp"
	"fmt"
	"slices"

	"onsale/domain"
	"onsale/domain/show"
)

// Ticket is what the door needs to know of a ticket, as the show had it at one version.
type Ticket struct {
	ID, SeatID       string
	TypeID, TypeName string
	Test             bool
	Void             bool // also when the show is cancelled
	// Chain is the id of the first ticket of those that replaced each other.
	Chain string
	// ChainSeatID is the seat of the chain's latest ticket. It is SeatID unless the fan was moved since.
	ChainSeatID string
	// Rivals are the other chains that have that seat. All but one of a seat's chains have been refunded.
	Rivals                []string
	ShowVersion, LastVoid int64
}

// Tickets is a fold of a show's stream that keeps only what the door needs. Its zero value is empty.
type Tickets struct {
	version, lastVoid int64
	cancelled         bool
	live              int
	all               []ticket
	byID              map[string]int32
	bySeat            map[string][]int32
	changes           []change
}

type ticket struct {
	id, seatID, typeID, typeName string
	test, void                   bool
	first                        int32 // the index of its chain's first ticket
	latest                       int32 // in a first ticket: the index of the chain's latest
}

// change is a ticket that was issued or voided.
type change struct {
	version int64
	ticket  int32
}

// ChangesTickets reports whether Apply does anything with an event of a show.
func ChangesTickets(e domain.Event) bool {
	switch e.(type) {
	case show.Issuer, show.Voider, *show.Cancelled:
		return true
	}
	return false
}

// Apply folds an event of the show.
func (ts *Tickets) Apply(f domain.Fact) error {
	if _, ok := f.Event.(*show.Cancelled); ok {
		ts.cancelled, ts.version, ts.lastVoid = true, f.Version, f.Version
	}
	if voider, ok := f.Event.(show.Voider); ok {
		for _, id := range voider.Voided() {
			i, known := ts.byID[id]
			if !known {
				return fmt.Errorf("%s version %d voids the unknown ticket %q", f.Stream, f.Version, id)
			}
			if !ts.all[i].void {
				ts.live--
			}
			ts.all[i].void, ts.lastVoid = true, f.Version
			ts.note(i, f.Version)
		}
	}
	if issuer, ok := f.Event.(show.Issuer); ok {
		for _, t := range issuer.Issued().Tickets {
			ts.note(ts.add(t, issuer.Issued().Test), f.Version)
		}
	}
	return nil
}

func (ts *Tickets) note(i int32, version int64) {
	ts.version, ts.changes = version, append(ts.changes, change{version, i})
}

func (ts *Tickets) add(t show.NewTicket, test bool) int32 {
	if ts.byID == nil {
		ts.byID, ts.bySeat = map[string]int32{}, map[string][]int32{}
	}
	i := int32(len(ts.all))
	first := i
	if old, replaces := ts.byID[t.Replaces]; replaces {
		first = ts.all[old].first
	}
	ts.all = append(ts.all, ticket{id: t.ID, seatID: t.SeatID, typeID: t.TypeID(), typeName: t.TypeName, test: test, first: first})
	ts.all[first].latest = i
	ts.byID[t.ID], ts.bySeat[t.SeatID] = i, append(ts.bySeat[t.SeatID], i)
	ts.live++
	return i
}

// Version is that of the show's latest event that changed a ticket.
func (ts *Tickets) Version() int64 { return ts.version }

// Cancelled reports whether the show is.
func (ts *Tickets) Cancelled() bool { return ts.cancelled }

// Issued counts all tickets, void ones too.
func (ts *Tickets) Issued() int { return len(ts.all) }

// Live counts the tickets that admit.
func (ts *Tickets) Live() int {
	if ts.cancelled {
		return 0
	}
	return ts.live
}

// Find returns the ticket with this id.
func (ts *Tickets) Find(id string) (_ Ticket, ok bool) {
	i, ok := ts.byID[id]
	if !ok {
		return Ticket{}, false
	}
	return ts.at(i), true
}

func (ts *Tickets) at(i int32) Ticket {
	t := &ts.all[i]
	found := Ticket{
		ID: t.id, SeatID: t.seatID, TypeID: t.typeID, TypeName: t.typeName, Test: t.test, Void: t.void || ts.cancelled,
		Chain: ts.all[t.first].id, ChainSeatID: ts.all[ts.latest(i)].seatID, ShowVersion: ts.version, LastVoid: ts.lastVoid,
	}
	for _, other := range ts.bySeat[found.ChainSeatID] {
		if first := ts.all[other].first; first != t.first && ts.latest(other) == other {
			found.Rivals = append(found.Rivals, ts.all[first].id)
		}
	}
	return found
}

func (ts *Tickets) latest(i int32) int32 { return ts.all[ts.all[i].first].latest }

// SeatOf returns the seat that a ticket's chain has now, or "" for an unknown ticket.
func (ts *Tickets) SeatOf(id string) string {
	if i, ok := ts.byID[id]; ok {
		return ts.all[ts.latest(i)].seatID
	}
	return ""
}

// All yields every ticket, oldest first.
func (ts *Tickets) All(yield func(Ticket) bool) {
	for i := range ts.all {
		if !yield(ts.at(int32(i))) {
			return
		}
	}
}

// ForSeat returns every ticket that was issued for a seat, oldest first.
func (ts *Tickets) ForSeat(seatID string) (tickets []Ticket) {
	for _, i := range ts.bySeat[seatID] {
		tickets = append(tickets, ts.at(i))
	}
	return tickets
}

// SeatsChangedAfter returns the seats whose tickets were issued or voided after a version, some more than once.
func (ts *Tickets) SeatsChangedAfter(version int64) (seatIDs []string) {
	from, _ := slices.BinarySearchFunc(ts.changes, version+1, func(c change, v int64) int { return cmp.Compare(c.version, v) })
	for _, c := range ts.changes[from:] {
		seatIDs = append(seatIDs, ts.all[c.ticket].seatID)
	}
	return seatIDs
}

// LiveSeats returns the seat of each ticket that admits.
func (ts *Tickets) LiveSeats() []string {
	seatIDs := make([]string, 0, ts.Live())
	for i := range ts.all {
		if !ts.all[i].void && !ts.cancelled {
			seatIDs = append(seatIDs, ts.all[i].seatID)
		}
	}
	return seatIDs
}
