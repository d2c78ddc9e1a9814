package browser_test

import (
	"maps"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/mail/mailtest"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/readmodels"
)

// room's calls stand for so short a time that the page polls about twice a second.
func room(changes nodetest.M) nodetest.M {
	settings := nodetest.M{"claim_seconds": 2}
	maps.Copy(settings, changes)
	return settings
}

func (h hall) changeRoom(changes nodetest.M) {
	h.site.Admin.Patch("/admin/events/"+h.show+"/room", changes).Want(http.StatusOK)
}

var eightDigits = regexp.MustCompile(`\d{4}[ -]?\d{4}`)

func TestAFanGoesFromSigningInThroughTheLineToTheTicket(t *testing.T) {
	t.Parallel()
	inbox, c := mailtest.Start(t, mailtest.Options{}), nodetest.Config(t)
	c.SMTPURL, c.MailFrom = inbox.URL, "tickets@example.com"
	site := nodetest.Start(t, c)
	for _, device := range []browser.Device{browser.Phone, browser.Desktop} {
		t.Run(device.Name, func(t *testing.T) {
			email := device.Name + "@example.com"
			h := hall{site: site, Tab: browser.Open(t, site, device), show: site.CreateShow(nodetest.M{
				"plan": nodetest.Plan(4, 10), "venue": "Town Hall", "room": room(nodetest.M{"capacity": 1}),
			})}
			press := h.Press
			if !device.Touch { // the desktop's fan has only a keyboard
				press = func(name string) { h.Use(name, kb.Enter) }
			}
			h.Expect("status of 401")
			h.Expect("status of 403")
			inside := site.Fan().Enter(h.show)

			h.Go("/shows/" + h.show + "?seats=C-2-4,C-2-5,no-such-seat")
			h.See("signed in to join the line", "40 left")
			h.Check("signed out")
			press("Sign in")
			h.Use("E-mail address", email)
			h.Check("address")
			h.Type(kb.Enter)
			h.survives("We sent a code to " + email)
			h.Use("8-digit code", "00000000"+kb.Enter)
			h.See("This code is wrong")
			h.Check("code")
			h.Type(strings.Repeat(kb.Backspace, 8) + eightDigits.FindString(inbox.Wait(email, 1).Text) + kb.Enter)

			h.See("This show has a line")
			h.Check("join")
			press("Join the line")
			h.Wait(`customElements.get("altcha-widget")`)
			h.survives("Place 2", "You are next")
			h.Check("next")

			inside.Buy(h.show, "C-1-1")
			h.survives("It’s your turn", "Row 2, Seat 4", "Hold 2 seats")
			h.SeeSeat("C-1-1", "sold")
			h.Check("inside")
			press("Hold 2 seats")
			press("Pay €190.00")
			press("Approve")
			h.See("You’re going!", "2 tickets")
			press("Sign out")
			h.See("Sign-in needed")
		})
	}
}

func TestAGuestOfTheDemoSignsInWithTheCodeOnThePageAndStaysOnTheSite(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	c.Demo = true
	site := nodetest.Start(t, c)
	tab := browser.Open(t, site, browser.Phone)
	tab.Expect("status of 404")
	tab.Go("/tickets")
	tab.Press("Sign in")
	tab.See("We mail you a code")
	// Were this taken for an address, it would lead to this same server's /tickets.
	next := strings.TrimPrefix(site.URL, "http:") + "/tickets"
	tab.Go("/sign-in?next=" + next)
	tab.Use("E-mail address", "fan@example.com"+kb.Enter)
	tab.See("here is your code")
	tab.Check("demo code")
	tab.Use("8-digit code", eightDigits.FindString(browser.Eval[string](tab, `document.querySelector("main .notice.info").innerText`))+kb.Enter)
	tab.Wait(`location.pathname !== "/sign-in" && location.href !== %s`, site.URL+"/tickets")
	tab.Go("/tickets")
	tab.Wait(`probe.named("Sign out").length`)
}

