package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// withStore does work on a store that is closed again before anything is measured.
func withStore(b *testing.B, c node.Config, work func(context.Context, *node.Store) error) {
	b.Helper()
	store, err := node.OpenStore(b.Context(), c.StoreConfig)
	if err == nil {
		err = errors.Join(work(b.Context(), store), store.Runner().CatchUp(b.Context()), store.Close())
	}
	if err != nil {
		b.Fatal(err)
	}
}

// stadiumOn puts a stadium on sale, and has each node load its map.
func stadiumOn(b *testing.B, c node.Config, nodes ...*nodetest.Process) (id string) {
	b.Helper()
	withStore(b, c, func(_ context.Context, store *node.Store) error { id = createStadium(b, store.Sales()); return nil })
	for _, n := range nodes {
		expect.Eventually(b, "a node knows the show", func() bool { return n.Public.Get("/events/"+id).Status == 200 })
	}
	return id
}

func BenchmarkTwoNodes(b *testing.B) {
	fmt.Println("\nTwo nodes on one show: half of the clients on each, holding all 50,000 seats")
	c := nodetest.Config(b)
	first := nodetest.Serve(b, c)
	fans := first.Fans(orders)
	one := median(func() float64 { return holdAll(b, first.URL, stadiumOn(b, c, first), fans) })

	nodes, leastShare := []*nodetest.Process{first, nodetest.Serve(b, c)}, 100.0
	two := median(func() float64 {
		id := stadiumOn(b, c, nodes...)
		var answered [2]atomic.Int64
		worker := 0
		var conns []*crowd.Conn
		got := rate(b, orders, clients, func() func(int) error {
			worker++
			conn, count := &crowd.Conn{Addr: strings.TrimPrefix(nodes[worker%2].URL, "http://")}, &answered[worker%2]
			conns = append(conns, conn)
			return func(i int) error {
				count.Add(1)
				_, err := post(conn, "/events/"+id+"/holds", fans[i].Token, holdBody(pairs()[i]), 201)
				return err
			}
		})
		for _, conn := range conns {
			_ = conn.Close() // every answer has been read
		}
		leastShare = min(leastShare, 100*float64(min(answered[0].Load(), answered[1].Load()))/orders)
		return got
	})
	figure("one node", one, "a second")
	figure("two nodes", two, "a second")
	atLeast("  to one node", two/one, 0.5, "times")
	atLeast("  the smaller node's share, in the least even sale", leastShare, 25, "%")
}

func BenchmarkQuietShow(b *testing.B) {
	const quietClients, gap = 4, 5 * time.Millisecond
	fmt.Println("\nA quiet show beside one that 256 clients saturate, on one node")
	c := nodetest.Config(b)
	server := nodetest.Serve(b, c)
	fans, quiet := server.Fans(orders), stadiumOn(b, c, server)
	fans[0].MustHold(quiet, pairs()[0]...)

	var mu sync.Mutex
	var waits []time.Duration
	var next atomic.Int64
	busyRate := median(func() float64 {
		busy := stadiumOn(b, c, server)
		var over atomic.Bool
		var holding sync.WaitGroup
		defer func() { over.Store(true); holding.Wait() }()
		for range quietClients {
			holding.Go(func() {
				for i := next.Add(1); !over.Load() && i < orders; i = next.Add(1) {
					began := time.Now()
					if a := fans[i].Hold(quiet, pairs()[i]...); a.Status != 201 {
						b.Errorf("a quiet hold: %d %s %v", a.Status, a.Body, a.Err)
					}
					mu.Lock()
					waits = append(waits, time.Since(began))
					mu.Unlock()
					time.Sleep(gap)
				}
			})
		}
		return holdAll(b, server.URL, busy, fans)
	})
	slices.Sort(waits)
	figure("the saturated show's holds", busyRate, "a second")
	figure(fmt.Sprintf("the quiet show's %d holds: median", len(waits)), 1000*waits[len(waits)/2].Seconds(), "ms")
	under("  99th percentile", 1000*waits[len(waits)*99/100].Seconds(), 50, "ms")
}

