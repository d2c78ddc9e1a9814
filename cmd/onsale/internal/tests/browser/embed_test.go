package browser_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/mail/mailtest"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// fitsItsFrame waits until the frame has no scroll bar of its own, and checks the screen.
func fitsItsFrame(tab *browser.Tab, screen string) {
	tab.Wait(`window !== top && document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth`)
	tab.Check(screen)
}

func TestAMemberWaitsAndBuysInTheVenuesPageAndComesBackThere(t *testing.T) {
	t.Parallel()
	for _, device := range []browser.Device{browser.Desktop, browser.Phone} {
		t.Run(device.Name, func(t *testing.T) {
			t.Parallel()
			w := startWebsite(t, nodetest.Config(t), nodetest.M{"room": nodetest.M{"capacity": 1}})
			inside := w.site.Fan().Enter(w.show)
			tab := w.open(device, w.login())
			tab.Press("Join the line")
			tab.See("Place 2")
			tab.Reload()
			tab.See("Place 2")
			fitsItsFrame(tab, "framed line")

			inside.Buy(w.show, "C-1-1")
			tab.Wait(`probe.map() || probe.named("Choose seats now")[0]?.click()`) // after a reload the fan may look absent
			tab.SeeSeat("C-1-1", "sold")                                           // which comes over the socket
			tab.Pick("C-2-4", "C-2-5")
			fitsItsFrame(tab, "framed map")
			tab.Press("Hold 2 seats")
			tab.See("Pay €190.00")
			fitsItsFrame(tab, "framed basket")
			for _, step := range [][2]string{{"Decline", "declined"}, {"Cancel", "cancelled"}, {"Approve", "You’re going!"}} {
				tab.Press("Pay €190.00")
				tab.Wait(`window === top && probe.shows("Sandbox bank")`)
				tab.Press(step[0])
				tab.Wait(`window !== top && probe.shows(%s)`, step[1])
			}
			tab.Wait(`document.querySelectorAll(".ticket img[src^=data]").length === 2`)
			fitsItsFrame(tab, "framed tickets")
			expect.Equal(t, "the address", browser.OnPage[string](tab, `location.href`), w.page())
			tab.Reload()
			tab.See("You’re going!")
			heard := strings.ReplaceAll(browser.OnPage[string](tab, `sessionStorage.heard`), "turn;", "")
			expect.Equal(t, "the page's events", heard, "hold C-2-4 C-2-5;sale C-2-4 C-2-5;")
			w.awaitSaleTo(w.member("ann").FanID)
			for _, r := range tab.TakeRequests() {
				if r.Cookie && (strings.Contains(r.Line, " /orders") || strings.Contains(r.Line, " /events")) {
					t.Errorf("%s went with a cookie", r.Line)
				}
			}

			tab.Press("Receipt")
			tab.Opened().See("Winter Gala", "€190.00")
		})
	}
}

func TestAnOriginThatIsNotListedCannotFrameOrCallAndNoOriginFramesOurOtherPages(t *testing.T) {
	t.Parallel()
	w := startWebsite(t, nodetest.Config(t), nil)
	stranger, fan := browser.StartVenueSite(t), w.member("ann")
	w.site.Public.Post(stranger+"/setup", nodetest.M{"url": w.site.URL}).Want(http.StatusOK)
	const call = `fetch(%s + "/me", { headers: { Authorization: "Bearer " + %s } }).then(({ status }) => status, () => 0)`

	tab := w.open(browser.Desktop, stranger+"/show?show="+w.show)
	for _, refusal := range []string{"frame-ancestors", "CORS policy", "ERR_FAILED"} {
		tab.Expect(refusal)
	}
	expect.Equal(t, "a stranger's call", browser.OnPage[int](tab, call, w.site.URL, fan.Token), 0)
	tab.WaitOnPage(`document.querySelector("onsale-show").shadowRoot.querySelector("a")?.href === %s`, w.site.URL+"/shows/"+w.show+"?lang=en")

	tab.Visit(w.page())
	tab.See("Sign-in needed")
	expect.Equal(t, "the venue's call", browser.OnPage[int](tab, call, w.site.URL, fan.Token), http.StatusOK)
	for _, path := range []string{"/", "/shows/" + w.show, "/tickets", "/sign-in", "/console", "/door"} {
		if policy := w.site.Public.With("Accept", "text/html").Get(path).Header.Get("Content-Security-Policy"); !strings.Contains(policy, "frame-ancestors 'none'") {
			t.Errorf("%s can be framed: %s", path, policy)
		}
	}

	// Neither end listens to a window other than its own counterpart.
	browser.OnPage[bool](tab, `postMessage({ type: "event", name: "sale" }, "*"), true`)
	browser.Eval[bool](tab, `postMessage({ type: "onsale:state", token: %s, room: 500, notes: {}, arrival: {} }, "*"), true`, fan.Token)
	browser.OnPage[bool](tab, `document.querySelector("onsale-show").token = "not a token", true`)
	tab.WaitOnPage(`sessionStorage.heard === "token-refused;"`)
	expect.Equal(t, "a frame that is still signed out", browser.Eval[bool](tab, `!document.body.hidden && probe.shows("Sign-in needed")`), true)

	tab.Go("/embed/" + w.show)
	tab.Wait(`location.pathname === %s`, "/shows/"+w.show)
}

