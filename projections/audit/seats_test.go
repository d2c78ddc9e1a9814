package audit_test

import (
	"testing"
	"time"

	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/projections/audit"
)

func of(order string, seats ...int) show.OrderSeats {
	return show.OrderSeats{OrderID: order, SeatIDs: seatIDs(seats...)}
}

func TestSeatHasOneOwner(t *testing.T) {
	t.Parallel()
	checkForgeries(t, map[string]forgery{
		"a double sale": {breaks(audit.OneOwner, audit.Counts, audit.ReceiptNumber), func(s *sale) {
			elsewhere := newSale(s.tb, smallHall)
			elsewhere.orders = 100
			elsewhere.buy("b", 0)
			s.buy("a", 0)
			s.blamed = s.head.Version + 1
			s.records = rehash(stream, append(s.records, elsewhere.records[2:]...))
		}},
		"a hold on a held seat": {breaks(audit.OneOwner, audit.Counts), func(s *sale) {
			s.stale(s.holding("b", 0), func() { s.hold("a", 0) })
		}},
		"a double hold that has ended since": {breaks(audit.OneOwner), func(s *sale) {
			var order string
			s.stale(s.holding("b", 0), func() { order = s.hold("a", 0) })
			s.do(show.Release{OrderID: order})
		}},
		"a hold on a seat that is being paid for past its deadline": {breaks(audit.OneOwner, audit.Counts), func(s *sale) {
			s.startPaying("a", 0)
			s.wait(holdPeriod)
			tamper(s, s.holding("b", 1), func(e *show.SeatsHeld) { e.SeatIDs = seatIDs(0) })
		}},
		"a hold on a blocked seat": {breaks(audit.OneOwner), func(s *sale) {
			tamper(s, s.holding("a", 6), func(e *show.SeatsHeld) { e.SeatIDs = seatIDs(5) })
		}},
		"one seat twice in a hold": {breaks(audit.OneOwner, audit.Counts), func(s *sale) {
			tamper(s, s.holding("a", 0, 1), func(e *show.SeatsHeld) { e.SeatIDs = seatIDs(0, 0) })
		}},
		"a seat that the plan lacks": {breaks(audit.UnknownID, audit.Counts), func(s *sale) {
			tamper(s, s.holding("a", 0), func(e *show.SeatsHeld) { e.SeatIDs = seatIDs(smallHall) })
		}},
		"a late payment that takes its seat back": {breaks(audit.OneOwner, audit.OutOfTurn, audit.Counts), func(s *sale) {
			order := s.startPaying("a", 0)
			s.do(settling(order, 1, show.Declined))
			s.stale(settling(order, 1, show.Succeeded), func() { s.wait(holdPeriod); s.buy("b", 0) })
			s.blamed++
		}},
		"tickets for another fan": {breaks(audit.OneOwner), func(s *sale) {
			tamper(s, settling(s.startPaying("a", 0), 1, show.Succeeded), func(e *show.TicketsIssued) { e.FanID = "b" })
		}},
		"tickets for other seats than were held": {breaks(audit.OrderSeats, audit.Counts), func(s *sale) {
			tamper(s, settling(s.startPaying("a", 6), 1, show.Succeeded), func(e *show.TicketsIssued) { e.SeatIDs = seatIDs(0) })
		}},
		"a next owner before the expiry is recorded": {breaks(audit.ExpiryMissing), func(s *sale) {
			order := s.hold("a", 0)
			s.now = s.now.Add(holdPeriod)
			s.forge(s.heldBy("b", 0, gold))
			s.store(&show.HoldExpired{OrderSeats: of(order, 0)})
		}},
		"an expiry a microsecond early": {breaks(audit.ExpiryEarly), func(s *sale) {
			order := s.hold("a", 0)
			s.wait(holdPeriod - time.Microsecond)
			s.forge(&show.HoldExpired{OrderSeats: of(order, 0)})
		}},
		"paying seats freed by time alone": {breaks(audit.PayingFreed), func(s *sale) {
			order := s.startPaying("a", 0)
			s.wait(time.Hour)
			s.forge(&show.HoldExpired{OrderSeats: of(order, 0)})
		}},
		"a paid order released": {breaks(audit.OutOfTurn), func(s *sale) {
			s.forge(&show.HoldReleased{OrderSeats: of(s.buy("a", 0), 0)})
		}},
		"a release that frees another order's seat": {breaks(audit.OrderSeats), func(s *sale) {
			s.forge(&show.HoldReleased{OrderSeats: of(s.hold("a", 0), 0, 20)})
		}},
		"a release of an order that was never made": {breaks(audit.UnknownID), func(s *sale) {
			s.forge(&show.HoldReleased{OrderSeats: of("gig.none", 20)})
		}},
	})
}

