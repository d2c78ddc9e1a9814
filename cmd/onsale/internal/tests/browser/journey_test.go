package browser_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func TestAGuestGoesFromTheCatalogueToTicketsThatAdmit(t *testing.T) {
	t.Parallel()
	site := startDemo(t)
	for device, seats := range map[browser.Device][]string{browser.Phone: {"B2-5-7", "B2-5-8"}, browser.Desktop: {"B3-5-7", "B3-5-8"}} {
		t.Run(device.Name, func(t *testing.T) {
			tab := browser.Open(t, site, device)
			tab.Go("/")
			tab.See("Lanternfield Stadium", "20:00 local time", "from €59.00")
			tab.Check("catalogue")
			tab.Press("The Stadium Tour")
			tab.Press("Join the line")
			tab.See("€149.00 Floor", "Plenty left")
			tab.Check("venue")

			tab.ZoomTo(seats[0], "available")
			tab.Pick(seats...)
			tab.Check("seats")
			tab.Press("Hold 2 seats · €298.00")
			tab.See("Your basket", "Row 5, Seat 7", "Held for you for 9:")
			tab.Check("basket")
			tab.Press("Pay €298.00")
			tab.See("Sandbox bank", "€298.00")
			tab.Check("bank")
			tab.Press("Approve")
			tab.See("You’re going!", "2 tickets")
			tab.Check("paid")
			tab.Press("View and print")
			tab.See("My tickets", "TEST No real money")
			tab.Check("tickets")

			var admitted []string
			for _, code := range browser.Eval[[]string](tab, `[...document.querySelectorAll(".ticket code")].map((code) => code.innerText)`) {
				if check := nodetest.As[staffapi.TicketCheck](site.Admin.Post("/admin/tickets/check", nodetest.M{"code": code}).Want(http.StatusOK)); check.Valid {
					admitted = append(admitted, check.SeatID)
				}
			}
			if !slices.Equal(admitted, seats) {
				t.Errorf("the codes on the page admit to %q, want %q", admitted, seats)
			}
		})
	}
}

func TestAReloadComesBackToEveryStep(t *testing.T) {
	t.Parallel()
	h := openHall(t, browser.Phone, nil)
	h.Pick("C-2-4", "C-2-5")
	h.survives("Row 2, Seat 4", "Hold 2 seats")
	h.Press("Hold 2 seats")
	h.survives("Your basket", "€190.00")

	h.Press("Change seats")
	h.Pick("C-2-6")
	h.survives("Back to basket", "Hold 3 seats")
	h.Check("changing")
	h.Press("Hold 3 seats")
	h.See("Your basket", "€285.00")
	h.site.CatchUp()
	h.Go("/shows/" + h.show) // as on another device, with no order in the address

	h.Press("Pay €285.00")
	h.Press("Decline")
	h.survives("Your payment was declined", "Held for you")
	h.Check("declined")

	h.Press("Pay €285.00")
	h.survives("Sandbox bank")
	browser.Eval[chromedp.Void](h.Tab, `void setTimeout(() => history.back(), 100)`) // once this call has been answered
	h.survives("Your bank has not confirmed a payment")
	h.Check("checking")
	h.Press("Continue the payment")
	h.Press("Approve")
	h.survives("You’re going!", "3 tickets · €285.00 paid")
}

func TestTheWholePurchaseWorksByKeyboardAlone(t *testing.T) {
	t.Parallel()
	h := openHall(t, browser.Desktop, nodetest.M{"plan": "section,row,seat,category,access\n" +
		"A,1,1,Gold,\nB,1,1,Gold,\nB,2,1,Gold,\nB,2,2,Gold,wheelchair\nB,2,3,Gold,companion\n"})
	h.site.Fan().Buy(h.show, "B-2-1")
	h.See("Choose your seats")
	h.Use("List", kb.Enter)
	h.Use("Section", kb.ArrowDown)
	h.Use("Row 1", kb.ArrowDown)
	h.See("Seat 1 Sold", "Seat 2 Gold · €95.00 Wheelchair place")
	h.Use("Seat 1 Sold", " ")
	h.Use("Seat 2 Gold", " ")
	h.Use("Seat 3 Gold", " ")
	h.Wait(`document.querySelector("#announcer").textContent === %s`, "Section B, Row 2, Seat 3 added. 2 seats picked.")
	h.Check("list")
	h.Use("Hold 2 seats", kb.Enter)
	h.See("kept for wheelchair users")
	h.Wait(`probe.focusIsOn("for a wheelchair user")`)
	h.Type(" ")
	h.Use("Hold 2 seats", kb.Enter)
	h.Wait(`probe.focusIsOn("Your basket")`)
	h.Use("Pay €190.00", kb.Enter)
	h.See("Sandbox bank")
	h.Use("Approve", kb.Enter)
	h.See("You’re going!")
	if got := h.order(); got.Status != "paid" || !slices.Equal(got.SeatIDs, []string{"B-2-2", "B-2-3"}) {
		t.Errorf("the order is %s for %q", got.Status, got.SeatIDs)
	}
}
