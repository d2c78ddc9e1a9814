package e2e

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections"
	"onsale/projections/audit"
)

// auditedShow sells two orders on a server that then stops, with its views up to date.
func auditedShow(t *testing.T, c node.Config) (id string, store *node.Store) {
	t.Helper()
	server := nodetest.Serve(t, c)
	id = server.CreateShow(M{"name": "Café <&>"})
	server.Fan().Buy(id, "C-1-1", "C-1-2")
	server.Fan().Buy(id, "C-1-3")
	server.Stop()
	store, err := node.OpenStore(t.Context(), c.StoreConfig)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { expect.Equal(t, "closing the store", store.Close(), nil) })
	expect.Equal(t, "catching up", store.Runner().CatchUp(t.Context()), nil)
	return id, store
}

func runSQL(t *testing.T, store *node.Store, sql string) {
	t.Helper()
	if _, err := store.Pool.Exec(context.WithoutCancel(t.Context()), sql); err != nil {
		t.Fatal(err)
	}
}

// asAuditor is a connection with only the grants that docs/audit.md lists.
func asAuditor(t *testing.T, c node.Config, store *node.Store) node.Config {
	t.Helper()
	page, err := os.ReadFile("../../../../../docs/audit.md")
	if err != nil {
		t.Fatal(err)
	}
	role, grants := "auditor_"+strings.ToLower(rand.Text()), regexp.MustCompile("(?s)```sql(.*?)```").FindStringSubmatch(string(page))[1]
	runSQL(t, store, `CREATE ROLE `+role+`;`+strings.ReplaceAll(grants, "auditor", role))
	t.Cleanup(func() { runSQL(t, store, `DROP OWNED BY `+role+`; DROP ROLE `+role) })
	address, err := url.Parse(c.DatabaseURL)
	if err != nil {
		t.Fatal(err)
	}
	address.RawQuery = strings.TrimPrefix(address.RawQuery+"&default_transaction_read_only=on&role="+role, "&")
	c.DatabaseURL = address.String()
	return c
}

// oneEvent is a log whose feed gives one event of a stream, and then no more.
type oneEvent struct {
	projections.Log
	stream string
	given  bool
}

func (l *oneEvent) Feed(ctx context.Context, q domain.FeedQuery) (page domain.Page, err error) {
	if l.given {
		return domain.Page{Next: q.After}, nil
	}
	page, err = l.Log.Feed(ctx, q)
	for i, e := range page.Entries {
		if l.given = e.Stream == l.stream; l.given {
			return domain.Page{Entries: page.Entries[:i+1], Next: e.Cursor}, err
		}
	}
	return page, err
}

func TestAReadOnlyAuditorCanExportTheSandboxLedger(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	id, store := auditedShow(t, c)
	ledger := nodetest.MustRun(t, asAuditor(t, c, store), "export", "sandbox-ledger")
	wantText(t, ledger, id)
	expect.Equal(t, "the auditor's ledger", ledger, nodetest.MustRun(t, c, "export", "sandbox-ledger"))
}

func TestAReadOnlyAuditorComparesViewsThatLagAtTheirCheckpoint(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		id, store := auditedShow(t, c)
		auditor, sales := asAuditor(t, c, store), store.Sales()
		wantAt := func(head, views int) {
			t.Helper()
			wantText(t, nodetest.MustRun(t, auditor, "audit", id), fmt.Sprintf("head     version %d,", head),
				fmt.Sprintf("views    compared at version %d\n", views), "compared with 2 payments of sandbox, 0 in flight")
		}
		for n, seat := range []string{"C-2-1", "C-2-2"} { // the second is two events in one append
			hold := show.Hold{OrderID: fmt.Sprint(id, ".", n), FanID: "fan", Choice: show.Choice{SeatIDs: []string{seat}}}
			if _, err := sales.Hold(t.Context(), domain.Meta{Actor: domain.System}, hold); err != nil {
				t.Fatal(err)
			}
		}
		for views := 11; views <= 14; views++ {
			wantAt(14, views)
			runner := store.Runner()
			runner.Log = &oneEvent{Log: store.Log, stream: domain.ShowStreams.Stream(id)}
			expect.Equal(t, "projecting one event", runner.CatchUp(t.Context()), nil)
		}
	})
}

func TestTheAuditPassesWhileFansBuy(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nil)
	sold := make(chan []nodetest.Answer, 1)
	go func() {
		var answers []nodetest.Answer
		for n, fan := range site.Fans(100) {
			order := nodetest.As[struct {
				ID string `json:"order_id"`
			}](fan.Hold(id, fmt.Sprintf("C-%d-%d", 1+n/20, 1+n%20)))
			answers = append(answers, fan.Pay(order.ID, "sandbox_ok"))
		}
		sold <- answers
	}()
	for len(sold) == 0 {
		if report, err := site.Node.Audit(t.Context(), audit.Options{}); err != nil || !report.OK() {
			t.Errorf("got %+v (error: %v)", report.Findings, err)
			break
		}
	}
	expect.Equal(t, "the payments", countStatuses(<-sold), map[int]int{200: 100})
}

