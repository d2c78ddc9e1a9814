package browser_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestAShowBeyondThePickerAndTheFirstPageIsFound(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	for n := range 200 {
		site.CreateShow(nodetest.M{"name": fmt.Sprint("Matinee ", n), "plan": nodetest.Plan(1, 1), "starts_at": "2090-01-01T12:00:00Z"})
	}
	site.CreateShow(nodetest.M{"id": "late", "name": "Late Gala", "starts_at": "2091-01-01T12:00:00Z"})
	const picker = `document.querySelector(".bar select")`

	d := openDesk(t, site, browser.Desktop, domain.Operator, "activity")
	d.Wait(picker + `.length > 0`)
	expect.Equal(t, "the picker's options", browser.Eval[int](d.Tab, picker+`.length`), 201)
	d.Wait(`Object.assign(` + picker + `, {selectedIndex: 0}).dispatchEvent(new Event("change"))`)
	d.set("Name or venue", "gala")
	d.Type(kb.Enter)
	d.Wait(`document.querySelector("dialog li a")?.textContent === "Late Gala"`)
	d.Wait(`document.querySelector("dialog li a").click() ?? true`)
	d.Wait(picker + `.value === "late" && !document.querySelector("dialog[open]")`)

	d.Go("/?from=2090-12-01")
	d.See("Late Gala")
	d.SeeNo("Matinee")
}

func TestTheCataloguesDayIsTheVenuesAndItsSearchNeedsNoAccents(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	site.CreateShow(nodetest.M{"name": "Amélie at dawn", "time_zone": "Pacific/Auckland", "starts_at": "2090-06-05T06:00:00+12:00"})
	site.CreateShow(nodetest.M{"name": "Amélie the night before", "time_zone": "America/Los_Angeles", "starts_at": "2090-06-04T19:00:00-07:00"})
	tab := browser.Open(t, site, browser.Phone)
	tab.Go("/?q=amelie&from=2090-06-05")
	tab.See("at dawn")
	tab.SeeNo("the night before")
	tab.Go("/?from=junk")
	tab.See("at dawn", "the night before")
}
