package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func TestHostileTextStaysTextOnEveryScreen(t *testing.T) {
	t.Parallel()
	const markup = `<i id=evil><img src=x onerror=alert(1)>'&amp;`
	name := `</title><script>alert(1)</script>"` + markup + strings.Repeat("W", 100)
	h := newHall(t, browser.Phone, nodetest.M{
		"name": name, "venue": markup, "prices": nodetest.M{markup: 100, "__proto__": 200},
		"plan": fmt.Sprintf("section,row,seat,category\n%[1]s,%[1]s,%[1]s,%[1]s\n__proto__,1,1,__proto__\n", markup),
	})
	inert := func(screen string, texts ...string) {
		t.Helper()
		h.See(texts...)
		if browser.Eval[bool](h.Tab, `document.querySelector("#evil, [onerror], body script") !== null`) {
			t.Errorf("%s turned text into markup", screen)
		}
		h.Check("hostile " + screen)
	}
	h.site.CatchUp()
	h.Go("/")
	inert("catalogue", name, markup)
	h.Press(name)
	h.See("€2.00 __proto__")
	h.Press("List")
	h.Press("Seat " + markup)
	inert("list", name, "Row "+markup)
	h.Press("Hold 1 seat")
	inert("basket", "Your basket", "Seat "+markup)
	h.payWith("Succeed")
	h.Press("View and print")
	inert("tickets", "My tickets", name, markup)
}

func TestAVisitorWhoIsNotSignedInCanLookAroundAndIsToldToSignIn(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	site.CreateShow(nodetest.M{"name": "Winter Gala", "starts_at": "2099-12-31T22:30:00Z"})
	site.CreateShow(nodetest.M{"name": "Summer Rock"})
	site.CatchUp()
	tab := browser.Open(t, site, browser.Phone)
	tab.Expect("status of 401")
	tab.Expect("status of 404")

	tab.Go("/")
	tab.See("Summer Rock")
	tab.Press("A show or a venue")
	tab.Type("gala" + kb.Enter)
	tab.Wait(`probe.shows("Winter Gala") && !probe.shows("Summer Rock")`)
	tab.Press("Winter Gala")
	tab.See("1 Jan 2100 · 00:30 local time", "€95.00 Gold", "Sign-in needed")
	tab.Check("signed out")
	tab.Press("My tickets")
	tab.See("signed in to see your tickets")
	tab.Go("/shows/unheard-of")
	tab.See("There is no such show")
	tab.Check("unknown show")
	tab.CheckLargeText("unknown show")
}
