package browser_test

import (
	"slices"
	"strings"
	"testing"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func TestASecondBrowserSeesSeatsGreyOutAndComeBack(t *testing.T) {
	t.Parallel()
	h := openHall(t, browser.Phone, nil)
	other := browser.Open(t, h.site, browser.Desktop).SignIn(h.site.Fan())
	other.Go("/shows/" + h.show)
	other.Pick("C-1-2", "C-1-3")

	h.Pick("C-1-1", "C-1-2")
	h.Press("Hold 2 seats")
	other.SeeSeat("C-1-1", "held")
	other.SeeSeat("C-1-2", "held")
	other.See("Someone else just took Section C, Row 1, Seat 2", "Hold 1 seat")

	h.Press("Change seats")
	h.Press("Remove Section C, Row 1, Seat 2")
	h.Press("Hold 1 seat")
	other.SeeSeat("C-1-2", "available")
	h.payWith("Succeed")
	other.SeeSeat("C-1-1", "sold")
}

func TestTheLoserOfARaceKeepsTheirOtherSeatAndIsOfferedAlternatives(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nil)
	tabs := []*browser.Tab{h.Tab, browser.Open(t, h.site, browser.Phone).SignIn(h.site.Fan())}
	for i, own := range []string{"C-2-4", "C-2-6"} {
		// Requests to hold wait at a gate, so both have been made before either is answered.
		tabs[i].OnEveryPage(`{
			const [send, gate] = [fetch, new Promise((open) => (window.openGate = open))];
			window.fetch = (path, init) => (path.endsWith("/holds") ? gate.then(() => send(path, init)) : send(path, init));
		}`)
		tabs[i].Expect("status of 409")
		tabs[i].Go("/shows/" + h.show)
		tabs[i].Pick("C-2-5", own)
		tabs[i].Press("Hold 2 seats")
		tabs[i].Wait(`document.querySelector(".busy")`)
	}
	for _, tab := range tabs {
		tab.Wait(`(openGate(), true)`)
	}
	losers := slices.DeleteFunc(tabs, func(tab *browser.Tab) bool {
		tab.Wait(`probe.shows("Your basket") || probe.shows("Someone else")`)
		return browser.Eval[bool](tab, `probe.shows("Your basket")`)
	})
	if len(losers) != 1 {
		t.Fatalf("%d of two fans lost the race", len(losers))
	}
	loser := losers[0]
	loser.See("Someone else just took Section C, Row 2, Seat 5", "still picked", "Hold 1 seat", "Free nearby")
	loser.Check("race")
	loser.Press("Hold these instead")
	loser.See("Your basket", "€190.00")
}

func TestTheMapSaysThatItIsCutOffAndIsRightAgainAfterARestart(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	show := site.CreateShow(nodetest.M{"plan": nodetest.Plan(4, 10)})
	fans := site.Fans(3)
	held := fans[0].MustHold(show, "C-1-1")
	tab := browser.Open(t, site, browser.Phone).SignIn(fans[1])
	tab.Expect("WebSocket connection")
	tab.Expect("ERR_CONNECTION_REFUSED")
	tab.Go("/shows/" + show)
	tab.SeeSeat("C-1-1", "held")
	tab.Pick("C-3-3")

	elsewhere := nodetest.Start(t, c)
	site.Stop()
	tab.See("Connection lost")
	fans[0].On(elsewhere).Delete("/orders/" + held.ID).Want(204)
	fans[2].On(elsewhere).Buy(show, "C-1-2")
	tab.Check("cut off")

	c.Listen = strings.TrimPrefix(site.URL, "http://")
	restarted := nodetest.Start(t, c)
	tab.SeeNo("Connection lost")
	tab.SeeSeat("C-1-1", "available")
	tab.SeeSeat("C-1-2", "sold")
	fans[2].On(restarted).MustHold(show, "C-1-3")
	tab.SeeSeat("C-1-3", "held")
	tab.Press("Hold 1 seat")
	tab.See("Your basket")
}
