package browser_test

import (
	"flag"
	"net/http"
	"testing"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

var engines = flag.Bool("engines", false, "also test in Firefox and WebKit")

func TestAPurchaseInOtherEngines(t *testing.T) {
	if !*engines {
		t.Skip("make browsers runs it")
	}
	for name, start := range map[string]func(testing.TB) browser.Engine{"Firefox": browser.Firefox, "WebKit": browser.WebKit} {
		t.Run(name, func(t *testing.T) { buyFromSigningIn(t, start) })
	}
}

func buyFromSigningIn(t *testing.T, start func(testing.TB) browser.Engine) {
	const email = "fan@example.com"
	site, inbox := startWithInbox(t, "")
	show := site.CreateShow(nodetest.M{"name": "Winter Gala", "plan": nodetest.Plan(4, 10), "room": nodetest.M{"capacity": 1}})
	inside := site.Fan().Enter(show)
	site.CatchUp()
	w := browser.OpenWindow(t, site, start(t))

	w.Go("/")
	w.Press("Winter Gala")
	w.See("Sign-in needed")
	w.Press("Sign in")
	w.Fill("E-mail address", email)
	w.Press("Send me a code")
	w.Fill("8-digit code", shortCode.FindString(inbox.Wait(email, 1).Text))
	w.Press("Sign in")

	w.Press("Join the line") // which solves a proof of work
	w.See("Place 2")
	w.Check("line")
	inside.Buy(show, "C-1-1")
	w.Wait(`probe.map() || probe.named("Choose seats now").length`)
	if browser.Await[bool](w, `!probe.map()`) { // a slow machine has made the fan look absent
		w.Press("Choose seats now")
	}

	w.SeeSeat("C-1-1", "sold") // which comes over the WebSocket
	w.Pick("C-2-4")
	w.Pick("C-2-5")
	w.Check("seats")
	w.Press("Hold 2 seats")
	w.Press("Pay €190.00")
	w.Press("Approve")
	w.See("You’re going!")
	// WebKit stalls a service worker whose page is left in the 40 ms that registering takes, as a test can do.
	w.Wait(`(navigator.serviceWorker.getRegistration("/tickets").then((found) => { window.offlineWorker = found?.active; }), window.offlineWorker)`)
	w.Press("View and print")
	w.See("My tickets", "2 tickets · €190.00 paid")
	w.Check("tickets")

	var admitted []string
	for _, code := range browser.Await[[]string](w, `[...document.querySelectorAll(".ticket code")].map((code) => code.innerText)`) {
		if check := nodetest.As[staffapi.TicketCheck](site.Admin.Post("/admin/tickets/check", nodetest.M{"code": code}).Want(http.StatusOK)); check.Valid {
			admitted = append(admitted, check.SeatID)
		}
	}
	expect.Equal(t, "the seats that the page's codes admit to", admitted, []string{"C-2-4", "C-2-5"})

	w.See(savedHere)
	w.Press("Sign out")
	w.See("Sign-in needed")
	w.Wait(`localStorage.length === 0`)
}
