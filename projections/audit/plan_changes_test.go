package audit_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections/audit"
	"onsale/readmodels"
)

// revising puts a new seat before seat 10, and makes seat 21, which a bystander may have bought, a Gold one.
func (s *sale) revising() show.PlanChange {
	s.tb.Helper()
	seats := slices.Clone(s.state.Plan.Seats)
	seats[21].Category = "Gold"
	plan, err := seating.NewPlan(slices.Insert(seats, 10, seating.Seat{Section: "A", Row: "1", Number: "99", Category: "Silver"}))
	expect.OK(s.tb, err)
	change, err := s.state.Revise(show.Revision{Plan: plan, AllocationOf: func(int) show.Allocation { return show.BlockedAllocation }}, domain.IdempotencyKey{})
	expect.OK(s.tb, err)
	return change
}

func (s *sale) revise() {
	change := s.revising()
	s.do(change.Parts()[0])
	s.do(change)
}

func TestForgedChangesOfThePlanAreFound(t *testing.T) {
	event := func(forge func(*show.PlanChanged)) forgery {
		return forgery{breaks(audit.PlanChange), func(s *sale) {
			s.do(s.revising().Parts()[0])
			tamper(s, s.revising(), forge)
		}}
	}
	edits := func(forge func(added, next *show.SeatEdit)) forgery {
		return forgery{breaks(audit.PlanChange), func(s *sale) {
			change := s.revising()
			part := s.decide(change.Parts()[0])[0].(*show.PlanEditsStored)
			expect.OK(s.tb, s.state.Apply(part, s.now))
			decided := s.decide(change)
			forge(&part.Seats[0], &part.Seats[1])
			s.store(part)
			s.forge(decided...)
		}}
	}
	checkForgeries(t, map[string]forgery{
		"a version is skipped":      event(func(e *show.PlanChanged) { e.PlanVersion++ }),
		"a capacity of its own":     event(func(e *show.PlanChanged) { e.Capacity++ }),
		"a change never stored":     event(func(e *show.PlanChanged) { e.ChangeID = "another" }),
		"a seat in no allocation":   edits(func(added, _ *show.SeatEdit) { added.Allocation = "" }),
		"a seat is added again":     edits(func(_, next *show.SeatEdit) { next.Allocation = show.GeneralAllocation }),
		"a seat drops out of order": edits(func(_, next *show.SeatEdit) { next.After = nil }),
		"a seat turns to standing":  edits(func(_, next *show.SeatEdit) { next.Standing = true }),
		"a part out of turn": {breaks(audit.PlanChange), func(s *sale) {
			tamper(s, s.revising().Parts()[0], func(e *show.PlanEditsStored) { e.Part = 2 })
		}},
		"a change after the cancellation": {breaks(audit.Cancellation), func(s *sale) {
			s.do(s.revising().Parts()[0])
			s.stale(s.revising(), func() { s.try(show.Cancel{}) })
		}},
		"a hold on a seat that is only stored": {breaks(audit.UnknownID, audit.Counts), func(s *sale) {
			s.do(s.revising().Parts()[0])
			s.forge(s.heldBy("ann", 99, silver))
		}},
		"a hold on a seat that was added as blocked": {breaks(audit.OneOwner), func(s *sale) {
			s.revise()
			s.forge(s.heldBy("ann", 99, silver))
		}},
		"a hold at the price of the old category": {breaks(audit.Price), func(s *sale) {
			s.do(show.RefundSeats{OrderID: "gig.1"})
			s.stale(s.holding("ann", 21), s.revise)
		}},
		"a free move into the category that a seat was put in": {breaks(audit.Price), func(s *sale) {
			s.revise()
			tamper(s, show.MoveSeats{OrderID: "gig.1", From: seatIDs(21), To: seatIDs(22)}, func(e *show.TicketsMoved) { e.SeatIDs = seatIDs(0) })
		}},
	})
}

// seatModel follows each seat's allocation by its id, with no index that a change of the plan could shift.
type seatModel struct {
	allocations map[string]show.Allocation
	edits       map[string][]show.SeatEdit
}

