package bench

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

var onlyRoutes = flag.String("route", "", "BenchmarkRoutes times only the rows whose names match this regular expression")

// A route is one row of the table: an operation or a page, with one kind of input.
type route struct {
	name string // the operation's id, and after a comma the kind of input
	// request makes the ith request. It may first set up what that needs, which is not counted.
	request func(i int) crowd.Request
	pace    pace
	target  float64 // the most that it should cost on the stadium, in multiples of /healthz
	change  func()  // if set, it changes the show before each round
}

// A pace is how a route's requests are sent.
type pace struct {
	rounds, requests, clients int
	writes                    bool // so work may follow in the background
}

// Staff have fewer clients, since several of their routes serve at most four at once.
var (
	byFans      = pace{rounds: 1, requests: 2000, clients: meteredClients}
	byStaff     = pace{rounds: 1, requests: 2000, clients: 4}
	inPairs     = pace{rounds: 1, requests: 200, clients: 2}
	writing     = pace{rounds: 1, requests: 16, clients: 4, writes: true}
	writingOnce = pace{rounds: 1, requests: 2, clients: 1, writes: true}
)

// roundTime ends a round of reads that has requests left.
const roundTime = 100 * time.Millisecond

// BenchmarkRoutes gives the cost of every operation and page. For some of them: -bench Routes -route 'getSeats|^search'.
func BenchmarkRoutes(b *testing.B) {
	fmt.Println("\nEvery route's processor time, server and database together, in multiples of GET /healthz")
	table := costTable{wanted: regexp.MustCompile(*onlyRoutes), rows: map[string]*costRow{}}
	office := openOffice(b)
	table.add(office.meter, withoutSale, slices.Concat(office.pageRoutes(), office.accessRoutes(), office.backOfficeRoutes()))
	operations := operationsOf(office.Site)
	office.server.Stop()
	for column, open := range []func(*testing.B) *sale{onHall: openHall, onStadium: openStadium} {
		s := open(b)
		table.add(s.meter, column, slices.Concat(s.fanReads(), s.staffReads(), s.doorRoutes(), s.changingReads(), s.fanWrites(), s.staffWrites()))
		s.server.Stop()
	}
	table.print()
	if *onlyRoutes == "" {
		for name := range table.rows {
			operation, _, _ := strings.Cut(name, ",")
			delete(operations, operation)
		}
		fmt.Println("  not timed:", cmp.Or(strings.Join(slices.Sorted(maps.Keys(operations)), ", "), "none"))
	}
}

func operationsOf(site *nodetest.Site) map[string]bool {
	ids := map[string]bool{}
	for _, methods := range nodetest.As[struct {
		Paths map[string]map[string]struct{ OperationID string }
	}](site.Public.Get("/openapi.json").Want(http.StatusOK)).Paths {
		for _, operation := range methods {
			ids[operation.OperationID] = true
		}
	}
	return ids
}

// The columns of a costTable.
const onHall, onStadium, withoutSale = 0, 1, 2

type costTable struct {
	wanted *regexp.Regexp
	rows   map[string]*costRow
}

type costRow struct {
	route
	hall, cost cost // cost is on the stadium, unless the route needs no sale
	bytes      int  // of an answer
}

func (t costTable) add(m *meter, column int, routes []route) {
	for _, r := range routes {
		if !t.wanted.MatchString(r.name) {
			continue
		}
		row := cmp.Or(t.rows[r.name], &costRow{route: r})
		t.rows[r.name] = row
		if row.cost, row.bytes = r.measure(m); column == onHall {
			row.hall = row.cost
		}
	}
}