// fromMemory matches the requests that a node answers with no query.
var fromMemory = regexp.MustCompile(`^GET /(static/.*|shows/[^/]+|healthz|me|orders\?show=.*|events/[^/]+(/plan|/queue|/queue/status)?)$|^POST /events/[^/]+/queue(/pass)?$`)

func TestAWaitingPageWorksOutItsPlaceAndAsksNothingOfTheDatabase(t *testing.T) {
	t.Parallel()
	const message = "Doors at <b id=evil>six</b>\n<img src=x onerror=alert(1)> &amp; \"more\""
	c := nodetest.Config(t)
	queries := nodetest.CountQueries(t, &c)
	h := hallAt(t, nodetest.Start(t, c), browser.Phone, nodetest.M{
		"plan": nodetest.Plan(1, 1), "onsale_at": time.Now().Add(time.Hour), "room": room(nil),
	})
	for _, fan := range h.site.Fans(30) {
		fan.MustJoin(h.show)
	}
	h.Go("/shows/" + h.show)
	h.See("no need to hurry")
	h.Press("Join the line")
	h.survives("drawn at random when sales open", "31 fans joined", "Sales open in")
	h.changeRoom(nodetest.M{"message": message})
	h.See(strings.ReplaceAll(message, "\n", " "))
	h.Wait(`!document.querySelector("#evil, [onerror]")`)
	h.Check("before the sale")

	h.operate("/room/pause", nil, http.StatusOK)
	h.correct(nodetest.M{"onsale_at": time.Now()})
	h.See("The line is paused", "Your browser has checked the draw", "No estimate")
	place := "Place " + strconv.Itoa(*h.fan.MustJoin(h.show).Position) + " "
	queries.Without(func() { h.survives(place) })
	h.Check("paused")

	var joins, polls, cookies int
	for _, r := range h.TakeRequests() {
		switch {
		case !fromMemory.MatchString(r.Line):
			t.Errorf("the waiting page sent %s", r.Line)
		case strings.HasPrefix(r.Line, "POST") && strings.HasSuffix(r.Line, "/queue"):
			joins++
		case strings.HasSuffix(r.Line, "/status"):
			if polls++; r.Cookie {
				t.Error("a poll had a cookie")
			}
		case r.Cookie:
			cookies++
		}
	}
	if joins != 1 || polls < 4 || cookies == 0 {
		t.Errorf("saw %d joins, %d polls and %d cookies; want the one join that was pressed, and some of each other", joins, polls, cookies)
	}

	second := h.secondDevice(t, browser.Desktop)
	second.See(place)
	h.operate("/room/close", nil, http.StatusOK)
	second.See("Choose your seats")
	h.Pick("C-1-1")
}

