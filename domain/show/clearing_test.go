package show_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// theatre has one row in each section, from the stage back. A row is its category, a colon, and a mark for
// each seat: "." is ordinary, "w" a wheelchair place and "c" a companion seat. F1 to F4 are standing places at 60.
func theatre(t *testing.T, rows map[string]string) *sale {
	var seats []seating.Seat
	for y, section := range strings.Split("PQRST", "") {
		category, marks, _ := strings.Cut(rows[section], ":")
		for x, mark := range marks {
			seats = append(seats, seating.Seat{
				Section: section, Row: "1", Number: strconv.Itoa(x + 1), Category: category, X: float64(x), Y: float64(10 * y),
				Access: map[rune]seating.Access{'w': seating.Wheelchair, 'c': seating.Companion}[mark],
			})
		}
	}
	plan, err := planOf(t, seats).WithStanding([]seating.StandingSection{{Section: "F", Category: "B", Capacity: 4}})
	equal(t, "error", err, nil)
	changes := described()
	changes.Prices, changes.Stage = map[string]int64{"A": 100, "B": 60}, &seating.Point{X: -5, Y: -5}
	d, err := show.NewDraft("s", changes, plan, seating.Selection{})
	equal(t, "error", err, nil)
	return created(t, d)
}

func (s *sale) sell(seatsByOrder ...string) {
	s.t.Helper()
	for _, entry := range seatsByOrder {
		order, seats, _ := strings.Cut(entry, " ")
		h := hold(order, seats)
		h.Wheelchair = true
		s.after(h, pay(order), settle(order+".p1", show.Succeeded))
	}
}

func out(seats string) show.ClearingTerms {
	return show.ClearingTerms{Seats: seating.Selection{SeatIDs: ids(seats)}}
}

func (s *sale) planClearing(terms show.ClearingTerms) show.ClearingPlan {
	s.t.Helper()
	read := show.ReadClearing{ClearingTerms: terms}
	s.after(read)
	plan := read.Answer(s.state).Plan()
	s.after(read) // which finds out if planning has changed the show
	return plan
}

// clears checks a plan, and then that each of its moves can be made, last first.
func (s *sale) clears(terms show.ClearingTerms, want ...string) {
	s.t.Helper()
	short := strings.NewReplacer("-1-", "", "--", "", "-", "", "s.", "", "[", "", "]", "")
	plan := s.planClearing(terms)
	var got []string
	for _, m := range plan.Moves {
		line := fmt.Sprint(m.OrderID, " ", m.From, " to ", m.To)
		for word, so := range map[string]bool{fmt.Sprint(" refund ", m.Refund): m.Refund > 0, " upgrade": m.Upgrade} {
			if so {
				line += word
			}
		}
		if m.Split {
			line += " split"
		}
		got = append(got, short.Replace(line))
	}
	for _, o := range plan.Unseated {
		got = append(got, short.Replace(fmt.Sprint(o.OrderID, " ", o.SeatIDs, " ", domain.CodeOf(o.Why))))
	}
	equal(s.t, "the plan", got, want)
	s.after(show.Allocate{SeatIDs: terms.Seats.SeatIDs, To: terms.Destination()})
	for _, m := range slices.Backward(plan.Moves) {
		m.Into = terms.Into
		s.after(m.Relocate)
		s.decides(m.Relocate)
	}
}

func TestThoseWhoHadTheBestSeatsGetTheBestAndTheRestARefundOfTheDifference(t *testing.T) {
	s := theatre(t, map[string]string{"P": "A:.........", "Q": "A:..", "R": "A:..", "S": "B:.."})
	s.sell("a1 P5 P6", "b1 P3 P4", "c1 P1 P2", "d1 P7 P8")
	s.clears(out("P1 P2 P3 P4 P5 P6 P7 P8 P9"), "c1 P1 P2 to Q1 Q2", "b1 P3 P4 to R1 R2", "a1 P5 P6 to S1 S2 refund 80", "d1 P7 P8 no_seats_match")
	equal(t, "blocked seats", s.allocations()["blocked"], show.Stock{Free: 7, Sold: 2})
}

