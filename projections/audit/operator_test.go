package audit_test

import (
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/projections/audit"
)

func TestHoldIsExtendedOnlyAsPromised(t *testing.T) {
	t.Parallel()
	more := func(s *sale, order string, seat int) {
		until := show.ReadOrder{OrderID: order}.Answer(s.state).HeldUntil
		s.forge(&show.HoldExtended{OrderSeats: of(order, seat), HeldUntil: until.Add(time.Second)})
	}
	checkForgeries(t, map[string]forgery{
		"twice": {breaks(audit.Extension), func(s *sale) {
			order := s.hold("a", 0)
			s.do(show.Extend{OrderID: order})
			more(s, order, 0)
		}},
		"again after choosing other seats": {breaks(audit.Extension), func(s *sale) {
			s.do(show.Extend{OrderID: s.hold("a", 0)})
			more(s, s.hold("a", 1), 1)
		}},
		"by too much": {breaks(audit.Extension), func(s *sale) {
			tamper(s, show.Extend{OrderID: s.hold("a", 0)}, func(e *show.HoldExtended) { e.HeldUntil = e.HeldUntil.Add(time.Second) })
		}},
		"after its deadline": {breaks(audit.Extension), func(s *sale) {
			s.stale(show.Extend{OrderID: s.hold("a", 0)}, func() { s.now = s.now.Add(holdPeriod) })
		}},
		"beyond the day's allowance": {breaks(audit.Limit), func(s *sale) {
			for range 2 {
				s.hold("a", 0)
				s.wait(holdPeriod)
			}
			more(s, s.hold("a", 0), 0)
		}},
		"once it is paid": {breaks(audit.OutOfTurn), func(s *sale) { more(s, s.buy("a", 0), 0) }},
		"backwards":       {breaks(audit.Extension), func(s *sale) { s.forge(&show.HoldsExtended{Seconds: -1}) }},
		"for no outage":   {breaks(audit.Extension), func(s *sale) { s.forge(&show.HoldsExtended{Seconds: 1, Outage: true}) }},
		"for far longer than the outage": {breaks(audit.Extension), func(s *sale) {
			tamper(s, show.ReportPayments{Down: true}, func(e *show.HoldsExtended) { e.Seconds = 3600 })
		}},
		"but expires at its old deadline": {breaks(audit.ExpiryEarly), func(s *sale) {
			order := s.hold("a", 0)
			s.do(show.ExtendAll{Seconds: 60})
			s.wait(holdPeriod)
			s.forge(&show.HoldExpired{OrderSeats: of(order, 0)})
		}},
		"an outage within an outage": {breaks(audit.OutOfTurn), func(s *sale) {
			s.do(show.ReportPayments{Down: true})
			s.forge(&show.PaymentsInterrupted{})
		}},
		"the end of no outage": {breaks(audit.OutOfTurn), func(s *sale) { s.forge(&show.PaymentsRestored{}) }},
	})
}

func TestNothingIsHeldOrSoldAfterACancellation(t *testing.T) {
	t.Parallel()
	after := func(decide func(s *sale) command) forgery {
		return forgery{breaks(audit.Cancellation), func(s *sale) { s.stale(decide(s), func() { s.do(show.Cancel{}) }) }}
	}
	tickets := after(func(s *sale) command { return settling(s.startPaying("a", 0), 1, show.Succeeded) })
	checkForgeries(t, map[string]forgery{
		"a hold":         after(func(s *sale) command { return s.holding("a", 0) }),
		"a gift":         after(func(s *sale) command { return s.giving("a", 0) }),
		"an extension":   after(func(s *sale) command { return show.Extend{OrderID: s.hold("a", 0)} }),
		"a payment":      after(func(s *sale) command { return paying(s.hold("a", 0)) }),
		"a reissue":      after(func(s *sale) command { return show.Reissue{OrderID: s.buy("a", 0)} }),
		"a cancellation": after(func(*sale) command { return show.Cancel{} }),
		"tickets":        {tickets.rules, func(s *sale) { tickets.write(s); s.blamed++ }},
		"a refund for a cancellation that never was": {breaks(audit.Cancellation), func(s *sale) {
			tamper(s, show.RefundSeats{OrderID: s.buy("a", 0)}, func(e *show.RefundOrdered) { e.Cause = show.ShowCancelled })
		}},
		"a paid order cancelled with no refund": {breaks(audit.OutOfTurn), func(s *sale) {
			s.forge(&show.HoldCancelled{OrderSeats: of(s.buy("a", 0), 0)})
		}},
	})
}

