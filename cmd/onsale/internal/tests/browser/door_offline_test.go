package browser_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestTwoOfflineScannersAdmitOneCodeAndTheConsoleShowsItOnceTheyAreBack(t *testing.T) {
	t.Parallel()
	g := newGig(t)
	front, connection := unreliable(t, g.site)
	north := setUpScanner(browser.Open(t, front, browser.SmallPhone), g.newKey("north-1"), "North")
	south := setUpScanner(browser.Open(t, front, browser.SmallPhone), g.newKey("south-1"), "South")
	d := openDesk(t, g.site, browser.Desktop, domain.Operator, "door/"+g.show)
	north.scan(g.codes[1], "Admitted")
	d.See("1 inside")

	connection.Store(silent)
	north.scan(g.codes[0], "Admitted", "Child, under 14", "Offline · list", "1 scan waiting")
	north.Check("door offline admitted")
	connection.Store(broken)
	north.scan(g.codes[1], "Already used", "First scanned at North")
	north.scan(g.site.Fan().Buy(g.show, "C-2-1").Tickets[0].Code, "Not on the list", "newer than the list")
	north.Check("door not on the list")

	browser.Call(south.Tab, network.ClearBrowserCache, cdp.Empty{})
	south.Reload()
	south.See("Offline")
	south.scan(g.codes[0], "Admitted")
	south.Reload()
	south.See("1 scan waiting")
	south.Check("door offline")
	second := scanner{south.Another()}
	second.Go("/door")
	second.See("1 scan waiting")
	second.scan(g.codes[0], "Already used", "First scanned at South")
	second.scan(g.codes[2], "Admitted", "2 scans waiting")
	second.Press("Settings")
	second.Press("Sign this device out")
	second.See("2 scans on this device are not uploaded")
	second.Check("door sign-out")
	expect.Equal(t, "those known to be inside", g.attendance().Inside, 1)

	connection.Store(connected)
	for _, s := range []scanner{north, south, second} {
		hurryPolls(s.Tab)
	}
	d.See("Double entries (1)", "Seat 1 (C, row 1)", "at North,", "at South,", "3 inside")
	d.Check("console door")
	for _, s := range []scanner{north, south} {
		s.seeReady()
	}
	expect.Equal(t, "the entries", entriesOf(g.attendance()), 4)
	d.Press("Undo")
	d.confirm("sent out again", "The entry is undone.")
	d.SeeNo("Double entries (1)")

	second.Press("Sign this device out")
	second.See("Set up this scanner")
	south.See("Set up this scanner")
	if stored := south.stored(); strings.Contains(stored, "onsale_key") || strings.Contains(stored, g.show) {
		t.Errorf("after signing out the device has %s", stored)
	}
}

func TestAScannersListFollowsTheShowAndYieldsNoUsableTicket(t *testing.T) {
	t.Parallel()
	g := newGig(t)
	front, connection := unreliable(t, g.site)
	s := setUpScanner(browser.Open(t, front, browser.SmallPhone), g.newKey("north-1"), "North")
	enter := func(code, scanID string) staffapi.ScanResult {
		return nodetest.As[staffapi.ScanResult](g.site.Admin.Post("/admin/events/"+g.show+"/entries", nodetest.M{"code": code, "scan_id": scanID}).Want(http.StatusOK))
	}
	stored := s.stored()
	if !strings.Contains(stored, `"hashes"`) {
		t.Fatalf("the list is not in %s", stored)
	}
	for _, secret := range append([]string{g.order}, g.codes...) {
		if part := secret[strings.LastIndexAny(secret, ".:")+1:]; strings.Contains(stored, part) {
			t.Errorf("the scanner stores %s, of %s", part, secret)
		}
	}
	for _, text := range regexp.MustCompile(`[\w.:-]{14}`).FindAllString(stored, -1) {
		for _, code := range []string{text, g.ids[0] + ":" + text} {
			expect.Equal(t, "the result for "+code, string(enter(code, code).Result), "unknown")
		}
	}

	enter(g.codes[1], "at another gate")
	g.refund("C-1-4")
	late := g.site.Fan().Buy(g.show, "C-2-1").Tickets[0].Code
	hurryPolls(s.Tab)
	expect.Eventually(t, "the list has the new ticket", func() bool { return strings.Contains(s.stored(), `"row":"2"`) })
	connection.Store(broken)
	s.scan(g.codes[1], "Already used", "Offline")
	s.scan(g.codes[3], "Void ticket", "Offline")
	s.scan(late, "Admitted", "Offline")
	s.Press("Exit")
	s.scan(g.codes[3], "Not inside")
	s.scan(g.codes[1], "Scanned out")
	s.Press("Entry")
	s.scan(g.codes[1], "Admitted", "3 scans waiting")

	// Scans that wait outlast their key.
	g.site.Admin.Delete("/admin/events/" + g.show + "/door/keys/north-1").Want(http.StatusNoContent)
	link := g.newKey("north-2")
	expect.Eventually(t, "the key has ended", func() bool {
		return g.site.Public.As(regexp.MustCompile(`onsale_key[\w-]+`).FindString(stored)).Get("/admin/door").Status == http.StatusForbidden
	})
	s.Expect("status of 403")
	connection.Store(connected)
	s.See("This key is revoked", "3 scans not uploaded")
	desk{Tab: s.Tab}.set("Set-up link", link)
	s.Type(kb.Enter)
	s.Press("Start scanning")
	s.seeReady()
	attendance := g.attendance()
	expect.Equal(t, "inside and double entries", []int{attendance.Inside, attendance.IrregularCount}, []int{2, 0})
	if strings.Contains(s.stored(), late) {
		t.Error("the scanner keeps a code that it has uploaded")
	}
}
