package browser_test

import (
	"maps"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestTheCatalogueTellsHowEachSaleStandsAndFindsAVenue(t *testing.T) {
	t.Parallel()
	type M = nodetest.M
	site := nodetest.Start(t, nodetest.Config(t))
	create := func(name string, changes M) string {
		body := M{"name": name, "venue": "Town Hall", "prices": M{"Gold": 9500, "Back": 2000}, "plan": "section,row,seat,category\nC,1,1,Gold\nC,2,1,Back\n"}
		maps.Copy(body, changes)
		return site.CreateShow(body)
	}
	tomorrow := time.Now().Add(24 * time.Hour)
	create("Aida", M{"venue": "Työväen Arena", "blocked": M{"categories": []string{"Back"}}})
	site.Admin.Post("/admin/events/"+create("Carmen", M{"room": M{}, "onsale_at": tomorrow})+"/room/pause", nil).Want(200)
	site.Admin.Patch("/admin/events/"+create("Don Giovanni", nil), M{"onsale_at": tomorrow}).Want(200)
	site.Admin.Patch("/admin/events/"+create("Elektra", nil), M{"suspended": true}).Want(200)
	site.Admin.Post("/admin/events/"+create("Fidelio", nil)+"/cancel", M{"reason": "ill"}).Want(202)
	site.Fan().Buy(create("Giselle", nil), "C-1-1", "C-2-1")
	expect.Eventually(t, "the catalogue is current", func() bool {
		shows := nodetest.As[fanapi.Catalogue](site.Public.Get("/events")).Shows
		return len(shows[1].Pauses) > 0 && shows[5].Sale != nil && shows[5].Sale.Phase == "sold_out"
	})

	for _, device := range []browser.Device{browser.SmallPhone, browser.Desktop} {
		tab := browser.Open(t, site, device)
		tab.Go("/")
		tab.See("Giselle")
		cards := browser.Eval[[]string](tab, `[...document.querySelectorAll(".show-offer")].map((offer) => offer.textContent)`)
		for i, want := range []string{
			"On salefrom €95", "The line is pausedfrom €20", "Sales are postponedfrom €20", "Sales are pausedfrom €20", "Cancelled", "Sold outJoin the waitlist",
		} {
			expect.Equal(t, "a card", strings.TrimSuffix(cards[i], ".00"), want)
		}
		tab.See("Sales open ")
		tab.Check("catalogue-sales")
		tab.CheckLargeText("catalogue-sales")

		tab.Use("A show or a venue", "TYÖVÄEN\r")
		tab.SeeNo("Giselle")
		tab.See("Aida")
	}
}
