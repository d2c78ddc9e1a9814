package audit_test

import (
	"math/rand/v2"
	"testing"

	"onsale/projections/internal/saletest"
)

// newVariedSale is for a hall that has every kind of place.
func newVariedSale(tb testing.TB) *sale {
	tb.Helper()
	s, create := importDraft(tb, saletest.Draft(tb, "gig", opening))
	s.do(create)
	s.dice = &saletest.Dice{ShowID: "gig"}
	return s
}

// step does one thing that a fan, the processor, staff or the clock might do.
func (s *sale) step(r *rand.Rand) {
	command, wait := s.dice.Roll(r, s.state, s.now)
	s.try(command)
	s.wait(wait)
	s.orders = s.dice.Orders
}
