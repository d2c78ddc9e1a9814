package browser_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/network"

	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestASellOutTakesTheLineToTheWaitlistAndOnToAnOffer(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nodetest.M{
		"plan": "section,row,start,end,category\nC,1,1,2,Gold\nC,2,1,2,Silver\n", "prices": nodetest.M{"Gold": 9500, "Silver": 4000},
		"room": room(nodetest.M{"capacity": 1}),
	})
	h.Expect("status of 404")
	buyer := h.site.Fan().Enter(h.show)
	bought := buyer.MustHold(h.show, "C-1-1", "C-1-2", "C-2-1", "C-2-2")
	h.Go("/shows/" + h.show)
	h.Press("Join the line")
	h.See("Place 2", "Every seat left is in someone’s basket", "None free 2 in baskets")

	buyer.Pay(bought.ID, "sandbox_ok").Want(http.StatusOK)
	h.See("Sold out")
	h.Check("sold out")
	h.Press("Join the waitlist")
	h.See("You’re on the waitlist", "2 seats · together · any price")
	h.Press("Leave the waitlist")
	h.Press("Yes, leave it")
	h.Press("Gold · €95.00")
	h.fan.Get("/events/" + h.show + "/waitlist").Want(http.StatusNotFound)
	h.Press("Join the waitlist")
	h.survives("Place 1", "2 seats · together · Silver")
	h.Check("waitlist")
	if party := nodetest.As[fanapi.Waiting](h.fan.Get("/events/" + h.show + "/waitlist")); party.Quantity != 2 || !slices.Equal(party.Categories, []string{"Silver"}) {
		t.Errorf("the server has the party %+v", party)
	}

	h.site.Admin.Post("/admin/orders/"+bought.ID+"/refunds", nodetest.M{"reason": "asked"}).Want(http.StatusCreated)
	h.Hide(false)
	h.See("Seats have come back for you", "Row 2, Seat 1", "Pay €80.00")
	h.Check("offer")
	h.site.CatchUp()
	h.Press("My tickets")
	h.See("They are held for a short while")
	h.Check("offer in my tickets")
	h.Press("See the waitlist’s offer")
	h.payWith("Succeed")
	h.See("You’re going!")
}

func TestAWaitlistPlaceOutlastsASuspensionAndItsOfferIsExplainedToAnyone(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.SmallPhone, nodetest.M{"plan": nodetest.Plan(1, 3), "offer_seconds": 1})
	h.Expect("status of 404")
	h.Expect("status of 401")
	bought := h.site.Fan().Buy(h.show, "C-1-1", "C-1-2")
	h.fan.Post("/events/"+h.show+"/waitlist", nodetest.M{"quantity": 2}).Want(http.StatusCreated)
	h.correct(nodetest.M{"suspended": true})
	h.site.CatchUp()
	h.Go("/shows/" + h.show) // this browser has never seen the place, and a seat is free
	h.See("You’re on the waitlist", "Place 1", "Sales are paused")

	h.Hide(true)
	h.correct(nodetest.M{"suspended": false})
	h.site.Admin.Post("/admin/orders/"+bought.ID+"/refunds", nodetest.M{"reason": "asked"}).Want(http.StatusCreated)
	expect.Eventually(t, "the offer lapses", func() bool {
		places := nodetest.As[fanapi.Orders](h.fan.Get("/orders")).Waitlists
		return len(places) == 1 && places[0].State == "lapsed"
	})
	h.Hide(false)
	h.survives("Your offer from the waitlist ran out")
	h.checkBothSizes("lapsed offer")

	link := "/shows/" + h.show + "?order=" + bought.ID
	h.Go(link)
	h.survives("This link is for another account")
	h.checkBothSizes("another account")
	h.Press("Go on to the show")
	h.See("No seats picked yet")

	browser.Call(h.Tab, network.DeleteCookies, network.DeleteCookiesParams{Name: "onsale_fan", URL: h.site.URL})
	h.Go(link)
	h.See("Sign in with the address that it was sent to")
	h.checkBothSizes("offer signed out")
	h.Wait(`new URL(document.querySelector("main a.primary").href).searchParams.get("next") === %s`, link)
}
