package bench

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/redis/rueidis"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// A design is a server in a process of its own, and its store.
type design struct {
	url     string
	tokens  []string
	newShow func() string
	used    func() (server, store time.Duration) // processor time so far
	settle  func()                               // waits for the work that follows the answers
}

// burst is the figures of one sell-out. Times are microseconds of processor time for one hold.
type burst struct {
	rate, lag                   float64
	server, store               float64 // until the last answer
	serverSettled, storeSettled float64
}

func BenchmarkRedisYardstick(b *testing.B) {
	fmt.Println("\nHolding all 50,000 seats in pairs over HTTP, beside net/http before a Redis script with appendfsync always")
	redis, client := redisDesign(b)
	checkOneOwner(b, redis, client)
	ours, _ := ourDesign(b)
	bare := yardstickDesign(b, noStore, func() time.Duration { return 0 })
	var theirBursts, ourBursts, bareBursts []burst
	var ourRatios, bareRatios []float64
	longestLag := 0.0
	for range 5 {
		theirs, our, none := redis.sellOut(b), ours.sellOut(b), bare.sellOut(b)
		theirBursts, ourBursts, bareBursts = append(theirBursts, theirs), append(ourBursts, our), append(bareBursts, none)
		ourRatios, bareRatios = append(ourRatios, our.rate/theirs.rate), append(bareRatios, none.rate/theirs.rate)
		longestLag = max(longestLag, our.lag)
	}
	burstFigures("the Redis design", theirBursts)
	burstFigures("its handler with no store", bareBursts)
	figure("  to the Redis design", middle(bareRatios), "times")
	burstFigures("onsale", ourBursts)
	figure("  in the server, until the views have caught up", middleOf(ourBursts, func(s burst) float64 { return s.serverSettled }), "µs a hold")
	figure("  in the store, until then", middleOf(ourBursts, func(s burst) float64 { return s.storeSettled }), "µs a hold")
	atLeast("  to the Redis design", middle(ourRatios), 1, "times")
	under("  from the last answer until the views have caught up, at most", longestLag, 5, "s")
}

func burstFigures(name string, bursts []burst) {
	figure(name, middleOf(bursts, func(s burst) float64 { return s.rate }), "a second")
	figure("  in the server", middleOf(bursts, func(s burst) float64 { return s.server }), "µs a hold")
	figure("  in the store", middleOf(bursts, func(s burst) float64 { return s.store }), "µs a hold")
}

func middleOf(bursts []burst, field func(burst) float64) float64 {
	figures := make([]float64, len(bursts))
	for i, s := range bursts {
		figures[i] = field(s)
	}
	return middle(figures)
}

func (d design) sellOut(b *testing.B) (s burst) {
	path := "/events/" + d.newShow() + "/holds"
	serverBefore, storeBefore := d.used()
	perHold := func() (float64, float64) {
		server, store := d.used()
		return (server - serverBefore).Seconds() * 1e6 / orders, (store - storeBefore).Seconds() * 1e6 / orders
	}
	s.rate = overHTTP(b, d.url, orders, clients, func(conn *crowd.Conn, i int) error {
		_, err := post(conn, path, d.tokens[i], holdBody(pairs()[i]), http.StatusCreated)
		return err
	})
	answered := time.Now()
	s.server, s.store = perHold()
	d.settle()
	s.lag = time.Since(answered).Seconds()
	s.serverSettled, s.storeSettled = perHold()
	return s
}

func ourDesign(b *testing.B) (design, *node.Store) {
	c := nodetest.Config(b)
	server := nodetest.Serve(b, c)
	m := newMeter(b, c, server)
	store, err := node.OpenStore(b.Context(), c.StoreConfig)
	expect.OK(b, err)
	b.Cleanup(func() { expect.OK(b, store.Close()) })
	keys, err := store.SigningKeys(b.Context())
	expect.OK(b, err)
	d := design{url: server.URL, tokens: signIn(keys.Signer(time.Now), orders), used: m.used}
	d.settle = func() { expect.Eventually(b, "the views catch up", func() bool { return viewsLag(b, store) == 0 }) }
	d.newShow = func() string {
		sales := store.Sales()
		id := createStadium(b, sales)
		sales.Close()
		d.settle()
		server.Public.As(d.tokens[0]).Hold(id, "no-such-seat").Want(http.StatusUnprocessableEntity) // which loads the map and the writer
		m.waitUntilIdle()
		return id
	}
	return d, store
}

