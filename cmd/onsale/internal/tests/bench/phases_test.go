package bench

import (
	"fmt"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/rehearsal/stadium"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func BenchmarkPresaleHolds(b *testing.B) {
	fmt.Println("\nHolding 40,000 seats in pairs over HTTP, in a presale whose allocation is the whole stadium, and on general sale")
	for _, choice := range holdChoices {
		general, presale, ratio := againstPlain(b, choice.body, func(site *nodetest.Site) holding {
			id := stadiumAt(b, site)
			site.Admin.Patch("/admin/events/"+id, nodetest.M{
				"allocations": nodetest.M{"artist": nodetest.M{"categories": stadium.Plan().Categories}},
				"presales":    []nodetest.M{{"id": "club", "opens_at": time.Now().Add(-time.Hour), "closes_at": time.Now().Add(time.Hour), "allocations": []string{"artist"}}},
			}).Want(200)
			return holding{"/events/" + id + "/holds?presale=club", site.PresaleFans(id, "club", comparedHolds), choice.body}
		})
		figure(choice.name+", on general sale", general, "a second")
		figure("  in a presale", presale, "a second")
		atLeast("  to general sale", ratio, 0.9, "times")
	}
}
