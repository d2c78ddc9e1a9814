package door_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// venue is a show's tickets and its door.
type venue struct {
	*testing.T
	door    *door.Door
	tickets door.Tickets
	version int64 // of the show
	now     time.Time
	scans   int
}

func newVenue(t *testing.T) *venue {
	return &venue{T: t, door: door.New(), now: time.Date(2027, 2, 15, 19, 0, 0, 0, time.UTC)}
}

func (v *venue) inShow(events ...domain.Event) {
	v.Helper()
	for _, e := range events {
		v.version++
		expect.OK(v, v.tickets.Apply(domain.Fact{Record: domain.Record{Version: v.version}, Event: e}))
	}
}

func issued(id, seatID, replaces string) show.TicketsIssued {
	return show.TicketsIssued{Tickets: []show.NewTicket{{ID: id, Item: show.Item{SeatID: seatID}, Replaces: replaces}}}
}

func (v *venue) sell(id, seatID string) { v.inShow(new(issued(id, seatID, ""))) }
func (v *venue) refund(id string)       { v.inShow(&show.RefundOrdered{TicketIDs: []string{id}}) }

func (v *venue) reissue(old, id string) {
	v.inShow(&show.TicketsReissued{TicketsIssued: issued(id, v.tickets.SeatOf(old), old)})
}

func (v *venue) move(old, id, seatID string) {
	v.inShow(&show.TicketsVoided{TicketIDs: []string{old}}, &show.TicketsMoved{TicketsIssued: issued(id, seatID, old)})
}

// in is a new scan of a ticket as the show has it now.
func (v *venue) in(id string) door.Scan {
	v.Helper()
	t, ok := v.tickets.Find(id)
	expect.Equal(v, "the show has "+id, ok, true)
	v.scans++
	return door.Scan{Digest: fmt.Sprint("scan", v.scans), Ticket: t, Gate: "North"}
}

func (v *venue) out(id string) door.Scan {
	c := v.in(id)
	c.Out = true
	return c
}

func offline(c door.Scan) door.Scan {
	c.Offline = true
	return c
}

type decider interface {
	Decide(*door.Door, time.Time) ([]domain.Event, error)
}

// do folds what a command decides, as it would be stored, and returns the events' names.
func (v *venue) do(c decider) (names []string) {
	v.Helper()
	events, err := c.Decide(v.door, v.now)
	expect.OK(v, err)
	for _, e := range events {
		data, err := json.Marshal(e)
		expect.OK(v, err)
		fact, err := door.Codec.Decode(domain.Record{Type: e.EventType(), Data: data})
		expect.OK(v, err)
		expect.OK(v, v.door.Apply(fact.Event, v.now))
		names = append(names, door.Codec.Name(e.EventType()))
	}
	return names
}

// want says what a scan is told, and which events it leaves.
func (v *venue) want(c door.Scan, result door.Result, events ...string) door.Verdict {
	v.Helper()
	expect.Equal(v, "the events of "+c.Digest, v.do(c), events)
	verdict := c.Answer(v.door)
	expect.Equal(v, "the result of "+c.Digest, verdict.Result, result)
	return verdict
}
