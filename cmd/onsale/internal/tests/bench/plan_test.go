package bench

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/tests/nodetest"
)

func BenchmarkPlanChange(b *testing.B) {
	fmt.Println("\nChanging a stadium's plan, while one fan after another holds the best seats")
	site := nodetest.Start(b, nodetest.Config(b))
	for _, change := range []struct {
		what string
		body func(categories []string) (path string, body nodetest.M)
	}{
		{"adding 20 seats", func(categories []string) (string, nodetest.M) {
			return "/seats", nodetest.M{"plan": "section,row,start,end,category\nNew,1,1,20," + categories[0]}
		}},
		{"putting all 50,000 in another category", func(categories []string) (string, nodetest.M) {
			return "/seats/category", nodetest.M{"categories": categories, "category": "New", "prices": nodetest.M{"New": 5000}}
		}},
	} {
		id, fans := stadiumAt(b, site), site.Fans(5000)
		listing, err := site.Node.Sales.Listing(b.Context(), id)
		if err != nil {
			b.Fatal(err)
		}
		hold := func() time.Duration {
			began := time.Now()
			if a := fans[0].Post("/events/"+id+"/holds", nodetest.M{"best_available": nodetest.M{"quantity": 2}}); a.Status != 201 {
				b.Errorf("a hold got %d %s", a.Status, a.Body)
			}
			fans = fans[1:]
			return time.Since(began)
		}
		hold() // it makes the search's index
		var before, during time.Duration
		for range 200 {
			before = max(before, hold())
		}

		var done atomic.Bool
		var holding sync.WaitGroup
		holding.Go(func() {
			for last := false; !last && len(fans) > 0; {
				last = done.Load()
				during = max(during, hold())
			}
		})
		path, body := change.body(listing.Plan.Categories)
		body["reason"] = "a benchmark"
		began := time.Now()
		answer := site.Admin.Post("/admin/events/"+id+path, body)
		took := time.Since(began)
		done.Store(true)
		holding.Wait()
		answer.Want(200)
		figure(change.what, took.Seconds()*1000, "ms")
		figure("  the slowest hold meanwhile", during.Seconds()*1000, "ms")
		figure("  the slowest of 200 before", before.Seconds()*1000, "ms")
	}
}