func (s *sale) giving(fan string, seats ...int) show.Give {
	c := s.holding(fan, seats...)
	return show.Give{OrderID: c.OrderID, FanID: fan, Choice: c.Choice}
}

func TestWithheldSeatsStayWithheld(t *testing.T) {
	t.Parallel()
	block := func(seats ...int) show.Allocate {
		return show.Allocate{SeatIDs: seatIDs(seats...), To: show.BlockedAllocation}
	}
	checkForgeries(t, map[string]forgery{
		"a hold on a seat that was just blocked": {breaks(audit.OneOwner), func(s *sale) {
			s.stale(s.holding("a", 0), func() { s.do(block(0)) })
		}},
		"an older block of a sold seat": {breaks(audit.Blocking), func(s *sale) {
			s.forge(older{"SeatsBlocked.v1", map[string]any{"seat_ids": seatIDs(20)}})
		}},
		"an unblocking of a free seat": {breaks(audit.Blocking), func(s *sale) { s.forge(&show.SeatsAllocated{SeatIDs: seatIDs(0), Allocation: "general"}) }},
		"a block of an unknown seat":   {breaks(audit.UnknownID), func(s *sale) { s.forge(&show.SeatsAllocated{SeatIDs: seatIDs(99), Allocation: "blocked"}) }},
		"a sale of a blocked seat that was given away and came back": {breaks(audit.OneOwner), func(s *sale) {
			comp := s.giving("a", 5)
			s.do(comp)
			s.do(show.RefundSeats{OrderID: comp.OrderID})
			s.forge(s.heldBy("b", 5, silver))
		}},
		"a sale of a seat that was blocked while a fan had it": {breaks(audit.OneOwner), func(s *sale) {
			order := s.hold("a", 0)
			s.do(block(0))
			s.do(show.Release{OrderID: order})
			s.forge(s.heldBy("b", 0, gold))
		}},
		"an unknown allocation": {breaks(audit.Blocking), func(s *sale) { s.forge(&show.SeatsAllocated{SeatIDs: seatIDs(0), Allocation: "friends"}) }},
		"a companion seat alone": {breaks(audit.Accessible), func(s *sale) {
			tamper(s, s.holding("a", 6), func(e *show.SeatsHeld) { e.SeatIDs = seatIDs(wheelchair + 1) })
		}},
		"four companions to one wheelchair place": {breaks(audit.Accessible), func(s *sale) {
			s.do(show.Correct{Changes: show.Changes{MaxPerOrder: new(5), MaxPerFan: new(5)}})
			tamper(s, s.holding("a", 6, 7, 8, 9, 10), func(e *show.SeatsHeld) {
				e.SeatIDs = seatIDs(wheelchair, wheelchair+1, wheelchair+2, wheelchair+3, wheelchair+4)
			})
		}},
		"a second release": {breaks(audit.Accessible), func(s *sale) {
			repeat(s, show.ReleaseAccessible{}, func(*show.AccessibleSeatsReleased) {})
		}},
	})
}

// offering is what falls due once a party has joined.
type offering struct{}

func (offering) Decide(s *show.Show, now time.Time) ([]domain.Event, error) { return s.Due(now), nil }

func (s *sale) join() string {
	const fan = "a"
	order := s.holding(fan).OrderID
	s.do(show.JoinWaitlist{FanID: fan, OrderID: order, Party: show.Party{Quantity: 2, Categories: []string{"Silver"}}})
	return order
}

// joinedV1 is the shape in which the first release stored a party.
type joinedV1 struct {
	FanID    string `json:"fan_id"`
	OrderID  string `json:"order_id"`
	Quantity int    `json:"quantity"`
}

func (joinedV1) EventType() string { return "WaitlistJoined.v1" }

func TestForgedItemsHoldersAndChangesAreFound(t *testing.T) {
	t.Parallel()
	checkForgeries(t, map[string]forgery{
		"a fee that the show does not have": {breaks(audit.Fee), func(s *sale) {
			tamper(s, s.holding("a", 0), func(e *show.SeatsHeld) { e.Items[0].Fee, e.Items[0].Total, e.Amount = 1, gold+1, gold+1 })
		}},
		"a ticket for another holder": {breaks(audit.OneOwner), func(s *sale) {
			tamper(s, settling(s.startPaying("a", 0), 1, show.Succeeded), func(e *show.TicketsIssued) { e.Tickets[0].HolderID = "b" })
		}},
		"a reissue to another holder": {breaks(audit.OneOwner), func(s *sale) {
			tamper(s, show.Reissue{OrderID: s.buy("a", 0)}, func(e *show.TicketsReissued) { e.Tickets[0].HolderID = "b" })
		}},
		"a move that no correction made": {breaks(audit.Settings), func(s *sale) {
			tamper(s, show.Correct{Changes: show.Changes{Venue: new("Arena")}}, func(e *show.Rescheduled) { e.Venue = "Hall" })
		}},
	})
}