func TestThePageGivesAnEstimateAndSaysWhyTheLineStandsStill(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Desktop, nodetest.M{"room": room(nodetest.M{"capacity": 1})})
	h.site.Fan().Enter(h.show)
	// The status is the server's, with what a test has no time to bring about laid over it.
	h.OnEveryPage(`{
		const send = fetch;
		window.fetch = async (path, init) => {
			const response = await send(path, init);
			return path.endsWith("/status") ? Response.json({...await response.json(), ...window.overlay}) : response;
		};
	}`)
	h.Go("/shows/" + h.show)
	h.Press("Join the line")
	h.See("Place 2")
	for _, c := range []struct {
		overlay nodetest.M
		want    string
	}{
		{
			nodetest.M{"admitted_up_to": -2000, "pace_per_second": 500, "forecast": []nodetest.M{{"position": -998, "seconds": 1200}, {"position": 1002, "seconds": 3600}}},
			"2,001 fans ahead of you About 40 minutes to go. More fans are ahead of you than there are seats",
		},
		{nodetest.M{"admitted_up_to": -2000, "pace_per_second": 1, "forecast": []nodetest.M{{"position": -598, "seconds": 60}}}, "About 11 minutes to go."},
		{nodetest.M{"forecast": []any{}, "paused_by": []string{"payments_down"}}, "No estimate of the wait just now. Payments are down."},
		{nodetest.M{"sale": nodetest.M{"phase": "all_held", "joining": "in_order", "waitlist": "closed", "largest_group": 0}}, "Every seat left is in someone’s basket."},
	} {
		h.Wait(`window.overlay = %s`, c.overlay)
		h.Hide(false)
		h.See(c.want)
	}
	h.Check("all held")

	for _, claimSeconds := range []float64{1, 120, 3600} {
		waits := browser.Eval[[]float64](h.Tab, `import("/static/show/line.js").then(({pollInterval}) =>
			[0, 2e6].map((ahead) => pollInterval({rate_per_second: 33, claim_seconds: %s}, ahead, 0) / 1000))`, claimSeconds)
		if near, far := waits[0], waits[1]; 2*1.5*far > claimSeconds || claimSeconds > 1 && far < 10*near {
			t.Errorf("with calls that stand %v s it polls every %v s at the front and %v s at the back", claimSeconds, near, far)
		}
	}
}

func TestASeedThatBreaksTheCommitmentIsReportedAndPlainHTTPIsExplained(t *testing.T) {
	t.Parallel()
	h := openHall(t, browser.Phone, nodetest.M{"onsale_at": time.Now().Add(time.Hour), "room": room(nil)})
	h.Expect("status of 403")
	h.Press("Join the line")
	h.See("Details of the draw")
	h.operate("/room/pause", nil, http.StatusOK)
	h.OnEveryPage(`for (const [key, note] of Object.entries(localStorage)) localStorage[key] = note.replace(/[0-9a-f]{64}/, "0".repeat(64))`)
	h.correct(nodetest.M{"onsale_at": time.Now()})
	h.Reload()
	h.See("The draw does not match the commitment", "Place 1")
	h.SeeNo("Sales open in") // though the browser's cache has the show as it was
	h.Check("broken commitment")

	h.OnEveryPage(`delete Crypto.prototype.subtle`)
	h.Reload()
	h.See("Place 1", "Details of the draw")
	byEmail := h.site.Node.Signer.Fan(h.site.Fan().FanID, true)
	h.SignIn(h.site.Public.As(byEmail)).Reload()
	h.Press("Join the line")
	h.See("only over HTTPS or on localhost")
}

func TestALockedPhoneGetsTheNextSlotAndPaysAfterItsPassHasLapsed(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nodetest.M{"room": room(nodetest.M{"capacity": 1})})
	h.Expect("status of 403")
	first := h.site.Fan().Enter(h.show)
	h.Go("/shows/" + h.show)
	h.Press("Join the line")
	h.See("Place 2")
	h.Hide(true)
	first.Buy(h.show, "C-1-1")
	h.Wait(`document.title.startsWith("Your turn!")`)
	third := h.site.Fan().Enter(h.show)
	h.Hide(false)
	h.See("Your turn came while you were away")

	h.changeRoom(nodetest.M{"pass_seconds": 4})
	third.Buy(h.show, "C-1-2")
	h.fan.Enter(h.show).MustHold(h.show, "C-3-3") // as on a second device
	h.site.AwaitLine(h.show, "the pass lapses", func(s readmodels.Status) bool { return s.Inside == 0 })
	h.site.CatchUp()
	h.Go("/shows/" + h.show)
	h.See("Your basket", "you can still pay")
	h.SeeNo("Change seats")
	h.Check("lapsed")
	h.payWith("Succeed")
	h.Press("Buy more seats")
	h.See("Your turn has ended")
	h.Check("spent")
	h.changeRoom(nodetest.M{"pass_seconds": 900})
	h.Press("Join the line again")
	h.See("It’s your turn")
}
