// Package nodetest starts real nodes for tests, in the test's process or as
// processes of their own, and talks to them as any client would.
package nodetest

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/esdb/esdbtest"
	"onsale/adapters/postgres/pgtest"
	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
)

// AdminKey is the operator's key on every test node.
const AdminKey = "the-operator-key-of-a-test"

// M is a JSON object.
type M = map[string]any

// Config describes a node on a new database, with its log in PostgreSQL. Nodes
// that share a Config share a store.
func Config(tb testing.TB) node.Config {
	tb.Helper()
	return node.Config{StoreConfig: node.StoreConfig{DatabaseURL: pgtest.Migrated(tb)}, Listen: "127.0.0.1:0", AdminKey: AdminKey}
}

// OnBothLogs runs a test in parallel on PostgreSQL's log and on EventStoreDB's.
func OnBothLogs(t *testing.T, test func(t *testing.T, c node.Config)) {
	t.Helper()
	t.Parallel()
	t.Run("postgres", func(t *testing.T) {
		t.Parallel()
		test(t, Config(t))
	})
	t.Run("esdb", func(t *testing.T) {
		t.Parallel()
		c := Config(t)
		c.ESDBURL = esdbtest.URL(t)
		test(t, c)
	})
}

// Site is a server as its clients see it.
type Site struct {
	URL    string
	Admin  *Client    // with the operator's key
	Public *Client    // with no credentials
	Node   *node.Node // nil for a server in another process

	tb testing.TB
}

// Start runs a node until the test ends or Stop is called. When the test ends and a store's last node has stopped,
// its shows must pass the audit and agree with the processor's ledger.
func Start(tb testing.TB, c node.Config) *Site {
	tb.Helper()
	if _, isBenchmark := tb.(*testing.B); !isBenchmark {
		c.DatabaseURL = withSmallPools(tb, c.DatabaseURL)
	}
	n, err := node.Start(tb.Context(), c)
	if err != nil {
		tb.Fatal(err)
	}
	s := At(tb, n.URL)
	s.Node = n
	checkBooksAfterLastNode(tb, c.StoreConfig)
	tb.Cleanup(s.Stop)
	if checkEveryAnswer {
		s.Conform()
	}
	return s
}

// withSmallPools limits a node's connections, unless the test has done so. Each one starts a process of PostgreSQL's,
// and a full pool of them costs more than most tests do. Nodes in processes of their own keep the default.
func withSmallPools(tb testing.TB, databaseURL string) string {
	tb.Helper()
	address, err := url.Parse(databaseURL)
	if err != nil {
		tb.Fatal(err)
	}
	if !address.Query().Has("pool_max_conns") {
		address.RawQuery = strings.TrimPrefix(address.RawQuery+"&pool_max_conns=4", "&")
	}
	return address.String()
}

// At returns the site of a server that is running already.
func At(tb testing.TB, url string) *Site {
	transport := &http.Transport{MaxIdleConnsPerHost: 256}
	tb.Cleanup(transport.CloseIdleConnections)
	public := &Client{tb: tb, url: url, http: &http.Client{
		Transport: transport, Timeout: time.Minute,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	return &Site{URL: url, Public: public, Admin: public.As(AdminKey), tb: tb}
}

// Stop shuts the node down as a signal would.
func (s *Site) Stop() {
	s.Public.http.CloseIdleConnections()
	if err := s.Node.Close(); err != nil {
		s.tb.Error(err)
	}
}

// Plan is a range CSV with one section, C, of Gold seats such as C-1-12.
func Plan(rows, seatsPerRow int) string {
	var plan strings.Builder
	plan.WriteString("section,row,start,end,category\n")
	for row := 1; row <= rows; row++ {
		fmt.Fprintf(&plan, "C,%d,1,%d,Gold\n", row, seatsPerRow)
	}
	return plan.String()
}

// ShowBody describes a show that is on sale, with a new id and 5 rows of 20 seats
// at 95.00 EUR. Fields in changes replace those.
func ShowBody(changes M) M {
	body := M{
		"id": "s" + uuid.NewString()[:8], "name": "The Tour", "currency": "EUR", "time_zone": "Europe/Helsinki",
		"onsale_at": time.Now().Add(-time.Hour), "starts_at": time.Now().AddDate(0, 1, 0),
		"plan": Plan(5, 20), "prices": M{"Gold": 9500},
	}
	maps.Copy(body, changes)
	return body
}

// CreateShow creates the show that ShowBody describes, and returns its id.
func (s *Site) CreateShow(changes M) string {
	s.tb.Helper()
	return As[web.Show](s.Admin.Post("/admin/events", ShowBody(changes)).Want(http.StatusCreated)).ID
}

// Fans signs n new fans in.
func (s *Site) Fans(n int) []*Client {
	s.tb.Helper()
	var fans []*Client
	for batch := uuid.NewString()[:8]; len(fans) < n; {
		emails := make([]string, min(n-len(fans), 10_000))
		for i := range emails {
			emails[i] = fmt.Sprintf("fan-%s-%d@example.com", batch, len(fans)+i)
		}
		for i, issued := range As[staffapi.FanTokens](s.Admin.Post("/admin/fans/tokens", M{"emails": emails}).Want(http.StatusOK)).Fans {
			fan := s.Public.As(issued.Token)
			fan.FanID, fan.Email = issued.FanID, emails[i]
			fans = append(fans, fan)
		}
	}
	return fans
}

// Fan signs a new fan in.
func (s *Site) Fan() *Client {
	s.tb.Helper()
	return s.Fans(1)[0]
}

// Statuses returns the staff's map of a show: each seat's status by its id.
func (s *Site) Statuses(showID string) map[string]string {
	s.tb.Helper()
	statuses := map[string]string{}
	for _, seat := range As[web.SeatMap](s.Admin.Get("/admin/events/" + showID + "/seats").Want(http.StatusOK)).Seats {
		statuses[seat.ID] = seat.Status
	}
	return statuses
}

// CatchUp returns once the SQL views hold everything that has been answered.
func (s *Site) CatchUp() {
	s.tb.Helper()
	if err := s.Node.Runner().CatchUp(context.WithoutCancel(s.tb.Context())); err != nil {
		s.tb.Fatal(err)
	}
}