func TestHoldKeepsToTheSettings(t *testing.T) {
	t.Parallel()
	correct := func(s *sale, c show.Changes) func() { return func() { s.do(show.Correct{Changes: c}) } }
	checkForgeries(t, map[string]forgery{
		"a second unpaid order": {breaks(audit.OneUnpaidOrder), func(s *sale) {
			s.stale(s.holding("a", 1), func() { s.hold("a", 0) })
		}},
		"an order superseded by nothing": {breaks(audit.OutOfTurn), func(s *sale) {
			s.hold("a", 0)
			s.forge(s.decide(s.holding("a", 1))[0])
		}},
		"an order superseded by nothing, before an honest swap": {breaks(audit.OutOfTurn), func(s *sale) {
			s.hold("a", 0)
			s.hold("b", 2)
			s.forge(s.decide(s.holding("a", 1))[0])
			s.hold("b", 3)
		}},
		"a successor that does not come next": {breaks(audit.OutOfTurn), func(s *sale) {
			s.hold("a", 0)
			swap := s.decide(s.holding("a", 1))
			s.forge(swap[0])
			s.hold("b", 2)
			s.store(swap[1])
		}},
		"an order superseded by another fan's": {breaks(audit.OutOfTurn), func(s *sale) {
			s.hold("a", 0)
			tamper(s, s.holding("a", 1), func(e *show.SeatsHeld) { e.FanID = "b" })
			s.blamed--
		}},
		"a swap of seats that renews the deadline": {breaks(audit.Deadline), func(s *sale) {
			s.hold("a", 0)
			s.wait(time.Minute)
			tamper(s, s.holding("a", 1), func(e *show.SeatsHeld) { e.HeldUntil = s.now.Add(holdPeriod) })
		}},
		"a hold that is too long": {breaks(audit.Deadline), func(s *sale) {
			tamper(s, s.holding("a", 0), func(e *show.SeatsHeld) { e.HeldUntil = e.HeldUntil.Add(time.Second) })
		}},
		"too many seats in an order": {breaks(audit.Limit), func(s *sale) {
			s.stale(s.holding("a", 0, 1, 2), correct(s, show.Changes{MaxPerOrder: new(2)}))
		}},
		"too many seats for a fan, across orders": {breaks(audit.Limit), func(s *sale) {
			s.stale(s.holding("a", 0, 1), func() { s.buy("a", 6, 7, 8) })
		}},
		"a fourth hold period in a day": {breaks(audit.Limit), func(s *sale) {
			for range 3 {
				s.hold("a", 0)
				s.wait(holdPeriod)
			}
			tamper(s, s.holding("b", 0), func(e *show.SeatsHeld) { e.FanID = "a" })
		}},
		"a hold before the on-sale": {breaks(audit.NotOnSale), func(s *sale) {
			s.stale(s.holding("a", 0), correct(s, show.Changes{OnsaleAt: new(opening.Add(time.Second))}))
		}},
		"a hold as sales close": {breaks(audit.NotOnSale), func(s *sale) {
			s.wait(time.Hour)
			s.stale(s.holding("a", 0), correct(s, show.Changes{SalesCloseAt: new(s.now)}))
		}},
		"a hold while sales are suspended": {breaks(audit.NotOnSale), func(s *sale) {
			s.stale(s.holding("a", 0), func() { s.do(show.Correct{Suspended: new(true)}) })
		}},
		"yesterday's price": {breaks(audit.Price), func(s *sale) {
			s.stale(s.holding("a", 0), correct(s, show.Changes{Prices: map[string]int64{"Gold": gold + 1}}))
		}},
		"another category's price": {breaks(audit.Price), func(s *sale) {
			tamper(s, s.holding("a", 6), func(e *show.SeatsHeld) { e.SeatIDs = seatIDs(0) })
		}},
		"a seat given away for want of a price": {breaks(audit.Price), func(s *sale) {
			s.stale(s.holding("a", 4), func() {
				tamper(s, show.Correct{Changes: show.Changes{Name: new("Encore")}}, func(e *show.Corrected) { delete(e.Settings.Prices, "Guest") })
			})
		}},
		"an order with no id": {breaks(audit.Malformed), func(s *sale) {
			tamper(s, s.holding("a", 0), func(e *show.SeatsHeld) { e.OrderID = "" })
		}},
		"prices that do not add up": {breaks(audit.Price), func(s *sale) {
			tamper(s, s.holding("a", 0, 6), func(e *show.SeatsHeld) { e.Amount-- })
		}},
		"an order in another currency": {breaks(audit.Price), func(s *sale) {
			tamper(s, s.holding("a", 0), func(e *show.SeatsHeld) { e.Currency = "JPY" })
		}},
		"a seat without a price": {breaks(audit.Malformed), func(s *sale) {
			tamper(s, s.holding("a", 0), func(e *show.SeatsHeld) { e.Items = nil })
		}},
		"an order id used twice": {breaks(audit.RepeatedID), func(s *sale) {
			tamper(s, s.holding("a", 0), func(e *show.SeatsHeld) { e.OrderID = "gig.1" })
		}},
	})
}

