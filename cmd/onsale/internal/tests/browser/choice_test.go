package browser_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func (h hall) wantSeats(t *testing.T, want ...string) {
	t.Helper()
	h.See("Your basket")
	if got := slices.Sorted(slices.Values(h.order().SeatIDs)); !slices.Equal(got, want) {
		t.Errorf("the order holds %q, want %q", got, want)
	}
}

func TestBestAvailableKeepsToTheWishAndOffersToSplit(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nodetest.M{
		"prices": nodetest.M{"Gold": 9500, "Silver": 4000},
		"plan": "section,row,seat,category,access\nA,1,1,Gold,\nA,1,2,Gold,\nA,2,1,Silver,\nA,2,2,Silver,\n" +
			"B,1,1,Silver,\nB,1,2,Silver,\nB,1,3,Silver,\nB,2,1,Gold,wheelchair\nB,2,2,Gold,companion\n",
	})
	h.Expect("status of 409")
	h.site.Fan().Buy(h.show, "B-1-2")
	h.Go("/shows/" + h.show)
	h.Press("Best available")
	h.Use("Top price", kb.ArrowDown)
	h.Press("Find and hold seats")
	h.wantSeats(t, "A-2-1", "A-2-2")

	h.release()
	h.Press("Best available")
	h.Use("Category", "Silver")
	h.Use("Section Any", "Section B")
	h.Press("Find and hold seats")
	h.See("No such seats are free side by side")
	h.Check("best")
	h.Press("Find seats apart")
	h.wantSeats(t, "B-1-1", "B-1-3")
	h.See("not all side by side")

	h.release()
	h.Press("Best available")
	h.Press("needs a wheelchair place")
	h.Press("Find and hold seats")
	h.wantSeats(t, "B-2-1", "B-2-2")

	h.release()
	h.Pick("B-2-2")
	h.See("for a wheelchair user")
	h.Check("wheelchair")
	h.operate("/seats/release-accessible", nil, http.StatusOK)
	h.Hide(false)
	h.SeeNo("for a wheelchair user")
	h.Press("Hold 1 seat")
	h.wantSeats(t, "B-2-2")
}

func TestStandingPlacesAreChosenByNumberAndMixWithSeats(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	for _, device := range []browser.Device{browser.Phone, browser.Desktop} {
		t.Run(device.Name, func(t *testing.T) {
			h := hallAt(t, site, device, nodetest.M{
				"prices": nodetest.M{"Gold": 9500, "Floor": 3000}, "max_per_order": 100, "max_per_fan": 100,
				"standing": []nodetest.M{{"section": "The Pit", "category": "Floor", "capacity": 50}},
			})
			site.Fan().Post("/events/"+h.show+"/holds", nodetest.M{"standing": []nodetest.M{{"section": "The Pit", "quantity": 47}}}).Want(http.StatusCreated)
			h.Go("/shows/" + h.show)
			h.Pick("C-1-1")
			h.Wait(`probe.map().source.leftIn(probe.map().plan.sections[1]) === 3`)
			h.PressAt(h.Seat("The_Pit--25"))
			h.Press("One place more")
			h.See("Hold 3 places · €155.00")
			h.Check("standing")
			h.Press("List")
			h.Use("Section", kb.ArrowDown)
			h.Use("One place more", "  ")
			h.See("The Pit has only 3 places left")
			h.Check("standing list")
			h.survives("Hold 4 places")
			h.Press("Hold 4 places")
			h.wantSeats(t, "C-1-1", "The_Pit--48", "The_Pit--49", "The_Pit--50")

			h.Press("Change seats")
			h.Press("One place fewer")
			h.Press("Hold 3 places")
			h.payWith("Succeed")
			h.See("3 tickets · €155.00 paid", "Standing")
			h.Check("standing tickets")
		})
	}
}

func TestTheLimitCountsWhatWasBoughtAndBestAvailableKeepsToTheChosenPrices(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Desktop, nodetest.M{
		"prices": nodetest.M{"Gold": 9500, "Silver": 4000, "Bronze": 2000}, "max_per_order": 4, "max_per_fan": 5,
		"plan": "section,row,start,end,category\nA,1,1,6,Gold\nA,2,1,4,Silver\nA,3,1,2,Bronze\n",
	})
	h.Expect("status of 409")
	h.fan.Buy(h.show, "A-2-1", "A-2-2", "A-2-3")
	h.site.CatchUp()
	h.Go("/shows/" + h.show)
	h.See("Pick up to 2 more seats: you have 3 already")
	h.Press("Silver")
	h.Press("Bronze")
	h.Press("Best available")
	h.Press("Find and hold seats")
	h.wantSeats(t, "A-3-1", "A-3-2")
	h.payWith("Succeed")
	h.Press("Buy more seats")
	h.See("You have 5 seats, the most that one fan may have")
	h.SeeNo("Best available")
}
