package browser_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// countFrames counts the camera's frames that our own decoder has read. The browser's detector is one that fails.
const countFrames = `window.framesRead = 0;
	window.BarcodeDetector = class { static getSupportedFormats = async () => ["qr_code"]; detect = () => Promise.reject(new DOMException()); };
	for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
		const read = prototype.getImageData;
		prototype.getImageData = function (...area) { framesRead++; return read.apply(this, area); };
	}`

func TestATicketsPictureBeforeTheCameraIsAdmittedOnceAndRefusedWhenShownAgain(t *testing.T) {
	t.Parallel()
	g := newGig(t)
	picture := func(n int) []byte { return g.fan.Get("/tickets/" + g.ids[n] + "/qr.png").Want(http.StatusOK).Body }
	front, connection := unreliable(t, g.site)
	tab, camera := browser.OpenWithCamera(t, front, browser.SmallPhone)
	tab.OnEveryPage(countFrames)
	s := setUpScanner(tab, g.newKey("north-1"), "North")
	outlastTheCamerasMemory := func() { s.Wait(`framesRead > %s`, browser.Eval[int](tab, `framesRead`)+35) }

	camera.Show(picture(0), picture(1))
	s.See("Several codes are in view")
	s.Check("door camera")
	expect.Equal(t, "those inside after two codes at once", g.attendance().Inside, 0)

	camera.Show(picture(0))
	s.seeResult("Admitted", "Section C Row 1 Seat 1", "Child, under 14")
	s.Check("door admitted")
	outlastTheCamerasMemory()
	s.seeResult("Admitted")

	camera.Show()
	outlastTheCamerasMemory()
	s.SeeNo("Admitted")
	camera.Show(picture(0))
	s.seeResult("Already used", "First scanned at North", "s ago", "Seat 1")
	s.Check("door already used")
	s.CheckLargeText("door already used")
	s.See(readyForOffline)
	expect.Equal(t, "those inside", g.attendance().Inside, 1)

	// A browser with no detector has the decoder also after a reload with no network.
	connection.Store(broken)
	tab.OnEveryPage(`delete window.BarcodeDetector`)
	browser.Call(tab, network.ClearBrowserCache, cdp.Empty{})
	camera.Show(picture(1))
	s.seeResult("Admitted", "Seat 2")
	s.Reload()
	s.seeResult("Already used", "Seat 2", "Offline")
}

func TestAScannerFromTheConsoleTakesTypedCodesUntilItsKeyIsRevoked(t *testing.T) {
	t.Parallel()
	g := newGig(t)
	g.refund("C-1-4")
	d := openDesk(t, g.site, browser.Desktop, domain.Operator, "door/"+g.show)
	d.Press("Set up a scanner")
	d.set("Gate", hostile[:20])
	d.set("Scanner's name", "north-1")
	d.set("Reason", "tonight")
	d.Type(kb.Enter)
	d.See("Set up north-1")
	d.checkInert(t, "door set-up")
	link := browser.Eval[string](d.Tab, field+`.value.slice(origin.length)`, "Set-up link")
	d.Press("Done")

	s := scanner{browser.Open(t, g.site, browser.SmallPhone)}
	s.Expect("status of 403")
	s.OnEveryPage(`navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"))`)
	s.Go(link)
	phone := desk{Tab: s.Tab}
	phone.seeValue("Gate", hostile[:20])
	expect.Equal(t, "the address", browser.Eval[string](s.Tab, `location.href`), g.site.URL+"/door")
	phone.set("Gate", g.codes[0][:40])
	s.Press("Start scanning")
	s.See("it cannot be a code or an address")
	s.Check("door gate")
	phone.set("Gate", hostile[:20])
	s.Press("Start scanning")
	s.See("The camera was refused", readyForOffline)
	s.Check("door camera refused")
	s.CheckLargeText("door camera refused")

	s.scan(g.codes[1], "Admitted", "Standard ticket")
	s.Press("Exit") // which keeps the focus while the next code is typed
	s.scan(g.codes[1], "Scanned out")
	s.Check("door exit")
	s.Press("Entry")
	s.scan(g.codes[3], "Void ticket", "Seat 4")
	s.Press("Next")
	phone.set("Ticket code", " "+g.codes[1]+"\u200b")
	s.Press("Check")
	s.seeResult("Admitted")
	s.scan("hello", "Not a ticket")
	s.Check("door unknown")

	d.See("1 inside", "2 not in", hostile[:20]+" 1 2 1", "C 1 3 33%")
	d.set("Seat", "C 1 2")
	d.Type(kb.Enter)
	d.Wait(`probe.named("Undo").length === 2`)
	d.checkInert(t, "door seat")
	d.Press("Revoke")
	d.confirm("lost", "The key is revoked.")
	hurryPolls(s.Tab)
	s.See("This key is revoked")
	s.Check("door revoked")
}

func TestAScannerThatIsNotOnHTTPSSaysSoAndStillTakesTypedCodes(t *testing.T) {
	t.Parallel()
	g := newGig(t)
	s := scanner{browser.Open(t, g.site, browser.SmallPhone)}
	// Browsers count the test's own address as secure, so this takes away what they withhold from others.
	s.OnEveryPage(`Object.defineProperty(window, "isSecureContext", {value: false}); delete Crypto.prototype.subtle;
		for (const name of ["mediaDevices", "serviceWorker", "storage", "wakeLock"]) delete Navigator.prototype[name];`)
	s.Go("/door")
	s.See("Set up this scanner")
	s.Check("door welcome")
	phone := desk{Tab: s.Tab}
	phone.set("Set-up link", g.site.URL+g.newKey("north-1"))
	s.Type(kb.Enter)
	phone.set("Gate", "North")
	s.Type(kb.Enter)
	s.See("This page is not on HTTPS", "not ready to go offline")
	s.scan(g.codes[0], "Admitted")

	support := openDesk(t, g.site, browser.SmallPhone, domain.Support, "door/"+g.show)
	support.See("North 1 1 0")
	support.SeeNo("Scanners")
	support.set("Seat", "C-1-1")
	support.Type(kb.Enter)
	support.Press("Undo")
	support.confirm("the wrong ticket", "The entry is undone.")
	support.See("0 inside", "the wrong ticket")
	support.checkSizes("door")
	s.scan(g.codes[0], "Admitted")
	if strings.Contains(s.stored(), g.codes[0]) {
		t.Error("the scanner stores a code that it sent online")
	}
}

func TestACodeThatIsReadTwiceInOnePassIsScannedOnce(t *testing.T) {
	t.Parallel()
	g := newGig(t)
	s := setUpScanner(browser.Open(t, g.site, browser.SmallPhone), g.newKey("north-1"), "North")
	browser.Eval[chromedp.Void](s.Tab, `(async (form, codes) => {
		for (const code of codes) {
			form.querySelector("input").value = code;
			form.requestSubmit();
			await new Promise((resolve) => setTimeout(resolve));
		}
	})(document.querySelector(".code-form"), %s)`, []string{g.codes[0], g.codes[0], g.codes[1]})
	s.seeResult("Admitted", "Seat 2")
	expect.Equal(t, "the scans on record", g.attendance().Version, 2)
}