func TestTheFrameFollowsTheVenuesTokenLanguageAndPresaleLink(t *testing.T) {
	t.Parallel()
	w := startWebsite(t, nodetest.Config(t), clubPresale())
	tab := w.open(browser.SmallPhone, w.page()+w.clubLink(w.show))
	tab.Expect("status of 403")
	give := func(token string) { giveToken(tab, token) }
	tab.See("Fan club")
	expect.Equal(t, "the address", browser.OnPage[string](tab, `location.href`), w.page())

	ann := w.member("ann")
	give(ann.Token + "x")
	tab.WaitOnPage(`sessionStorage.heard === "token-refused;"`)
	give(ann.Token)
	tab.Pick("C-2-4")
	fitsItsFrame(tab, "framed map")
	give(w.site.Node.Signer.Fan(ann.FanID, true)) // another token for the same fan keeps the picked seat
	tab.Press("Hold 1 seat")
	tab.Press("Pay €95.00")
	tab.Wait(`window === top && probe.shows("Sandbox bank")`)
	tab.Back()
	tab.WaitOnPage(`document.querySelector("onsale-show")?.shadowRoot`)
	give(ann.Token)
	tab.Press("Cancel it and go back to the basket")
	tab.See("Pay €95.00")

	give(w.member("bob").Token)
	tab.Wait(`probe.shows("Fan club") && !probe.shows("Pay €") && !location.search.includes("order")`)
	give(ann.Token)
	tab.See("Pay €95.00")
	browser.OnPage[bool](tab, `document.querySelector("onsale-show").lang = "de", true`)
	tab.See("95,00")
	fitsItsFrame(tab, "framed basket in German")
	give("")
	tab.Wait(`document.documentElement.lang === "de" && probe.named("Anmelden").length && !location.search.includes("order")`)
}

func TestAVisitorSignsInFromTheFrameByCodeOrThroughTheProviderAndDoesTheProofOfWork(t *testing.T) {
	t.Parallel()
	const email = "visitor@example.com"
	inbox := mailtest.Start(t, mailtest.Options{})
	c, bringUp := withProvider(t, nodetest.Config(t))
	c.SMTPURL, c.MailFrom = inbox.URL, "tickets@example.com"
	w := startWebsite(t, c, nodetest.M{"room": nodetest.M{"capacity": 1}})
	w.site.Fan().Enter(w.show)
	tab := w.open(browser.Phone, w.page())
	tab.Expect("status of 403") // by which the page learns that it needs a proof of work
	join := func(place string) {
		tab.TakeRequests()
		tab.Press("Join the line")
		tab.See(place)
		if !slices.ContainsFunc(tab.TakeRequests(), func(r browser.Request) bool { return strings.HasSuffix(r.Line, "/queue/challenge") }) {
			t.Errorf("%s took no proof of work", place)
		}
	}

	tab.Press("Sign in")
	tab.Press("Continue with Town Hall ID")
	tab.See("The sign-in service does not answer")
	fitsItsFrame(tab, "framed sign-in")
	tab.Use("E-mail address", email+kb.Enter)
	tab.See("Check your mail")
	tab.Reload()
	tab.Use("8-digit code", shortCode.FindString(inbox.Wait(email, 1).Text)+kb.Enter)
	join("Place 2")
	tab.Reload()
	tab.See("Place 2")
	seeSignedIn(tab, email)
	fitsItsFrame(tab, "framed visitor")
	tab.Press("Sign out")
	tab.See("Sign-in needed")

	bringUp(w.site)
	_, strangers, _ := strings.Cut(linkFor(w.site, "stranger@example.com", ""), "#link=")
	tab.Visit(w.page() + "&onsale_show=" + w.show + "&onsale_state=guessed#onsale_link=" + strangers)
	tab.See("was not started in this browser")
	signInAtProvider(tab, "cy", "cy@example.com", "Go on")
	join("Place 3")
	expect.Equal(t, "the address", browser.OnPage[string](tab, `location.href`), w.page())
}

func TestAPurchaseInTheVenuesPageInOtherEngines(t *testing.T) {
	if !*engines {
		t.Skip("make browsers runs it")
	}
	w := startWebsite(t, nodetest.Config(t), nodetest.M{"room": nodetest.M{"capacity": 1}})
	inside := w.site.Fan().Enter(w.show)
	window := browser.OpenWindow(t, w.site, browser.WebKit(t))
	window.Visit(w.login())
	window.EnterFrame()
	window.Press("Join the line")
	window.See("Place 2")
	window.Visit(w.page())
	window.EnterFrame()
	window.See("Place 2")
	inside.Buy(w.show, "C-1-1")
	window.Wait(`probe.map() || probe.named("Choose seats now")[0]?.click()`)
	window.SeeSeat("C-1-1", "sold")
	window.Pick("C-2-4")
	window.Check("framed map")
	window.Press("Hold 1 seat")
	window.PressAndLeaveFrame("Pay €95.00")
	window.Press("Approve")
	window.EnterFrame()
	window.See("You’re going!")
	window.Check("framed tickets")
	window.LeaveFrame()
	window.Wait(`location.href === %s && sessionStorage.heard.endsWith("hold C-2-4;sale C-2-4;")`, w.page())
	w.awaitSaleTo(w.member("ann").FanID)
}
