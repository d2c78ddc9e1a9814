package bench

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/readmodels"
)

const scanners = 100

func BenchmarkDoor(b *testing.B) {
	fmt.Println("\nThe door: 50,000 fans through 100 scanners, over HTTP")
	site := nodetest.Start(b, nodetest.Config(b))
	id := stadiumAt(b, site)
	codes, scanner, path := buyTickets(b, site, id, orders), site.Scanner(id), "/admin/events/"+id
	var list nodetest.Answer
	getList := func(int) { list = scanner.Get(path + "/door/list").Want(200) }
	figure("the first offline list, which loads the tickets", slowest(1, getList), "ms")
	figure("  a later one", slowest(1, getList), "ms")
	under("  its size, uncompressed", float64(len(list.Body))/1e6, 2, "MB")

	waits := make([]time.Duration, len(codes))
	atLeast("scans", overHTTP(b, site.URL, len(codes), scanners, func(conn *crowd.Conn, i int) error {
		defer func(began time.Time) { waits[i] = time.Since(began) }(time.Now())
		return scan(conn, path+"/entries", scanner.Token, codes[i], "admitted")
	}), 5000, "a second")
	slices.Sort(waits)
	under("  p99", waits[len(waits)*99/100].Seconds()*1000, 50, "ms")

	var counted nodetest.Answer
	figure("counting who is in", slowest(1, func(int) { counted = site.Admin.Get(path + "/door").Want(200) }), "ms")
	if inside := nodetest.As[readmodels.Attendance](counted).Inside; inside != len(codes) {
		b.Fatalf("%d are inside, and not %d", inside, len(codes))
	}
}

func BenchmarkHoldsBesideScans(b *testing.B) {
	const sold, flatOut, steady, steadyRate = orders / 5, orders / 4, orders / 10, 1000
	fmt.Println("\nHolds on a show whose door takes 5,000 scans a second")
	site := nodetest.Start(b, nodetest.Config(b))
	id := stadiumAt(b, site)
	codes, scanner, fans, next := buyTickets(b, site, id, sold), site.Scanner(id), withTokens(site, orders), sold
	scanner.Get("/admin/events/" + id + "/door/list").Want(200)
	hold := func(n int, every time.Duration) float64 {
		first := next
		next += n
		began := sync.OnceValue(time.Now)
		return overHTTP(b, site.URL, n, clients, func(conn *crowd.Conn, i int) error {
			time.Sleep(time.Until(began().Add(time.Duration(i) * every)))
			_, err := post(conn, "/events/"+id+"/holds", fans[first+i].Token, holdBody(pairs()[first+i]), 201)
			return err
		})
	}
	steadyAlone, alone := hold(steady, time.Second/steadyRate), hold(flatOut, 0)

	// Each scanner has its own fans, who come in and leave again for as long as the holds take.
	var scanned atomic.Int64
	var stop atomic.Bool
	var gates sync.WaitGroup
	defer gates.Wait()
	defer stop.Store(true)
	began := time.Now()
	for mine := range slices.Chunk(codes, len(codes)/scanners) {
		gates.Go(func() {
			conn := &crowd.Conn{Addr: strings.TrimPrefix(site.URL, "http://")}
			defer func() { _ = conn.Close() }()
			for i := 0; !stop.Load() && !b.Failed(); i++ {
				time.Sleep(time.Until(began.Add(time.Duration(scanned.Add(1)) * time.Second / 5000)))
				way := [][2]string{{"/entries", "admitted"}, {"/exits", "left"}}[i/len(mine)%2]
				if err := scan(conn, "/admin/events/"+id+way[0], scanner.Token, mine[i%len(mine)], way[1]); err != nil {
					b.Error(err)
				}
			}
		})
	}
	atLeast("1,000 holds a second, to their pace without scans", hold(steady, time.Second/steadyRate)/steadyAlone, 0.95, "times")
	figure("holds as fast as they go, without scans", alone, "a second")
	figure("  the ratio with scans, which share the cores", hold(flatOut, 0)/alone, "times")
	figure("the scans meanwhile", float64(scanned.Load())/time.Since(began).Seconds(), "a second")
}

// buyTickets sells the first n pairs, and returns their tickets' codes.
func buyTickets(b *testing.B, site *nodetest.Site, showID string, n int) []string {
	fans, codes := site.Fans(n), make([]string, 2*n)
	overHTTP(b, site.URL, n, clients, func(conn *crowd.Conn, i int) error {
		var order web.Order
		answer, err := post(conn, "/events/"+showID+"/holds", fans[i].Token, holdBody(pairs()[i]), 201)
		if err == nil && json.Unmarshal(answer, &order) == nil {
			answer, err = post(conn, "/orders/"+order.ID+"/pay", fans[i].Token, `{"payment_method":"sandbox_ok"}`, 200)
		}
		if err != nil || json.Unmarshal(answer, &order) != nil || len(order.Tickets) != 2 {
			return fmt.Errorf("buying gave %s (error: %w)", answer, err)
		}
		codes[2*i], codes[2*i+1] = order.Tickets[0].Code, order.Tickets[1].Code
		return nil
	})
	site.CatchUp()
	return codes
}

func scan(conn *crowd.Conn, path, key, code, want string) error {
	answer, err := post(conn, path, key, `{"code":"`+code+`","scan_id":"`+rand.Text()+`","gate":"North"}`, 200)
	if err == nil && !bytes.HasPrefix(answer, []byte(`{"result":"`+want+`"`)) {
		err = fmt.Errorf("a scan got %s, and not %s", answer, want)
	}
	return err
}
