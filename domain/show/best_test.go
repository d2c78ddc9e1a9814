package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

func TestBestAvailableStrandsNoSeatIfItCanAndSplitsOnlyWhenAllowed(t *testing.T) {
	s := onSale(t)
	s.holds(best("a1", show.Best{Quantity: 3}), "A5 A6 A7") // A1 to A3 would strand A4
	s.holds(best("b1", show.Best{Quantity: 3}), "A1 A2 A3")
	s.refuses(best("c1", show.Best{Quantity: 3}), show.NoSeatsMatch)
	s.refuses(best("c1", show.Best{Quantity: 5, AllowSplit: true}), show.NoSeatsMatch)
	s.holds(best("c1", show.Best{Quantity: 3, AllowSplit: true}), "B1 B2 A4")
	equal(t, "together", []bool{s.state.Plan.Together(ids("A3 A1 A2")), s.state.Plan.Together(ids("A4 A5"))}, []bool{true, false})
}

func TestBestAvailableKeepsToItsFilters(t *testing.T) {
	s := onSale(t)
	s.holds(best("a1", show.Best{Quantity: 1, Section: "C"}), "C1")
	s.holds(best("b1", show.Best{Quantity: 1, Category: "B"}), "B1")
	s.holds(best("c1", show.Best{Quantity: 1, MaxPrice: new(int64(60))}), "B2")
	s.refuses(best("d1", show.Best{Quantity: 1, MaxPrice: new(int64(99))}), show.NoSeatsMatch)
}

func TestSenselessChoiceIsRefused(t *testing.T) {
	s, floor := arena(t), seating.Standing{Section: "F", Quantity: 1}
	for _, c := range []show.Choice{
		{Best: &show.Best{}},
		{Best: &show.Best{Quantity: 1, Section: "Z"}},
		{Best: &show.Best{Quantity: 1, Category: "Z"}},
		{Best: &show.Best{Quantity: 1}, SeatIDs: ids("A1")},
		{Best: &show.Best{Quantity: 5}, Wheelchair: true},
		{Standing: []seating.Standing{{Section: "A", Quantity: 1}}},
		{Standing: []seating.Standing{{Section: "F", Quantity: -1}}},
		{Standing: []seating.Standing{floor, floor}},
	} {
		s.refuses(choosing("a1", c), domain.Invalid)
	}
	s.refuses(choosing("a1", show.Choice{Best: &show.Best{Quantity: 8}, Standing: []seating.Standing{floor}}), show.OrderLimit)
}

func TestSameSearchAgainIsTheSameOrderAndAnotherMayReuseItsSeats(t *testing.T) {
	s := onSale(t)
	s.holds(best("a1", show.Best{Quantity: 2}), "A1 A2")
	s.decides(best("a2", show.Best{Quantity: 2}))
	s.holds(best("a2", show.Best{Quantity: 4}), "A1 A2 A3 A4")
	s.refuses(best("a3", show.Best{Quantity: 5}), show.NoSeatsMatch)
	s.holds(best("b1", show.Best{Quantity: 3}), "A5 A6 A7")
}

func TestMovingTheStageMovesTheBestSeats(t *testing.T) {
	d := hall(t)
	d.Plan.Seats[11].Y = 50
	s := created(t, d)
	s.holds(best("a1", show.Best{Quantity: 1}), "A1")
	s.after(show.Correct{Changes: show.Changes{Stage: &seating.Point{Y: 60}}})
	s.holds(best("b1", show.Best{Quantity: 1}), "C1")
}

func TestAlternativesAreFreeNeighboursOfTheSameKind(t *testing.T) {
	s := onSale(t)
	s.given(held("a1", "A1 A2 A3", 600))
	equal(t, "beyond the aisle", s.refuses(hold("b1", "A2 A3"), show.SeatsTaken).Alternatives, ids("A5 A6"))
	s.given(held("c1", "A6", 600))
	equal(t, "with only a wheelchair place and another category left", s.refuses(hold("b1", "A2 A3"), show.SeatsTaken).Alternatives, nil)
}
