package e2e

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// overAPI runs a command that has a URL and a key, and no store.
func overAPI(t *testing.T, url, key string, args ...string) nodetest.Output {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd := nodetest.Command(t, node.Config{}, append(args, "--url", url)...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(cmd.Env, "ONSALE_KEY="+key), &stdout, &stderr
	_ = cmd.Run() // its status is returned
	return nodetest.Output{Status: cmd.ProcessState.ExitCode(), Stdout: stdout.String(), Stderr: stderr.String()}
}

// csvColumns returns the named columns of each row, joined by "|".
func csvColumns(t *testing.T, text string, names ...string) (rows []string) {
	t.Helper()
	table, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || len(table) == 0 {
		t.Fatalf("%q is no table: %v", text, err)
	}
	for _, row := range table[1:] {
		var cells []string
		for _, name := range names {
			cells = append(cells, row[slices.Index(table[0], name)])
		}
		rows = append(rows, strings.Join(cells, "|"))
	}
	return rows
}

func TestExportsAndHistoryAreTheSameFromTheStoreAndOverTheAPI(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id, fan := roomShow(site, nil, M{"name": "<Søren & Co>"}), site.Fan()
		order := fan.Enter(id).Buy(id, "C-1-1", "C-1-2")
		site.Admin.Post("/admin/orders/"+order.ID+"/refunds", M{"seat_ids": []string{"C-1-2"}, "reason": "a private matter"}).Want(201)
		other := site.CreateShow(M{"id": id + "-b"})
		fan.Buy(other, "C-1-1")
		expect.Eventually(t, "the sale is still", func() bool {
			events, _ := drainFeed("type=SlotFreed,RefundSettled&show="+id, "", site)
			return len(events) == 2
		})
		site.CatchUp()

		same := func(args ...string) string {
			local := nodetest.MustRun(t, c, args...)
			expect.Equal(t, fmt.Sprint(args, " over the API"), overAPI(t, site.URL+"/", nodetest.AdminKey, args...), nodetest.Output{Stdout: local})
			return local
		}
		wantText(t, same("history", id, "C-1-2"), "Europe/Helsinki", "a private matter")
		wantText(t, same("history", id, "C-1-2", "--json"), order.ID)
		events, orders, tickets := same("export", "--show", id), same("export", "orders", "--show", id), same("export", "tickets", "--show", id)
		expect.Equal(t, "orders", csvColumns(t, orders, "order_id", "fan_id", "status", "seat_ids", "currency", "amount", "amount_decimal", "refunded_amount_decimal"),
			[]string{order.ID + "|" + fan.FanID + "|paid|C-1-1 C-1-2|EUR|19000|190.00|95.00"})
		expect.Equal(t, "tickets", csvColumns(t, tickets, "ticket_id", "status", "section", "row", "number", "category", "price", "price_decimal", "test"),
			[]string{order.Tickets[0].ID + "|valid|C|1|1|Gold|9500|95.00|true", order.Tickets[1].ID + "|void|C|1|2|Gold|9500|95.00|true"})
		for _, private := range []string{fan.Email, order.Tickets[0].Code, "a private matter"} {
			expect.Equal(t, "exported: "+private, strings.Contains(events+orders+tickets, private), false)
		}

		lines := slices.Collect(strings.Lines(events))
		records := append(streamOf(t, site, "line-"+id), streamOf(t, site, "show-"+id)...)
		expect.Equal(t, "lines", len(lines), len(records))
		for i, r := range records[:min(len(records), len(lines))] {
			var line map[string]json.RawMessage
			expect.Equal(t, "a line's error", json.Unmarshal([]byte(lines[i]), &line), nil)
			expect.Equal(t, "a line's keys", slices.Sorted(maps.Keys(line)), []string{"at", "data", "hash", "id", "meta", "stream", "type", "version"})
			expect.Equal(t, "a line", fmt.Sprintf("%s %s %s %s", line["version"], line["data"], line["meta"], line["hash"]), fmt.Sprintf("%d %s %s %q", r.Version, r.Data, r.Meta, r.Hash))
		}

		file := filepath.Join(t.TempDir(), "all.jsonl")
		nodetest.MustRun(t, c, "export", "--output", file)
		all, _ := os.ReadFile(file)
		wantText(t, string(all), lines[0], lines[len(lines)-1], `"stream":"show-`+other+`"`)
		wantText(t, nodetest.MustRun(t, c, "export", "tickets"), "\n"+id+",", "\n"+other+",")
	})
}

