package bench

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"onsale/cmd/onsale/internal/tests/nodetest"
)

func BenchmarkCrawler(b *testing.B) {
	const stadiums = 30
	fmt.Println("\nA crawler asks for everything public about 30 stadiums, all at once")
	c := nodetest.Config(b)
	site := nodetest.Start(b, c)
	var ids []string
	for range stadiums {
		ids = append(ids, stadiumAt(b, site))
		site.Admin.Patch("/admin/events/"+ids[len(ids)-1], nodetest.M{"room": nodetest.M{}}).Want(http.StatusOK)
	}
	site.CatchUp()
	if _, err := site.Node.Pool.Exec(b.Context(), `DELETE FROM views.summaries`); err != nil { // as after an upgrade
		b.Fatal(err)
	}
	site.Stop()

	server := nodetest.Serve(b, c)
	var crawling sync.WaitGroup
	for _, id := range ids {
		for _, path := range []string{"/events", "/shows/" + id, "/events/" + id, "/events/" + id + "/plan", "/events/" + id + "/queue/status"} {
			crawling.Go(func() {
				if a := server.Public.Get(path); a.Status != http.StatusOK {
					b.Errorf("%s: got %d %.200s (error: %v)", path, a.Status, a.Body, a.Err)
				}
			})
		}
	}
	crawling.Wait()
	under("the server's peak memory", peakMegabytes(b, server), 150, "MB")
}

func BenchmarkWrongBodies(b *testing.B) {
	fmt.Println("\nOne fan sends 16 holds at once, each 500 KiB of numbers for seat ids")
	server := nodetest.Serve(b, nodetest.Config(b))
	id, fan := server.CreateShow(nil), server.Fan()
	fan.MustHold(id, "C-1-1")
	before, body := peakMegabytes(b, server), `{"seat_ids":[`+strings.Repeat("1,", 250<<10)+`1]}`
	var sending sync.WaitGroup
	for range 16 {
		sending.Go(func() { fan.Post("/events/"+id+"/holds", body) }) // which may be cut off with its refusal
	}
	sending.Wait()
	under("what the server's peak memory grows by", peakMegabytes(b, server)-before, 24, "MB")
}
