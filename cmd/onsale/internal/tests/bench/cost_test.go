package bench

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

// A cost is the processor time that one request takes. The load generator's is not in it.
type cost struct {
	server, database time.Duration
	times            float64 // both together, as a multiple of the cost of GET /healthz
}

func (c cost) String() string {
	return fmt.Sprintf("%d µs in the server and %d in PostgreSQL", c.server.Microseconds(), c.database.Microseconds())
}

// A meter measures the cost of requests to a server in a process of its own. It needs Linux, and PostgreSQL on the same machine.
type meter struct {
	b                  *testing.B
	url                string
	server, postmaster int // process ids
	health             cost
}

// meteredClients is how many connections a meter uses. A request costs less when the server does not sleep before it.
const meteredClients = 16

// newMeter measures GET /healthz, once the server has finished its earlier work.
func newMeter(b *testing.B, c node.Config, server *nodetest.Process) *meter {
	b.Helper()
	m := &meter{b: b, url: server.URL, server: server.Cmd.Process.Pid, postmaster: postmasterOf(b, c.DatabaseURL)}
	m.waitUntilIdle()
	m.health.server = time.Duration(median(func() float64 {
		return float64(m.requests(10_000, func(conn *crowd.Conn, _ int) error {
			_, _, err := conn.Do(crowd.Request{Method: "GET", Path: "/healthz"})
			return err
		}).server)
	}))
	m.health.times = 1
	return m
}

// requests runs a job n times, and returns the cost of one.
func (m *meter) requests(n int, job func(conn *crowd.Conn, i int) error) cost {
	m.b.Helper()
	return m.measure(func() int {
		overHTTP(m.b, m.url, n, meteredClients, job)
		return n
	})
}

// measure returns the cost of one of the requests that work makes and counts. Background work counts until the server
// and the database are idle. If some of it is paced or put off, as mail is, work must wait for it.
func (m *meter) measure(work func() (requests int)) cost {
	m.b.Helper()
	serverBefore, databaseBefore := m.used()
	n := work()
	server, database := m.waitUntilIdle()
	return m.each(n, server-serverBefore, database-databaseBefore)
}

// each divides processor time among n requests.
func (m *meter) each(n int, server, database time.Duration) cost {
	c := cost{server: server / time.Duration(n), database: database / time.Duration(n)}
	c.times = float64(c.server+c.database) / float64(m.health.server)
	return c
}

// waitUntilIdle returns the processor time used so far, without the idle period at its end.
func (m *meter) waitUntilIdle() (server, database time.Duration) {
	const period = 120 * time.Millisecond // followers poll the log every 100 ms
	server, database = m.used()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); {
		time.Sleep(period)
		serverNow, databaseNow := m.used()
		if serverNow-server+databaseNow-database < period/15 {
			return server, database
		}
		server, database = serverNow, databaseNow
	}
	m.b.Fatal("the server and the database are still busy after a minute")
	return 0, 0
}

// used is the processor time of the server, and of all PostgreSQL's processes, also those that have ended.
func (m *meter) used() (server, database time.Duration) {
	const tick = 10 * time.Millisecond // the unit of /proc/PID/stat
	children, err := os.ReadFile(fmt.Sprintf("/proc/%d/task/%[1]d/children", m.postmaster))
	if err != nil {
		m.b.Skip("processor time is read from /proc:", err)
	}
	pids := []int{m.postmaster}
	for child := range strings.FieldsSeq(string(children)) {
		pid, _ := strconv.Atoi(child) // the kernel wrote it
		pids = append(pids, pid)
	}
	ended := statField(m.b, m.postmaster, childrenUserTime) + statField(m.b, m.postmaster, childrenSystemTime)
	return processorTime(m.b, m.server), processorTime(m.b, pids...) + time.Duration(ended)*tick
}

func postmasterOf(b *testing.B, databaseURL string) int {
	b.Helper()
	conn, err := pgx.Connect(b.Context(), databaseURL)
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = conn.Close(b.Context()) }() // it has written nothing
	return statField(b, int(conn.PgConn().PID()), parentID)
}

// Fields of /proc/PID/stat, as proc(5) numbers them.
const parentID, childrenUserTime, childrenSystemTime = 4, 16, 17

func statField(b *testing.B, pid, field int) int {
	b.Helper()
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		b.Skip("processor time is read from /proc:", err)
	}
	afterName := string(stat[strings.LastIndexByte(string(stat), ')')+1:]) // the name is field 2, and may have spaces
	value, err := strconv.Atoi(strings.Fields(afterName)[field-3])
	if err != nil {
		b.Fatal(err)
	}
	return value
}

// BenchmarkHealth gives the unit of every other cost.
func BenchmarkHealth(b *testing.B) {
	fmt.Println("\nThe processor time of GET /healthz")
	c := nodetest.Config(b)
	m := newMeter(b, c, nodetest.Serve(b, c))
	figure("in the server", float64(m.health.server)/float64(time.Microsecond), "µs")
}
