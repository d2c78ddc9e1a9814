package browser_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/mail/mailtest"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

const needsSignIn = "signed in to see your tickets"

// ticketsFrom presses My tickets in a frame, and returns the tab that this opens.
func ticketsFrom(frame *browser.Tab) *browser.Tab {
	frame.Press("My tickets")
	return frame.Opened()
}

// typeOurAddress opens My tickets in a new tab, as the next person at the browser would.
func typeOurAddress(tab *browser.Tab) *browser.Tab {
	typed := tab.Another()
	typed.Go("/tickets")
	return typed
}

func seeNoTraceOf(t *testing.T, tab *browser.Tab, fan *nodetest.Client, code string) {
	t.Helper()
	tab.See(needsSignIn)
	if stored := storedText(tab); strings.Contains(stored, code) || strings.Contains(stored, fan.FanID) {
		t.Errorf("the browser still has %s", stored)
	}
}

func TestAMembersTabsEndWhenTheySignOutOfTheVenueAndLeaveOurOwnSessionAlone(t *testing.T) {
	t.Parallel()
	w := startWebsite(t, nodetest.Config(t), nil)
	ann, bob := w.member("ann"), w.member("bob")
	code, bobs := ann.Buy(w.show, "C-1-1").Tickets[0].Code, bob.Buy(w.show, "C-2-2").Tickets[0].Code
	w.site.CatchUp()
	venue := w.open(browser.Desktop, w.login())
	venue.SeeSeat("C-1-1", "sold")
	tickets, receipt := ticketsFrom(venue), ticketsFrom(venue)
	tickets.See(code)
	tickets.Reload()
	tickets.Wait(`document.querySelector(".ticket img[src^=data]")`)
	seeSignedIn(tickets, "ann@example.com")
	receipt.Press("Receipt")
	receipt.Wait(`document.querySelector(".paper") && probe.shows("€95.00")`)
	receipt.Check("receipt from a frame")
	seeNoTraceOf(t, typeOurAddress(venue), ann, code)

	venue.Visit(w.origin + "/logout?show=" + w.show)
	venue.See("Sign-in needed")
	seeNoTraceOf(t, tickets, ann, code)
	receipt.See("E-mail address")
	receipt.Back()
	seeNoTraceOf(t, receipt, ann, code)
	seeNoTraceOf(t, ticketsFrom(venue), ann, code)

	own := venue.Another().SignIn(bob)
	own.Go("/tickets")
	own.See(bobs, savedHere)
	giveToken(venue, ann.Token)
	venue.SeeSeat("C-1-1", "sold")
	tickets = ticketsFrom(venue)
	tickets.See(code)
	tickets.Press("Sign out")
	tickets.See(bobs)
	own.Reload()
	own.See(bobs, savedHere)
}

func TestATabThatCannotSeeItsFrameEndsAtATypedAddressOrAfterAQuarterOfAnHour(t *testing.T) {
	t.Parallel()
	w := startWebsite(t, nodetest.Config(t), nil)
	ann := w.member("ann")
	code := ann.Buy(w.show, "C-1-1").Tickets[0].Code
	w.site.CatchUp()
	venue := w.open(browser.Desktop, w.login())
	venue.Visit(w.page() + "&isolated")
	venue.SeeSeat("C-1-1", "sold")

	tickets := ticketsFrom(venue)
	tickets.See(code)
	expect.Equal(t, "the tab has no opener", browser.Eval[bool](tickets, `opener === null`), true)
	tickets.Reload()
	tickets.See(code)
	tickets.Go("/tickets?typed")
	seeNoTraceOf(t, tickets, ann, code)

	tickets = ticketsFrom(venue)
	tickets.See(code)
	browser.Eval[bool](tickets, `{ const then = Date.now() + 15 * 60_000; Date.now = () => then; true }`)
	seeNoTraceOf(t, tickets, ann, code)
}

func TestAVisitorsSigningInAndOutReachesEveryFrameAndEndsTheirTabs(t *testing.T) {
	t.Parallel()
	const email = "ann@example.com"
	inbox, c := mailtest.Start(t, mailtest.Options{}), nodetest.Config(t)
	c.SMTPURL, c.MailFrom = inbox.URL, "tickets@example.com"
	w := startWebsite(t, c, nil)
	second := w.site.CreateShow(nodetest.M{"plan": nodetest.Plan(4, 10)})
	venue := w.open(browser.Desktop, w.page()+"&show="+second).LookAt(w.show)
	venue.Press("Sign in")
	venue.Use("E-mail address", email+kb.Enter)
	venue.Use("8-digit code", shortCode.FindString(inbox.Wait(email, 1).Text)+kb.Enter)
	seeSignedIn(venue, email)
	seeSignedIn(venue.LookAt(second), email)

	ann := w.member("ann")
	order := ann.Buy(second, "C-1-1")
	code := order.Tickets[0].Code
	w.site.CatchUp()
	// A note that a frame sends just before it reloads may arrive with no source. Here each does.
	venue.OnEveryPage(`if (window === top) addEventListener("message", (event) => {
		if (!event.source || event.data.type !== "note") return;
		event.stopImmediatePropagation();
		dispatchEvent(new MessageEvent("message", { data: event.data, origin: event.origin }));
	});`)
	venue.Visit(w.page() + "&show=" + second + "&onsale_show=" + second + "&onsale_order=" + order.ID)
	venue.See(code)
	tickets := ticketsFrom(venue)
	tickets.See(code)

	venue.LookAt(w.show).Press("Sign out")
	venue.See("Sign-in needed")
	venue.LookAt(second).See("Sign-in needed")
	venue.SeeNo(code)
	seeNoTraceOf(t, tickets, ann, code)
	seeNoTraceOf(t, ticketsFrom(venue), ann, code)
	seeNoTraceOf(t, typeOurAddress(venue), ann, code)
}

