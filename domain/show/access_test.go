package show_test

import (
	"testing"

	"onsale/domain"
	"onsale/domain/show"
)

func stating(c show.Hold) show.Hold {
	c.Wheelchair = true
	return c
}

func TestAccessibleSeatsGoToThoseWhoStateTheNeedWithThreeCompanionsAtMost(t *testing.T) {
	s := arena(t)
	s.refuses(hold("a1", "D2"), show.AccessibleOnly)
	s.refuses(hold("a1", "D5 D6"), show.AccessibleOnly)
	s.refuses(stating(hold("a1", "D3")), show.AccessibleOnly)
	s.refuses(stating(hold("a1", "D1 D2 D3 D4 D5")), show.AccessibleOnly)
	s.decides(stating(hold("a1", "D2 D3 D4 D5 D6")), held("a1", "D2 D3 D4 D5 D6", 600))
}

func TestBestAvailableFindsAWheelchairPlaceWithCompanionSeatsBesideIt(t *testing.T) {
	s := arena(t)
	s.after(s.block("D4", true))
	s.refuses(stating(best("a1", show.Best{Quantity: 4})), show.NoSeatsMatch)
	s.holds(stating(best("a1", show.Best{Quantity: 1, Section: "D"})), "D2")
	s.holds(stating(best("a2", show.Best{Quantity: 3})), "D2 D3 D1")
	s.refuses(stating(best("b1", show.Best{Quantity: 2})), show.NoSeatsMatch)
	s.holds(stating(best("b1", show.Best{Quantity: 1})), "A8")
}

func TestOnlyTheOperatorPutsAccessibleSeatsOnGeneralSale(t *testing.T) {
	s := arena(t)
	s.refuses(best("a1", show.Best{Quantity: 2, Section: "D"}), show.NoSeatsMatch)
	s.after(join("a1", 6))
	s.decides(show.ReleaseAccessible{}, &show.AccessibleSeatsReleased{})
	s.decides(show.ReleaseAccessible{}, offered("a1", "D1 D2 D3 D4 D5 D6", 1800))
	s.decides(hold("b1", "A8"), held("b1", "A8", 600))
	noShow(t).refuses(show.ReleaseAccessible{}, domain.NotFound)
}
