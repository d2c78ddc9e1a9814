package bench

import (
	"encoding/json"
	"fmt"
	"net/url"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/readmodels"
)

func BenchmarkHistory(b *testing.B) {
	fmt.Println("\nThe past of a sold-out stadium: 25,000 orders, each held and paid for")
	c := nodetest.Config(b)
	site := nodetest.Start(b, c)
	id, fans := stadiumAt(b, site), site.Fans(orders)
	began := time.Now()
	overHTTP(b, site.URL, orders, clients, func(conn *crowd.Conn, i int) error {
		var order web.Order
		answer, err := post(conn, "/events/"+id+"/holds", fans[i].Token, holdBody(pairs()[i]), 201)
		if err == nil {
			err = json.Unmarshal(answer, &order)
		}
		if err == nil {
			_, err = post(conn, "/orders/"+order.ID+"/pay", fans[i].Token, `{"payment_method":"sandbox_ok"}`, 200)
		}
		return err
	})
	lasted, path := time.Since(began), "/admin/events/"+id
	site.CatchUp()
	last := nodetest.As[staffapi.Overview](site.Admin.Get(path + "/overview").Want(200)).Version
	figure("events in the show's stream", float64(last), "")

	under("a seat's history, the slowest of 500", slowest(500, func(i int) {
		site.Admin.Get(path + "/seats/" + pairs()[i*(orders/500)][0] + "/history").Want(200)
	}), 20, "ms")

	plain := median(func() float64 {
		return slowest(1, func(int) {
			if _, err := readmodels.MapAt(b.Context(), site.Node.Log, id, readmodels.Moment{Version: last}); err != nil {
				b.Fatal(err)
			}
		})
	})
	figure("the baseline: folding the stream anew, with no HTTP", plain, "ms")
	under("the map at a version, when a node is first asked", median(func() float64 {
		fresh := nodetest.Start(b, c)
		defer fresh.Stop()
		fresh.Admin.Get(path + "/overview").Want(200) // a node that sells a show has its live map
		return slowest(1, func(int) { fresh.Admin.Get(fmt.Sprint(path, "/seats?at_version=", last)).Want(200) })
	}), 1000, "ms")

	timeline := site.Admin.With("Accept-Encoding", "gzip").Get(path + "/timeline").Want(200)
	again := slowest(20, func(i int) {
		at := began.Add(lasted * time.Duration(i+1) / 20)
		site.Admin.Get(path + "/seats?at=" + url.QueryEscape(at.Format(time.RFC3339Nano))).Want(200)
	})
	under("the map at an instant after that, the slowest of 20", again, 1000, "ms")
	figure("  the baseline to that", plain/again, "times")
	figure("the whole timeline on the wire", float64(len(timeline.Body))/1000, "KB")
	figure("a fan's case, the slowest of 20", slowest(20, func(i int) {
		site.Admin.Post("/admin/search", nodetest.M{"query": fans[i].Email}).Want(200)
	}), "ms")
	figure("the sales curve, the slowest of 5", slowest(5, func(int) { site.Admin.Get(path + "/sales").Want(200) }), "ms")
}

// slowest does n jobs in turn, and returns the longest that one took, in milliseconds.
func slowest(n int, job func(i int)) float64 {
	var longest time.Duration
	for i := range n {
		began := time.Now()
		job(i)
		longest = max(longest, time.Since(began))
	}
	return longest.Seconds() * 1000
}
