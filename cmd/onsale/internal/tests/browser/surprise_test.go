package browser_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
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

func TestPayChargesOnlyForTheDateAndVenueThatThePageShows(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.SmallPhone, nodetest.M{"starts_at": "2099-03-05T18:00:00Z"})
	h.Expect("status of 409")
	h.Go("/shows/" + h.show + "?seats=C-1-1")
	h.See("Hold 1 seat")
	h.correct(nodetest.M{"venue": "Annex"})
	h.seeSoon("The venue has changed")
	h.Check("picked seats at a new venue")
	h.Press("Hold 1 seat")
	h.See("Pay €95.00", "The venue has changed")

	h.correct(nodetest.M{"starts_at": "2099-04-09T18:00:00Z"})
	h.site.CatchUp()
	h.Press("Pay €95.00")
	h.See("Nothing was charged", "The date and the venue have changed", "Now: Thu, 9 Apr 2099", "Before: Thu, 5 Mar 2099")
	h.Check("a basket with a new date")
	expect.Equal(t, "the last payment", h.order().LastPayment, "")
	h.survives("The date and the venue have changed")
	h.payWith("Succeed at")
	h.See("You’re going!")
	h.Press("Buy more")
	h.See("Best available")
	h.SeeNo("have changed")
}

func TestADeclineIsTakenBackWithinSecondsOfAnotherDevicePaying(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nil)
	order := h.fan.MustHold(h.show, "C-1-1")
	h.Go("/shows/" + h.show + "?order=" + order.ID)
	h.See("Pay €95.00")
	h.TakeRequests()
	h.Wait(`(window.since ??= Date.now(), Date.now() - since > 4000)`) // longer than any wait between the quick checks
	for _, r := range h.TakeRequests() {
		if strings.Contains(r.Line, "/orders") {
			t.Errorf("an ordinary basket asks for %s", r.Line)
		}
	}

	h.fan.Pay(order.ID, "sandbox_declined").Want(http.StatusPaymentRequired)
	h.Reload()
	h.See("Your payment was declined")
	paidAt := time.Now()
	h.fan.Pay(order.ID, "sandbox_ok").Want(http.StatusOK)
	h.See("You’re going!")
	if took := time.Since(paidAt); took > 12*time.Second { // an ordinary basket waits at least 15 s
		t.Errorf("the page said for %s that nothing was charged", took)
	}
}

func TestAnUnpaidBasketOfACancelledShowSpeaksOfNoRefund(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nil)
	h.Go("/shows/" + h.show + "?order=" + h.fan.MustHold(h.show, "C-1-1").ID)
	h.See("Pay €95.00")
	h.operate("/cancel", nodetest.M{"reason": "illness"}, http.StatusAccepted)
	h.seeSoon("This show has been cancelled")
	h.survives("nothing was charged")
	h.SeeNo("paid back")
}
