package browser_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// How a phone's connection treats each request. DevTools' own offline mode would
// leave the service worker online.
const (
	connected int32 = iota
	broken
	silent
)

// unreliable puts a connection that a test can spoil before a site.
func unreliable(t testing.TB, site *nodetest.Site) (*nodetest.Site, *atomic.Int32) {
	t.Helper()
	target, err := url.Parse(site.URL)
	expect.OK(t, err)
	state, proxy := new(atomic.Int32), httputil.NewSingleHostReverseProxy(target)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if state.Load() == connected {
			proxy.ServeHTTP(w, r)
			return
		}
		for state.Load() == silent && r.Context().Err() == nil && t.Context().Err() == nil {
			time.Sleep(20 * time.Millisecond)
		}
		panic(http.ErrAbortHandler)
	}))
	t.Cleanup(server.Close)
	return nodetest.At(t, server.URL), state
}

func TestTicketsOpenWithNoConnectionUntilTheFanSignsOut(t *testing.T) {
	t.Parallel()
	const offline = "No connection to the box office"
	site := nodetest.Start(t, nodetest.Config(t))
	fan, show := site.Fan(), site.CreateShow(nodetest.M{"venue": "Town Hall"})
	order := fan.Buy(show, "C-1-1", "C-1-2")
	site.CatchUp()
	front, connection := unreliable(t, site)
	tab := browser.Open(t, front, browser.SmallPhone).SignIn(fan)
	tab.Expect("net::ERR_")
	openWith := func(state int32) {
		connection.Store(state)
		browser.Call(tab, network.ClearBrowserCache, cdp.Empty{})
		tab.Go("/tickets")
	}
	// The fan has seen only the screen that follows a payment.
	tab.Go("/shows/" + show + "?order=" + order.ID)
	tab.Wait(`(navigator.serviceWorker.getRegistration("/tickets").then((worker) => { window.saved = worker?.active?.state; }), window.saved === "activated")`)

	openWith(broken)
	tab.See(offline, "Town Hall", order.Tickets[0].Code, order.Tickets[1].Code)
	tab.Check("offline") // which waits for the pictures
	tab.CheckLargeText("offline")

	// What was refunded meanwhile goes when the connection is back, from the copy too.
	site.Admin.Post("/admin/orders/"+order.ID+"/refunds", nodetest.M{"seat_ids": []string{"C-1-1"}, "reason": "asked"}).Want(http.StatusCreated)
	connection.Store(connected)
	hurryPolls(tab)
	tab.See("1 ticket ·", savedHere)
	tab.SeeNo(offline)
	openWith(silent)
	tab.See(offline)
	expect.Equal(t, "the codes behind a silent connection", codesInSight(tab), []string{order.Tickets[1].Code})

	openWith(connected)
	tab.See(savedHere)
	seeAddressLookedUp(tab)
	tab.Press("Sign out")
	tab.See("Sign-in needed")
	openWith(broken)
	tab.See("That did not load")
	expect.Equal(t, "the codes after signing out", codesInSight(tab), []string{})
	cached := browser.Eval[[]string](tab, `caches.open("tickets").then((cache) => cache.keys()).then((all) => all.map(({url}) => url.slice(origin.length)))`)
	for _, path := range cached {
		if path != "/tickets" && !strings.HasPrefix(path, "/static/") {
			t.Errorf("the service worker keeps %s", path)
		}
	}
}

func TestSigningOutWithNoConnectionSaysSoAndDeletesTheCopy(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	fan := site.Fan()
	code := fan.Buy(site.CreateShow(nil), "C-1-1").Tickets[0].Code
	site.CatchUp()
	front, connection := unreliable(t, site)
	tab := browser.Open(t, front, browser.SmallPhone).SignIn(fan)
	tab.Expect("net::ERR_")
	tab.Go("/tickets")
	tab.See(savedHere)
	connection.Store(broken)
	tab.Press("Sign out")
	tab.Wait(`document.body.innerText.includes("You are still signed in")`)
	tab.SeeNo(savedHere)
	tab.Check("still signed in")
	if stored := storedText(tab); strings.Contains(stored, code) {
		t.Errorf("the browser still has %s", stored)
	}
}
