package bench

import (
	"fmt"
	"testing"
	"time"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func BenchmarkNews(b *testing.B) {
	const buyers = 10_000
	fmt.Println("\nMail to every buyer of a stadium with 10,000 paid orders")
	c, id, _ := shopWith(b, buyers, buyers)
	box := newMailbox(b, nil)
	server := nodetest.Serve(b, c, box.flags()...)
	path := "/admin/events/" + id
	server.Admin.Post(path+"/messages/preview", nodetest.M{"to": []string{"holders"}}).Want(200) // which loads the show
	m := newMeter(b, c, server)
	timed := func(what string, cause func()) {
		var sample []byte
		var took time.Duration
		each := m.measure(func() int {
			began := time.Now()
			cause()
			sample, took = box.await(buyers), time.Since(began)
			return buyers
		})
		figure(what, buyers/took.Seconds(), "/s")
		figure("  "+each.String(), each.times, "times")
		box.besideBareClient(buyers/took.Seconds(), sample)
	}

	timed("the operator's message", func() {
		server.Admin.Post(path+"/messages", nodetest.M{"subject": "Trains", "text": "The last train leaves at 23:40.", "to": []string{"holders"}, "reason": "a benchmark"}).Want(202)
	})
	timed("a new venue, with the tickets again", func() {
		server.Admin.Patch(path, nodetest.M{"venue": "The other stadium"}).Want(200)
	})
	timed("a cancellation: refunds paid, and mailed", func() {
		began := time.Now()
		server.Admin.Post(path+"/cancel", nodetest.M{"reason": "a benchmark"}).Want(202)
		for nodetest.As[staffapi.RefundProgress](server.Admin.Get(path+"/refunds")).Settled < buyers {
			time.Sleep(250 * time.Millisecond)
		}
		figure("from a cancellation until the sandbox has paid everyone", time.Since(began).Seconds(), "s")
	})
}
