package browser_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/shop"
	"onsale/domain/testkit/expect"
)

const markup = `</title></script>"` + hostile

func TestAYellowSellerWithMarkupInItsNameIsReadableAndInertThroughToOfflineTickets(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	front, connection := unreliable(t, site)
	const terms = "https://venue.example/static/terms.pdf" // which the offline copy must not take for a file of ours
	site.Admin.Patch("/admin/seller", nodetest.M{
		"name": markup, "colour": "#ffff00", "logo": site.Upload(shop.Logo, nodetest.NoisePNG(300, 60)),
		"terms_url": terms, "privacy_url": "https://venue.example/privacy", "help_url": "mailto:help@venue.example",
	}).Want(200)
	site.CreateShow(nodetest.M{
		"plan": nodetest.Plan(4, 10), "starts_at": "2094-06-10T20:00:00+03:00", "doors_at": "2094-06-10T18:30:00+03:00",
		"description": markup + "\n\nThe second paragraph.", "picture": site.Upload(shop.ShowPicture, nodetest.NoisePNG(200, 100)),
	})
	tab := browser.Open(t, front, browser.SmallPhone).SignIn(site.Fan())
	check := func(screen string) {
		t.Helper()
		tab.Check("yellow " + screen)
		expect.Equal(t, "markup on "+screen, browser.Eval[bool](tab, `Boolean(document.querySelector("#evil, img[src=x]"))`), false)
	}

	tab.Go("/")
	tab.See(markup, "Doors 18:30")
	tab.Wait(`[...document.querySelectorAll(".site-footer a")].map((a) => a.innerText).join() === "Terms,Privacy,Help"`)
	check("catalogue")
	tab.Press("The Tour")
	tab.Seat("C-1-1")
	tab.Wait(`document.title === %s`, "The Tour · "+markup)
	tab.Wait(`document.querySelector("#plan").getBoundingClientRect().bottom <= innerHeight && document.querySelector("#heading").offsetHeight < 85`)
	check("map")
	tab.Press("About this show")
	tab.See("The second paragraph.")
	check("about")
	tab.Press("Close")
	tab.Pick("C-1-1")
	tab.Press("Hold 1 seat")
	tab.See("By ordering, you accept the terms of sale.")
	tab.Wait(`document.querySelector(".terms-note a").href === %s`, terms)
	check("basket")
	tab.Press("Pay €95.00")
	tab.Press("Approve")
	tab.Wait(`(navigator.serviceWorker.getRegistration("/tickets").then((worker) => { window.saved = worker?.active?.state; }), window.saved === "activated")`)

	tab.Expect("net::ERR_")
	connection.Store(broken)
	browser.Call(tab, network.ClearBrowserCache, cdp.Empty{})
	tab.Go("/tickets")
	tab.See("No connection to the box office", markup, "Doors 18:30")
	tab.Wait(`document.querySelector(".ticket-seller img").naturalWidth > 0`)
	tab.Wait(`getComputedStyle(document.documentElement).getPropertyValue("--accent").trim() === %s`, shop.PaletteOf("#ffff00").Accent)
	check("offline tickets")
	tab.AsPrinted("yellow printed", func() {
		tab.See(markup, "Doors 18:30")
		tab.Wait(`!document.querySelector(".site-footer").checkVisibility()`)
	})
}

func TestTheFirstViewStaysUnder400KBWithTheHeaviestPicturesAndText(t *testing.T) {
	t.Parallel()
	site := startDemo(t)
	site.Admin.Patch("/admin/seller", nodetest.M{"logo": site.Upload(shop.Logo, nodetest.NoisePNG(480, 120))}).Want(200)
	picture := site.Upload(shop.ShowPicture, nodetest.NoisePNG(900, 600))
	site.Admin.Patch("/admin/events/demo", nodetest.M{"picture": picture, "description": strings.Repeat("語", 4000)}).Want(200)
	tab := browser.Open(t, site, browser.Phone)
	tab.Go("/shows/demo")
	tab.Wait(`document.images.length === 2 && [...document.images].every((image) => image.naturalWidth > 0)`)
	tab.Press("Join the line")
	tab.Wait(`probe.map().source.leftIn(probe.map().plan.sections[0]) === 240`)
	bytes := tab.BytesReceived()
	if t.Logf("the first view took %d bytes", bytes); bytes < 100_000 || bytes > 400_000 {
		t.Error("want under 400 KB, with the plan and the pictures counted")
	}
}

