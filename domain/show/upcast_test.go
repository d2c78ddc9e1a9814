package show_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"onsale/domain"
	"onsale/domain/show"
)

// stored decodes an event as a release wrote it.
func stored(t *testing.T, eventType, data string) domain.Event {
	t.Helper()
	fact, err := show.Codec.Decode(domain.Record{Type: eventType, Data: []byte(data)})
	equal(t, "error", err, nil)
	return fact.Event
}

const (
	oldHold    = `{"order_id":"s.a1","seat_ids":["A-1-1","B-1-1"],"fan_id":"a","currency":"EUR","held_until":"2027-01-15T08:10:00Z",`
	oldTickets = `{"order_id":"s.a1","seat_ids":["A-1-1"],"attempt_id":"s.a1.p1","fan_id":"a","ticket_ids":["s.a1.t1"],"prices":[100],"test":false`
)

func TestOlderEventsAreDecodedAsTheCurrentOnes(t *testing.T) {
	keyed := held("a1", "A1 B1", 600)
	keyed.IdempotencyKey = domain.IdempotencyKey{KeyDigest: "k", RequestDigest: "r"}
	replacing := *issued("a1.p1", "A1")
	replacing.Tickets[0].Replaces = "old"
	const replaces = `,"replaces":["old"],"retry":{"key":"k","request":"r"}}`
	for eventType, c := range map[string]struct {
		data string
		want domain.Event
	}{
		"SeatsHeld.v1":       {oldHold + `"prices":[100,60],"amount":160,"retry":{"key":"k","request":"r"}}`, keyed},
		"SeatsBlocked.v1":    {`{"seat_ids":["A-1-1"]}`, allocated("A1", show.BlockedAllocation)},
		"SeatsUnblocked.v1":  {`{"seat_ids":["A-1-1"]}`, allocated("A1", show.GeneralAllocation)},
		"TicketsIssued.v1":   {oldTickets + `}`, issued("a1.p1", "A1")},
		"TicketsMoved.v1":    {oldTickets + replaces, &show.TicketsMoved{TicketsIssued: replacing, IdempotencyKey: keyed.IdempotencyKey}},
		"TicketsReissued.v1": {oldTickets + replaces, &show.TicketsReissued{TicketsIssued: replacing, IdempotencyKey: keyed.IdempotencyKey}},
	} {
		equal(t, eventType, stored(t, eventType, c.data), c.want)
	}
}

func TestAnOlderHoldWithACouponKeepsItsFaceValues(t *testing.T) {
	s := onSale(t)
	s.after(coupon(0, 100, 1))
	s.given(stored(t, "SeatsHeld.v1", oldHold+`"prices":[0,0],"amount":0,"coupon_id":"c","discount":160}`))
	s.after(show.Correct{Changes: show.Changes{Prices: map[string]int64{"A": 500}}}, hold("a2", "A1"))
	equal(t, "items", s.order("a2").Items, items("A1", 100))
}

func TestAnOlderEventWhoseListsDoNotPairUpIsNotFolded(t *testing.T) {
	s := onSale(t)
	err := s.state.Apply(stored(t, "SeatsHeld.v1", oldHold+`"prices":[100],"amount":100}`), s.now)
	equal(t, "error", fmt.Sprint(err), "order s.a1 needs one item for each seat")
}

func TestABlockedSeatStaysBlockedWhenAnOlderCompGivesItBack(t *testing.T) {
	s := onSale(t)
	comp := stored(t, "SeatsHeld.v1", strings.Replace(oldHold, "B-1-1", "B-1-3", 1)+`"prices":[0,0],"amount":0,"origin":"complimentary"}`)
	equal(t, "errors", errors.Join(s.state.Apply(comp, s.now), s.twin.Apply(comp, s.now)), nil)
	s.after(cancel("a1"))
	s.refuses(hold("b1", "B3"), show.SeatsTaken)

	s.given(stored(t, "SeatsBlocked.v1", `{"seat_ids":["B-1-3"]}`)) // as earlier releases wrote next
	s.refuses(hold("b1", "B3"), show.SeatsTaken)
	s.after(s.block("B3", false))
	s.holds(hold("b1", "A1 B3"), "A1 B3")
}