func TestAFanWhoIsBackFromTheBankBeforeTheirTokenIsToldThatTheOrderIsComing(t *testing.T) {
	t.Parallel()
	w := startWebsite(t, nodetest.Config(t), nil)
	ann := w.member("ann")
	back := w.page() + "&onsale_show=" + w.show + "&onsale_order=" + ann.Buy(w.show, "C-1-1").ID
	venue := w.open(browser.SmallPhone, back)
	venue.See("Getting your order")
	venue.SeeNo("Sign in")
	fitsItsFrame(venue, "framed wait for a token")
	giveToken(venue, ann.Token)
	venue.See("You’re going!")

	venue.OnEveryPage(`{ const wait = setTimeout; if (window !== top) window.setTimeout = (then, ms) => wait(then, ms === 10_000 ? 0 : ms); }`)
	venue.Visit(back)
	venue.See("Sign in to see your order")
	fitsItsFrame(venue, "framed order with no token")
	venue.Press("Go on to the show")
	venue.See("to see which seats are free")
}

func TestOurPagesNameAMembersNewAddress(t *testing.T) {
	t.Parallel()
	w := startWebsite(t, nodetest.Config(t), nil)
	ann := w.member("ann")
	moveTo := func(email string) string {
		return nodetest.As[struct{ URL string }](w.site.Admin.Post("/admin/fans/sign-in-links",
			nodetest.M{"external_id": "ann", "email": email, "next": "/tickets"}).Want(http.StatusCreated)).URL
	}
	venue := w.open(browser.Desktop, w.page())
	own := venue.Another()
	for _, email := range []string{"first@example.com", "second@example.com"} {
		own.Visit(moveTo(email))
		seeSignedIn(own, email)
	}

	moveTo("third@example.com")
	giveToken(venue, ann.Token)
	venue.SeeSeat("C-1-1", "available")
	seeSignedIn(ticketsFrom(venue), "third@example.com")

	ann.Buy(w.show, "C-1-1")
	moveTo("fourth@example.com")
	w.site.CatchUp()
	own.Reload()
	seeSignedIn(own, "fourth@example.com")
}

func TestAFanWhoWaitsInAFrameCausesNoQuery(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	queries := nodetest.CountQueries(t, &c)
	w := startWebsite(t, c, nodetest.M{"room": nodetest.M{"capacity": 1}})
	w.site.Fan().Enter(w.show)
	venue := w.open(browser.Phone, w.page())
	token := w.member("ann").Token
	giveToken(venue, token)
	venue.Press("Join the line")
	venue.See("Place 2")
	w.site.CatchUp()

	// Every statement is held back, so a request that needed one would get no answer.
	queries.Without(func() {
		venue.Reload()
		venue.See("Sign-in needed")
		venue.OnEveryPage(`{ const send = fetch; window.unanswered = 0; window.polls = 0; window.fetch = (path, init) => {
			unanswered++;
			return send(path, init).then((answer) => { unanswered -= answer.status < 500; polls += path.endsWith("/queue/status"); return answer; });
		}; }`)
		giveToken(venue, token)
		venue.See("Place 2")
		venue.Wait(`polls >= 2 && unanswered === 0`)
	})
}

func TestALateRefusalOfARequestWithNoTokenDoesNotRefuseTheTokenGivenSince(t *testing.T) {
	t.Parallel()
	w := startWebsite(t, nodetest.Config(t), nil)
	venue := browser.Open(t, w.site, browser.Phone).OnOtherSites()
	// The frame gets its 401 from /me as soon as it has taken the token.
	venue.OnEveryPage(`if (window !== top) { const send = fetch; window.fetch = async (path, init) => {
		const answer = await send(path, init);
		if (answer.status !== 401) return answer;
		const problem = await answer.clone().json();
		window.heldBack = true;
		await new Promise((given) => new MutationObserver(() => document.body.hidden && given()).observe(document.body, { attributes: true }));
		return Object.assign(answer, { json: async () => problem, text: async () => JSON.stringify(problem) });
	}; }`)
	venue.Visit(w.page())
	venue.Wait(`window.heldBack`)
	giveToken(venue, w.member("ann").Token)
	venue.SeeSeat("C-2-4", "available")
	expect.Equal(t, "what the page has heard", browser.OnPage[string](venue, `sessionStorage.heard ?? ""`), "")
}