func TestTheDemosLinksStayInTheDemoAndItsLineOnTheFirstScreen(t *testing.T) {
	t.Parallel()
	site := startDemo(t)
	for _, device := range []browser.Device{browser.SmallPhone, browser.Desktop} {
		tab := browser.Open(t, site, device)
		tab.Go("/shows/demo?lang=de")
		tab.See("Einlass", "Mehr erfahren")
		tab.Wait(`document.querySelector("#panel .primary")?.getBoundingClientRect().bottom <= innerHeight`)
		tab.Check("demo show")
		links := browser.Eval[[]string](tab, `[...document.querySelectorAll(".site-footer a")].map((a) => a.href)`)
		expect.Equal(t, "the links", links, []string{site.URL + "/demo/about#terms", site.URL + "/demo/about#privacy", site.URL + "/demo/about#help"})
		tab.Go("/demo/about")
		tab.See("Nothing here is for sale")
	}
}

func pictureFile(tb testing.TB, content []byte) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "picture.png")
	expect.OK(tb, os.WriteFile(path, content, 0o600))
	return path
}

func TestTheConsoleSetsTheSellerAndSaysWhichColourIsUsed(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	seller := func() web.SellerProfile { return nodetest.As[web.SellerProfile](site.Public.Get("/seller").Want(200)) }
	d := openDesk(t, site, browser.Desktop, domain.Operator, "seller/")
	d.Expect("status of 422")
	d.upload(pictureFile(t, []byte("<svg/>")))
	d.See("not a PNG, JPEG or WebP")
	d.upload(pictureFile(t, nodetest.NoisePNG(120, 40)))
	d.See("Remove the logo")
	d.set("Name", hostile)
	d.set("Colour", "#ff0")
	d.Wait(`document.querySelector("[type=color]").value === "#ffff00"`)
	d.set("Terms", "javascript:alert(1)")
	d.See("the pages use a darker one: " + shop.PaletteOf("#ffff00").Accent)
	d.checkInert(t, "seller")
	d.Press("Review changes…")
	d.set("Reason", "our own look")
	d.Press("Save it")
	d.seeBeside("Terms", "starts with https://")
	d.set("Terms", "https://venue.example/terms")
	d.Press("Review changes…")
	d.confirm("our own look", "The seller is saved")
	s := seller()
	expect.Equal(t, "the seller", []any{s.Name, s.Colour, s.TermsURL, len(s.Logo)}, []any{hostile, "#ffff00", "https://venue.example/terms", 64})
	d.checkDevices("seller saved")

	d.Press("Remove the seller…")
	d.confirm("back again", "The seller is removed")
	expect.Equal(t, "the name", seller().Name, "")
}

func TestSettingsGiveAShowItsPresentationAndMoveTheDoorsWithTheStart(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nodetest.M{"starts_at": "2094-06-10T20:00:00+03:00"})
	d := openDesk(t, site, browser.Desktop, domain.Operator, "settings/"+id)
	d.set("Description", "One\n\n"+hostile)
	d.set("Doors open", "2094-06-10T19:00")
	d.upload(pictureFile(t, nodetest.NoisePNG(120, 80)))
	d.See("Remove the picture")
	d.Reload() // the draft keeps the picture too
	d.See("Remove the picture")
	d.checkInert(t, "presentation")
	d.Press("Review changes…")
	d.confirm("the poster came", "The show is corrected")

	d.set("The show starts", "2094-06-12T20:00")
	d.Press("Remove the picture")
	d.Press("Review changes…")
	d.See("The time for doors moves with the start, to 12 Jun 2094, 19:00", "Picture None")
	d.confirm("the singer is ill", "The show is corrected")
	s := overview(site, id).Show
	expect.Equal(t, "the show", []any{s.Description, s.Picture, s.StartsAt.Sub(s.DoorsAt)}, []any{"One\n\n" + hostile, "", time.Hour})
}
