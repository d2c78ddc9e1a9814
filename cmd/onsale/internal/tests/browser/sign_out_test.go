package browser_test

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

// markPage sets what lasts only as long as this very page, and has it note in the
// tab's storage what is in sight when it comes back from the back/forward cache.
func markPage(tab *browser.Tab) {
	browser.Eval[chromedp.Void](tab, `window.marked = true;
		addEventListener("pageshow", (event) => event.persisted && sessionStorage.setItem(
			"restored " + location.pathname, document.body.checkVisibility() ? document.body.innerText : "nothing"))`)
}

// restoredShowing waits until a marked page has come back from the cache.
func restoredShowing(tab *browser.Tab, path string) string {
	tab.Wait(`sessionStorage.getItem("restored " + %s)`, path)
	return browser.Eval[string](tab, `{ const text = sessionStorage["restored " + %[1]s]; sessionStorage.removeItem("restored " + %[1]s); text }`, path)
}

func storedText(tab *browser.Tab) string {
	return browser.Eval[string](tab, `JSON.stringify([localStorage, sessionStorage, history.state])`)
}

func TestBackAfterSigningOutShowsNothingOfTheFan(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nil)
	h.Expect("status of 401") // a restored page's poll, before it has loaded again
	code := h.fan.Buy(h.show, "C-1-1").Tickets[0].Code
	line := "/shows/" + h.site.CreateShow(nodetest.M{
		"name": "Next Year", "onsale_at": time.Now().Add(time.Hour), "room": nodetest.M{"challenge": false},
	})
	h.site.CatchUp()

	h.Go("/tickets")
	h.See(code, savedHere)
	markPage(h.Tab)
	h.Press("Shows")
	h.See("Next Year")
	h.Back()
	if got := restoredShowing(h.Tab, "/tickets"); !strings.Contains(got, code) {
		t.Fatalf("while signed in, Back showed %q", got)
	}

	h.Press("Shows")
	h.Press("Next Year")
	h.Press("Join the line")
	h.See("1 fan")
	markPage(h.Tab)
	h.Press("Shows")
	h.See("What’s on")
	if !strings.Contains(storedText(h.Tab), code) {
		t.Fatal("the ticket was never stored")
	}
	h.Press("Sign out")
	h.Wait(`probe.named("Sign in").length`)
	if stored := storedText(h.Tab); strings.Contains(stored, code) || strings.Contains(stored, h.fan.FanID) || strings.Contains(stored, h.fan.Email) {
		t.Errorf("after signing out the browser still has %s", stored)
	}

	h.Back()
	if got := restoredShowing(h.Tab, line); got != "nothing" {
		t.Errorf("Back showed the line as %q", got)
	}
	h.See("Sign-in needed")
	browser.Eval[chromedp.Void](h.Tab, `void setTimeout(() => history.go(-2), 100)`)
	if got := restoredShowing(h.Tab, "/tickets"); got != "nothing" {
		t.Errorf("Back showed the tickets as %q", got)
	}
	h.See("signed in to see your tickets")
}

func TestEveryTabFollowsWhoIsSignedIn(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Desktop, nil)
	h.Expect("status of 401")
	h.Expect("status of 404") // the address of the show's page names the first fan's order
	first, second := h.fan.Buy(h.show, "C-1-1"), h.site.Fan()
	secondCode := second.Buy(h.show, "C-2-2").Tickets[0].Code
	h.site.CatchUp()
	h.Go("/shows/" + h.show + "?order=" + first.ID)
	h.See(first.Tickets[0].Code)
	tickets := h.Another()
	tickets.Go("/tickets")
	tickets.See(first.Tickets[0].Code, savedHere)
	tickets.Wait(`document.querySelector("header").innerText.includes(%s)`, "Signed in as "+h.fan.Email)

	// Another fan signs in, with no signing out first.
	catalogue := h.Another().SignIn(second)
	catalogue.Go("/")
	tickets.See(secondCode, savedHere)
	h.See("This link is for another account")
	for _, tab := range []*browser.Tab{h.Tab, tickets} {
		if all := browser.Eval[string](tab, `document.body.textContent`) + storedText(tab); strings.Contains(all, first.Tickets[0].Code) || strings.Contains(all, h.fan.Email) {
			t.Errorf("the second fan can read %s", all)
		}
	}

	catalogue.Press("Sign out")
	tickets.See("signed in to see your tickets")
	h.See("Sign-in needed")

	// A cookie that lapses tells no page. A tab asks when it comes into sight.
	tickets.SignIn(second).Reload()
	tickets.See(secondCode, savedHere)
	catalogue.Wait(`probe.named("Sign out").length`)
	h.See("This link is for another account")
	browser.Call(tickets, network.DeleteCookies, network.DeleteCookiesParams{Name: "onsale_fan", URL: h.site.URL})
	tickets.Hide(false)
	tickets.See("signed in to see your tickets")
	if stored := storedText(tickets); strings.Contains(stored, secondCode) {
		t.Errorf("after the session has lapsed the browser still has %s", stored)
	}
}
