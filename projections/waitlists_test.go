package projections_test

import (
	"fmt"
	"testing"

	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections/internal/saletest"
)

func TestAFansWaitlistPlaceFollowsItsOfferAndALapseLeavesWord(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	step := func(want string, commands ...saletest.Command) {
		t.Helper()
		for _, c := range commands {
			s.try(c)
		}
		s.store()
		expect.OK(t, s.runner().CatchUp(t.Context()))
		places, err := s.views.FanWaitlists(t.Context(), []string{"fan"}, s.id)
		expect.OK(t, err)
		got := ""
		for _, p := range places {
			got += fmt.Sprint(p.State, " ", p.Quantity)
			expect.Equal(t, "its time", p.At, s.now)
		}
		expect.Equal(t, "the place", got, want)
		s.wantAudited()
	}
	join := func(n int) show.JoinWaitlist {
		return show.JoinWaitlist{FanID: "fan", OrderID: fmt.Sprint("a.offer", n), Party: show.Party{Quantity: 1, Categories: []string{"Guest"}}}
	}
	step("waiting 1", show.Allocate{SeatIDs: s.state.Plan.IDs([]int{guestSeat}), To: show.BlockedAllocation}, join(1))
	step("", show.LeaveWaitlist{FanID: "fan"})
	step("offered 1", join(2), show.Allocate{SeatIDs: s.state.Plan.IDs([]int{guestSeat}), To: show.GeneralAllocation})
	step("", show.Release{OrderID: "a.offer2"})
	step("offered 1", join(3))
	s.now = s.now.AddDate(0, 0, 2)
	step("lapsed 1", show.ReadListing{})
	step("offered 1", join(4))
	step("", show.Pay{OrderID: "a.offer4", Processor: "bank"})
	step("waiting 1", join(5))
	step("", show.Cancel{})
	s.wantRebuilt()
}
