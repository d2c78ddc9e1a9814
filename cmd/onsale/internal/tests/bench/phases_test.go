package bench

import (
	"fmt"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/rehearsal/stadium"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func BenchmarkPresaleHolds(b *testing.B) {
	fmt.Println("\nHolding 40,000 seats in pairs over HTTP, in a presale and on general sale")
	for _, choice := range []struct {
		name string
		body func(i int) string
	}{
		{"hand-picked", func(i int) string { return holdBody(pairs()[i]) }},
		{"best available", func(int) string { return `{"best_available":{"quantity":2}}` }},
	} {
		rates, ratios := inTurnsWith(choice.name+", on general sale", holdsIn(b, "", choice.body), holdsIn(b, "club", choice.body))
		figure("  in a presale", rates[0], "a second")
		atLeast("  to general sale", ratios[0], 0.9, "times")
	}
}

// holdsIn measures a presale whose allocation is the whole stadium, or with "" a show that has neither.
func holdsIn(b *testing.B, presaleID string, body func(i int) string) func() float64 {
	const holds = orders * 4 / 5 // so that the search always finds a pair
	return func() float64 {
		site := nodetest.Start(b, nodetest.Config(b))
		defer site.Stop()
		id, query := stadiumAt(b, site), ""
		var fans []*nodetest.Client
		if presaleID == "" {
			fans = site.Fans(holds)
		} else {
			site.Admin.Patch("/admin/events/"+id, nodetest.M{
				"allocations": nodetest.M{"artist": nodetest.M{"categories": stadium.Plan().Categories}},
				"presales":    []nodetest.M{{"id": presaleID, "opens_at": time.Now().Add(-time.Hour), "closes_at": time.Now().Add(time.Hour), "allocations": []string{"artist"}}},
			}).Want(200)
			fans, query = site.PresaleFans(id, presaleID, holds), "?presale="+presaleID
		}
		site.CatchUp()
		return overHTTP(b, site.URL, holds, clients, func(conn *crowd.Conn, i int) error {
			_, err := post(conn, "/events/"+id+"/holds"+query, fans[i].Token, body(i), 201)
			return err
		})
	}
}
