package show_test

import (
	"testing"

	"onsale/domain/show"
)

func TestAlternativesAreFreeNeighboursOfTheSameKind(t *testing.T) {
	s := onSale(t)
	s.given(held("a1", "A1 A2 A3", 600))
	equal(t, "beyond the aisle", s.refuses(hold("b1", "A2 A3"), show.SeatsTaken).Alternatives, ids("A5 A6"))
	s.given(held("c1", "A6", 600))
	equal(t, "with only a wheelchair place and another category left", s.refuses(hold("b1", "A2 A3"), show.SeatsTaken).Alternatives, nil)
}
