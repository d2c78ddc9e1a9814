package browser_test

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// pricedShow has the manual's worked example in Gold: €106.00 for an adult and €51.00 for a child.
func pricedShow() nodetest.M {
	return nodetest.M{
		"plan":   "section,row,start,end,category\nC,1,1,9,Gold\nC,2,1,9,Silver\n",
		"prices": nodetest.M{"Gold": 9500, "Silver": 4000},
		"ticket_types": []nodetest.M{
			{"id": "child", "name": "Child, under 14", "prices": nodetest.M{"Gold": 4500}, "max_per_order": 2},
			{"id": "student", "name": "Student", "prices": nodetest.M{"Gold": 7500}, "max_per_show": 1},
		},
		"fee": nodetest.M{"amount": 150, "percent": 10},
		"tax": nodetest.M{"name": "VAT", "percent": 20, "included": true},
	}
}

// chooseType picks the ticket type whose name starts with these keys.
func (h hall) chooseType(seat, keys string) {
	h.See("Nothing more is added")
	h.Wait(`(probe.named(%s)[0]?.focus(), probe.focusIsOn(%s))`, seat, seat)
	h.Type(keys)
}

func (h hall) types() (types []string) {
	for _, item := range h.order().Items {
		types = append(types, item.TicketType)
	}
	return types
}

func TestEveryPriceIsATotalFromTheCatalogueToTheTicket(t *testing.T) {
	t.Parallel()
	for _, device := range []browser.Device{browser.SmallPhone, browser.Desktop} {
		t.Run(device.Name, func(t *testing.T) {
			t.Parallel()
			h := newHall(t, device, pricedShow())
			h.Expect("status of 409")
			h.operate("/coupons", nodetest.M{"code": "GOLD", "percent_off": 10, "max_redemptions": 1, "categories": []string{"Gold"}}, http.StatusCreated)
			h.site.Fan().Post("/events/"+h.show+"/holds", nodetest.M{"seat_ids": []string{"C-1-9"}, "ticket_types": nodetest.M{"student": 1}}).Order()
			h.site.CatchUp()
			h.Go("/")
			h.See("from €45.50 including fees and VAT")
			h.Check("catalogue with fees")

			h.Go("/shows/" + h.show)
			h.See("Prices include fees and VAT", "€106.00 Gold")
			h.checkBothSizes("map with fees")
			h.Press("Child, under 14 from €51.00, and more")
			h.See("At most 2 in one order", "€84.00")
			h.checkBothSizes("ticket types")
			h.Press("Close")
			h.Pick("C-1-1", "C-1-2")
			h.Press("Hold 2 seats · €212.00")

			h.chooseType("Row 1, Seat 1", "S")
			h.See("No more “Student” tickets are left")
			h.chooseType("Row 1, Seat 2", "C")
			h.See("Tickets €140.00 Booking fee €17.00", "Includes €26.17 VAT", "Pay €157.00")
			h.Check("a type that is sold out")
			h.Press("Have a coupon?")
			h.Use("Coupon code", "gold"+kb.Enter)
			h.See("Coupon −€14.00")
			h.Press("Change seats")
			h.Pick("C-2-1")
			h.Press("Hold 3 seats · €202.50")
			h.See("Your coupon covers 2 of these 3 seats", "Pay €187.10")
			expect.Equal(t, "the types", h.types(), []string{"standard", "child", "standard"})
			expect.Equal(t, "the seats with a choice of type", browser.Eval[int](h.Tab, `probe.named("Ticket type for").length`), 2)
			h.checkBothSizes("basket in parts")
			h.payWith("Succeed")
			h.See("You’re going!", "Child, under 14")
			seePictures(h.Tab)

			refunds := "/admin/orders/" + h.order().ID + "/refunds"
			h.site.Admin.Post(refunds, nodetest.M{"seat_ids": []string{"C-2-1"}, "keep_fee": true, "reason": "asked"}).Want(http.StatusCreated)
			h.site.Admin.Post(refunds, nodetest.M{"amount": 1000, "reason": "a late start"}).Want(http.StatusCreated)
			h.Press("View and print")
			h.See("Child, under 14", "€10.00 of that is goodwill", "€5.50 in booking fees was not refunded")
			h.checkBothSizes("tickets with types")
			h.Press("Receipt and 2 credit notes")
			h.See(h.show + "-R000001")
		})
	}
}

func TestQuickChangesOfTypeDoNotCrossAndOnlyASeenTotalIsPaid(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, pricedShow())
	h.Expect("status of 409")
	h.Expect("status of 422")
	order := h.fan.MustHold(h.show, "C-1-1", "C-1-2", "C-1-3")
	h.Go("/shows/" + h.show + "?order=" + order.ID)
	h.See("At most 2 “Child, under 14” tickets in one order")
	// Changes of type wait until the test lets them go.
	browser.Eval[chromedp.Void](h.Tab, `{
		const [send, gate] = [fetch, new Promise((open) => (window.letGo = open))];
		window.fetch = (path, init) => (path.endsWith("/ticket-types") ? gate.then(() => send(path, init)) : send(path, init));
	}`)
	for _, seat := range []string{"Seat 1", "Seat 2", "Seat 3"} {
		h.chooseType(seat, "C")
	}
	h.Wait(`probe.named("Updating the total")[0]?.ariaDisabled === "true" && probe.named("Pay ").length === 0`)
	browser.Eval[chromedp.Void](h.Tab, `letGo()`)
	h.See("One order can have at most 2 “Child, under 14” tickets", "Pay €208.00")
	expect.Equal(t, "the types", h.types(), []string{"child", "child", "standard"})

	h.fan.Post("/orders/"+order.ID+"/ticket-types", nodetest.M{}).Want(http.StatusOK)
	h.Press("Pay €208.00")
	h.See("nothing was charged", "Pay €318.00")
	expect.Equal(t, "the last payment", h.order().LastPayment, "")
	h.Check("a total that changed elsewhere")
}

func TestAnOpenPageFollowsTheFeeAndStandingPlacesKeepTheirTypes(t *testing.T) {
	t.Parallel()
	settings := pricedShow()
	settings["standing"] = []nodetest.M{{"section": "Floor", "category": "Gold", "capacity": 20}}
	h := openHall(t, browser.Desktop, settings)
	h.See("€106.00 Gold")
	h.correct(nodetest.M{"tax": nodetest.M{"name": "Sales tax", "percent": 8.875}})
	h.seeSoon("€115.41 Gold", "Prices include fees and Sales tax")

	order := h.fan.Post("/events/"+h.show+"/holds", nodetest.M{"standing": []nodetest.M{{"section": "Floor", "quantity": 2}}}).Order()
	h.Go("/shows/" + h.show + "?order=" + order.ID)
	h.chooseType("Standing 2", "C")
	h.See("Booking fee €17.00 Sales tax €13.94", "Pay €170.94")
	h.Check("tax that is added")
	h.Press("Change seats")
	h.Press("One place more")
	h.Press("Hold 3 places · €286.35")
	h.See("Pay €286.35")
}

func TestAnOfferFromTheBoxOfficeTakesTicketTypes(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, pricedShow())
	h.operate("/offers", nodetest.M{"email": "guest@example.com", "seat_ids": []string{"C-1-1", "C-1-2"}, "seconds": 86400, "reason": "a friend"}, http.StatusCreated)
	h.site.CatchUp()
	h.SignIn(h.fanWith("guest@example.com")).Go("/shows/" + h.show)
	h.chooseType("Seat 2", "C")
	h.See("The box office is holding seats for you", "Pay €157.00")
}
