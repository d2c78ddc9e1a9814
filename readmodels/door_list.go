package readmodels

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"onsale/domain/door"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// CodeHashLength is the characters in a code's hash, which carry 84 bits. Finding any text that matches
// one of a stadium's hashes takes about 2^68 tries.
const CodeHashLength = 14

// CodeHash is what an offline list has of a ticket's code.
func CodeHash(code string) string {
	sum := sha256.Sum256([]byte(code))
	return base64.RawURLEncoding.EncodeToString(sum[:12])[:CodeHashLength]
}

// DoorList is what a scanner decides from while it is offline.
type DoorList struct {
	Version    string            `json:"version" doc:"Send it as since, to get only what has changed."`
	Full       bool              `json:"full" doc:"It replaces the list that you have. Otherwise it amends it."`
	Cancelled  bool              `json:"cancelled" doc:"The show is cancelled, so the list is empty."`
	HashLength int               `json:"hash_length" doc:"A hash is this many characters from the start of the SHA-256 of a code, in base64url."`
	Types      map[string]string `json:"ticket_types" doc:"The names of the types in groups, by id."`
	Groups     []DoorListGroup   `json:"groups"`
	Removed    string            `json:"removed" doc:"The hashes of tickets that are void now, joined. Empty in a full list."`
}

// DoorListGroup is tickets that differ only in their seats' numbers.
type DoorListGroup struct {
	Section  string         `json:"section"`
	Row      string         `json:"row"`
	Standing bool           `json:"standing,omitempty"`
	Access   seating.Access `json:"access,omitempty" enum:"wheelchair,companion"`
	Type     string         `json:"type,omitempty" doc:"Left out for the standard one."`
	Numbers  []string       `json:"numbers" doc:"One for each ticket."`
	Hashes   []string       `json:"hashes" doc:"One string for each signing key: a hash for each of numbers, joined."`
	Inside   string         `json:"inside" doc:"A character for each of numbers: 1 if someone is inside for the seat, and 0 if not."`
}

// DoorListBasis is what a list depends on, besides the tickets and the door.
type DoorListBasis struct {
	PlanVersion int
	TestTickets bool
	// Codes returns a ticket's code under each signing key.
	Codes func(ticketID string, test bool) []string
}

// fingerprint changes when a list made on another basis cannot be amended.
func (b DoorListBasis) fingerprint() string {
	return CodeHash(fmt.Sprint(b.PlanVersion, b.TestTickets, b.Codes("", false)))[:8]
}

const listVersionFormat = "%d.%d.%s" // the show's version, the door's, and the fingerprint

// CanAmend reports whether the changes since a list's version are enough to bring it up to date.
func (b DoorListBasis) CanAmend(since string, d *door.Door, tickets *door.Tickets) bool {
	_, _, ok := b.parse(since, d, tickets)
	return ok
}

func (b DoorListBasis) parse(since string, d *door.Door, tickets *door.Tickets) (showSince, doorSince int64, usable bool) {
	var fingerprint string
	_, err := fmt.Sscanf(since, listVersionFormat, &showSince, &doorSince, &fingerprint)
	return showSince, doorSince, err == nil && fingerprint == b.fingerprint() && !tickets.Cancelled() && showSince <= tickets.Version() && doorSince <= d.Version()
}

// DoorListDraft is the tickets that a list will have. Taking it is quick; hashing them is not.
type DoorListDraft struct {
	basis   DoorListBasis
	list    DoorList
	tickets []listedTicket
}

type listedTicket struct {
	id, seatID, typeID, typeName string
	test, void, inside           bool
}

// DraftDoorList takes every live ticket, or those whose seats have changed since a list's version. A version
// that it cannot use gives the full list.
func DraftDoorList(d *door.Door, tickets *door.Tickets, basis DoorListBasis, since string) *DoorListDraft {
	showSince, doorSince, usable := basis.parse(since, d, tickets)
	draft := &DoorListDraft{basis: basis, list: DoorList{
		Version: fmt.Sprintf(listVersionFormat, tickets.Version(), d.Version(), basis.fingerprint()), Full: !usable, Cancelled: tickets.Cancelled(),
		HashLength: CodeHashLength, Types: map[string]string{}, Groups: []DoorListGroup{},
	}}
	take := func(t door.Ticket) bool {
		if (basis.TestTickets || !t.Test) && (!t.Void || !draft.list.Full) {
			draft.tickets = append(draft.tickets, listedTicket{t.ID, t.SeatID, t.TypeID, t.TypeName, t.Test, t.Void, d.Occupant(&t) != nil})
		}
		return true
	}
	if draft.list.Full {
		draft.tickets = make([]listedTicket, 0, tickets.Live())
		tickets.All(take)
		return draft
	}
	seatIDs := tickets.SeatsChangedAfter(showSince)
	for _, step := range d.StepsAfter(doorSince) {
		seatIDs = append(seatIDs, tickets.SeatOf(step.TicketID))
	}
	slices.Sort(seatIDs)
	for _, id := range slices.Compact(seatIDs) {
		for _, t := range tickets.ForSeat(id) {
			take(t)
		}
	}
	return draft
}

// SeatIDs returns the seats that the plan must have.
func (d *DoorListDraft) SeatIDs() []string {
	ids := make([]string, len(d.tickets))
	for i := range d.tickets {
		ids[i] = d.tickets[i].seatID
	}
	return ids
}

// Finish hashes the codes and labels the seats.
func (d *DoorListDraft) Finish(plan *seating.Plan) DoorList {
	type groupKey struct {
		section, row, typeID string
		standing             bool
		access               seating.Access
	}
	var keys []groupKey
	members, list := map[groupKey][]*listedTicket{}, d.list
	var removed strings.Builder
	for n := range d.tickets {
		t := &d.tickets[n]
		if t.void {
			for _, code := range d.basis.Codes(t.id, t.test) {
				removed.WriteString(CodeHash(code))
			}
			continue
		}
		seat := seatOf(plan, t.seatID)
		key := groupKey{section: seat.Section, row: seat.Row, standing: seat.Standing, access: seat.Access}
		if t.typeID != show.StandardType {
			key.typeID, list.Types[t.typeID] = t.typeID, t.typeName
		}
		if members[key] == nil {
			keys = append(keys, key)
		}
		members[key] = append(members[key], t)
	}
	for _, key := range keys {
		group := DoorListGroup{Section: key.section, Row: key.row, Standing: key.standing, Access: key.access, Type: key.typeID}
		d.fill(&group, plan, members[key])
		list.Groups = append(list.Groups, group)
	}
	list.Removed = removed.String()
	return list
}

func (d *DoorListDraft) fill(group *DoorListGroup, plan *seating.Plan, tickets []*listedTicket) {
	var hashes [][]byte
	inside := slices.Repeat([]byte{'0'}, len(tickets))
	for n, t := range tickets {
		group.Numbers = append(group.Numbers, seatOf(plan, t.seatID).Number)
		if t.inside {
			inside[n] = '1'
		}
		codes := d.basis.Codes(t.id, t.test)
		if hashes == nil {
			hashes = make([][]byte, len(codes))
		}
		for k, code := range codes {
			hashes[k] = append(hashes[k], CodeHash(code)...)
		}
	}
	group.Inside = string(inside)
	for _, joined := range hashes {
		group.Hashes = append(group.Hashes, string(joined))
	}
}

func seatOf(plan *seating.Plan, id string) *seating.Seat {
	i, _ := plan.Index(id) // the caller of Finish has checked SeatIDs
	return &plan.Seats[i]
}