func (m *seatModel) see(e domain.Event) {
	switch e := e.(type) {
	case *show.PlanPartStored:
		for i := range e.Seats {
			m.allocations[e.Seats[i].ID] = show.InitialState(&e.Seats[i]).Allocation
		}
	case *show.PlanEditsStored:
		m.edits[e.ChangeID] = append(m.edits[e.ChangeID], e.Seats...)
	case *show.PlanChanged:
		for _, edit := range m.edits[e.ChangeID] {
			if _, known := m.allocations[edit.ID]; !known {
				m.allocations[edit.ID] = edit.Allocation
			}
		}
	case *show.SeatsAllocated:
		for _, id := range e.SeatIDs {
			m.allocations[id] = e.Allocation
		}
	}
}

func seatsIn(m readmodels.Snapshot) (seats []string) {
	for i, seat := range m.Plan.Seats {
		seats = append(seats, fmt.Sprint(m.PlanVersion, seat, m.Seats[i], m.Allocations.Of(i)))
	}
	return seats
}

func TestEachSeatIsInOneAllocationAndCountsAddUpInEveryFoldOfARandomSale(t *testing.T) {
	t.Parallel()
	for seed := range uint64(6) {
		s, r := newVariedSale(t), rand.New(rand.NewPCG(seed, 1))
		live, model := readmodels.NewSeatMap(), seatModel{map[string]show.Allocation{}, map[string][]show.SeatEdit{}}
		past, folded := map[int64][]string{}, 0
		for step := range 1000 {
			for s.step(r); folded < len(s.records); folded++ {
				fact, err := show.Codec.Decode(s.records[folded])
				expect.OK(t, err)
				expect.OK(t, live.Apply(fact))
				model.see(fact.Event)
			}
			m := live.Snapshot(time.Time{}, nil)
			checkCounts(t, s.state, m, model)
			if step%10 == 0 {
				past[m.Version] = seatsIn(m)
			}
		}
		timeline, err := readmodels.NewTimelines(s.log()).Of(t.Context(), "gig", live)
		expect.OK(t, err)
		for version, want := range past {
			m, err := timeline.At(readmodels.Moment{Version: version})
			expect.OK(t, err)
			expect.Equal(t, fmt.Sprint("the replay of seed ", seed, " at version ", version), seatsIn(m), want)
		}
		if s.state.PlanVersion < 3 {
			t.Errorf("the plan of seed %d had only %d versions", seed, s.state.PlanVersion)
		}
	}
}

func checkCounts(t *testing.T, state *show.Show, m readmodels.Snapshot, model seatModel) {
	t.Helper()
	stocks, onSale := map[show.Allocation]show.Stock{}, show.Stock{}
	for i, seat := range m.Plan.Seats {
		allocation, status := model.allocations[seat.ID], m.Seats[i]
		if m.Allocations.Of(i) != allocation || !status.Taken() && status != allocation.WhenFree() {
			t.Fatalf("at version %d the map has %s %s in %s, but it is in %s", m.Version, seat.ID, status, m.Allocations.Of(i), allocation)
		}
		if !status.Taken() {
			status = show.Available
		}
		stock := stocks[allocation]
		stock.Count(status, 1)
		if stocks[allocation] = stock; allocation == show.GeneralAllocation && m.OnGeneralSale(i) {
			onSale.Count(status, 1)
		}
	}
	total := 0
	for _, count := range (show.ReadAllocations{}).Answer(state) {
		if total += count.Free + count.Held + count.Sold; count.Stock != stocks[count.Name] {
			t.Fatalf("at version %d the show counts %+v, and the map %+v", m.Version, count, stocks[count.Name])
		}
	}
	if kept := (show.ReadStock{}).Answer(state).Stock; total != len(model.allocations) || kept != onSale {
		t.Fatalf("at version %d the show has %d seats and %+v on sale, but should have %d and %+v", m.Version, total, kept, len(model.allocations), onSale)
	}
}
