package e2e

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// catalogueOf puts each show's sale into a few words.
func catalogueOf(site *nodetest.Site, query string) map[string]string {
	sales := map[string]string{}
	for _, show := range nodetest.As[fanapi.Catalogue](site.Public.Get("/events" + query).Want(200)).Shows {
		if sales[show.Name] = "unknown"; show.Sale == nil {
			continue
		}
		words := string(show.Sale.Phase)
		if show.Sale.FromPrice != nil {
			words += fmt.Sprint(" from ", *show.Sale.FromPrice)
		}
		if show.Sale.Postponed {
			words += " postponed"
		}
		if len(show.Pauses) > 0 {
			words += fmt.Sprint(" ", show.Pauses)
		}
		sales[show.Name] = words
	}
	return sales
}

func TestTheCatalogueTellsEachSaleOnEveryNodeAndAfterAnUpgrade(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		venue := "Hall-" + site.Fan().FanID // a real EventStoreDB has other tests' shows too
		create := func(name string, changes M) string {
			body := M{"name": name, "venue": venue, "prices": M{"Gold": 9500, "Back": 2000}, "plan": "section,row,seat,category\nC,1,1,Gold\nC,2,1,Back\n"}
			maps.Copy(body, changes)
			return site.CreateShow(body)
		}
		operate := func(id, path string, body M) { site.Admin.Post("/admin/events/"+id+path, body).Want(200) }
		tomorrow := time.Now().Add(24 * time.Hour)
		create("open", nil)
		site.Fan().Buy(create("sold out", nil), "C-1-1", "C-2-1")
		operate(create("blocked", nil), "/seats/block", M{"categories": []string{"Back"}, "reason": "cameras"})
		operate(create("paused", M{"room": M{}}), "/room/pause", nil)
		operate(create("paused early", M{"room": M{}, "onsale_at": tomorrow}), "/room/pause", nil)
		site.Admin.Patch("/admin/events/"+create("suspended", nil), M{"suspended": true}).Want(200)
		site.Admin.Patch("/admin/events/"+create("postponed", nil), M{"onsale_at": tomorrow}).Want(200)
		site.Admin.Post("/admin/events/"+create("cancelled", nil)+"/cancel", M{"reason": "ill"}).Want(202)

		want := map[string]string{
			"open": "selling from 2000", "sold out": "sold_out", "blocked": "selling from 9500", "paused": "paused from 2000 [operator]",
			"paused early": "line_open from 2000 [operator]", "suspended": "suspended from 2000", "postponed": "announced from 2000 postponed", "cancelled": "cancelled",
		}
		wantCatalogue := func(site *nodetest.Site) {
			t.Helper()
			var got map[string]string
			defer func() { expect.Equal(t, "the catalogue", got, want) }()
			expect.Eventually(t, "the catalogue is current", func() bool { got = catalogueOf(site, "?q="+venue); return maps.Equal(got, want) })
		}
		wantCatalogue(site)
		wantCatalogue(other)
		expect.Equal(t, "a search for both", catalogueOf(other, "?q=SOLD+"+strings.ToUpper(venue)), map[string]string{"sold out": "sold_out"})

		other.Stop()
		site.CatchUp()
		execute(t, site, `DELETE FROM views.summaries WHERE stream < 'show-s8'`)
		execute(t, site, `UPDATE views.summaries SET hash = sha256(hash), summary = '{"Capacity": 1}'`)
		site.Stop()
		wantCatalogue(nodetest.Start(t, c))
	})
}

func TestAFansOrdersAndPlacesAreListedByANodeThatStartsLater(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	id, buyer, party := site.CreateShow(M{"plan": nodetest.Plan(1, 1)}), site.Fan(), site.Fan()
	order := buyer.Buy(id, "C-1-1")
	party.Post("/events/"+id+"/waitlist", M{"quantity": 1}).Want(201)
	site.CatchUp()
	site.Stop()

	queries := nodetest.CountQueries(t, &c)
	site = nodetest.Start(t, c)
	newcomer := site.Fan()
	expect.Eventually(t, "a fan who has nothing causes no query", func() bool {
		for statement := range queries.During(func() { newcomer.Get("/orders").Want(200) }) {
			if strings.Contains(statement, "fan_id") {
				return false
			}
		}
		return true
	})
	for _, query := range []string{"", "?show=" + id} {
		bought, waiting := nodetest.As[fanapi.Orders](buyer.On(site).Get("/orders"+query)), nodetest.As[fanapi.Orders](party.On(site).Get("/orders"+query))
		if len(bought.Orders) != 1 || len(waiting.Waitlists) != 1 {
			t.Fatalf("got %+v and %+v, want an order and a place", bought, waiting)
		}
		expect.Equal(t, "the tickets", bought.Orders[0].TicketIDs, []string{order.Tickets[0].ID})
		expect.Equal(t, "the place", waiting.Waitlists[0].State, "waiting")
	}
}
