package audit

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json"

	"onsale/domain"
)

// history notes what only the views need: on each seat the events that name it, and
// each fan's latest place on the waitlist.
type history struct {
	meta   []byte // the last that was read; one request's events share it
	by     actor
	places map[string]*placeNote // by fan
}

type actor struct {
	Name    string `json:"actor"`
	Request string `json:"request_id"`
}

// historyEvent is an event that names seats.
type historyEvent struct {
	by             actor
	at             time.Time
	event, orderID string
	allocation     string
	historyDetails
}

// statusOf returns the status that the view records for a seat at this event. For an event with
// no order, that is the status of a free seat in the event's allocation.
func (o *historyEvent) statusOf(s *seat) string {
	switch {
	case o.orderID != "":
		return s.shown()
	case o.allocation == general:
		return "available"
	}
	return "blocked"
}

// seatMove is one seat's status after a historyEvent.
type seatMove struct {
	*historyEvent
	version int64
	status  string
	found   bool // in the view
}

func (c *showChecker) noteHistory(r *domain.Record) {
	h := c.history
	if h == nil {
		return
	}
	c.notePlace(r)
	if len(c.named.SeatIDs) == 0 {
		return
	}
	if !bytes.Equal(r.Meta, h.meta) {
		h.meta, h.by = r.Meta, actor{}
		if err := json.Unmarshal(r.Meta, &h.by); err != nil {
			c.flag(Malformed, "the meta does not say who acted: %v", err)
		}
	}
	o := &historyEvent{by: h.by, at: r.At, event: r.Type, orderID: c.named.OrderID, allocation: c.allocated}
	o.historyDetails = detailsIn(r.Data, o.orderID)
	for _, id := range c.named.SeatIDs {
		if s := c.seats[id]; s != nil {
			s.moves = append(s.moves, seatMove{historyEvent: o, version: r.Version, status: o.statusOf(s)})
		}
	}
}

func (c *showChecker) historyRows() table {
	key := func(values []any) string { return fmt.Sprint(values[0], " at version ", values[1]) }
	return table{
		name: "seat_history", columns: []string{
			"seat_id", "version", "at", "type", "status", "order_id", "allocation", "actor", "request_id", "ticket_type_name", "document", "fee_kept",
		},
		key: key, take: c.takeMove,
		left: func() (keys []string) {
			for id, s := range c.seats {
				for _, m := range s.moves {
					if !m.found {
						keys = append(keys, key([]any{id, m.version}))
					}
				}
			}
			slices.Sort(keys)
			return keys
		},
	}
}

func (c *showChecker) takeMove(values []any) []any {
	seatID, _ := values[0].(string)
	version, _ := values[1].(int64)
	s := c.seats[seatID]
	if s == nil {
		return nil
	}
	i, ok := slices.BinarySearchFunc(s.moves, version, func(m seatMove, version int64) int { return cmp.Compare(m.version, version) })
	if !ok || s.moves[i].found {
		return nil
	}
	m := &s.moves[i]
	m.found = true
	return []any{values[0], values[1], m.at, m.event, m.status, m.orderID, m.allocation, m.by.Name, m.by.Request, m.typeNames[seatID], m.document, m.feeKept}
}
