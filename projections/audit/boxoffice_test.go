package audit_test

import (
	"testing"
	"time"

	"onsale/domain/show"
	"onsale/projections/audit"
)

// openPresale keeps seats 6 to 9 for a presale that runs for the next hour, with two seats for a fan.
func (s *sale) openPresale() {
	s.do(show.Allocate{SeatIDs: seatIDs(6, 7, 8, 9), To: "artist"})
	s.setPresale(s.now)
}

func (s *sale) setPresale(opens time.Time) {
	s.do(show.Correct{Changes: show.Changes{Presales: &[]show.PresaleChange{
		{ID: "club", OpensAt: opens, ClosesAt: opens.Add(time.Hour), Allocations: []show.Allocation{"artist"}, MaxPerFan: 2},
	}}})
}

func (s *sale) holdingInPresale(seats ...int) show.Hold {
	c := s.holding("a", seats...)
	c.Presale = "club"
	return c
}

func (s *sale) offering(seats ...int) show.OfferSeats {
	c := s.holding("a", seats...)
	return show.OfferSeats{OrderID: c.OrderID, FanID: c.FanID, Choice: c.Choice}
}

func TestAHoldKeepsToItsPhasesWindowSeatsAndLimit(t *testing.T) {
	t.Parallel()
	hold := func(change func(*show.SeatsHeld), rules ...audit.Rule) forgery {
		return forgery{rules, func(s *sale) {
			s.openPresale()
			tamper(s, s.holdingInPresale(6), change)
		}}
	}
	outside := func(opensIn time.Duration) forgery {
		return forgery{breaks(audit.NotOnSale), func(s *sale) {
			s.openPresale()
			s.stale(s.holdingInPresale(6), func() { s.setPresale(s.now.Add(opensIn)) })
		}}
	}
	checkForgeries(t, map[string]forgery{
		"before the presale opens":         outside(time.Second),
		"as the presale closes":            outside(-time.Hour),
		"a general seat in the presale":    hold(func(e *show.SeatsHeld) { e.SeatIDs = seatIDs(10) }, audit.OneOwner),
		"a presale's seat on general sale": hold(func(e *show.SeatsHeld) { e.Presale = "" }, audit.OneOwner),
		"an unknown presale":               hold(func(e *show.SeatsHeld) { e.Presale, e.SeatIDs = "other", seatIDs(10) }, audit.NotOnSale),
		"too many seats at once":           hold(func(e *show.SeatsHeld) { reseat(e, silver, 6, 7, 8) }, audit.Limit),
		"too many seats in two orders": {breaks(audit.Limit), func(s *sale) {
			s.openPresale()
			s.stale(s.holdingInPresale(8), func() {
				first := s.holdingInPresale(6, 7)
				s.do(first)
				s.do(paying(first.OrderID))
				s.do(settling(first.OrderID, 1, show.Succeeded))
			})
		}},
		"a presale's seat carried into the general sale": {breaks(audit.OneOwner), func(s *sale) {
			s.openPresale()
			s.do(s.holdingInPresale(6))
			tamper(s, s.holding("a", 10), func(e *show.SeatsHeld) { e.SeatIDs = seatIDs(6) })
		}},
		"a waitlist's offer of a presale's seat": {breaks(audit.OneOwner), func(s *sale) {
			s.openPresale()
			s.do(show.JoinWaitlist{FanID: "a", OrderID: "gig.offer", Party: show.Party{Quantity: 1, Categories: []string{"Silver"}}})
			offer := s.state.Due(s.now)[0].(*show.SeatsHeld)
			reseat(offer, silver, 6)
			s.forge(offer)
		}},
		"a presale's seat after its release was due": {breaks(audit.Blocking), func(s *sale) {
			s.openPresale()
			s.now = s.now.Add(time.Second) // a release must come after the opening
			s.stale(s.holdingInPresale(6), func() {
				s.do(show.Correct{Changes: show.Changes{Allocations: map[show.Allocation]show.AllocationChange{"artist": {ReleaseAt: &s.now}}}})
			})
		}},
		"an allocation that is removed with its seats": {breaks(audit.Settings), func(s *sale) {
			s.do(show.Allocate{SeatIDs: seatIDs(6), To: "house"})
			s.forge(&show.PhasesSet{})
		}},
		"seats moved to an unknown allocation": {breaks(audit.Blocking), func(s *sale) {
			s.forge(&show.SeatsAllocated{SeatIDs: seatIDs(6), Allocation: "nobody"})
		}},
	})
}

