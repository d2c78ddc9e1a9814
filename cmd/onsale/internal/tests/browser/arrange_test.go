package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestAnOperatorArrangesASketchWithThumbOrKeys(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	d := openDesk(t, site, browser.Phone, domain.Operator, "new/")
	d.upload(planFile(t, "section,row,start,end,category\nNorth,1,1,6,Gold\nSouth,1,1,6,Gold\nTerrace,1,1,6,Gold\n"))
	d.See("North is in line 1 of 1 from the stage, number 1 of 3 from the left.")
	d.Press("↓ Back")
	d.See("North is in line 2 of 2 from the stage, by itself.")
	d.Press("Terrace")
	d.Type(kb.ArrowLeft)
	d.See("Terrace is in line 1 of 2 from the stage, number 1 of 2 from the left.")
	d.Type(kb.ArrowUp)
	d.See("Terrace is in line 1 of 3 from the stage, by itself.")
	d.Wait(`(([north, south, terrace]) => terrace.y < south.y && south.y < north.y)(probe.map().plan.sections.map(({middle}) => middle))`)
	d.Wait(`probe.focusIsOn("Terrace")`)
	d.Check("console arrangement")

	for name, value := range map[string]string{
		"Name": "Gala", "Id": "gala", "Currency": "EUR", "Time zone": "UTC", "Price of Gold": "10", "The show starts": "2094-10-01T20:00", "Sales open": "2020-01-01T10:00",
	} {
		d.set(name, value)
	}
	d.Press("Review and create…")
	d.confirm("announced today", "18 available")
	best := site.Fan().Post("/events/gala/holds", nodetest.M{"best_available": nodetest.M{"quantity": 2}}).Want(201).Order()
	expect.Equal(t, "the best seats", best.SeatIDs, []string{"Terrace-1-3", "Terrace-1-4"})
}
