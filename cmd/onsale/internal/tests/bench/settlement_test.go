package bench

import (
	"fmt"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/readmodels"
)

func BenchmarkSettlement(b *testing.B) {
	fmt.Println("\nThe settlement and the buyers of a sold-out stadium, with a fee and a tax")
	site := nodetest.Start(b, nodetest.Config(b))
	id, fans := stadiumAt(b, site), site.Fans(orders)
	admin := "/admin/events/" + id
	site.Admin.Patch(admin, nodetest.M{"fee": nodetest.M{"amount": 150, "percent": 10}, "tax": nodetest.M{"percent": 20, "included": true}}).Want(200)
	buyAll(b, site.URL, id, fans)
	site.CatchUp()

	var last nodetest.Answer
	seconds := func(method, path string, body any) float64 {
		return median(func() float64 {
			began := time.Now()
			last = site.Admin.Do(method, path, body).Want(200)
			return time.Since(began).Seconds()
		})
	}
	under("the settlement", 1000*seconds("GET", admin+"/settlement", nil), 200, "ms")
	settlement := nodetest.As[readmodels.Settlement](last)
	if settlement.Totals.Tickets != 2*orders {
		b.Fatalf("the settlement counts %d tickets", settlement.Totals.Tickets)
	}
	figure("  folded from the log, as for an instant", 1000*seconds("GET", fmt.Sprint(admin, "/settlement?at_version=", settlement.Version), nil), "ms")
	figure("a page of orders", 1000*seconds("POST", admin+"/orders/search", nodetest.M{}), "ms")
	figure("  found by an address", 1000*seconds("POST", admin+"/orders/search", nodetest.M{"query": fans[0].Email}), "ms")
	under("the buyers' workbook", seconds("GET", "/admin/exports/buyers?format=xlsx&show="+id, nil), 5, "s")
	figure("  its size", float64(len(last.Body))/1e6, "MB")
}
