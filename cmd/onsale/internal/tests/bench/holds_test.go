package bench

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/show"
)

func BenchmarkHolds(b *testing.B) {
	fmt.Println("\nHolding all 50,000 seats in pairs")
	var lag time.Duration
	rates, ratios := inTurns(baseline(b, orders, 1), writerAt(b, orders, 1, clients), writerAt(b, orders, 1, 4*clients), func() float64 {
		site := nodetest.Start(b, nodetest.Config(b))
		defer site.Stop()
		got := holdAll(b, site.URL, stadiumAt(b, site), withTokens(site, orders))
		answered := time.Now()
		site.CatchUp()
		lag = max(lag, time.Since(answered))
		return got
	})
	writerFigures(rates, ratios, 10)
	figure("over HTTP, with tokens checked and all projections running", rates[2], "a second")
	atLeast("  to the baseline", ratios[2], 3, "times")
	figure("  the SQL views' longest lag at the last answer", lag.Seconds(), "s")
}

func BenchmarkStampede(b *testing.B) {
	const contenders, requests = 20, 100_000
	fmt.Println("\nA stampede: 20 fans want each pair, so 95% lose")
	rates, ratios := inTurns(baseline(b, requests/4, contenders), writerAt(b, requests, contenders, clients), writerAt(b, requests, contenders, 4*clients))
	writerFigures(rates, ratios, 15)
}

func writerAt(b *testing.B, requests, contenders, callers int) func() float64 {
	return func() float64 { return throughWriter(b, requests, contenders, callers) }
}

// writerFigures gives two crowds, since a batch is at most as large as the crowd that waits.
func writerFigures(rates, ratios []float64, target float64) {
	for i, callers := range []int{clients, 4 * clients} {
		figure(fmt.Sprintf("through the writer, from %d callers", callers), rates[i], "a second")
		atLeast("  to the baseline", ratios[i], target, "times")
	}
}

// withTokens gives n fans their tokens, and leaves no accounts for autovacuum to work on meanwhile.
func withTokens(site *nodetest.Site, n int) []*nodetest.Client {
	fans := make([]*nodetest.Client, n)
	for i := range fans {
		fans[i] = &nodetest.Client{Token: site.Node.Signer.Fan(uuid.NewString(), false)}
	}
	return fans
}

func holdAll(b *testing.B, url, showID string, fans []*nodetest.Client) float64 {
	return overHTTP(b, url, orders, clients, func(conn *crowd.Conn, i int) error {
		_, err := post(conn, "/events/"+showID+"/holds", fans[i].Token, holdBody(pairs()[i]), 201)
		return err
	})
}

// throughWriter runs the write side alone, as the baseline runs alone.
func throughWriter(b *testing.B, requests, contenders, callers int) float64 {
	ctx := context.WithoutCancel(b.Context())
	store, err := node.OpenStore(ctx, nodetest.Config(b).StoreConfig)
	if err != nil {
		b.Fatal(err)
	}
	sales := store.Sales()
	id := createStadium(b, sales)
	holds, metas := make([]show.Hold, requests), make([]domain.Meta, requests)
	for i := range holds {
		holds[i] = show.Hold{OrderID: id + "." + rand.Text() + "xx", FanID: uuid.NewString(), Choice: show.Choice{SeatIDs: pairs()[i/contenders]}}
		metas[i] = domain.Meta{Actor: domain.FanActor(holds[i].FanID), Request: rand.Text()[:16]}
	}
	var won atomic.Int64
	got := rate(b, requests, callers, func() func(int) error {
		return func(i int) error {
			_, err := sales.Hold(ctx, metas[i], holds[i])
			if err == nil {
				won.Add(1)
			} else if domain.CodeOf(err) == show.SeatsTaken {
				return nil
			}
			return err
		}
	})
	if err := store.Close(); err != nil || int(won.Load()) != requests/contenders {
		b.Fatalf("%d holds won (error: %v), want %d", won.Load(), err, requests/contenders)
	}
	return got
}

func BenchmarkSellOut(b *testing.B) {
	fmt.Println("\nSelling out: 25,000 orders held and paid over HTTP, through the sandbox")
	c := nodetest.Config(b)
	site := nodetest.Start(b, c)
	id, fans := stadiumAt(b, site), site.Fans(orders)
	under("until every fan has tickets", orders/buyAll(b, site.URL, id, fans), 5, "s")
	site.CatchUp()
	site.Stop()

	restartSoldOut(b, c, id, fans[0])
}

func buyAll(b *testing.B, url, showID string, fans []*nodetest.Client) float64 {
	return overHTTP(b, url, orders, clients, func(conn *crowd.Conn, i int) error {
		held, err := post(conn, "/events/"+showID+"/holds", fans[i].Token, holdBody(pairs()[i]), 201)
		if err != nil {
			return err
		}
		orderID, _, _ := bytes.Cut(bytes.TrimPrefix(held, []byte(`{"order_id":"`)), []byte(`"`))
		_, err = post(conn, "/orders/"+string(orderID)+"/pay", fans[i].Token, `{"payment_method":"sandbox_ok"}`, 200)
		return err
	})
}