func yardstickDesign(b *testing.B, store string, storeUsed func() time.Duration) design {
	cmd := exec.Command(os.Args[0], "-test.run=^$")
	cmd.Env = append(os.Environ(), yardstickVariable+"="+store)
	server := nodetest.Spawn(b, cmd)
	return design{
		url: server.URL, tokens: signIn(yardstickSigner(), orders), settle: func() {},
		newShow: func() string { return fmt.Sprint("stadium", shows.Add(1)) },
		used:    func() (time.Duration, time.Duration) { return processorTime(b, cmd.Process.Pid), storeUsed() },
	}
}

// redisDesign starts Redis on loopback. It answers only after an fsync, as PostgreSQL does, and takes no snapshots.
func redisDesign(b *testing.B) (design, rueidis.Client) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	expect.OK(b, err)
	addr := free.Addr().String()
	expect.OK(b, free.Close())
	host, port, _ := net.SplitHostPort(addr) // the listener wrote it
	cmd := exec.Command("redis-server", "--bind", host, "--port", port, "--dir", b.TempDir(),
		"--appendonly", "yes", "--appendfsync", "always", "--save", "", "--auto-aof-rewrite-percentage", "0")
	if err := cmd.Start(); err != nil {
		b.Fatalf("%v; .ci/need redis-server installs it", err)
	}
	b.Cleanup(func() {
		expect.OK(b, cmd.Process.Kill())
		_ = cmd.Wait() // it was killed
	})
	var client rueidis.Client
	expect.Eventually(b, "Redis listens", func() bool {
		client, err = redisClient(addr)
		return err == nil
	})
	b.Cleanup(client.Close)
	return yardstickDesign(b, addr, func() time.Duration { return processorTime(b, cmd.Process.Pid) }), client
}

// checkOneOwner has a crowd race for overlapping pairs. Each seat that was granted must have one owner, in
// the answers and in Redis, and no other seat may have any.
func checkOneOwner(b *testing.B, d design, client rueidis.Client) {
	const contested, requests = 500, 5000
	seatID := func(n int) string { return pairs()[n%contested/2][n%2] }
	showID := d.newShow()
	var owners sync.Map // order ids by seat
	overHTTP(b, d.url, requests, clients, func(conn *crowd.Conn, i int) error {
		first := i / (requests / contested)
		status, answer, err := conn.Do(crowd.Request{
			Method: "POST", Path: "/events/" + showID + "/holds", Token: d.tokens[i], Body: []byte(holdBody([]string{seatID(first), seatID(first + 1)})),
		})
		if err != nil || status == http.StatusConflict {
			return err
		}
		var order yardstickOrder
		if err := json.Unmarshal(answer, &order); err != nil {
			return fmt.Errorf("a hold got %d %s: %w", status, answer, err)
		}
		for _, id := range order.SeatIDs {
			if other, taken := owners.LoadOrStore(id, order.ID); taken {
				return fmt.Errorf("the yardstick gave seat %s to %s and %s", id, other, order.ID)
			}
		}
		return client.Do(b.Context(), client.B().Get().Key(orderKey(order.ID)).Build()).Error()
	})
	owned := 0
	for n := range contested {
		stored, _ := client.Do(b.Context(), client.B().Get().Key(seatKey(showID, seatID(n))).Build()).ToString() // empty for a free seat
		answered, granted := owners.LoadOrStore(seatID(n), "")
		expect.Equal(b, "the owner of "+seatID(n)+" in Redis", any(stored), answered)
		if granted {
			owned++
		}
	}
	if owned < contested*2/3 { // any fewer would leave two free neighbours
		b.Fatalf("the yardstick granted only %d of %d seats", owned, contested)
	}
}