func TestDearerSeatsAreGivenOnlyIfStaffAllowItOrToAGuest(t *testing.T) {
	rows := map[string]string{"P": "A:...", "Q": "B:..."}
	s := theatre(t, rows)
	s.sell("a1 Q1 Q2")
	s.after(give("b1", "Q3"))
	s.clears(out("Q1 Q2 Q3"), "b1 Q3 to P1", "a1 Q1 Q2 dearer_seat")
	terms := out("Q1 Q2 Q3")
	terms.Upgrade = true
	s.clears(terms, "a1 Q1 Q2 to P2 P3 upgrade")
	order := s.order("a1")
	equal(t, "prices", order.Items.Totals(), []int64{60, 60})
	s.after(refund("a1", ""))
	equal(t, "the refund", s.order("a1").Refunds[0].Amount, 120)
}

func TestASingleMoveIsAnUpgradeOnlyIfItsSeatsCostMore(t *testing.T) {
	s := onSale(t)
	s.after(buy("a1", "B1")...)
	for to, want := range []bool{false, true} {
		c := show.MoveSeats{OrderID: id("a1"), To: ids([]string{"B2", "A1"}[to]), Upgrade: true}
		decided, err := s.run(c)
		equal(t, "error", err, nil)
		equal(t, "upgrade, and events", []any{decided[1].(*show.TicketsMoved).Upgrade, len(decided)}, []any{want, 2})
	}
}

func TestAPartyOfWhichSomeSeatsAreSelectedStaysTogetherIfItCan(t *testing.T) {
	for want, rows := range map[string]map[string]string{
		"a1 P1 to P4":                        {"P": "A:....", "Q": "A:..."},
		"a1 P1 P2 P3 to Q1 Q2 Q3":            {"P": "A:...", "Q": "A:..."},
		"a1 P1 P2 P3 to R1 R2 R3 refund 120": {"P": "A:...", "Q": "A:.", "R": "B:..."},
		"a1 P1 to Q1 split":                  {"P": "A:...", "Q": "A:.."},
	} {
		s := theatre(t, rows)
		s.sell("a1 P1 P2 P3")
		s.clears(out("P1"), want)
	}
}

func TestAWholePartyIsSplitOnlyIfStaffAllowIt(t *testing.T) {
	s := theatre(t, map[string]string{"P": "A:...", "Q": "A:..", "R": "A:."})
	s.sell("a1 P1 P2 P3")
	terms := out("P1 P2 P3")
	s.clears(terms, "a1 P1 P2 P3 no_seats_match")
	terms.AllowSplit = true
	s.clears(terms, "a1 P1 P2 P3 to Q1 Q2 R1 split")
}

func TestWheelchairPartiesGoOnlyToWheelchairPlacesAndNobodyElseDoes(t *testing.T) {
	s := theatre(t, map[string]string{"P": "A:.wcwc", "Q": "A:w.", "R": "A:c...."})
	s.sell("a1 P1", "b1 P2 P3", "c1 P4 P5")
	s.after(s.block("Q2", true))
	s.clears(out("P1"), "a1 P1 to R2")
	s.after(s.block("Q2", false))
	terms := out("P3 P5")
	terms.AllowSplit = true
	s.clears(terms, "b1 P2 P3 to Q1 Q2", "c1 P5 no_seats_match")
}

func TestStandingFansStayStandingIfTheyCanAndSeatedOnesNeverStand(t *testing.T) {
	s := theatre(t, map[string]string{"P": "A:...", "Q": "B:.."})
	s.sell("a1 F1 F2", "b1 P1 P2 P3")
	s.clears(out("F1"), "a1 F1 to F3")
	s.clears(out("F2 F3 F4"), "a1 F2 F3 to Q1 Q2")
	s.after(s.block("F1 F2 F3 F4", false))
	s.clears(out("P1 P2 P3"), "b1 P1 P2 P3 no_seats_match")
}

func TestNewSeatsComeOnlyFromTheAllocationsThatStaffName(t *testing.T) {
	s := theatre(t, map[string]string{"P": "A:..", "Q": "A:..", "R": "A:.."})
	s.after(show.Allocate{SeatIDs: ids("R1 R2"), To: "house"})
	s.sell("a1 P1")
	s.after(hold("b1", "P2"))
	terms := out("P1 P2")
	terms.Into, terms.KeepIn = []show.Allocation{"house"}, "camera"
	equal(t, "holds", s.planClearing(terms).Holds, []show.UnpaidSeats{{OrderSeats: of("b1", "P2")}})
	s.clears(terms, "a1 P1 to R1")
	equal(t, "the camera's", s.allocations()["camera"], show.Stock{Free: 1, Held: 1})
	for _, bad := range []show.ClearingTerms{
		{}, {Seats: terms.Seats, KeepIn: "general"}, {Seats: terms.Seats, KeepIn: "a b"}, {Seats: terms.Seats, KeepIn: "house", Into: terms.Into},
		{Seats: terms.Seats, Into: []show.Allocation{"blocked"}}, {Seats: terms.Seats, Into: []show.Allocation{"nobody"}},
	} {
		s.refuses(show.ReadClearing{ClearingTerms: bad}, domain.Invalid)
	}
}

