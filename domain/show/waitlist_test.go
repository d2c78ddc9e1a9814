package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/show"
)

// soldOut is the hall with A1 to A4 held by x, and the rest sold or blocked.
func soldOut(t *testing.T, changes ...show.Changes) *sale {
	t.Helper()
	s := onSale(t, changes...)
	s.after(append(buy("y1", "A5 A6 A7 B1 B2 C1"), hold("x1", "A1 A2 A3 A4"))...)
	return s
}

func (s *sale) position(fan string) int {
	s.t.Helper()
	read := show.ReadWaiting{FanID: fan}
	s.after(read)
	return read.Answer(s.state).Position
}

func TestSeatsFreedInAnyWayReachTheWaitlistBeforeAnOutsider(t *testing.T) {
	for seat, free := range map[string]func(*sale){
		"A1": func(s *sale) { s.after(release("x1")) },
		"A2": func(s *sale) { s.after(hold("x2", "A1 A3 A4")) },
		"A5": func(s *sale) { s.after(refund("y1", "A5")) },
		"B3": func(s *sale) { s.after(s.block("B3", false)) },
	} {
		s := soldOut(t)
		s.decides(join("a1", 1), &show.WaitlistJoined{FanID: "a", OrderID: id("a1"), Party: show.Party{Quantity: 1}})
		free(s)
		s.refuses(hold("z1", seat), show.SeatsTaken)
		equal(t, "offer", s.order("a1").Items.SeatIDs(), ids(seat))
	}
}

func TestLapsedOfferMovesOnAndNoneIsMadeAfterSalesClose(t *testing.T) {
	s := soldOut(t, show.Changes{OfferSeconds: new(100), SalesCloseAt: new(second(800))})
	s.after(join("a1", 4), join("b1", 4), join("c1", 4))
	s.at(600)
	s.fallsDue(expired("x1", "A1 A2 A3 A4"), offered("a1", "A1 A2 A3 A4", 700))
	s.at(700)
	s.fallsDue(expired("a1", "A1 A2 A3 A4"), offered("b1", "A1 A2 A3 A4", 800))
	s.refuses(show.ReadWaiting{FanID: "a"}, domain.NotFound)
	s.at(800)
	s.fallsDue(expired("b1", "A1 A2 A3 A4"))
	s.refuses(join("d1", 1), show.SalesClosed)
}

func TestPartyThatDoesNotFitKeepsItsPlace(t *testing.T) {
	s := soldOut(t)
	apart := join("d1", 2)
	apart.AllowSplit = true
	s.after(join("a1", 2), join("b1", 1, "B"), join("c1", 3), apart, refund("y1", "A5 A7"))
	s.fallsDue(offered("d1", "A5 A7", 1800))
	equal(t, "positions", []int{s.position("a"), s.position("b"), s.position("c"), s.position("d")}, []int{1, 2, 3, 0})
	s.after(release("x1"))
	s.fallsDue(offered("a1", "A1 A2", 1800))
	equal(t, "positions", []int{s.position("b"), s.position("c")}, []int{1, 2})
}

func TestJoiningAgainKeepsThePlaceAndLeavingGivesItUp(t *testing.T) {
	s := soldOut(t)
	s.after(join("a1", 1, "B", "A"), join("b1", 4), join("c1", 4))
	s.decides(join("a2", 1, "A", "B", "A"))
	s.after(join("a2", 4), release("x1"))
	s.fallsDue(offered("a2", "A1 A2 A3 A4", 1800))
	s.decides(join("a3", 4))
	s.decides(show.LeaveWaitlist{FanID: "b"}, &show.WaitlistLeft{FanID: "b"})
	s.decides(show.LeaveWaitlist{FanID: "b"})
	s.after(join("b2", 4))
	equal(t, "positions", []int{s.position("c"), s.position("b")}, []int{1, 2})
}

func TestFanWithAnUnpaidOrderIsPassedOverUntilItEnds(t *testing.T) {
	s := soldOut(t)
	s.after(join("z1", 1), join("x2", 1, "B"), join("a1", 1), join("b1", 1, "B"), show.LeaveWaitlist{FanID: "z"})
	s.after(refund("y1", "B1 B2"))
	s.fallsDue(offered("a1", "B1", 1800), offered("b1", "B2", 1800))
	s.after(s.block("B3", false), pay("x1"), settle("x1.p1", show.Succeeded))
	s.fallsDue(offered("x2", "B3", 1800))
}

func TestOffersWaitOutASuspensionAndAPostponement(t *testing.T) {
	s := soldOut(t)
	s.after(join("a1", 4), show.Correct{Suspended: new(true)}, release("x1"))
	s.after(show.Correct{Suspended: new(false), Changes: show.Changes{OnsaleAt: new(second(50))}})
	s.fallsDue()
	s.at(50)
	s.fallsDue(offered("a1", "A1 A2 A3 A4", 1850))
}

func TestWaitlistOffersStandingPlacesWhenNoSeatsFit(t *testing.T) {
	s := arena(t)
	s.after(join("a1", 3, "A", "C"), join("b1", 3, "B"))
	s.fallsDue(offered("b1", "F1 F2 F3", 1800))
}

