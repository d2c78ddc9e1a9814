package bench

import (
	"fmt"
	"strings"
	"testing"

	"onsale/cmd/onsale/internal/rehearsal/stadium"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func BenchmarkPricedHolds(b *testing.B) {
	fmt.Println("\nHolding 40,000 seats in pairs over HTTP, with a child in each pair, a fee and a tax, and with none of them")
	halves := stadium.Prices()
	for category := range halves {
		halves[category] /= 2
	}
	priced := nodetest.M{
		"ticket_types": []nodetest.M{{"id": "child", "name": "Child, under 14", "prices": halves, "max_per_order": 3, "max_per_show": orders}},
		"fee":          nodetest.M{"amount": 150, "percent": 10},
		"tax":          nodetest.M{"name": "VAT", "percent": 20, "included": true},
	}
	for _, choice := range holdChoices {
		plain, charged, ratio := againstPlain(b, choice.body, func(site *nodetest.Site) holding {
			id := stadiumAt(b, site)
			site.Admin.Patch("/admin/events/"+id, priced).Want(200)
			withChild := func(i int) string { return strings.TrimSuffix(choice.body(i), "}") + `,"ticket_types":{"child":1}}` }
			return holding{"/events/" + id + "/holds", site.Fans(comparedHolds), withChild}
		})
		figure(choice.name+", plain", plain, "a second")
		figure("  with types, fee and tax", charged, "a second")
		atLeast("  to plain", ratio, 0.95, "times")
	}
}
