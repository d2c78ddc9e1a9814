package bench

import (
	"fmt"
	"strings"
	"testing"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/rehearsal/stadium"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func BenchmarkPricedHolds(b *testing.B) {
	fmt.Println("\nHolding 40,000 seats in pairs over HTTP, with a child in each pair, a fee and a tax, and with none of them")
	halves := stadium.Prices()
	for category := range halves {
		halves[category] /= 2
	}
	plain := nodetest.M{"ticket_types": []nodetest.M{}, "fee": nodetest.M{}, "tax": nodetest.M{}}
	priced := nodetest.M{
		"ticket_types": []nodetest.M{{"id": "child", "name": "Child, under 14", "prices": halves, "max_per_order": 3, "max_per_show": orders}},
		"fee":          nodetest.M{"amount": 150, "percent": 10},
		"tax":          nodetest.M{"name": "VAT", "percent": 20, "included": true},
	}
	for _, choice := range []struct {
		name string
		body func(i int) string
	}{
		{"hand-picked", func(i int) string { return holdBody(pairs()[i]) }},
		{"best available", func(int) string { return `{"best_available":{"quantity":2}}` }},
	} {
		withChild := func(i int) string { return strings.TrimSuffix(choice.body(i), "}") + `,"ticket_types":{"child":1}}` }
		rates, ratios := inTurnsWith(choice.name+", plain", holdsUnder(b, plain, choice.body), holdsUnder(b, priced, withChild))
		figure("  with types, fee and tax", rates[0], "a second")
		atLeast("  to plain", ratios[0], 0.95, "times")
	}
}

func holdsUnder(b *testing.B, tariff nodetest.M, body func(i int) string) func() float64 {
	const holds = orders * 4 / 5 // so that the search always finds a pair
	return func() float64 {
		site := nodetest.Start(b, nodetest.Config(b))
		defer site.Stop()
		id, fans := stadiumAt(b, site), site.Fans(holds)
		site.Admin.Patch("/admin/events/"+id, tariff).Want(200)
		site.CatchUp()
		return overHTTP(b, site.URL, holds, clients, func(conn *crowd.Conn, i int) error {
			_, err := post(conn, "/events/"+id+"/holds", fans[i].Token, body(i), 201)
			return err
		})
	}
}
