package bench

import (
	"fmt"
	"testing"
	"time"

	"onsale/adapters/mail/mailtest"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func BenchmarkMessage(b *testing.B) {
	fmt.Println("\nA message to a shuffled line of 2,000,000")
	c := nodetest.Config(b)
	site := nodetest.Start(b, c)
	id := site.CreateShow(nodetest.M{"room": nodetest.M{}, "onsale_at": time.Now().Add(10 * time.Minute)})
	early := site.Fan()
	early.MustJoin(id)
	fillLine(b, site, id, fansInLine-1)
	site.Admin.Patch("/admin/events/"+id, nodetest.M{"onsale_at": time.Now()}).Want(200)
	early.MustJoin(id)
	site.CatchUp()
	site.Stop()

	server := nodetest.Serve(b, c, "--smtp-url", mailtest.Start(b, mailtest.Options{}).URL, "--mail-from", "tickets@example.com")
	early.On(server.Site).MustJoin(id) // which loads the line
	before := peakMegabytes(b, server)
	path, body := "/admin/events/"+id+"/messages", nodetest.M{"subject": "Sold out", "text": "Thank you for waiting.", "to": []string{"line"}, "reason": "a benchmark"}
	timed := func(what string, limit float64, request func() nodetest.Answer) nodetest.Answer {
		began := time.Now()
		a := request()
		under(what, time.Since(began).Seconds(), limit, "s")
		return a
	}
	timed("its preview", 5, func() nodetest.Answer { return server.Admin.Post(path+"/preview", body).Want(200) })
	sent := nodetest.As[staffapi.SentMessage](timed("fixing its recipients", 10, func() nodetest.Answer { return server.Admin.Post(path, body).Want(202) }))
	expect.Equal(b, "the recipients", sent.Recipients, fansInLine)
	timed("reading its progress", 0.5, func() nodetest.Answer { return server.Admin.Get(path).Want(200) })
	timed("finding it in a fan's timeline", 0.5, func() nodetest.Answer {
		return server.Admin.Post("/admin/search", nodetest.M{"query": early.Email}).Want(200)
	})
	under(fmt.Sprintf("the whole server's peak memory, which was %.0f MB before", before), peakMegabytes(b, server), 300, "MB")
}
