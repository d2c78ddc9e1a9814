package browser_test

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

const savedHere = "Saved on this device"

// hurryPolls has the page ask often, as it does whenever its connection comes back.
func hurryPolls(tab *browser.Tab) {
	browser.Eval[chromedp.Void](tab, `void setInterval(() => dispatchEvent(new Event("online")), 300)`)
}

// codesInSight returns the ticket codes that are laid out, on the screen or on paper.
func codesInSight(tab *browser.Tab) []string {
	return browser.Eval[[]string](tab, `[...document.querySelectorAll(".ticket code")].filter((code) => code.checkVisibility()).map((code) => code.textContent)`)
}

// seeAddressLookedUp waits for the last request of My tickets, which is refused once the fan has signed out.
func seeAddressLookedUp(tab *browser.Tab) {
	tab.Wait(`performance.getEntriesByName(location.origin + "/me?lookup=true").length`)
}

// seePictures waits for each ticket's QR code, whose request is refused once the ticket is void or the fan has signed out.
func seePictures(tab *browser.Tab) {
	tab.Wait(`[...document.querySelectorAll(".ticket")].every((ticket) => ticket.querySelector("img[src^=data]"))`)
}

func TestAnOpenTicketPageFollowsTheBoxOffice(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.SmallPhone, nil)
	order := h.fan.Buy(h.show, "C-1-1", "C-1-2")
	amend := func(action string, body nodetest.M, status int) {
		body["reason"] = "asked"
		h.site.Admin.Post("/admin/orders/"+order.ID+"/"+action, body).Want(status)
	}
	h.site.CatchUp()
	h.Go("/tickets")
	h.See("2 tickets · €190.00 paid", savedHere)
	hurryPolls(h.Tab)

	h.TakeRequests()
	h.correct(nodetest.M{"starts_at": "2099-12-31T18:00:00Z", "venue": "Ice Hall"})
	h.See("31 Dec 2099 · 20:00 local time · Ice Hall")
	for _, request := range h.TakeRequests() {
		if strings.HasPrefix(request.Line, "GET /orders/") || strings.HasPrefix(request.Line, "GET /tickets") || request.Line == "GET /transfers" {
			t.Errorf("following an unchanged order took the show's writer a turn: %s", request.Line)
		}
	}

	amend("refunds", nodetest.M{"seat_ids": []string{"C-1-1"}}, http.StatusCreated)
	h.See("1 ticket · €190.00 paid", "1 other ticket of this order is no longer valid", "€95.00 has been refunded")
	expect.Equal(t, "the codes after a refund", codesInSight(h.Tab), []string{order.Tickets[1].Code})
	h.Check("partly refunded")
	h.CheckLargeText("partly refunded")

	amend("move", nodetest.M{"to": []string{"C-3-3"}}, http.StatusOK)
	moved := h.fan.Order(order.ID).Tickets[0].Code
	h.See(moved)
	expect.Equal(t, "the codes after a move", codesInSight(h.Tab), []string{moved})
	h.Wait(`document.querySelector(".ticket img[src^=data]") && JSON.stringify(localStorage).includes(%s)`, moved)

	h.operate("/cancel", nodetest.M{"reason": "illness"}, http.StatusAccepted)
	h.See("This show has been cancelled")
	h.Wait(`!document.querySelector(".ticket") && !JSON.stringify(localStorage).includes(%s)`, moved)
}

func TestAFreeTicketThatIsVoidedLeavesAnOpenPage(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nil)
	gift := h.site.Admin.Post("/admin/events/"+h.show+"/comps", nodetest.M{
		"email": h.fan.Email, "seat_ids": []string{"C-1-1", "C-1-2"}, "reason": "press",
	}).Want(http.StatusCreated).Order()
	h.site.CatchUp()
	h.Go("/tickets")
	h.See("2 tickets", savedHere)
	hurryPolls(h.Tab)
	h.site.Admin.Post("/admin/orders/"+gift.ID+"/refunds", nodetest.M{"seat_ids": []string{"C-1-1"}, "reason": "one is enough"}).Want(http.StatusCreated)
	h.See("1 ticket ·")
}

func TestMyTicketsShowsAWaitlistPlaceItsOfferAndItsLapse(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.SmallPhone, nodetest.M{"plan": nodetest.Plan(1, 2)})
	buyer := h.site.Fan()
	bought := buyer.Buy(h.show, "C-1-1", "C-1-2")
	joinAndGetAnOffer := func(order string) {
		h.fan.Post("/events/"+h.show+"/waitlist", nodetest.M{"quantity": 2}).Want(http.StatusCreated)
		h.See("You are on the waitlist for 2 seats")
		h.Check("waitlist place")
		h.site.Admin.Post("/admin/orders/"+order+"/refunds", nodetest.M{"reason": "asked"}).Want(http.StatusCreated)
	}
	h.Go("/tickets")
	h.See("No tickets yet")
	hurryPolls(h.Tab)

	joinAndGetAnOffer(bought.ID)
	h.See("Seats have come back for you")
	h.SeeNo("You are on the waitlist")
	offer := nodetest.As[fanapi.Waiting](h.fan.Get("/events/" + h.show + "/waitlist")).Offer
	h.fan.Delete("/orders/" + offer.ID).Want(http.StatusNoContent)
	h.See("No tickets yet")

	h.correct(nodetest.M{"offer_seconds": 1})
	joinAndGetAnOffer(buyer.Buy(h.show, "C-1-1", "C-1-2").ID)
	h.See("Your offer has lapsed", "We held 2 seats")
	h.SeeNo("Seats have come back")
	h.Check("lapsed offer")
	h.CheckLargeText("lapsed offer")
}

func TestOneOrderIsPrintedAlone(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Desktop, nil)
	older, newer := h.fan.Buy(h.show, "C-1-1"), h.fan.Buy(h.show, "C-2-1", "C-2-2")
	h.site.CatchUp()
	h.OnEveryPage(`window.prints = 0; window.print = () => { prints++; dispatchEvent(new Event("afterprint")); }`)
	h.Go("/tickets")
	h.See(savedHere)
	h.Check("two orders")
	printed := func(button string) []string {
		h.Press(button)
		h.Wait(`prints > 0 && prints--`)
		if dir := os.Getenv("ONSALE_TEST_SCREENSHOTS"); dir != "" {
			expect.OK(t, os.WriteFile(filepath.Join(dir, button+".pdf"), browser.Run(h.Tab, chromedp.PrintToPDF()), 0o644))
		}
		browser.Call(h.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
		defer browser.Call(h.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{})
		return codesInSight(h.Tab)
	}
	newest := []string{newer.Tickets[0].Code, newer.Tickets[1].Code}
	expect.Equal(t, "one order on paper", printed("Print this order"), newest)
	expect.Equal(t, "all orders on paper", printed("Print all"), slices.Concat(newest, []string{older.Tickets[0].Code}))
}
