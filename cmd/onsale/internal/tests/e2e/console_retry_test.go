package e2e

import (
	"bytes"
	"io"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// commitLoser is a proxy before a database. Once armed, it lets the next append of
// staff's commit, drops its answer, and cuts the node off until it is mended.
type commitLoser struct {
	armed, cut atomic.Bool
}

func loseCommits(t *testing.T, c *node.Config) *commitLoser {
	t.Helper()
	database, err := pgconn.ParseConfig(c.DatabaseURL)
	expect.OK(t, err)
	address, err := url.Parse(c.DatabaseURL)
	expect.OK(t, err)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	expect.OK(t, err)
	address.Host, address.RawQuery = listener.Addr().String(), "sslmode=disable"
	c.DatabaseURL = address.String()

	loser := &commitLoser{}
	var running sync.WaitGroup
	t.Cleanup(func() { _ = listener.Close(); running.Wait() })
	running.Go(func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			network, upstream := pgconn.NetworkAddress(database.Host, database.Port)
			server, err := net.Dial(network, upstream)
			if err != nil {
				t.Error(err, client.Close())
				return
			}
			var doomed atomic.Bool
			running.Go(func() {
				relay(client, server, func(sent []byte) bool {
					if bytes.Contains(sent, []byte(`"staff:`)) && loser.armed.Swap(false) {
						doomed.Store(true)
					}
					return !loser.cut.Load()
				})
			})
			running.Go(func() {
				relay(server, client, func(answer []byte) bool {
					if doomed.Load() && bytes.Contains(answer, []byte("COMMIT")) {
						loser.cut.Store(true)
					}
					return !loser.cut.Load()
				})
			})
		}
	})
	return loser
}

// relay copies until a side hangs up or something does not pass, and closes both.
func relay(from, to io.ReadWriteCloser, passes func([]byte) bool) {
	buffer := make([]byte, 64<<10)
	for n, err := from.Read(buffer); err == nil && passes(buffer[:n]); n, err = from.Read(buffer) {
		_, _ = to.Write(buffer[:n]) // the other direction notices a side that has gone
	}
	_, _ = from.Close(), to.Close()
}

func eventsOfType(t *testing.T, site *nodetest.Site, showID, eventType string) (n int) {
	t.Helper()
	for _, record := range streamOf(t, site, "show-"+showID) {
		if record.Type == eventType {
			n++
		}
	}
	return n
}

var compOfAnySeat = M{"email": "guest@example.com", "best_available": M{"quantity": 1}, "reason": "the press"}

func TestAKeylessStaffWriteWhoseCommitAnswerWasLostCountsOnceOnAnyNode(t *testing.T) {
	t.Parallel()
	for path, write := range map[string]struct {
		body   M
		status int
		event  string
	}{
		"comps":        {compOfAnySeat, 201, "TicketsIssued.v2"},
		"holds/extend": {M{"seconds": 60}, 200, "HoldsExtended.v1"},
	} {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			c := nodetest.Config(t)
			healthy := nodetest.Start(t, c)
			loser := loseCommits(t, &c)
			failing := nodetest.Start(t, c)
			id := failing.CreateShow(nil)
			awaitShow(t, id, healthy)
			healthy.Fan().MustHold(id, "C-5-1")
			path := "/admin/events/" + id + "/" + path

			loser.armed.Store(true)
			failing.Admin.Post(path, write.body).Refused(503, "unavailable")
			expect.Equal(t, "events after the lost answer", eventsOfType(t, healthy, id, write.event), 1)
			healthy.Admin.Post(path, write.body).Want(write.status)
			expect.Equal(t, "events after the retry", eventsOfType(t, healthy, id, write.event), 1)
			healthy.Admin.Post(path, write.body).Want(write.status)
			expect.Equal(t, "events after a second request, made on purpose", eventsOfType(t, healthy, id, write.event), 2)
			loser.cut.Store(false)
		})
	}
}

func TestAKeylessStaffWriteWhoseCallerHungUpCountsOnceAndOnlyForThatCaller(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, colleague := site.CreateShow(nil), keyed(t, site, domain.Operator)
	path := "/admin/events/" + id + "/comps"
	count := func(query string) (n int) {
		expect.OK(t, site.Node.Pool.QueryRow(t.Context(), query).Scan(&n))
		return n
	}
	// The append waits behind this lock until its caller has gone.
	lock, err := site.Node.Pool.Begin(t.Context())
	expect.OK(t, err)
	_, err = lock.Exec(t.Context(), `LOCK TABLE events IN SHARE MODE`)
	expect.OK(t, err)
	expect.Eventually(t, "a caller has given up on a waiting append", func() bool {
		site.Admin.Within(300*time.Millisecond).Post(path, compOfAnySeat)
		return count(`SELECT count(*) FROM pg_locks WHERE relation = 'events'::regclass AND NOT granted`) > 0
	})
	expect.Eventually(t, "the node has noticed", func() bool { return count(`SELECT count(*) FROM personal.unanswered_requests WHERE running`) == 0 })
	expect.OK(t, lock.Commit(t.Context()))

	colleague.Post(path, compOfAnySeat).Want(201)
	expect.Equal(t, "comps before the retry", eventsOfType(t, site, id, "TicketsIssued.v2"), 2)
	site.Admin.Post(path, compOfAnySeat).Want(201)
	expect.Equal(t, "comps after it", eventsOfType(t, site, id, "TicketsIssued.v2"), 2)
}

func TestIdenticalKeylessStaffWritesThatAreEachAnsweredAllCount(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := site.CreateShow(nil)
		answers := atOnce(4, func(int) nodetest.Answer { return site.Admin.Post("/admin/events/"+id+"/comps", compOfAnySeat) })
		expect.Equal(t, "the answers", countStatuses(answers), map[int]int{201: 4})
		expect.Equal(t, "comps", eventsOfType(t, site, id, "TicketsIssued.v2"), 4)
	})
}