func TestOnlyStaffOfferSeatsAndOnlyOnTheirTerms(t *testing.T) {
	t.Parallel()
	offer := func(change func(*show.SeatsHeld), rules ...audit.Rule) forgery {
		return forgery{rules, func(s *sale) { tamper(s, s.offering(5), change) }}
	}
	checkForgeries(t, map[string]forgery{
		"a fan's offer to themselves": {breaks(audit.ByStaff), func(s *sale) {
			s.actor = "fan:a"
			s.forge(s.decide(s.offering(5))...)
		}},
		"an offer of a sold seat":        offer(func(e *show.SeatsHeld) { e.SeatIDs = seatIDs(20) }, audit.OneOwner, audit.Counts),
		"an offer below the price":       offer(func(e *show.SeatsHeld) { reseat(e, silver-1, 5) }, audit.Price),
		"an offer for over a week":       offer(func(e *show.SeatsHeld) { e.HeldUntil = e.HeldUntil.AddDate(0, 0, 7) }, audit.Deadline),
		"an offer in a presale":          offer(func(e *show.SeatsHeld) { e.Presale = "club" }, audit.Malformed),
		"an offer that replaces nothing": offer(func(e *show.SeatsHeld) { e.Replaces = "gig.1" }, audit.OutOfTurn),
		"an offer beside a basket": {breaks(audit.OneUnpaidOrder), func(s *sale) {
			s.stale(s.offering(5), func() { s.hold("a", 6) })
		}},
		"a hold that inherits an offer's deadline": {breaks(audit.OutOfTurn), func(s *sale) {
			offer := s.offering(6)
			s.do(offer)
			held := s.heldBy("a", 7, silver)
			held.HeldUntil = show.ReadOrder{OrderID: offer.OrderID}.Answer(s.state).HeldUntil
			s.store(&show.HoldSuperseded{OrderSeats: show.OrderSeats{OrderID: offer.OrderID, SeatIDs: seatIDs(6)}, By: held.OrderID})
			s.forge(held)
		}},
		"a fan's own refund in bulk": {breaks(audit.ByStaff), func(s *sale) {
			order := s.buy("a", 6)
			s.actor = "fan:a"
			s.forge(s.decide(show.RefundInBulk{OrderID: order})...)
		}},
	})
}

func TestAnUpgradeIsDeclaredByStaffAndChangesNoMoney(t *testing.T) {
	t.Parallel()
	upgrade := func(to int, actor string, change func(*show.TicketsMoved), rules ...audit.Rule) forgery {
		return forgery{rules, func(s *sale) {
			order := s.buy("a", 6)
			s.actor = actor
			tamper(s, show.MoveSeats{OrderID: order, To: seatIDs(to), Upgrade: true}, change)
		}}
	}
	checkForgeries(t, map[string]forgery{
		"not declared":             upgrade(0, "", func(e *show.TicketsMoved) { e.Upgrade = false }, audit.Price),
		"declared by the fan":      upgrade(0, "fan:a", func(*show.TicketsMoved) {}, audit.ByStaff),
		"declared of a like seat":  upgrade(7, "", func(e *show.TicketsMoved) { e.Upgrade = true }, audit.Price),
		"worth more than was paid": upgrade(0, "", func(e *show.TicketsMoved) { lower(&e.Tickets[0].Item, -1) }, audit.Price),
	})
}
