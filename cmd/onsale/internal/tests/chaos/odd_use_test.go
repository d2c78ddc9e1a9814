package chaos

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

const (
	oddCategories = 12
	memoryCap     = 600 << 20 // bytes resident
)

// oddSale is a sale in which everybody does what the manual allows, and few expect.
type oddSale struct {
	t     *testing.T
	site  *nodetest.Site
	id    string
	seats int
	fans  []*nodetest.Client

	mu      sync.Mutex
	answers map[string]int // by what was done and the status
	paid    []string
}

func TestOddButDocumentedUseStallsNoTurnAndStaysWithinItsMemory(t *testing.T) {
	onlyInFull(t)
	const seats, workers, steps = 50_000, 16, 2500
	c := configOf(newDatabase(t).url)
	metrics := freeAddress(t)
	server := nodetest.Serve(t, c, "--metrics-listen", metrics)
	stopWatching := killAbove(t, server, memoryCap)

	s := &oddSale{t: t, site: server.Site, seats: seats, fans: server.Fans(12_000), answers: map[string]int{}}
	s.create()
	s.each(workers, seats/8, s.fillEight)
	s.each(workers, 4400, func(r *rand.Rand, n int) { s.wait(r, s.fans[seats/8+n]) })
	s.site.Admin.Patch("/admin/events/"+s.id, M{"hold_seconds": 5, "offer_seconds": 5}).Want(200)
	s.each(workers, workers*steps, s.step)
	s.site.Admin.Post("/admin/events/"+s.id+"/cancel", M{"reason": "storm"}).Want(202)
	expect.Eventually(t, "everyone is refunded", func() bool {
		p := nodetest.As[staffapi.RefundProgress](s.site.Admin.Get("/admin/events/" + s.id + "/refunds").Want(200))
		return p.OrdersLeft == 0 && p.Owed == 0
	})

	turns, inASecond := turnsOf(t, "http://"+metrics)
	t.Logf("%d turns, %d of them over a second; %d MB at most; answers: %v", turns, turns-inASecond, stopWatching()>>20, s.answers)
	expect.Equal(t, "turns within a second", inASecond, turns)
	for _, seen := range []string{"waitlist 201", "refused 409", "best 201", "pay 200", "block 200", "prices 200", "refund 201", "release 204"} {
		if s.answers[seen] == 0 {
			t.Errorf("no request came to %q", seen)
		}
	}
	server.Stop()
	nodetest.CheckBooks(t, c.StoreConfig)
}

func (s *oddSale) create() {
	var plan strings.Builder
	plan.WriteString("section,row,start,end,category\n")
	prices := M{}
	for row := range s.seats / 40 {
		fmt.Fprintf(&plan, "S%d,%d,1,40,%s\n", row/25, 1+row%25, oddCategory(row/5))
		prices[oddCategory(row/5)] = 1000 * (1 + row/5%oddCategories)
	}
	s.id = s.site.CreateShow(M{"plan": plan.String(), "prices": prices, "hold_seconds": 40})
}

func oddCategory(n int) string { return fmt.Sprint("c", n%oddCategories) }

func (s *oddSale) seat(i int) string { return fmt.Sprintf("S%d-%d-%d", i/1000, 1+i/40%25, 1+i%40) }

// each shares n jobs among workers, each of which draws from the run's seed.
func (s *oddSale) each(workers, n int, job func(r *rand.Rand, n int)) {
	var running sync.WaitGroup
	for w := range workers {
		running.Go(func() {
			r := rand.New(rand.NewPCG(*seed, uint64(n+w)))
			for i := w; i < n && !s.t.Failed(); i += workers {
				job(r, i)
			}
		})
	}
	if running.Wait(); s.t.Failed() {
		s.t.FailNow()
	}
}

