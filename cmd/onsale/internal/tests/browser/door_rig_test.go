package browser_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/readmodels"
)

// gig is a show for which one fan has bought C-1-1 to C-1-4. The first is a child's ticket.
type gig struct {
	site  *nodetest.Site
	fan   *nodetest.Client
	show  string
	order string
	ids   []string
	codes []string
}

func newGig(t *testing.T) gig {
	t.Helper()
	g := gig{site: nodetest.Start(t, nodetest.Config(t))}
	g.fan = g.site.Fan()
	g.show = g.site.CreateShow(nodetest.M{
		"plan": nodetest.Plan(4, 10), "venue": "Town Hall",
		"ticket_types": []nodetest.M{{"id": "child", "name": "Child, under 14", "prices": nodetest.M{"Gold": 4500}}},
	})
	held := g.fan.MustHold(g.show, "C-1-1", "C-1-2", "C-1-3", "C-1-4")
	g.fan.Post("/orders/"+held.ID+"/ticket-types", nodetest.M{"seat_types": nodetest.M{"C-1-1": "child"}}).Want(http.StatusOK)
	g.order = held.ID
	for _, ticket := range g.fan.Pay(held.ID, "sandbox_ok").Want(http.StatusOK).Order().Tickets {
		g.ids, g.codes = append(g.ids, ticket.ID), append(g.codes, ticket.Code)
	}
	g.site.CatchUp()
	return g
}

// newKey makes a scanner's key, and returns the path of its set-up link.
func (g gig) newKey(name string) string {
	setup := nodetest.As[staffapi.DoorSetup](g.site.Admin.Post("/admin/events/"+g.show+"/door/keys", nodetest.M{"name": name}).Want(http.StatusCreated))
	return setup.SetupURL[strings.Index(setup.SetupURL, "/door#"):]
}

func (g gig) attendance() readmodels.Attendance {
	return nodetest.As[readmodels.Attendance](g.site.Admin.Get("/admin/events/" + g.show + "/door").Want(http.StatusOK))
}

// entriesOf counts those of all gates.
func entriesOf(attendance readmodels.Attendance) (n int) {
	for _, gate := range attendance.Gates {
		n += gate.Entries
	}
	return n
}

func (g gig) refund(seat string) {
	g.site.Admin.Post("/admin/orders/"+g.order+"/refunds", nodetest.M{"seat_ids": []string{seat}, "reason": "asked"}).Want(http.StatusCreated)
}

// scanner is /door in a tab.
type scanner struct{ *browser.Tab }

const readyForOffline = "Online · ready to go offline"

func setUpScanner(tab *browser.Tab, link, gate string) scanner {
	tab.Expect("net::ERR_")
	tab.Go(link)
	desk{Tab: tab}.set("Gate", gate)
	tab.Press("Start scanning")
	tab.See(readyForOffline)
	return scanner{tab}
}

// seeReady waits until the scanner is online with no scan waiting.
func (s scanner) seeReady() {
	s.Wait(`document.querySelector(".link-state")?.textContent === %s`, readyForOffline)
}

// scan types as a hand-held scanner does, wherever the focus is, and waits for the result.
func (s scanner) scan(code string, result ...string) {
	s.Type(kb.Escape + code + kb.Enter)
	s.seeResult(result...)
}

func (s scanner) seeResult(texts ...string) {
	s.Wait(`((result) => !result.hidden && %s.every((text) => probe.plain(result.innerText).includes(text)))(document.querySelector(".result"))`, texts)
}

// stored returns every record of the scanner's database, as JSON.
func (s scanner) stored() string {
	return browser.Eval[string](s.Tab, `(async () => {
		const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
		const database = await done(indexedDB.open("door"));
		const stores = [...database.objectStoreNames].map((name) => database.transaction(name).objectStore(name));
		return JSON.stringify(await Promise.all(stores.flatMap((store) => [done(store.getAllKeys()), done(store.getAll())])));
	})()`) + storedText(s.Tab)
}
