package browser_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/language"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// gala has a ticket type, a fee and a tax, and no English in its names. A Gold seat's total is €106.00.
func gala() nodetest.M {
	show := pricedShow()
	show["name"], show["venue"], show["starts_at"] = "Gala", "Opera", "2099-03-05T18:00:00Z"
	show["ticket_types"] = []nodetest.M{{"id": "mini", "name": "Mini", "prices": nodetest.M{"Gold": 4500}, "max_per_order": 1}}
	show["tax"] = nodetest.M{"percent": 20, "included": true}
	return show
}

func TestAPurchaseInAnotherLanguageHasNoEnglishLeft(t *testing.T) {
	t.Parallel()
	for tag, c := range map[string]struct {
		device  browser.Device
		arrive  func(a abroad)
		evening string
	}{
		"de": {browser.SmallPhone, func(a abroad) { prefer(a.Tab, "de-DE"); a.Go("/") }, "Do., 5. März 2099 · 20:00 Uhr"},
		"es": {browser.Phone, func(a abroad) { a.Go("/?lang=es") }, "jue, 5 mar 2099 · 20:00"},
		"fr": {browser.Desktop, func(a abroad) { a.Go("/"); a.Language = language.English; a.switchTo("fr") }, "jeu. 5 mars 2099 · 20:00"},
	} {
		t.Run(tag, func(t *testing.T) {
			t.Parallel()
			const email, total = "fan@example.com", "212,00 €"
			site, inbox := startWithInbox(t, "")
			show := gala()
			show["room"] = room(nodetest.M{"capacity": 1})
			a := goAbroad(t, hall{site: site, show: site.CreateShow(show), Tab: browser.Open(t, site, c.device)}, tag)
			a.Expect("status of 403") // the line asks for its challenge
			inside := site.Fan().Enter(a.show)
			site.CatchUp()

			c.arrive(a)
			a.See(c.evening, a.say("catalogue.from", "price", "45,50 €"))
			a.check("catalogue")
			a.Press("Gala")
			a.see("account.for_line")
			a.check("signed out")
			a.press("account.sign_in")
			a.Use(a.say("signin.address"), email+kb.Enter)
			a.see("signin.sent_to", "email", email)
			a.check("code")
			a.Use(a.say("signin.code"), shortCode.FindString(inbox.Wait(email, 1).Text)+kb.Enter)

			a.see("line.for_show")
			a.Wait(`(new MutationObserver(() => { window.widget = document.querySelector("altcha-widget")?.textContent.trim() || window.widget; })
				.observe(document.body, {subtree: true, childList: true, characterData: true}), true)`)
			a.check("join")
			a.press("line.join")
			a.see("line.position", "position", 2)
			a.Wait(`%s.some((words) => widget.includes(words))`, []string{a.T("challenge.label"), a.T("challenge.verifying"), a.T("challenge.verified")})
			a.check("line")

			inside.Buy(a.show, "C-2-1")
			a.see("choose.title")
			a.check("map")
			a.Pick("C-1-4", "C-1-5")
			a.check("picked")
			a.press("choose.hold_seats", "count", 2, "total", total)
			a.see("basket.title")
			a.check("basket")
			a.press("basket.pay", "total", total)
			a.see("bank.about")
			a.check("bank")
			a.press("bank.approve")
			a.see("order.tickets_paid", "count", 2, "amount", total)
			a.check("paid")
			a.press("order.view")
			a.see("tickets.saved")
			a.check("tickets")
			a.AsPrinted("printed", func() { a.See(c.evening) })
			if mail := inbox.Wait(email, 2); !strings.Contains(strings.ToLower(mail.Text), strings.ToLower(a.T("seat.row"))+" 1") {
				t.Errorf("the tickets' mail is not in the page's language:\n%s", mail.Text)
			}
		})
	}
}

func TestTheScreensBesideAPurchaseFitASmallPhoneInGerman(t *testing.T) {
	t.Parallel()
	show := gala()
	show["refunds_until"] = time.Now().Add(time.Hour)
	a := goAbroad(t, newHall(t, browser.SmallPhone, show), "de")
	a.Go("/shows/" + a.show + "?lang=de")
	a.press("best.title")
	a.check("best")
	a.press("best.back")
	a.press("show.list")
	a.check("list")
	a.CheckLargeText("list")

	a.fan.Buy(a.show, "C-1-1", "C-1-2")
	a.site.CatchUp()
	a.Go("/tickets")
	a.press("give.title")
	a.Use(a.say("give.address"), "mini@opera.club"+kb.Enter)
	a.see("give.confirm")
	a.check("give")
	a.press("give.send")
	a.see("give.on_offer", "fan", "mini@opera.club")
	a.check("on offer")
	a.press("refund.title")
	a.check("refund")

	ahead := newTour(t, a.site, browser.SmallPhone, nodetest.M{"name": "Gala", "venue": "Opera"}, presale("club", "Club", "artist", time.Hour, nil))
	a.Go(ahead.path())
	a.See("Vorverkauf „Club“")
	a.check("presales")
	a.press("presale.go_to_general")
	a.See("noch 2 Tage 23:")
	a.check("countdown")

	full := a.site.CreateShow(nodetest.M{"name": "Gala", "venue": "Opera", "plan": nodetest.Plan(1, 2)})
	a.site.Fan().Buy(full, "C-1-1", "C-1-2")
	a.Go("/shows/" + full)
	a.see("waitlist.all_bought")
	a.check("sold out")
	a.press("waitlist.join")
	a.see("waitlist.listed")
	a.check("waitlist")
}

