package browser_test

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// loseAnswers lets scans reach the server, and then fails them as a broken connection would. While the list overtakes, a scan
// fails only once a list that was asked for after it is stored, which the request for the next one shows.
const loseAnswers = `{ const send = fetch; let lists = 0; window.fetch = async (path, init) => {
	if (path.includes("/door/list")) lists++;
	const answer = await send(path, init);
	if (path.includes("/door/list") && window.list === "stands still") return Response.json({ status: 400, code: "refused", detail: "no list" }, { status: 400 });
	if (!path.endsWith("/entries") || !(window.toLose-- > 0)) return answer;
	for (const before = lists; window.list === "overtakes" && lists < before + 2;) await new Promise((resolve) => setTimeout(resolve, 20));
	throw new TypeError("lost");
}}`

// lossyScanner is a scanner whose list "stands still" or "overtakes" each lost answer.
type lossyScanner struct{ scanner }

func setUpLossyScanner(t *testing.T, g gig, list string) lossyScanner {
	t.Helper()
	tab := browser.Open(t, g.site, browser.SmallPhone)
	tab.OnEveryPage(loseAnswers)
	s := lossyScanner{setUpScanner(tab, g.newKey("north-1"), "North")}
	s.setList(list)
	hurryPolls(tab)
	return s
}

func (s lossyScanner) setList(list string) {
	browser.Eval[chromedp.Void](s.Tab, `void (window.list = %s)`, list)
}

// lose has the scanner lose its next answers, once it is ready.
func (s lossyScanner) lose(answers int) {
	s.seeReady()
	browser.Eval[chromedp.Void](s.Tab, `void (window.toLose = %s)`, answers)
}

func (s lossyScanner) scanLosing(answers int, code string, result ...string) {
	s.lose(answers)
	s.scan(code, result...)
}

// wantEntries wants n fans inside by one entry each, of which atNorth were at the scanner's gate.
func (g gig) wantEntries(t *testing.T, n, atNorth int) {
	t.Helper()
	got := g.attendance()
	expect.Equal(t, "inside, entries, those at North, and double entries", []int{got.Inside, entriesOf(got), got.Gates[0].Entries, got.IrregularCount}, []int{n, n, atNorth, 0})
}

func TestAScanWhoseAnswerIsLostAdmitsItsFanAndCountsOnce(t *testing.T) {
	t.Parallel()
	g := newGig(t)
	s := setUpLossyScanner(t, g, "stands still")
	s.scanLosing(1, g.codes[0], "Admitted")
	s.scanLosing(2, g.codes[1], "Admitted") // from the list

	late := g.site.Fan().Buy(g.show, "C-2-1").Tickets[0].Code
	s.scanLosing(2, late, "Not on the list")
	s.lose(0)
	s.Press("Try again")
	s.seeResult("Admitted", "Row 2")
	g.wantEntries(t, 3, 3)
}

func TestAScannerDoesNotRefuseAFanForItsOwnUnansweredScanInTheList(t *testing.T) {
	t.Parallel()
	g := newGig(t)
	s := setUpLossyScanner(t, g, "overtakes")
	s.scanLosing(2, g.codes[0], "Admitted")
	s.scanLosing(2, g.codes[0], "Already used", "First scanned at North")

	// With no earlier list of a ticket, the scanner cannot tell whose entry the newer one has.
	s.setList("stands still")
	late := g.site.Fan().Buy(g.show, "C-2-1").Tickets[0].Code
	s.scanLosing(2, late, "Not on the list")
	s.setList("overtakes")
	for range 2 { // the list has gained the entry by the end of the first try
		s.scanLosing(2, late, "Not checked", "this scanner's own scan", "Row 2")
	}
	s.Check("door own scan or another")
	s.lose(0)
	s.Press("Try again")
	s.seeResult("Admitted", "Row 2")
	g.wantEntries(t, 2, 2)
}

func TestAScannerWhoseAnswersAreLostStillRefusesAFanWhoCameInAtAnotherGate(t *testing.T) {
	t.Parallel()
	g := newGig(t)
	g.site.Admin.Post("/admin/events/"+g.show+"/entries", nodetest.M{"code": g.codes[0], "scan_id": "elsewhere", "gate": "South"}).Want(http.StatusOK)
	s := setUpLossyScanner(t, g, "overtakes")
	for range 2 {
		s.scanLosing(2, g.codes[0], "Already used", "The list has someone inside")
	}
	g.wantEntries(t, 1, 0)
}
