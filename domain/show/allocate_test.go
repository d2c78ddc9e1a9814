package show_test

import (
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

func TestBlockingLeavesTakenSeatsToTheirOrdersAndNamesThem(t *testing.T) {
	s := onSale(t)
	s.given(held("a1", "A1", 600))
	block := s.block("A1 A2 B3", true)
	s.decides(block, allocated("A1 A2", show.BlockedAllocation))
	equal(t, "taken", block.Answer(s.state), show.Allocated{Free: 2, Orders: []show.OrderSeats{of("a1", "A1")}})
	s.decides(block)
	s.refuses(hold("b1", "A2"), show.SeatsTaken)
	s.decides(s.block("A1 A2 A3 B3", false), allocated("A1 A2 B3", show.GeneralAllocation))
	s.decides(hold("b1", "A2 B3"), held("b1", "A2 B3", 600))
}

func TestLateRetryOfABlockDoesNotUndoAnUnblock(t *testing.T) {
	s := onSale(t)
	keyed := s.block("A1", true)
	keyed.Key = withKey
	s.after(keyed, s.block("A1", false))
	s.decides(keyed)
}

func TestSelectionNamesSeatsInFourWaysAndRefusesATypo(t *testing.T) {
	s := onSale(t)
	commands, err := s.state.AllocateCommands(seating.Selection{
		Categories: []string{"C"}, Sections: []string{"C"}, Rows: []seating.Row{{Section: "B", Row: "1"}}, SeatIDs: ids("A2"),
	}, show.BlockedAllocation, "")
	equal(t, "error", err, nil)
	s.decides(commands[0], allocated("A2 B1 B2 C1", show.BlockedAllocation))
	for _, typo := range []seating.Selection{
		{}, {Categories: []string{"Z"}}, {Sections: []string{"Z"}}, {Rows: []seating.Row{{Section: "B", Row: "2"}}}, {SeatIDs: ids("A9")},
	} {
		_, err := s.state.AllocateCommands(typo, show.BlockedAllocation, "")
		equal(t, "refusal", domain.CodeOf(err), domain.Invalid)
	}
}

func TestSeatWithoutAPriceCannotBeUnblocked(t *testing.T) {
	d := hall(t)
	d.Plan.Seats[11].Blocked = true
	delete(d.Settings.Prices, "C")
	_, err := created(t, d).state.AllocateCommands(seating.Selection{Sections: []string{"C"}}, show.GeneralAllocation, "")
	equal(t, "refusal", domain.CodeOf(err), domain.Invalid)
}

func TestCompIsFreeAndOutsideTheRulesOfTheSale(t *testing.T) {
	s := onSale(t, show.Changes{MaxPerOrder: new(1), MaxPerFan: new(1)})
	s.at(-600)
	comp := give("a1", "A8 B3")
	comp.Key = withKey
	claimed, opened, ticketed := held("a1", "A8 B3", 0, 0, 0), started("a1.p1", "A8 B3", 300), issued("a1.p1", "A8 B3", 0, 0)
	claimed.Origin, claimed.IdempotencyKey = show.Complimentary, withKey
	opened.Amount = 0
	s.decides(comp, claimed, opened, succeeded("a1.p1", 0), ticketed)
	comp.OrderID = id("a2")
	s.decides(comp)
	equal(t, "order", comp.Answer(s.state).ID, id("a1"))
	s.at(0)
	s.decides(hold("a2", "A1"), held("a2", "A1", 600))
	s.refuses(give("b1", "A1"), show.SeatsTaken)
}

func TestBlockedSeatThatWasGivenAwayIsBlockedAgainBeforeAnyoneGetsIt(t *testing.T) {
	s := onSale(t)
	s.after(append(buy("a1", "B1 B2"), give("b1", "B3"), join("c1", 1, "B"), refund("b1", ""))...)
	s.fallsDue()
	s.after(s.block("B3", false))
	s.fallsDue(offered("c1", "B3", 1800))
	s.after(release("c1"))
	s.fallsDue()
}

func TestRoomClosesAtTheFirstSellOutButNotForBlocksAndCompsAlone(t *testing.T) {
	s := onSale(t, show.Changes{Room: &show.RoomChanges{}})
	s.after(s.block("A1 A2 A3 A4 A5 A6 A7 B1 B2 C1", true), give("a1", "A1"))
	s.fallsDue()
	s.after(s.block("A2", false), hold("b1", "A2"), pay("b1"))
	s.fallsDue()
	s.after(settle("b1.p1", show.Succeeded))
	s.fallsDue(&show.RoomClosed{SoldOut: true})
}

func TestBlockSticksToATakenSeatHoweverItComesFree(t *testing.T) {
	for seat, free := range map[string]decider{"A1": release("x1"), "A2": hold("x2", "A1 A3 A4"), "A5": refund("y1", "A5"), "A6": move("y1", "A6", "C1")} {
		s := onSale(t)
		s.after(append(buy("y1", "A5 A6"), hold("x1", "A1 A2 A3 A4"), s.block(seat, true), free)...)
		s.refuses(hold("z1", seat), show.SeatsTaken)
	}
}

func TestFanKeepsASeatThatIsToBeBlockedUntilTheyLetItGo(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"), s.block("A1", true))
	s.holds(hold("a2", "A1 A2"), "A1 A2")
	s.fallsDue()
	s.holds(best("a3", show.Best{Quantity: 3, Section: "A"}), "A2 A3 A4")
	s.refuses(hold("b1", "A1"), show.SeatsTaken)
}

func TestRoomThatSoldOutGuardsAgainWhenTheOperatorAddsSeats(t *testing.T) {
	s := onSale(t, show.Changes{Room: &show.RoomChanges{}})
	s.after(append([]decider{s.block("A2 A3 A4 A5 A6 A7 B1 B2 C1", true)}, buy("a1", "A1")...)...)
	s.fallsDue(&show.RoomClosed{SoldOut: true})
	s.decides(s.block("A2", false), allocated("A2", show.GeneralAllocation), &show.RoomReopened{})
	unchecked := hold("b1", "A2")
	unchecked.Unchecked = true
	s.refuses(unchecked, show.PassRequired)

	s.after(buy("b1", "A2")...)
	s.fallsDue(&show.RoomClosed{SoldOut: true})
	s.decides(show.ReleaseAccessible{}, &show.AccessibleSeatsReleased{}, &show.RoomReopened{})
	s.after(buy("c1", "A8")...)
	s.decides(show.CloseRoom{}, &show.RoomClosed{SoldOut: true}, &show.RoomClosed{})
	s.decides(s.block("A3", false), allocated("A3", show.GeneralAllocation))
}

func TestHoldThatWaitedUntilLongAfterItsPassLapsedIsRefused(t *testing.T) {
	s := onSale(t, show.Changes{Room: &show.RoomChanges{}})
	late := hold("a1", "A1")
	late.PassUntil = s.now.Add(-31 * time.Second)
	s.refuses(late, show.PassRequired)
	late.PassUntil = s.now.Add(-30 * time.Second)
	s.holds(late, "A1")
}