func TestTheAuditNamesWhatDiffersInTheViewsAndTheLedger(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	_, store := auditedShow(t, c)
	for sql, finding := range map[string]string{
		`UPDATE views.orders SET status = 'refunded' WHERE amount = 9500`:              `views.orders has status = "refunded" for "s`,
		`UPDATE views.orders SET seat_ids = '{C-1-2,C-5-5}' WHERE amount > 9500`:       `seat_ids = ["C-1-2","C-5-5"]`,
		`UPDATE views.orders SET held_until = held_until + '1 microsecond'`:            `views.orders has held_until`,
		`UPDATE views.tickets SET voided_at = now() WHERE seat_id = 'C-1-3'`:           `but the log says null`,
		`UPDATE views.shows SET settings = replace(settings::text, '9500', '1')::json`: `views.shows has settings`,
		`UPDATE views.seat_history SET actor = 'system' WHERE seat_id = 'C-1-3'`:       `views.seat_history has actor = "system" for "C-1-3 at version 8"`,
		`UPDATE views.seat_history SET document = 'R1' WHERE seat_id = 'C-1-3'`:        `views.seat_history has document = "R1"`,
		`UPDATE views.seat_history SET version = 99 WHERE version = 8`:                 `views.seat_history lacks the row "C-1-3 at version 8"`,
		`DELETE FROM views.catalogue`:                                                  `views.catalogue lacks the row`,
		`DELETE FROM views.tickets WHERE seat_id = 'C-1-1'`:                            `views.tickets lacks the row`,
		`TRUNCATE views.shows, views.orders, views.tickets, views.seat_history`:        `views.shows lacks the row`,
		`INSERT INTO views.unsettled VALUES ('ghost.1.r1', 'refund', now())`:           `views.unsettled has a row "ghost.1.r1", which the log does not give`,
	} {
		runSQL(t, store, sql)
		out := nodetest.Run(t, c, "audit")
		expect.Equal(t, "the exit status after "+sql, out.Status, 1)
		wantText(t, out.Stdout+out.Stderr, "view-differs", finding, "onsale rebuild")
		expect.Equal(t, "a rebuild", store.Runner().Rebuild(t.Context(), func(int) {}), nil)
	}
	nodetest.MustRun(t, c, "audit")

	runSQL(t, store, `UPDATE sandbox.charges SET refunded = 100 WHERE amount = 9500`)
	var report struct {
		Passed   *bool
		Findings []audit.Finding
	}
	if err := json.Unmarshal([]byte(nodetest.Run(t, c, "audit", "--json").Stdout), &report); err != nil || len(report.Findings) != 1 {
		t.Fatalf("got %+v (error: %v)", report, err)
	}
	expect.Equal(t, "the verdict and the finding", []any{*report.Passed, report.Findings[0].Rule, report.Findings[0].Version}, []any{false, audit.LedgerDiffers, int64(10)})
	wantText(t, report.Findings[0].Detail, "has refunded 100")
}

func TestAnExportIsAuditedWithNoDatabaseAndSavedHeadsOutliveAFailure(t *testing.T) {
	t.Parallel()
	c, dir := nodetest.Config(t), t.TempDir()
	id, store := auditedShow(t, c)
	heads, events := filepath.Join(dir, "heads.txt"), filepath.Join(dir, "events.jsonl")
	nodetest.MustRun(t, c, "audit", "--save-heads", heads)
	saved, err := os.ReadFile(heads)
	expect.Equal(t, "reading the heads", err, nil)
	nodetest.MustRun(t, c, "export", "events", "-o", events)

	nowhere := node.Config{StoreConfig: node.StoreConfig{DataDir: filepath.Join(dir, "none")}}
	wantText(t, nodetest.MustRun(t, nowhere, "audit", "--file", events, "--heads", heads),
		"3 sold", "€285.00", "views    not compared", "The money of 1 show was NOT reconciled")
	wantText(t, nodetest.MustRun(t, nowhere, "audit", "--file", events, "--json"),
		`"passed":true,"unreconciled_shows":1`, `"hash":"`+string(saved[len(saved)-65:len(saved)-1]))

	runSQL(t, store, `ALTER TABLE events DISABLE TRIGGER append_only; DELETE FROM events WHERE version > 7`)
	out := nodetest.Run(t, c, "audit", "--heads", heads, "--save-heads", heads)
	expect.Equal(t, "the exit status", out.Status, 1)
	wantText(t, out.Stdout, "show-"+id+" version 11: shortened: the stream had reached", "shortened: the views have read", "never asked it for")
	after, _ := os.ReadFile(heads)
	expect.Equal(t, "the heads after a failure", string(after), string(saved))
}
