package browser_test

import (
	"net/http"
	"slices"
	"testing"

	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/browser"
	"onsale/cmd/onsale/internal/nodetest"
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
	h.Press("Gold · €95.00")
	h.fan.Get("/events/" + h.show + "/waitlist").Want(http.StatusNotFound)
	h.Press("Join the waitlist")
	h.survives("Place 1", "2 seats · together · Silver")
	h.Check("waitlist")
	if party := nodetest.As[web.Waiting](h.fan.Get("/events/" + h.show + "/waitlist")); party.Quantity != 2 || !slices.Equal(party.Categories, []string{"Silver"}) {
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
