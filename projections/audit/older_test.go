package audit_test

import (
	"encoding/json"
	"testing"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/projections/audit"
)

// older is an event in a version that only earlier releases wrote.
type older struct {
	eventType string
	fields    map[string]any
}

func (e older) EventType() string            { return e.eventType }
func (e older) MarshalJSON() ([]byte, error) { return json.Marshal(e.fields) }

func heldV1(e *show.SeatsHeld, prices ...int64) older {
	var amount int64
	for _, price := range prices {
		amount += price
	}
	return older{"SeatsHeld.v1", map[string]any{
		"order_id": e.OrderID, "seat_ids": e.SeatIDs, "fan_id": e.FanID, "prices": prices, "amount": amount, "currency": e.Currency,
		"held_until": e.HeldUntil, "origin": e.Origin,
	}}
}

func movedV1(e *show.TicketsMoved, price int64) older {
	return older{"TicketsMoved.v1", map[string]any{
		"order_id": e.OrderID, "seat_ids": e.SeatIDs, "attempt_id": e.AttemptID, "fan_id": e.FanID,
		"ticket_ids": e.TicketIDs(), "prices": []int64{price}, "replaces": []string{e.Tickets[0].Replaces},
	}}
}

func TestACarriedOverSeatKeepsItsPriceUnlessAnOlderEventPricesItAnew(t *testing.T) {
	t.Parallel()
	rehold := func(s *sale, as func(*show.SeatsHeld) domain.Event) {
		s.hold("a", 0)
		s.do(show.Correct{Changes: show.Changes{Prices: map[string]int64{"Gold": 2 * gold}}})
		decided := s.decide(s.holding("a", 0, 6))
		s.store(decided[0])
		s.forge(as(decided[1].(*show.SeatsHeld)))
	}
	for name, as := range map[string]func(*show.SeatsHeld) domain.Event{
		"kept":  func(e *show.SeatsHeld) domain.Event { return e },
		"older": func(e *show.SeatsHeld) domain.Event { return heldV1(e, 2*gold, silver) },
	} {
		s := newSale(t, smallHall)
		if rehold(s, as); !run(t, s.log()).OK() {
			t.Errorf("%s: %+v", name, run(t, s.log()).Findings)
		}
	}
	checkForgeries(t, map[string]forgery{
		"priced anew": {breaks(audit.Price), func(s *sale) {
			rehold(s, func(e *show.SeatsHeld) domain.Event { raise(&e.Items[0], gold); e.Amount += gold; return e })
		}},
		"older, at another price": {breaks(audit.Price), func(s *sale) {
			rehold(s, func(e *show.SeatsHeld) domain.Event { return heldV1(e, gold+1, silver) })
		}},
		"an older move that raises the price": {breaks(audit.Price), func(s *sale) {
			decided := s.decide(show.MoveSeats{OrderID: s.buy("a", 0), To: seatIDs(1)})
			s.store(decided[0])
			s.forge(movedV1(decided[1].(*show.TicketsMoved), gold+1))
		}},
	})
}

func TestAnOlderCompLeavesItsSeatBlockedAndMayBeFollowedByOneMoreBlock(t *testing.T) {
	t.Parallel()
	block := older{"SeatsBlocked.v1", map[string]any{"seat_ids": seatIDs(5)}}
	giveAndTakeBack := func(s *sale) {
		held := s.decide(s.giving("a", 5))[0].(*show.SeatsHeld)
		s.forge(heldV1(held, 0))
		s.forge(&show.HoldCancelled{OrderSeats: held.OrderSeats})
	}
	s := newSale(t, smallHall)
	giveAndTakeBack(s)
	s.forge(block)
	if report := run(t, s.log()); !report.OK() {
		t.Errorf("%+v", report.Findings)
	}
	checkForgeries(t, map[string]forgery{
		"a sale of the seat": {breaks(audit.OneOwner), func(s *sale) {
			giveAndTakeBack(s)
			s.forge(s.heldBy("b", 5, silver))
		}},
		"two more blocks": {breaks(audit.Blocking), func(s *sale) {
			giveAndTakeBack(s)
			s.forge(block)
			s.forge(block)
		}},
	})
}