func TestWhileThereIsARoomOnlyAPartyThatCannotBeSeatedJoinsAndItGetsItsOffer(t *testing.T) {
	s := onSale(t, show.Changes{Room: &show.RoomChanges{}})
	s.after(append(buy("y1", "A1 A2 A3 A4 A5 A6 A7"), buy("z1", "B1 B2")...)...)
	s.refuses(join("a1", 1), show.WaitlistNotOpen)
	s.after(join("a1", 2), join("b1", 1, "A"))
	s.refuses(join("a1", 1), show.WaitlistNotOpen)
	s.after(refund("y1", "A1 A2"))
	s.fallsDue(offered("a1", "A1 A2", 1800))
}

func TestWheelchairUserIsOfferedAWheelchairPlaceOrNothing(t *testing.T) {
	s := arena(t)
	need := func(order, seats string) show.Hold {
		return choosing(order, show.Choice{SeatIDs: ids(seats), Wheelchair: true})
	}
	s.after(need("x1", "A8"))
	equal(t, "alternatives", s.refuses(need("a1", "A8"), show.SeatsTaken).Alternatives, ids("D2"))
	s.after(need("y1", "D2 D3"))
	equal(t, "alternatives", s.refuses(need("a1", "D1 D2"), show.SeatsTaken).Alternatives, nil)

	party := join("a1", 2)
	party.Wheelchair = true
	s.after(party, release("x1"))
	s.fallsDue()
	s.after(release("y1"))
	s.fallsDue(offered("a1", "D2 D3", 1800))
	party.Quantity = 2 + show.MaxCompanions
	s.refuses(party, domain.Invalid)
}

func TestReleasedShapeOfJoiningIsReadAsTheCurrentOne(t *testing.T) {
	fact, err := show.Codec.Decode(domain.Record{
		Type: "WaitlistJoined.v1", Data: []byte(`{"fan_id":"a","order_id":"s.a1","quantity":2,"categories":["B"],"allow_split":true}`),
	})
	equal(t, "error", err, nil)
	equal[domain.Event](t, "event", fact.Event, &show.WaitlistJoined{FanID: "a", OrderID: "s.a1", Party: show.Party{Quantity: 2, Categories: []string{"B"}, AllowSplit: true}})
}

func TestWhileWorkIsDueNobodyElseLooksAtTheFreeSeats(t *testing.T) {
	s := soldOut(t)
	s.after(join("a1", 4))
	s.at(600)
	for _, due := range []domain.Event{expired("x1", "A1 A2 A3 A4"), offered("a1", "A1 A2 A3 A4", 2400)} {
		for _, c := range []decider{hold("z1", "A1"), give("z1", "A1"), join("z1", 1), s.block("A1", true)} {
			_, err := c.Decide(s.state, s.now)
			equal(t, "error", err, domain.ErrAfterDue)
		}
		s.given(due)
	}
	s.refuses(hold("z1", "A1"), show.SeatsTaken)
}

func TestWaitlistTakesOnlyPartiesThatCouldBuy(t *testing.T) {
	s := soldOut(t)
	s.refuses(join("a1", 0), domain.Invalid)
	s.refuses(join("a1", 1, "Z"), domain.Invalid)
	s.refuses(join("a1", 9), show.OrderLimit)
	s.refuses(join("y2", 3), show.FanLimit)
}

func TestMissedOffersCostNoHoldingTimeAndThreeInADayCloseTheWaitlist(t *testing.T) {
	s := onSale(t)
	for n, order := range []string{"a1", "a2", "a3"} {
		s.after(join(order, 1, "C"))
		s.fallsDue(offered(order, "C1", 1800*(n+1)))
		s.at(1800 * (n + 1))
	}
	s.refuses(join("a4", 1), show.OfferLimit)
	s.decides(hold("a4", "A1"), held("a4", "A1", 5400+600))
	s.at(1800 + 25*3600)
	s.after(join("a5", 1))
}

func TestOfferCanBeExtendedLikeAnyHold(t *testing.T) {
	s := onSale(t)
	s.after(join("a1", 1, "C"))
	equal(t, "extendable", new(s.order("a1")).Extendable(&s.state.Settings), true)
	s.decides(extend("a1"), &show.HoldExtended{OrderSeats: of("a1", "C1"), HeldUntil: second(2100)})
}

func TestSwappingAnOfferForOtherSeatsCountsAsLettingItGo(t *testing.T) {
	s := onSale(t)
	for _, n := range []string{"1", "2", "3"} {
		s.after(join("a"+n, 1, "C"), hold("aa"+n, "A1"), release("aa"+n))
	}
	s.refuses(join("a4", 1), show.OfferLimit)
}

func TestChangingOnesMindOnTheWaitlistHasADailyLimit(t *testing.T) {
	s := onSale(t)
	for range show.UnpaidOrdersPerDay / 2 {
		s.after(join("a1", 2, "C"), join("a1", 3, "C"), show.LeaveWaitlist{FanID: "a"})
	}
	s.refuses(join("a1", 2, "C"), show.HoldingLimit)
	s.at(24 * 3600)
	s.after(join("a1", 2, "C"))
}

func TestPartyThatJoinedIsServedThoughItsFanHasSinceUsedUpTheDay(t *testing.T) {
	s := onSale(t)
	s.after(join("a9", 3, "B"))
	for n, order := range []string{"a1", "a2", "a3"} {
		s.after(hold(order, "A1"))
		s.at(600 * (n + 1))
	}
	s.after(s.block("B3", false))
	s.fallsDue(offered("a9", "B1 B2 B3", 3600))
}