// count fails the test at a fault of the server's. Being told to come back is none.
func (s *oddSale) count(what string, a nodetest.Answer) nodetest.Answer {
	if a.Err != nil || a.Status >= 500 && nodetest.As[web.Problem](a).Code != domain.Overloaded {
		s.t.Errorf("%s: %d %.300s (error: %v)", what, a.Status, a.Body, a.Err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answers[fmt.Sprint(what, " ", a.Status)]++
	return a
}

// fillEight leaves one basket in three to lapse, so that thousands of seats come free together.
func (s *oddSale) fillEight(_ *rand.Rand, n int) {
	var ids []string
	for i := range 8 {
		ids = append(ids, s.seat(8*n+i))
	}
	if a := s.count("fill", s.fans[n].Hold(s.id, ids...)); a.Status == 201 && n%3 > 0 {
		s.pay(s.fans[n], a.Order().ID)
	}
}

func (s *oddSale) pay(fan *nodetest.Client, orderID string) {
	if s.count("pay", fan.Pay(orderID, "sandbox_ok")).Status == 200 {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.paid = append(s.paid, orderID)
	}
}

func (s *oddSale) wait(r *rand.Rand, fan *nodetest.Client) {
	categories := []string{}
	for _, n := range r.Perm(oddCategories)[:r.IntN(5)] {
		categories = append(categories, oddCategory(n))
	}
	s.count("waitlist", fan.Post("/events/"+s.id+"/waitlist", M{"quantity": 1 + r.IntN(8), "categories": categories, "allow_split": r.IntN(4) == 0}))
}

func (s *oddSale) step(r *rand.Rand, _ int) {
	fan, holds := s.fans[r.IntN(len(s.fans))], "/events/"+s.id+"/holds"
	switch n := r.IntN(100); {
	case n < 30:
		var ids []string
		for range 1 + r.IntN(8) {
			ids = append(ids, s.seat(r.IntN(s.seats)))
		}
		s.count("refused", fan.Hold(s.id, ids...))
	case n < 60:
		best := M{"quantity": 1 + r.IntN(8), "max_price": 1000 * (1 + r.IntN(oddCategories)), "allow_split": r.IntN(2) == 0}
		switch a := s.count("best", fan.Post(holds, M{"best_available": best})); {
		case a.Status != 201:
		case r.IntN(2) == 0:
			s.pay(fan, a.Order().ID)
		default:
			s.count("release", fan.Delete("/orders/"+a.Order().ID))
		}
	case n < 75:
		s.wait(r, fan)
	case n < 85:
		if a := s.count("offer", fan.Get("/events/"+s.id+"/waitlist")); a.Status == 200 && nodetest.As[fanapi.Waiting](a).Offer != nil {
			s.pay(fan, nodetest.As[fanapi.Waiting](a).Offer.ID)
		}
	case n < 90:
		s.count("wrong body", fan.Post(holds, wrongBodies[r.IntN(len(wrongBodies))]))
	default:
		s.operate(r)
	}
}

var wrongBodies = []string{
	`{"seat_ids":[` + strings.Repeat("1,", 250_000) + `1]}`, `{"seat_ids":[` + strings.Repeat("1,", 4000) + `1]}`,
	strings.Repeat("[", 10_000), `{"best_available":{"quantity":-1}}`, `{"seat_ids":"S0-1-1"`,
}

func (s *oddSale) operate(r *rand.Rand) {
	admin, path := s.site.Admin, "/admin/events/"+s.id
	switch n := r.IntN(10); {
	case n < 2:
		action := []string{"/seats/block", "/seats/unblock", "/seats/unblock"}[r.IntN(3)]
		s.count("block", admin.Post(path+action, M{"sections": []string{fmt.Sprint("S", r.IntN(s.seats/1000))}, "reason": "production"}))
	case n < 3:
		s.count("prices", admin.Patch(path, M{"prices": M{oddCategory(r.Int()): 500 * (1 + r.IntN(24))}}))
	default:
		s.mu.Lock()
		order := "/admin/orders/" + s.paid[r.IntN(len(s.paid))]
		s.mu.Unlock()
		s.count("refund", admin.Post(order+"/refunds", M{"reason": "asked"}))
	}
}

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	expect.OK(t, err)
	expect.OK(t, listener.Close())
	return listener.Addr().String()
}

// killAbove ends a server that has more than limit bytes resident, as a container's cap would.
// Calling what it returns ends the watch, and gives the most that was seen.
func killAbove(t *testing.T, p *nodetest.Process, limit int) (stop func() int) {
	ctx, cancel := context.WithCancel(t.Context())
	peak := make(chan int, 1)
	go func() {
		most := 0
		for ; ctx.Err() == nil && most <= limit; time.Sleep(100 * time.Millisecond) {
			out, _ := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(p.Cmd.Process.Pid)).Output() // empty once it has ended
			kilobytes, _ := strconv.Atoi(strings.TrimSpace(string(out)))
			most = max(most, kilobytes<<10)
		}
		if most > limit {
			p.Kill()
		}
		peak <- most
	}()
	return func() int {
		cancel()
		most := <-peak
		if most == 0 || most > limit {
			t.Errorf("the server had %d bytes resident, and the cap is %d", most, limit)
		}
		return most
	}
}

// turnsOf reads from a node's metrics how many turns its shows' writers have taken.
func turnsOf(t *testing.T, url string) (all, inASecond int) {
	text := nodetest.At(t, url).Public.Get("/metrics").Want(200).Body
	bucket := func(le string) int {
		match := regexp.MustCompile(`(?m)^onsale_turn_seconds_bucket\{stream="show",le="` + le + `"\} (\d+)$`).FindSubmatch(text)
		if match == nil {
			t.Fatalf("the metrics have no turns up to %s s", le)
		}
		n, err := strconv.Atoi(string(match[1]))
		expect.OK(t, err)
		return n
	}
	return bucket(`\+Inf`), bucket("1")
}
