package bench

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"onsale/adapters/postgres/pgtest"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/rehearsal/stadium"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const (
	orders  = stadium.Seats / 2
	clients = 256
	rounds  = 3 // a figure is the median of this many sales
)

// pairs is the stadium, two neighbours at a time.
var pairs = sync.OnceValue(func() (pairs [][]string) {
	for seats := range slices.Chunk(stadium.Plan().Seats, 2) {
		pairs = append(pairs, []string{seats[0].ID, seats[1].ID})
	}
	return pairs
})

// rate shares n jobs among workers, and returns jobs a second. Each worker gets
// its own job function from start.
func rate(b *testing.B, n, workers int, start func() func(i int) error) float64 {
	b.Helper()
	jobs := make([]func(int) error, workers)
	for w := range jobs {
		jobs[w] = start()
	}
	runtime.GC()
	return float64(n) / shareOut(b, n, jobs).Seconds()
}

// shareOut gives each job function a goroutine, and returns how long they take for n jobs together.
func shareOut(b *testing.B, n int, jobs []func(i int) error) time.Duration {
	b.Helper()
	var next atomic.Int64
	var wg sync.WaitGroup
	began := time.Now()
	for _, job := range jobs {
		wg.Go(func() {
			for i := int(next.Add(1) - 1); i < n && !b.Failed(); i = int(next.Add(1) - 1) {
				if err := job(i); err != nil {
					b.Error(err)
				}
			}
		})
	}
	if wg.Wait(); b.Failed() {
		b.FailNow()
	}
	return time.Since(began)
}

// overHTTP is rate for jobs that each have a connection to the site.
func overHTTP(b *testing.B, url string, n, workers int, job func(conn *crowd.Conn, i int) error) float64 {
	b.Helper()
	var conns []*crowd.Conn
	defer func() {
		for _, conn := range conns {
			if err := conn.Close(); err != nil {
				b.Error(err)
			}
		}
	}()
	return rate(b, n, workers, func() func(int) error {
		conn := &crowd.Conn{Addr: strings.TrimPrefix(url, "http://")}
		conns = append(conns, conn)
		return func(i int) error { return job(conn, i) }
	})
}

func post(conn *crowd.Conn, path, token, body string, want int) ([]byte, error) {
	status, answer, err := conn.Do(crowd.Request{Method: "POST", Path: path, Token: token, Body: []byte(body)})
	if err == nil && status != want {
		err = fmt.Errorf("POST %s: %d %s", path, status, answer)
	}
	return answer, err
}

func holdBody(seats []string) string { return `{"seat_ids":["` + strings.Join(seats, `","`) + `"]}` }

func median(measure func() float64) float64 {
	figures := make([]float64, rounds)
	for i := range figures {
		figures[i] = measure()
	}
	return middle(figures)
}

var shows atomic.Int64

// createStadium puts every one of the 50,000 seats on general sale.
func createStadium(b *testing.B, sales *commands.Sales) string {
	b.Helper()
	draft, err := node.Stadium(fmt.Sprint("stadium", shows.Add(1)), time.Now())
	meta := domain.Meta{Actor: domain.System}
	if err == nil {
		_, err = sales.Create(b.Context(), meta, draft, "")
	}
	if err == nil {
		_, err = commands.Operate(b.Context(), sales, meta, draft.ID, show.ReleaseAccessible{})
	}
	if err != nil {
		b.Fatal(err)
	}
	return draft.ID
}

// stadiumAt puts a stadium on sale, with its views and its map up to date.
func stadiumAt(b *testing.B, site *nodetest.Site) string {
	b.Helper()
	id := createStadium(b, site.Node.Sales)
	site.CatchUp()
	site.Public.Get("/events/" + id).Want(200)
	return id
}

func atLeast(what string, got, target float64, unit string) {
	verdict(what, got, "at least", target, unit, got >= target)
}
func under(what string, got, target float64, unit string) {
	verdict(what, got, "under", target, unit, got < target)
}

func verdict(what string, got float64, relation string, target float64, unit string, met bool) {
	word := map[bool]string{true: "met", false: "MISSED"}[met]
	fmt.Printf("  %-62s %10.2f %-6s target: %s %g, %s\n", what, got, unit, relation, target, word)
}

func figure(what string, got float64, unit string) {
	fmt.Printf("  %-62s %10.2f %s\n", what, got, unit)
}

// peakMegabytes is the most memory that a process has had resident.
func peakMegabytes(b *testing.B, p *nodetest.Process) float64 {
	b.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Cmd.Process.Pid))
	if err != nil {
		b.Skip("memory is read from /proc:", err)
	}
	kilobytes, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	if err != nil {
		b.Fatal(err)
	}
	return kilobytes * 1024 / 1e6
}