func TestOfferGoesToAPartyThatWaitedForIt(t *testing.T) {
	t.Parallel()
	toAPair := func(rule audit.Rule, change func(*show.SeatsHeld)) forgery {
		return forgery{breaks(rule), func(s *sale) { s.join(); tamper(s, offering{}, change) }}
	}
	checkForgeries(t, map[string]forgery{
		"a fan who never joined": toAPair(audit.Waitlist, func(e *show.SeatsHeld) { e.FanID = "b" }),
		"another order":          toAPair(audit.Waitlist, func(e *show.SeatsHeld) { e.OrderID = "gig.mine" }),
		"too few seats":          toAPair(audit.Waitlist, func(e *show.SeatsHeld) { reseat(e, silver, 6) }),
		"seats apart":            toAPair(audit.Waitlist, func(e *show.SeatsHeld) { e.SeatIDs = seatIDs(6, 8) }),
		"seats across an aisle":  toAPair(audit.Waitlist, func(e *show.SeatsHeld) { e.SeatIDs = seatIDs(aisleAfter, aisleAfter+1) }),
		"accessible seats":       toAPair(audit.Accessible, func(e *show.SeatsHeld) { e.SeatIDs = seatIDs(wheelchair, wheelchair+1) }),
		"for too long":           toAPair(audit.Deadline, func(e *show.SeatsHeld) { e.HeldUntil = e.HeldUntil.Add(time.Second) }),
		"another category": toAPair(audit.Waitlist, func(e *show.SeatsHeld) {
			reseat(e, gold, 0, 1)
		}),
		"a party that has left": {breaks(audit.Waitlist), func(s *sale) {
			s.join()
			s.stale(offering{}, func() { s.do(show.LeaveWaitlist{FanID: "a"}) })
		}},
		"the second of two like parties": {breaks(audit.Waitlist), func(s *sale) {
			s.join()
			second := s.holding("b").OrderID
			s.store(&show.WaitlistJoined{FanID: "b", OrderID: second, Party: show.Party{Quantity: 2, Categories: []string{"Silver"}}})
			tamper(s, offering{}, func(e *show.SeatsHeld) { e.FanID, e.OrderID = "b", second })
		}},
		"joining past an open waiting room": {breaks(audit.Waitlist), func(s *sale) {
			s.do(show.Correct{Changes: show.Changes{Room: &show.RoomChanges{}}})
			s.forge(joinedV1{"a", "gig.9", 1})
		}},
		"joining with the day's holding used up": {breaks(audit.Limit), func(s *sale) {
			for range show.HoldPeriodsPerDay {
				s.hold("a", 0)
				s.wait(holdPeriod)
			}
			s.forge(joinedV1{"a", "gig.9", 1})
		}},
		"joining after three offers were let go": {breaks(audit.Limit), func(s *sale) {
			s.stale(show.JoinWaitlist{FanID: "a", OrderID: "gig.9", Party: show.Party{Quantity: 1}}, func() {
				for range show.UnpaidOffersPerDay {
					order := s.join()
					s.wait(0)
					s.do(show.Release{OrderID: order})
				}
			})
		}},
		"ordinary seats for a wheelchair user": {breaks(audit.Accessible), func(s *sale) {
			s.do(show.JoinWaitlist{FanID: "a", OrderID: "gig.9", Party: show.Party{Quantity: 2, Wheelchair: true}})
			tamper(s, offering{}, func(e *show.SeatsHeld) { e.SeatIDs = seatIDs(6, 7) })
		}},
		"an end with no cancellation": {breaks(audit.Waitlist), func(s *sale) {
			s.join()
			s.forge(&show.WaitlistEnded{FanIDs: []string{"a"}})
		}},
		"leaving without having joined": {breaks(audit.Waitlist), func(s *sale) { s.forge(&show.WaitlistLeft{FanID: "a"}) }},
	})
}
