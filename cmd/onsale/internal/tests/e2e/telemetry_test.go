package e2e

import (
	"encoding/json"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"onsale/adapters/esdb/esdbtest"
	"onsale/adapters/postgres"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func withMetrics(c node.Config) node.Config {
	c.Telemetry.MetricsListen = "127.0.0.1:0"
	return c
}

// scrape returns each series' value, by its name and labels.
func scrape(site *nodetest.Site) map[string]string {
	values := map[string]string{}
	for line := range strings.Lines(string(site.Public.Get(site.Node.MetricsURL + "/metrics").Want(200).Body)) {
		if cut := strings.LastIndexByte(line, ' '); line[0] != '#' {
			values[line[:cut]] = strings.TrimSpace(line[cut:])
		}
	}
	return values
}

func wantMetrics(t *testing.T, site *nodetest.Site, values map[string]string) {
	t.Helper()
	got := scrape(site)
	for series, value := range values {
		expect.Equal(t, series, got[series], value)
	}
}

func awaitAbove(t *testing.T, site *nodetest.Site, series string, floor float64) {
	t.Helper()
	expect.Eventually(t, series+" rises", func() bool {
		value, _ := strconv.ParseFloat(scrape(site)[series], 64)
		return value > floor
	})
}

func TestMetricsCountASaleAndEveryOneThatIsDocumentedExists(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, withMetrics(nodetest.Config(t)))
	id := roomShow(site, M{"capacity": 2}, M{"id": "tour"})
	first, second := site.Fan().Enter(id), site.Fan().Enter(id)
	for _, fan := range site.Fans(3) {
		fan.MustJoin(id)
	}
	first.Watch(id, "C").Next("snapshot")
	first.Pay(first.MustHold(id, "C-1-1").ID, "sandbox_redirect").Want(202)
	second.Hold(id, "C-1-1").Want(409)
	second.Post("/events/tour/holds", "{").Want(400)
	site.Public.Hold("made-up", "C-1-1").Want(401)
	site.CatchUp()
	wantMetrics(t, site, map[string]string{
		`onsale_holds_total{outcome="ok"}`:                             "1",
		`onsale_holds_total{outcome="seats_taken"}`:                    "1",
		`onsale_holds_total{outcome="invalid_request"}`:                "1",
		`onsale_holds_total{outcome="unauthenticated"}`:                "1",
		`onsale_requests_total{outcome="streamed",route="watchSeats"}`: "1",
		`onsale_request_seconds_count{route="holdSeats"}`:              "4",
		`onsale_events_total{type="SeatsHeld.v2"}`:                     "1",
		`onsale_append_events_sum{stream="show"}`:                      strconv.Itoa(len(streamOf(t, site, "show-tour"))),
		`onsale_line_length{show="tour"}`:                              "3",
		`onsale_line_inside{show="tour"}`:                              "2",
		`onsale_line_admitting{show="tour"}`:                           "1",
		`onsale_waiting_fans`:                                          "3",
		`onsale_line_admitted_total`:                                   "2",
		`onsale_sockets`:                                               "1",
		`onsale_unsettled_payments`:                                    "1",
		`onsale_parked_jobs{reaction="free-slots"}`:                    "0",
		`onsale_double_sales`:                                          "0",
	})
	awaitAbove(t, site, "onsale_unsettled_oldest_seconds", 0)
	awaitAbove(t, site, `onsale_line_wait_seconds{show="tour"}`, 0)

	outgoing := &http.Client{Transport: site.Node.Telemetry.Transport("itself", &http.Transport{DisableKeepAlives: true})}
	call(t.Context(), t, outgoing, site.URL+"/healthz")
	page := string(site.Public.Get(site.Node.MetricsURL + "/metrics").Body)
	wantNoText(t, "the metrics", page, "made-up")
	names := regexp.MustCompile(`onsale_[a-z_]+`)
	documented := readFile(t, "../../../../../docs/monitoring.md")
	for _, name := range names.FindAllString(documented+readFile(t, "../../../../../docs/deploy/alerts.yml"), -1) {
		if !regexp.MustCompile(`(?m)^(# TYPE )?` + name + `[ {]`).MatchString(page) {
			t.Errorf("the docs or the alerts name %s, which is no metric", name)
		}
	}
	for _, family := range regexp.MustCompile(`# TYPE (onsale_\w+)`).FindAllStringSubmatch(page, -1) {
		if !strings.Contains(documented, "`"+family[1]+"`") {
			t.Errorf("%s is not documented", family[1])
		}
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestMetricsAndProfilesAreOnlyOnTheirOwnListener(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	if plain := nodetest.Start(t, c).Node; plain.MetricsURL != "" || plain.Telemetry.On() {
		t.Error("telemetry is on by default")
	}
	server := nodetest.Serve(t, c, "--metrics-listen", "127.0.0.1:0")
	var announced []string
	expect.Eventually(t, "it says where its metrics are", func() bool {
		announced = regexp.MustCompile(`(http://\S+)/metrics`).FindStringSubmatch(server.Output())
		return announced != nil
	})
	for _, path := range []string{"/metrics", "/debug/pprof/heap"} {
		server.Public.Get(path).Want(404)
		server.Public.Get(announced[1] + path).Want(200)
	}
	server.Public.Get(announced[1] + "/debug/pprof/cmdline").Want(404)
	server.Admin.Get(announced[1] + "/admin/me").Want(404)
	wantText(t, nodetest.Run(t, c, "serve", "--payments", "sandbox", "--metrics-listen", strings.TrimPrefix(announced[1], "http://")).Stderr, "--metrics-listen")
}

func TestProjectionLagIsZeroWhenIdleAndGrowsWhileTheViewsAreStuck(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, withMetrics(c))
		id, fan := site.CreateShow(nil), site.Fan()
		site.CatchUp()
		wantMetrics(t, site, map[string]string{"onsale_projection_lag_seconds": "0"})
		err := postgres.NewLocker(site.Node.Pool).InTx(t.Context(), "views", func(pgx.Tx, time.Time) error {
			fan.MustHold(id, "C-1-1")
			awaitAbove(t, site, "onsale_projection_lag_seconds", 0.2)
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		site.CatchUp()
		wantMetrics(t, site, map[string]string{"onsale_projection_lag_seconds": "0"})
	})
}

func TestAConflictIsCounted(t *testing.T) {
	t.Parallel()
	double, c := esdbtest.Start(t), withMetrics(nodetest.Config(t))
	c.ESDBURL = double.URL()
	site := nodetest.Start(t, c)
	id := site.CreateShow(nil)
	double.ConflictNextAppend()
	site.Fan().MustHold(id, "C-1-1")
	wantMetrics(t, site, map[string]string{
		`onsale_append_conflicts_total{stream="show"}`: "1", `onsale_append_failures_total{stream="show"}`: "0", `onsale_events_total{type="SeatsHeld.v2"}`: "1",
	})
}

func TestAScrapeLoadsNoShow(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	busy := nodetest.Start(t, c)
	id := roomShow(busy, M{"capacity": 1}, M{"id": "tour"})
	busy.Fan().Enter(id)
	busy.Fan().MustJoin(id)

	fresh := nodetest.Start(t, withMetrics(c))
	for range 2 {
		wantMetrics(t, fresh, map[string]string{`onsale_line_length{show="tour"}`: "", "onsale_waiting_fans": "0"})
	}
	fresh.LineStatus(id)
	awaitAbove(t, fresh, `onsale_line_length{show="tour"}`, 0) // the poll starts admission, which loads the room
	wantMetrics(t, fresh, map[string]string{`onsale_line_length{show="tour"}`: "1"})
	fresh.Admin.Post("/admin/events/tour/room/close", nil).Want(200)
	wantMetrics(t, fresh, map[string]string{`onsale_line_length{show="tour"}`: "", "onsale_waiting_fans": "0"})
}

func TestTheDoubleSaleMetricRisesOnALogThatHoldsOne(t *testing.T) {
	t.Parallel()
	n, err := node.Start(t.Context(), withMetrics(nodetest.Config(t))) // nodetest.Start would check the books
	if err != nil {
		t.Fatal(err)
	}
	site := nodetest.At(t, n.URL)
	site.Node = n
	defer site.Stop()
	id := site.CreateShow(nil)
	site.Fan().Buy(id, "C-1-1")
	site.CatchUp()
	wantMetrics(t, site, map[string]string{"onsale_double_sales": "0"})

	records := streamOf(t, site, domain.ShowStreams.Stream(id))
	sale := records[len(records)-1]
	var issued show.TicketsIssued
	if err := json.Unmarshal(sale.Data, &issued); err != nil || len(issued.TicketIDs()) != 1 {
		t.Fatalf("the last event is %s (error: %v)", sale.Type, err)
	}
	again := sale
	again.ID, again.Data = uuid.New(), []byte(strings.Replace(string(sale.Data), issued.TicketIDs()[0], issued.TicketIDs()[0]+"0", 1))
	err = n.Log.Write(t.Context(), sale.Stream, sale.Head(), func(domain.Turn) (domain.Append, error) {
		return domain.Append{Records: []domain.Record{again.After(sale.Head())}}, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	site.CatchUp()
	wantMetrics(t, site, map[string]string{"onsale_double_sales": "1"})
}