func TestExportedTablesAreFreshWithNoServerAndInertInASpreadsheet(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := site.CreateShow(M{
			"currency": "JPY", "prices": M{"@Gold": 5000},
			"plan": "section,row,seat,category\n\"=HYPERLINK(\"\"x\"\",<b>)\",+1,-2,@Gold\nC,1,1,@Gold\n",
		})
		seats := slices.Sorted(maps.Keys(site.Statuses(id)))
		site.Fan().Buy(id, seats[1])
		site.Admin.Patch("/admin/events/"+id, M{"hold_seconds": 1}).Want(200)
		hold := site.Fan().MustHold(id, seats[0])
		site.Stop()

		store, err := node.OpenStore(t.Context(), c.StoreConfig)
		if err != nil {
			t.Fatal(err)
		}
		_, err = store.Pool.Exec(t.Context(), `DO $$ DECLARE name text; BEGIN
			FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'views' LOOP EXECUTE 'DELETE FROM views.' || name; END LOOP;
			INSERT INTO views.checkpoint DEFAULT VALUES; END $$`)
		expect.Equal(t, "errors in putting the views behind", []error{err, store.Close()}, []error{nil, nil})
		expect.Eventually(t, "the hold's deadline has passed", func() bool { return time.Now().After(hold.HeldUntil) })

		expect.Equal(t, "orders", csvColumns(t, nodetest.MustRun(t, c, "export", "orders", "--show", id), "status", "amount", "amount_decimal"),
			[]string{"paid|5000|5000", "expired|5000|5000"})
		expect.Equal(t, "tickets", csvColumns(t, nodetest.MustRun(t, c, "export", "tickets", "--show", id), "section", "row", "number", "category"),
			[]string{`'=HYPERLINK("x",<b>)|'+1|'-2|'@Gold`})
	})
}

func TestAFailedExportSaysWhyAndLeavesTheOldFile(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	site.CreateShow(nil)
	whole := site.Admin.With("Accept-Encoding", "gzip").Get("/admin/exports/events").Want(200).Body
	// A proxy that loses its server, and ends its own answer as if nothing were wrong.
	proxy := func(answer []byte) string {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(answer) }))
		t.Cleanup(server.Close)
		return server.URL
	}
	dir := t.TempDir()
	file := writeFile(t, dir, "events.jsonl", "old")
	export := func(url, key string, flags ...string) nodetest.Output {
		return overAPI(t, url, key, append([]string{"export", "--output", file}, flags...)...)
	}
	for cause, out := range map[string]nodetest.Output{
		"broke off":           export(proxy(whole[:len(whole)-9]), nodetest.AdminKey),
		"not an export":       export(proxy(nil), nodetest.AdminKey),
		"not a staff key":     export(site.URL, "wrong"),
		"ONSALE_KEY":          export(site.URL, ""),
		"must look like":      export(strings.TrimPrefix(site.URL, "http://"), nodetest.AdminKey),
		"not both":            export(site.URL, nodetest.AdminKey, "--data", dir),
		`no show "mistyped"`:  export(site.URL, nodetest.AdminKey, "--show", "mistyped"),
		`no show "mistyped2"`: nodetest.Run(t, c, "export", "orders", "--output", file, "--show", "mistyped2"),
	} {
		expect.Equal(t, "exit status for "+cause, out.Status, 1)
		wantText(t, out.Stderr, cause)
	}
	files, _ := os.ReadDir(dir)
	text, _ := os.ReadFile(file)
	expect.Equal(t, "what is left", []any{len(files), string(text)}, []any{1, "old"})

	// A store that only a variable names gives way to --url.
	cmd := nodetest.Command(t, c, "export", "--url", proxy(whole))
	cmd.Env, cmd.Stdout = append(cmd.Env, "ONSALE_KEY=any", "ONSALE_DATABASE_URL=not a database"), io.Discard
	expect.Equal(t, "with a store in the environment", cmd.Run(), nil)
}
