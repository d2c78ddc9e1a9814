package audit_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/projections/internal/saletest"
)

// newVariedSale is for a hall that has every kind of place.
func newVariedSale(tb testing.TB) *sale {
	tb.Helper()
	d := saletest.Draft(tb, "gig", opening)
	d.Plan = d.Plan.AsSketch()
	s, create := importDraft(tb, d)
	s.do(create)
	s.dice = &saletest.Dice{ShowID: "gig"}
	return s
}

// step does one thing that a fan, the processor, staff or the clock might do.
func (s *sale) step(r *rand.Rand) {
	command, wait := s.dice.Roll(r, s.state, s.now)
	s.try(command)
	s.wait(wait)
	if wait == 0 && r.IntN(30) == 0 { // a wait may be an outage, in which nothing is recorded
		s.rarely(r)
	}
	s.orders = s.dice.Orders
}

func (s *sale) rarely(r *rand.Rand) {
	s.dice.Orders++
	order, fan := fmt.Sprint("gig.", s.dice.Orders), fmt.Sprint("fan", r.IntN(8))
	switch r.IntN(8) {
	case 0:
		s.try(show.Correct{Changes: show.Changes{Venue: new(fan)}})
	case 1: // which sells the show out, and then adds most seats again
		all := r.Perm(len(s.state.Plan.Seats))
		s.try(show.Correct{Changes: show.Changes{Room: &show.RoomChanges{}}})
		s.try(show.Allocate{SeatIDs: s.state.Plan.IDs(all), To: show.BlockedAllocation})
		s.wait(time.Hour)
		s.try(show.Allocate{SeatIDs: s.state.Plan.IDs(all[2:]), To: show.GeneralAllocation})
	case 4:
		outage := domain.Outage{From: s.now, Until: s.now.Add(time.Duration(1+r.IntN(2000)) * time.Second)}
		s.now = outage.Until
		s.commit(s.state.ExtendForOutages(domain.Outages{outage}, s.now))
		s.wait(0)
	case 2, 3:
		s.try(show.JoinWaitlist{OrderID: order, FanID: fan, Party: show.Party{Quantity: 1 + r.IntN(3), Wheelchair: true}})
	default:
		s.try(show.Hold{OrderID: order, FanID: fan, Choice: show.Choice{Best: &show.Best{Quantity: 1 + r.IntN(3)}}, KeepCoupon: true, Unchecked: true})
	}
}