func TestAPlannedMoveIsRefusedIfItWouldNoLongerDoWhatWasPreviewed(t *testing.T) {
	for code, meanwhile := range map[domain.Code][]decider{
		show.SeatsTaken:      {hold("b1", "Q1"), show.Allocate{SeatIDs: ids("Q1"), To: "blocked"}},
		show.AlreadyRefunded: {refund("a1", "P1")},
		show.DearerSeat:      {show.Correct{Changes: show.Changes{Prices: map[string]int64{"B": 101}}}},
		show.NotAsPreviewed:  {show.Correct{Changes: show.Changes{Prices: map[string]int64{"B": 70}}}, show.Allocate{SeatIDs: ids("Q1"), To: "house"}},
	} {
		for _, change := range meanwhile {
			s := theatre(t, map[string]string{"P": "A:.", "Q": "B:."})
			s.sell("a1 P1")
			move := s.planClearing(out("P1")).Moves[0]
			s.after(change)
			s.refuses(move.Relocate, code)
		}
	}
}

func TestOnlyAnOrderThatIsNotBeingPaidForIsCancelledToClearItsSeats(t *testing.T) {
	s := onSale(t)
	s.after(hold("a1", "A1"), hold("b1", "A2"), pay("b1"))
	s.decides(show.CancelHold{CancelOrder: cancel("a1")}, cancelled("a1", "A1"))
	s.decides(show.CancelHold{CancelOrder: cancel("b1")})
}

func TestARefundInBulkReopensARoomThatHadSoldOutAndServesTheWaitlistFirst(t *testing.T) {
	s := onSale(t, show.Changes{Room: &show.RoomChanges{}})
	s.after(s.block("A3 A4 A5 A6 A7 B1 B2 C1", true))
	s.after(append(buy("a1", "A1 A2"), join("b1", 1))...)
	s.at(5)
	want := closing(owed(show.InBulk, "a1.r1", "a1.p1", "A1 A2", 200, "a1.t1", "a1.t2"))
	want.IdempotencyKey = withKey
	s.decides(show.RefundInBulk{OrderID: id("a1"), Key: withKey}, want, &show.RoomReopened{})
	s.refuses(show.RefundInBulk{OrderID: id("a1")}, show.AlreadyRefunded)
	equal(t, "the offer", s.order("b1").Status, show.OrderHeld)
	equal(t, "its start", show.ReadBulkStart{Key: withKey}.Answer(s.state), second(5))
}

func TestASelectionIsNotKeptWhereAPresaleWouldSellIt(t *testing.T) {
	s, read := withPresale(t), show.ReadClearing{ClearingTerms: out("A5")}
	read.KeepIn = "artist"
	s.refuses(read, domain.Invalid)
	s.at(0)
	s.after(read)
}

// replan puts these seats in place of the plan's, and the new ones among them in an allocation.
func (s *sale) replan(seats []seating.Seat, added show.Allocation) (last decider) {
	s.t.Helper()
	change, err := s.state.Revise(show.Revision{Plan: planOf(s.t, seats), AllocationOf: func(int) show.Allocation { return added }}, domain.IdempotencyKey{})
	equal(s.t, "error", err, nil)
	for _, part := range change.Parts() {
		s.after(part)
	}
	return change
}

func TestAPartyWhoseSeatHasChangedItsCategoryGetsTheOneThatItPaidFor(t *testing.T) {
	s := theatre(t, map[string]string{"P": "A:.", "Q": "B:.", "R": "A:."})
	s.sell("a1 P1")
	seats := slices.Clone(s.state.Plan.Seats)
	seats[0].Category = "B"
	s.after(s.replan(seats, show.GeneralAllocation))
	s.clears(out("P1"), "a1 P1 to R1")
}
