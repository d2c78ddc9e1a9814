package browser_test

import (
	"net/http"
	"testing"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func TestABasketThatIsNotWhatTheFanSawSaysSo(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nodetest.M{
		"plan":   "section,row,start,end,category\nC,1,1,9,Gold\nC,2,1,9,Silver\n",
		"prices": nodetest.M{"Gold": 9500, "Silver": 4000}, "blocked": nodetest.M{"categories": []string{"Silver"}},
	})
	h.Expect("status of 410")
	h.Go("/shows/" + h.show + "?seats=C-1-1")
	h.See("Hold 1 seat · €95.00")
	h.SeeNo("Silver")
	h.site.Admin.Patch("/admin/events/"+h.show, nodetest.M{"prices": nodetest.M{"Gold": 12000}}).Want(http.StatusOK)
	h.Press("Hold 1 seat")
	h.See("A price has gone up", "Pay €120.00")

	elsewhere := func(seatIDs ...string) {
		h.fan.MustHold(h.show, seatIDs...)
		h.site.CatchUp()
	}
	elsewhere("C-1-1", "C-1-2")
	h.Press("Pay €120.00")
	h.See("changed on another device", "Pay €240.00")
	h.Check("a basket that was changed elsewhere")

	h.Press("Release seats")
	elsewhere("C-1-1", "C-1-2", "C-1-3")
	h.Press("Yes, release them")
	h.See("This is what you hold now", "Pay €360.00")
}
