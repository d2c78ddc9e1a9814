package browser_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/mail/mailtest"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

var (
	shortCode  = regexp.MustCompile(`\d{4}[ -]?\d{4}`)
	mailedLink = regexp.MustCompile(`/sign-in#\S+`)
	longCode   = regexp.MustCompile(`(\d{4,5} ){3,4}\d{4,5}|\d{20}`)
)

// startWithInbox starts a node that sends mail, which has links only if there is a public URL.
func startWithInbox(t *testing.T, publicURL string) (*nodetest.Site, *mailtest.Server) {
	t.Helper()
	inbox, c := mailtest.Start(t, mailtest.Options{}), nodetest.Config(t)
	c.SMTPURL, c.MailFrom, c.PublicURL = inbox.URL, "tickets@example.com", publicURL
	return nodetest.Start(t, c), inbox
}

func seeSignedIn(tab *browser.Tab, email string) {
	tab.Wait(`document.querySelector(".masthead").innerText.replace(/\s+/g, " ").includes(%s)`, "Signed in as "+email)
}

func TestAskingForACodeAlwaysGetsAnAnswerAndEveryPageNamesTheAddress(t *testing.T) {
	t.Parallel()
	const email = "someone.with.a.rather.long.name@students.university.example.com"
	site, inbox := startWithInbox(t, "")
	tab := browser.Open(t, site, browser.SmallPhone)
	tab.Go("/sign-in")
	tab.Use("E-mail address", email+kb.Enter)
	tab.Press("Send a new code")
	tab.See("A new code is on its way")
	inbox.Wait(email, 2)
	tab.Check("new code")
	tab.CheckLargeText("new code")

	resume := inbox.Stall(func(string) bool { return true })
	tab.Press("Send a new code")
	tab.See("Mail is slow just now")
	tab.Wait(`!document.querySelector(".busy")`)
	tab.Check("slow mail")
	resume()
	tab.Use("8-digit code", shortCode.FindString(inbox.Wait(email, 3).Text)+kb.Enter)
	tab.Wait(`location.pathname === "/"`)

	for _, path := range []string{"/", "/sign-in", "/tickets", "/shows/" + site.CreateShow(nil)} {
		tab.Go(path)
		seeSignedIn(tab, email)
	}
	tab.See("Choose your seats")
	tab.Check("long address")
}

func TestTheMailsLinkLetsInAFanWhoseCodesAStrangerHasUsedUp(t *testing.T) {
	t.Parallel()
	const email = "fan@example.com"
	site, inbox := startWithInbox(t, "http://tickets.example.com") // the test opens only the link's path
	sent := 0
	for site.Public.Post("/auth/codes", nodetest.M{"email": email}).Status == http.StatusAccepted {
		sent++
	}
	for range 20 {
		site.Public.Post("/auth/sessions", nodetest.M{"email": email, "code": "00000000"})
	}
	link := mailedLink.FindString(inbox.Wait(email, sent).Text)

	waiting := browser.Open(t, site, browser.SmallPhone)
	waiting.Expect("status of 429")
	waiting.Expect("status of 403")
	waiting.Go("/tickets")
	waiting.Press("Sign in")
	waiting.Use("E-mail address", email+kb.Enter)
	waiting.See("The latest mail still signs you in")
	waiting.Check("many codes")

	fromMail := waiting.Another()
	fromMail.Go(link)
	fromMail.See("This link signs you in as " + email)
	fromMail.Wait(`location.hash === ""`)
	fromMail.Check("link")
	fromMail.CheckLargeText("link")
	for _, request := range fromMail.TakeRequests() {
		if strings.HasPrefix(request.Line, "POST") {
			t.Errorf("opening the link, as a mail scanner does, sent %s", request.Line)
		}
	}
	fromMail.Press("Sign in with this link")
	for _, tab := range []*browser.Tab{fromMail, waiting} {
		tab.See("No tickets yet")
		seeSignedIn(tab, email)
	}

	fromMail.Go(link)
	fromMail.Press("Sign in with this link")
	fromMail.See("This link has been used")
}

func TestTheLongCodeCanBeTypedOnAnotherDevice(t *testing.T) {
	t.Parallel()
	const email = "fan@example.com"
	site, inbox := startWithInbox(t, "")
	tab := browser.Open(t, site, browser.Desktop)
	tab.Go("/sign-in")
	tab.Use("E-mail address", email+kb.Enter)
	tab.Use("long code", longCode.FindString(inbox.Wait(email, 1).Text)+kb.Enter)
	seeSignedIn(tab, email)
}

func TestAGuestOfTheDemoWhoSignsInKeepsTheirTickets(t *testing.T) {
	t.Parallel()
	const email = "fan@example.com"
	c := nodetest.Config(t)
	c.Demo = true
	site := nodetest.Start(t, c)
	h := hall{site: site, show: site.CreateShow(nil), Tab: browser.Open(t, site, browser.Phone)}
	var codes []string
	for _, seat := range []string{"C-1-1", "C-2-2"} { // the second guest signs in to an account that exists
		h.Go("/shows/" + h.show + "?seats=" + seat)
		h.Press("Hold 1 seat")
		h.payWith("Succeed")
		h.See("You’re going!")
		codes = append(codes, codesInSight(h.Tab)...)
		site.CatchUp()
		h.Go("/tickets")
		h.See(codes[len(codes)-1])
		h.Press("Sign in")
		h.Use("E-mail address", email+kb.Enter)
		h.See("here is your code")
		h.Use("8-digit code", shortCode.FindString(browser.Eval[string](h.Tab, `document.querySelector("main .notice").innerText`))+kb.Enter)
		seeSignedIn(h.Tab, email)
		h.See(codes...)
		h.See(savedHere)
		seeAddressLookedUp(h.Tab)
		h.Press("Sign out")
		h.See("No tickets yet")
	}
}