func BenchmarkManyShows(b *testing.B) {
	fmt.Println("\n10,000 shows stored, against ten")
	few, many := costsWith(b, 10), costsWith(b, 10_000)
	for i, name := range []string{"start-up, until it serves", "an idle node's processor time, each second", "its queries' time in PostgreSQL, each second"} {
		figure(name+": ten", few[i], "ms")
		figure("  10,000", many[i], "ms")
		under("  to ten", many[i]/few[i], 2, "times")
	}
}

var servingSince = regexp.MustCompile(`time=(\S+) level=INFO msg=serving`)

// costsWith returns milliseconds: of a start, and of the node's and the database's work in an idle second.
func costsWith(b *testing.B, shows int) (costs [3]float64) {
	const idle = 4 * time.Second
	c := nodetest.Config(b)
	withStore(b, c, func(ctx context.Context, store *node.Store) error { return storeShows(ctx, b, store, shows) })
	first := nodetest.Serve(b, c)
	withStore(b, c, func(ctx context.Context, store *node.Store) error {
		defer first.Stop()
		for counted := 0; counted < min(shows, 1000); time.Sleep(idle / 10) { // once for each show that a node starts with
			if err := store.Pool.QueryRow(ctx, `SELECT count(*) FROM views.summaries`).Scan(&counted); err != nil {
				return err
			}
		}
		_, err := store.Pool.Exec(ctx, `VACUUM ANALYZE`) // as autovacuum would have, within a minute
		return err
	})
	costs[0] = median(func() float64 {
		serve := nodetest.Command(b, c, "serve", "--payments", "sandbox")
		began := time.Now()
		p := nodetest.Spawn(b, serve)
		defer p.Stop()
		serving, err := time.Parse(time.RFC3339, servingSince.FindStringSubmatch(p.Output())[1])
		if err != nil {
			b.Fatal(err)
		}
		return 1000 * serving.Sub(began).Seconds()
	})

	p := nodetest.Serve(b, c)
	defer p.Stop()
	withStore(b, c, func(ctx context.Context, store *node.Store) error {
		var backends []int
		time.Sleep(idle / 2) // for its pools to fill
		err := store.Pool.QueryRow(ctx, `SELECT array_agg(pid) FROM pg_stat_activity WHERE datname = current_database()`).Scan(&backends)
		own, database := processorTime(b, p.Cmd.Process.Pid), processorTime(b, backends...)
		time.Sleep(idle)
		costs[1] = 1000 * float64(processorTime(b, p.Cmd.Process.Pid)-own) / float64(idle)
		costs[2] = 1000 * float64(processorTime(b, backends...)-database) / float64(idle)
		return err
	})
	return costs
}

func storeShows(ctx context.Context, b *testing.B, store *node.Store, n int) error {
	plan, err := seating.NewPlan([]seating.Seat{{Section: "C", Row: "1", Number: "1", Category: "Gold"}})
	if err != nil {
		return err
	}
	sales, now := store.Sales(), time.Now()
	rate(b, n, 16, func() func(int) error {
		return func(i int) error {
			id := fmt.Sprint("show", i)
			draft, err := show.NewDraft(id, show.Changes{
				Name: &id, Currency: new("EUR"), TimeZone: new("UTC"), OnsaleAt: &now, StartsAt: new(now.AddDate(0, 1, 0)),
				Prices: map[string]int64{"Gold": 9500},
			}, plan, seating.Selection{})
			if err == nil {
				_, err = sales.Create(ctx, domain.Meta{Actor: domain.System}, draft, "")
			}
			return err
		}
	})
	return nil
}

// processorTime is how long all threads of some processes have run.
func processorTime(b *testing.B, pids ...int) (total time.Duration) {
	b.Helper()
	for _, pid := range pids {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid)) // the pattern is well formed
		for _, path := range threads {
			var ran time.Duration
			text, _ := os.ReadFile(path) // a thread that has ended counts for nothing
			_, _ = fmt.Sscan(string(text), &ran)
			total += ran
		}
	}
	if total == 0 {
		b.Skip("processor time is read from /proc")
	}
	return total
}
