package bench

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"onsale/adapters/messaging/webhook"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func BenchmarkWebhooks(b *testing.B) {
	fmt.Printf("\nWebhooks: the %d holds of a stadium, to one endpoint on loopback\n", orders)
	var received atomic.Int64
	var first, last atomic.Pointer[time.Time]
	var sample atomic.Pointer[[]byte]
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		switch received.Add(1) {
		case 1:
			first.Store(new(time.Now()))
			sample.Store(&body)
		case orders:
			last.Store(new(time.Now()))
		}
		w.WriteHeader(http.StatusNoContent)
	}))
	defer receiver.Close()

	c := nodetest.Config(b)
	site := nodetest.Start(b, c)
	id, fans := stadiumAt(b, site), site.Fans(orders)
	_, _, err := site.Node.Webhooks().Add(b.Context(), receiver.URL, []string{"SeatsHeld"})
	expect.OK(b, err)
	holds := overHTTP(b, site.URL, orders, clients, func(conn *crowd.Conn, i int) error {
		_, err := post(conn, "/events/"+id+"/holds", fans[i].Token, holdBody(pairs()[i]), http.StatusCreated)
		return err
	})
	soldOut := time.Now()
	delivered := func() bool { return last.Load() != nil }
	expect.Eventually(b, "every hold is delivered", delivered)
	figure("holds, while they are being delivered", holds, "/s")
	figure("from the last hold to the last delivery", max(last.Load().Sub(soldOut), 0).Seconds(), "s")
	site.CatchUp()
	site.Stop()

	// A new node reads the backlog from the store, and shares the machine with no sale.
	site = nodetest.Start(b, c)
	backlog := median(func() float64 {
		received.Store(0)
		last.Store(nil)
		_, err := site.Node.Pool.Exec(b.Context(), `UPDATE reactions SET cursor = '', lease_holder = NULL, lease_until = now() WHERE name = 'webhook-1'`)
		expect.OK(b, err)
		expect.Eventually(b, "the backlog is delivered", delivered)
		return orders / last.Load().Sub(*first.Load()).Seconds()
	})
	body, client := *sample.Load(), &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: webhook.InFlight}}
	defer client.CloseIdleConnections()
	bare := median(func() float64 {
		return rate(b, orders, webhook.InFlight, func() func(int) error {
			return func(int) error {
				response, err := client.Post(receiver.URL, "application/json", bytes.NewReader(body))
				if err != nil {
					return err
				}
				return response.Body.Close()
			}
		})
	})
	atLeast("deliveries from a backlog, signed and checkpointed", backlog, 2000, "/s")
	figure("a bare HTTP client, with one body and as many connections", bare, "/s")
	figure("deliveries to the bare client", backlog/bare, "x")
}