func (t costTable) print() {
	fmt.Printf("  %-50s %8s %9s %10s %12s %9s\n", "", "hall", "stadium", "server µs", "database µs", "bytes")
	for _, row := range slices.SortedFunc(maps.Values(t.rows), func(a, b *costRow) int { return cmp.Compare(b.cost.times, a.cost.times) }) {
		hall, target := "", ""
		if row.hall.times > 0 {
			hall = fmt.Sprintf("%.1f", row.hall.times)
		}
		if row.target > 0 {
			target = fmt.Sprintf("  target: at most %g, %s", row.target, map[bool]string{true: "met", false: "MISSED"}[row.cost.times <= row.target])
		}
		fmt.Printf("  %-50s %8s %9.1f %10d %12d %9d%s\n",
			row.name, hall, row.cost.times, row.cost.server.Microseconds(), row.cost.database.Microseconds(), row.bytes, target)
	}
}

// measure returns the mean cost and size of a route's answers. One request goes first, so that what a node loads once is not counted.
func (r route) measure(m *meter) (_ cost, bytes int) {
	conns := make([]*crowd.Conn, r.pace.clients)
	for n := range conns {
		conns[n] = &crowd.Conn{Addr: strings.TrimPrefix(m.url, "http://")}
		defer func() { _ = conns[n].Close() }() // every answer has been read
		r.send(m.b, conns[n], get("/healthz", ""))
	}
	r.send(m.b, conns[0], r.request(0))
	var server, database time.Duration
	var sent, size atomic.Int64
	for round := range r.pace.rounds {
		requests := make([]crowd.Request, r.pace.requests)
		for i := range requests {
			requests[i] = r.request(1 + round*len(requests) + i)
		}
		if r.change != nil {
			r.change()
		}
		if r.change != nil || r.pace.writes {
			m.waitUntilIdle()
		}
		serverBefore, databaseBefore := m.used()
		var next atomic.Int64
		var sending sync.WaitGroup
		began := time.Now()
		for _, conn := range conns {
			sending.Go(func() {
				for i := int(next.Add(1) - 1); i < len(requests) && (i < len(conns) || r.pace.writes || time.Since(began) < roundTime); i = int(next.Add(1) - 1) {
					size.Add(int64(r.send(m.b, conn, requests[i])))
					sent.Add(1)
				}
			})
		}
		sending.Wait()
		serverAfter, databaseAfter := m.used()
		if r.pace.writes {
			serverAfter, databaseAfter = m.waitUntilIdle()
		}
		server, database = server+serverAfter-serverBefore, database+databaseAfter-databaseBefore
	}
	return m.each(int(sent.Load()), server, database), int(size.Load() / sent.Load())
}

func (r route) send(b *testing.B, conn *crowd.Conn, request crowd.Request) (size int) {
	status, answer, err := conn.Do(request)
	if err != nil || status >= http.StatusMultipleChoices {
		b.Errorf("%s: %s %s got %d %.300s (error: %v)", r.name, request.Method, request.Path, status, answer, err)
	}
	return len(answer)
}

type object = nodetest.M

func get(path, token string) crowd.Request { return call(http.MethodGet, path, token, nil) }

func call(method, path, token string, body object) crowd.Request {
	request := crowd.Request{Method: method, Path: path, Token: token}
	if body != nil {
		request.Body, _ = json.Marshal(body) // plain data
	}
	return request
}

func gzipped(r crowd.Request) crowd.Request {
	r.Header += "Accept-Encoding: gzip\r\n"
	return r
}

func staffGet(path string) crowd.Request { return get(path, nodetest.AdminKey) }

func staffPost(path string, body object) crowd.Request {
	return call(http.MethodPost, path, nodetest.AdminKey, body)
}

func staffDelete(path string) crowd.Request {
	return call(http.MethodDelete, path, nodetest.AdminKey, nil)
}

// same is for a route that has only one request.
func same(r crowd.Request) func(int) crowd.Request { return func(int) crowd.Request { return r } }

// because adds the reason that staff must give.
func because(body object) object {
	body["reason"] = "a benchmark"
	return body
}

// pick spreads consecutive numbers over a list.
func pick[T any](list []T, i int) T { return list[i*7919%len(list)] }

// memberOf returns a member of an answer's object as text.
func memberOf(a nodetest.Answer, name string) string {
	return strings.Trim(string(nodetest.As[map[string]json.RawMessage](a)[name]), `"`)
}
