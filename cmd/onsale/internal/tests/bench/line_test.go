package bench

import (
	"context"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/readmodels"
)

const (
	fansInLine       = 2_000_000
	joinsOverHTTP    = 300_000
	holdsBesideJoins = 3000 // at most
)

func BenchmarkLine(b *testing.B) {
	fmt.Println("\nA line of 2,000,000: 1,700,000 join before the on-sale, and 300,000 over HTTP after it")
	c := nodetest.Config(b)
	site := nodetest.Start(b, c)
	id, signer := stadiumAt(b, site), site.Node.Signer
	site.Admin.Patch("/admin/events/"+id, nodetest.M{
		"room": nodetest.M{}, "onsale_at": time.Now().Add(10 * time.Minute),
		"presales": []nodetest.M{{"id": "club", "opens_at": time.Now().Add(-time.Hour), "closes_at": time.Now().Add(time.Hour), "allocations": []string{"general"}}},
	}).Want(200)
	holders := site.PresaleFans(id, "club", holdsBesideJoins) // they need no pass, for which they would wait behind the whole line
	early := site.Fan()
	early.MustJoin(id)
	fillLine(b, site, id, fansInLine-joinsOverHTTP-1)
	site.Admin.Patch("/admin/events/"+id, nodetest.M{"onsale_at": time.Now()}).Want(200)
	place := early.MustJoin(id)
	site.CatchUp()
	site.Stop()

	server := nodetest.Serve(b, c)
	late := signIn(signer, joinsOverHTTP)
	server.Public.As(late[0]).MustJoin(id) // which loads the line
	var joins float64
	waits := holdsDuring(b, server.URL, id, holders, func() {
		joins = overHTTP(b, server.URL, joinsOverHTTP, clients, func(conn *crowd.Conn, i int) error {
			_, err := post(conn, "/events/"+id+"/queue", late[i], "", 200)
			return err
		})
	})
	atLeast("durable joins over HTTP", joins, 15_000, "a second")
	under(fmt.Sprintf("  p99 of %d holds on the same show meanwhile", len(waits)), waits[len(waits)*99/100].Seconds()*1000, 100, "ms")
	server.AwaitLine(id, "everyone has joined", func(s readmodels.Status) bool { return s.Joined == fansInLine })
	under("the whole server's peak memory", peakMegabytes(b, server), 300, "MB")
	compareStatus(b, server.Site, id)

	server.Kill()
	killed := time.Now()
	server = nodetest.Serve(b, c)
	joined, again := server.LineStatus(id).Joined, early.On(server.Site).MustJoin(id)
	next := server.Public.As(signIn(signer, 1)[0]).MustJoin(id)
	under("after kill -9, until the status, an old and a new join answer", time.Since(killed).Seconds(), 10, "s")
	under("  its peak memory", peakMegabytes(b, server), 300, "MB")
	if joined != fansInLine || next.Number != fansInLine+1 || *again.Position != *place.Position {
		b.Errorf("after the restart %d have joined, the next is %d, and position %d has become %d", joined, next.Number, *place.Position, *again.Position)
	}
}

// fillLine joins fans through the writer, in batches of the size that HTTP makes.
func fillLine(b *testing.B, site *nodetest.Site, id string, n int) {
	const batch = 128
	onsale := nodetest.As[web.Show](site.Public.Get("/events/" + id)).OnsaleAt
	rate(b, (n+batch-1)/batch, 16, func() func(int) error {
		return func(i int) error {
			join := line.Join{FanIDs: make([]uuid.UUID, min(batch, n-i*batch)), OnsaleAt: onsale}
			for j := range join.FanIDs {
				join.FanIDs[j] = uuid.New()
			}
			_, err := writer.Do(b.Context(), site.Node.Rooms.Lines, id, domain.Meta{Actor: domain.System}, join)
			return err
		}
	})
}

// signIn makes the tokens of n new fans.
func signIn(signer *tokens.Signer, n int) []string {
	fans := make([]string, n)
	for i := range fans {
		fans[i] = signer.Fan(uuid.NewString(), false)
	}
	return fans
}

// holdsDuring holds seats at three times the room's default rate while work runs, and
// returns the waits, sorted. Each counts from when it was due, so a stall hides none.
func holdsDuring(b *testing.B, url, id string, fans []*nodetest.Client, work func()) []time.Duration {
	const lanes, gap = 10, 10 * time.Millisecond
	ctx, stop := context.WithCancel(b.Context())
	defer stop()
	waits, began := make([][]time.Duration, lanes), time.Now()
	var holding sync.WaitGroup
	for lane := range lanes {
		holding.Go(func() {
			conn := &crowd.Conn{Addr: url[len("http://"):]}
			defer func() { _ = conn.Close() }() // every answer is in
			for i := lane; i < len(fans) && ctx.Err() == nil; i += lanes {
				due := began.Add(time.Duration(i) * gap)
				hold := crowd.Request{Method: "POST", Path: "/events/" + id + "/holds?presale=club", Token: fans[i].Token, Body: []byte(holdBody(pairs()[i]))}
				time.Sleep(time.Until(due))
				if status, body, err := conn.Do(hold); status != 201 {
					b.Errorf("a hold got %d %s (error: %v)", status, body, err)
					return
				}
				waits[lane] = append(waits[lane], time.Since(due))
			}
		})
	}
	work()
	stop()
	if holding.Wait(); b.Failed() {
		b.FailNow()
	}
	return slices.Sorted(slices.Values(slices.Concat(waits...)))
}

// compareStatus polls the status and a bare handler by turns, each in a process of its own.
func compareStatus(b *testing.B, site *nodetest.Site, id string) {
	const polls = 100_000
	path := "/events/" + id + "/queue/status"
	status := site.Public.Get(path).Want(200)
	cmd := exec.Command(os.Args[0], "-test.run=^$")
	cmd.Env = append(os.Environ(), bareBody+"="+string(status.Body))
	for _, name := range bareHeaders {
		cmd.Env = append(cmd.Env, bareBody+name+"="+status.Header.Get(name))
	}
	bare := nodetest.Spawn(b, cmd)
	defer bare.Stop()
	poll := func(url string) float64 {
		return overHTTP(b, url, polls, 64, func(conn *crowd.Conn, _ int) error {
			status, body, err := conn.Do(crowd.Request{Method: "GET", Path: path})
			if err == nil && status != 200 {
				err = fmt.Errorf("GET %s: %d %s", path, status, body)
			}
			return err
		})
	}
	var ours float64
	share := median(func() float64 {
		ours = poll(site.URL)
		return ours / poll(bare.URL)
	})
	figure("the status route", ours, "a second")
	atLeast("  to a bare net/http handler with the same bytes", 100*share, 80, "%")
}

// bareBody, when set, turns this test binary into the bare server.
const bareBody = "ONSALE_BENCH_BARE"

var bareHeaders = []string{"Cache-Control", "Content-Type", "Etag"}

func init() {
	body, ok := os.LookupEnv(bareBody)
	if !ok {
		return
	}
	header := http.Header{}
	for _, name := range bareHeaders {
		header.Set(name, os.Getenv(bareBody+name))
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		panic(err)
	}
	fmt.Println("http://" + listener.Addr().String())
	panic(http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		maps.Copy(w.Header(), header)
		_, _ = io.WriteString(w, body) // the client reports a broken connection
	})))
}