func TestSwitchingTheLanguageKeepsThePlaceInLineThePickedSeatsAndTheBasket(t *testing.T) {
	t.Parallel()
	a := goAbroad(t, newHall(t, browser.SmallPhone, nodetest.M{"room": room(nodetest.M{"capacity": 1})}), "en")
	a.Expect("status of 403")
	inside := a.site.Fan().Enter(a.show)
	a.fan.MustJoin(a.show)
	a.Go("/shows/" + a.show + "?seats=C-2-4")
	a.See("Place 2")
	a.press("shell.language")
	a.Check("menu")
	a.Type(kb.Escape)
	a = a.switchTo("de")
	a.See("Position 2")

	inside.Buy(a.show, "C-1-1")
	a.Pick("C-2-5")
	a = a.switchTo("fr")
	a.See("Rang 2, Place 4", "Rang 2, Place 5")
	a.Press("Réserver 2 places")
	a.See("Votre panier")
	held := a.order().ID
	a = a.switchTo("es")
	a.See("Tu cesta", "190,00 €")
	expect.Equal(t, "the order", a.order().ID, held)
}

func TestALanguageInTheAddressStaysThereThroughSigningInAndHolding(t *testing.T) {
	t.Parallel()
	const email = "fan@example.com"
	site, inbox := startWithInbox(t, "")
	a := goAbroad(t, hall{site: site, show: site.CreateShow(nil), Tab: browser.Open(t, site, browser.Desktop)}, "fr")
	// As in a frame on another site, where the cookie that remembers the choice is blocked.
	a.OnEveryPage(`document.cookie = "` + language.Cookie + `=; max-age=0; path=/";
		{ const send = fetch; window.asked = new Set(); window.fetch = (path, init) => (asked.add(init?.headers["Accept-Language"]), send(path, init)); }`)
	a.Go("/shows/" + a.show + "?seats=C-1-1&lang=fr")
	a.see("account.for_seats")
	a.press("account.sign_in")
	a.Use(a.say("signin.address"), email+kb.Enter)
	a.Use(a.say("signin.code"), shortCode.FindString(inbox.Wait(email, 1).Text)+kb.Enter)
	a.Press("Réserver 1 place")
	a.survives("Votre panier")
	expect.Equal(t, "the requests' languages", browser.Eval[[]string](a.Tab, `[...asked]`), []string{"fr"})
}

func TestTheMailsSignInLinkSurvivesASwitchOfLanguage(t *testing.T) {
	t.Parallel()
	const email = "fan@example.com"
	site, inbox := startWithInbox(t, "http://tickets.example.com") // the test opens only the link's path
	site.Public.Post("/auth/codes", nodetest.M{"email": email}).Want(http.StatusAccepted)
	a := goAbroad(t, hall{Tab: browser.Open(t, site, browser.Desktop)}, "en")
	a.Go(mailedLink.FindString(inbox.Wait(email, 1).Text))
	a.see("signin.link_for", "email", email)
	a.switchTo("es").press("signin.use_link")
	a.Wait(`document.querySelector("#who").innerText === %s`, "Sesión iniciada como "+email)
}

func TestTicketsOpenWithNoConnectionInTheFansLanguageAndRegion(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	fan := site.Fan()
	fan.Buy(site.CreateShow(gala()), "C-1-1")
	site.CatchUp()
	front, connection := unreliable(t, site)
	a := goAbroad(t, hall{Tab: browser.Open(t, front, browser.SmallPhone).SignIn(fan)}, "de")
	a.Expect("net::ERR_")
	a.OnEveryPage(`navigator.languages.push("de-AT")`)
	a.Go("/tickets?lang=de")
	a.see("tickets.saved")
	a.Wait(`(navigator.serviceWorker.getRegistration("/tickets").then((worker) => { window.saved = worker?.active?.state; }), window.saved === "activated")`)

	connection.Store(broken)
	browser.Call(a.Tab, network.ClearBrowserCache, cdp.Empty{})
	a.Go("/tickets")
	a.See(a.say("tickets.offline"), "€ 106,00")
	a.check("offline")
}

func TestTheConsoleStaysInEnglishInAGermanBrowser(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Desktop, gala())
	prefer(h.Tab, "de-DE")
	h.Go("/?lang=de")
	for _, path := range []string{"/console", "/door"} {
		h.Go(path)
		got := browser.Eval[[]string](h.Tab, `import(new URL("../shared/format.js", document.querySelector("script[type=module]").src)).then((format) => [
			format.seatName({section: "C", row: "1", number: "2"}), format.money(123456, {currency: "EUR", currency_digits: 2}), format.duration(172_800_000)])`)
		expect.Equal(t, path, got, []string{"Section C, Row 1, Seat 2", "€1,234.56", "2 days 0:00:00"})
	}
}

// The test of the map measures English.
func TestTheStadiumsFirstViewIsUnder400KBInEveryLanguage(t *testing.T) {
	t.Parallel()
	site := startDemo(t)
	for _, l := range language.All()[1:] {
		t.Run(l.Tag(), func(t *testing.T) {
			tab := browser.Open(t, site, browser.SmallPhone)
			tab.Go("/shows/demo?lang=" + l.Tag())
			tab.Press(l.T("line.join"))
			tab.Wait(`probe.map().source.leftIn(probe.map().plan.sections[0]) > 0`)
			bytes := tab.BytesReceived()
			if t.Logf("the first view took %d bytes", bytes); bytes < 50_000 || bytes > 400_000 {
				t.Error("want under 400 KB, with the plan counted")
			}
			tab.Check("stadium")
		})
	}
}