func TestShowIsCreatedOnceOnItsWholePlan(t *testing.T) {
	t.Parallel()
	uncreated := func(s *sale) show.Create {
		fresh, create := importPlan(s.tb, smallHall)
		*s = *fresh
		return create
	}
	rename := show.Correct{Changes: show.Changes{Name: new("Encore")}}
	checkForgeries(t, map[string]forgery{
		"a capacity that the seats do not add up to": {breaks(audit.Counts), func(s *sale) {
			tamper(s, uncreated(s), func(e *show.Created) { e.Capacity++ })
		}},
		"a plan that was never stored": {breaks(audit.Creation, audit.Counts), func(s *sale) {
			tamper(s, uncreated(s), func(e *show.Created) { e.PlanID = "other" })
		}},
		"a seat that is in the plan twice": {breaks(audit.Creation), func(s *sale) {
			tamper(s, uncreated(s), func(e *show.Created) {
				s.store(&show.PlanPartStored{PlanID: e.PlanID, Part: 2, Seats: []seating.Seat{{ID: seatIDs(0)[0], Category: "Guest"}}})
			})
		}},
		"a part left out": {breaks(audit.Creation), func(s *sale) {
			uncreated(s)
			s.forge(&show.PlanPartStored{PlanID: "other", Part: 2})
		}},
		"a second creation": {breaks(audit.Creation), func(s *sale) {
			repeat(s, uncreated(s), func(*show.Created) {})
		}},
		"a hold before the creation": {breaks(audit.Creation), func(s *sale) {
			s.stale(s.holding("a", 0), func() { uncreated(s) })
		}},
		"seats added afterwards": {breaks(audit.Creation), func(s *sale) {
			s.forge(&show.PlanPartStored{PlanID: "other", Part: 1})
		}},
		"a change of currency": {breaks(audit.Settings), func(s *sale) {
			tamper(s, rename, func(e *show.Corrected) { e.Settings.Currency = "USD" })
		}},
		"a negative price": {breaks(audit.Settings), func(s *sale) {
			tamper(s, rename, func(e *show.Corrected) { e.Settings.Prices["Gold"] = -1 })
		}},
	})
}
