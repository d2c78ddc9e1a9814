package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/rehearsal/stadium"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

const bestPair = `{"best_available":{"quantity":2,"allow_split":true}}`

// holdEach has each fan make one hold, and returns holds a second.
func holdEach(b *testing.B, site *nodetest.Site, showID string, fans []*nodetest.Client, body func(i int) string) float64 {
	return overHTTP(b, site.URL, len(fans), clients, func(conn *crowd.Conn, i int) error {
		_, err := post(conn, "/events/"+showID+"/holds", fans[i].Token, body(i), 201)
		return err
	})
}

// sellOutByBest has exactly enough fans for the seats that are free.
func sellOutByBest(b *testing.B, site *nodetest.Site, showID string, fans []*nodetest.Client) float64 {
	got := holdEach(b, site, showID, fans, func(int) string { return bestPair })
	site.Fan().Post("/events/"+showID+"/holds", `{"best_available":{"quantity":1}}`).Refused(409, "no_seats_match")
	return got
}

func BenchmarkBestAvailable(b *testing.B) {
	fmt.Println("\nBest available: all 50,000 seats in pairs, over HTTP")
	site := nodetest.Start(b, nodetest.Config(b))
	fans := site.Fans(orders)
	picked := median(func() float64 { return holdAll(b, site.URL, stadiumAt(b, site), fans) })
	best := median(func() float64 { return sellOutByBest(b, site, stadiumAt(b, site), fans) })
	figure("hand-picked", picked, "a second")
	figure("best available", best, "a second")
	atLeast("  to hand-picked", best/picked, 0.5, "times")

	picked, best = scattered(b, site, fans)
	figure("95% full and scattered: hand-picked", picked, "a second")
	figure("best available, which must split most pairs", best, "a second")
	atLeast("  to hand-picked", best/picked, 0.5, "times")
}

// scattered frees a random twentieth of a stadium at a time, and sells it out by
// hand and by best available in turn.
func scattered(b *testing.B, site *nodetest.Site, fans []*nodetest.Client) (picked, best float64) {
	id, seats := stadiumAt(b, site), slices.Concat(pairs()...)
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(seats), func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
	site.Admin.Post("/admin/events/"+id+"/seats/block", nodetest.M{"seat_ids": seats, "reason": "benchmark"}).Want(200)
	var rates [2][]float64
	for n, free := range slices.Collect(slices.Chunk(seats, len(seats)/20)) {
		site.Admin.Post("/admin/events/"+id+"/seats/unblock", nodetest.M{"seat_ids": free, "reason": "benchmark"}).Want(200)
		site.CatchUp()
		if buyers := fans[n*len(free)/2:][:len(free)/2]; n%2 == 0 {
			rates[0] = append(rates[0], holdEach(b, site, id, buyers, func(i int) string { return holdBody(free[2*i:][:2]) }))
		} else {
			rates[1] = append(rates[1], sellOutByBest(b, site, id, buyers))
		}
	}
	return middle(rates[0]), middle(rates[1])
}

func middle(figures []float64) float64 { return slices.Sorted(slices.Values(figures))[len(figures)/2] }

func BenchmarkTenTimesTheSeats(b *testing.B) {
	fmt.Println("\nTen times the seats: 500,000 against 50,000, over HTTP")
	const holds, rowLength = 4000, 50
	site := nodetest.Start(b, nodetest.Config(b))
	fans := site.Fans(2 * rounds * holds)
	measure := func(seats int) (imported, picked, best float64) {
		var plan strings.Builder
		plan.WriteString("section,row,seat,category,x,y\n")
		for i := range seats {
			row := i / rowLength
			fmt.Fprintf(&plan, "%d,%d,%d,Gold,%d,%d\n", row/20, row%20, i%rowLength, row/20%10*60+i%rowLength, row/200*25+row%20)
		}
		began := time.Now()
		id := site.CreateShow(nodetest.M{"plan": plan.String()})
		imported = time.Since(began).Seconds()
		site.CatchUp()
		site.Public.Get("/events/" + id).Want(200)

		next := 0
		batch := func() []*nodetest.Client { next += holds; return fans[next-holds : next] }
		picked = median(func() float64 {
			return holdEach(b, site, id, batch(), func(i int) string {
				row, n := (next-holds+i)*2/rowLength, (next-holds+i)*2%rowLength
				return holdBody([]string{fmt.Sprintf("%d-%d-%d", row/20, row%20, n), fmt.Sprintf("%d-%d-%d", row/20, row%20, n+1)})
			})
		})
		return imported, picked, median(func() float64 { return holdEach(b, site, id, batch(), func(int) string { return bestPair }) })
	}
	smallImport, smallPicked, smallBest := measure(seating.MaxSeats / 10)
	largeImport, largePicked, largeBest := measure(seating.MaxSeats)
	figure("importing 50,000 seats", smallImport, "s")
	figure("importing 500,000", largeImport, "s")
	under("  to 50,000", largeImport/smallImport, 15, "times")
	under("a hand-picked hold's time, to that at 50,000", smallPicked/largePicked, 1.5, "times")
	under("best available's time, to that at 50,000", smallBest/largeBest, 1.5, "times")
}

func BenchmarkWaitlist(b *testing.B) {
	const parties, releases = 100_000, 1000
	fmt.Println("\nA waitlist of 100,000 parties with 256 different wishes, through the writer")
	site := nodetest.Start(b, nodetest.Config(b))
	ctx, sales, meta := b.Context(), site.Node.Sales, domain.Meta{Actor: domain.System}
	orderID := func(showID string, i int) string { return fmt.Sprint(showID, ".o", i) }
	allHeld := func() string {
		id := stadiumAt(b, site)
		rate(b, orders, clients, func() func(int) error {
			return func(i int) error {
				_, err := sales.Hold(ctx, meta, show.Hold{OrderID: orderID(id, i), FanID: uuid.NewString(), Choice: show.Choice{SeatIDs: pairs()[i]}})
				return err
			}
		})
		return id
	}
	without, with, categories := allHeld(), allHeld(), stadium.Plan().Categories
	figure("joining", rate(b, parties, clients, func() func(int) error {
		return func(i int) error {
			party := show.Party{Quantity: 1 + i%8, AllowSplit: i/8%2 == 1}
			for n, category := range categories {
				if i/16>>n&1 == 1 {
					party.Categories = append(party.Categories, category)
				}
			}
			_, err := commands.AskWaitlist(ctx, sales, meta, with, show.JoinWaitlist{FanID: uuid.NewString(), OrderID: orderID(with, orders+i), Party: party})
			return err
		}
	}), "a second")
	site.CatchUp()

	took := map[string][]float64{}
	for i := range releases {
		for _, id := range []string{without, with} {
			began := time.Now()
			if err := sales.Release(ctx, meta, orderID(id, i*(orders/releases))); err != nil {
				b.Fatal(err)
			}
			took[id] = append(took[id], float64(time.Since(began))/float64(time.Millisecond))
		}
	}
	if left, err := commands.Operate(ctx, sales, meta, with, show.ReadStock{}); err != nil || left.Free != 0 {
		b.Fatalf("%d freed seats were not offered (error: %v)", left.Free, err)
	}
	figure("a release with nobody waiting", middle(took[without]), "ms")
	figure("a release, and the offers that it leads to", middle(took[with]), "ms")
	under("  to one with nobody waiting", middle(took[with])/middle(took[without]), 1.5, "times")
}
