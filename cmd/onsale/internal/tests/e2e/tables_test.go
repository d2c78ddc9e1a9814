package e2e

import (
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/files/export"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// tableKeys has the key of each flat table, as the manual states it.
var tableKeys = map[string][]string{
	"seats": {"show_id", "seat_id"}, "orders": {"order_id"}, "items": {"order_id", "seat_id"}, "tickets": {"ticket_id"}, "payments": {"payment_id"},
	"refunds": {"refund_id"}, "places": {"line", "number"}, "entries": {"show_id", "entry_id"}, "demand": {"show_id", "demand_id"},
}

// warehouse loads a show's tables from increments alone.
type warehouse struct {
	t       *testing.T
	showID  string
	cursors map[string]string
	lines   map[string]map[string]string // by table and key
}

func (w *warehouse) fetch(site *nodetest.Site, table, since string) (lines map[string]string, next string) {
	a := site.Admin.Get("/admin/exports/" + table + "?" + url.Values{"show": {w.showID}, "since": {since}}.Encode()).Want(200)
	lines, texts := map[string]string{}, slices.Collect(strings.Lines(string(a.Body)))
	for n, key := range csvColumns(w.t, string(a.Body), tableKeys[table]...) {
		lines[key] = texts[n+1]
	}
	expect.Equal(w.t, "the distinct keys of "+table, len(lines), len(texts)-1)
	return lines, a.Header.Get(export.CursorHeader)
}

// load returns how many rows of each table came.
func (w *warehouse) load(site *nodetest.Site) map[string]int {
	came := map[string]int{}
	for table := range tableKeys {
		if w.lines[table] == nil {
			w.lines[table], w.cursors[table] = map[string]string{}, "start"
		}
		var changed map[string]string
		if changed, w.cursors[table] = w.fetch(site, table, w.cursors[table]); len(changed) > 0 {
			maps.Copy(w.lines[table], changed)
			came[table] = len(changed)
		}
	}
	return came
}

// wantWhole compares between two loads of which the second brings nothing, since a server also works by itself.
func (w *warehouse) wantWhole(site *nodetest.Site) {
	w.t.Helper()
	whole := map[string]map[string]string{}
	expect.Eventually(w.t, "the sale is still", func() bool {
		w.load(site)
		for table := range tableKeys {
			whole[table], _ = w.fetch(site, table, "")
		}
		return len(w.load(site)) == 0
	})
	expect.Equal(w.t, "the loaded tables", w.lines, whole)
}

func TestIncrementsFromAnyNodeGiveTheWholeTablesInMidSale(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id, fans := roomShow(site, M{"capacity": 3}, M{"onsale_at": time.Now().Add(time.Hour), "plan": nodetest.Plan(1, 8)}), site.Fans(6)
		w := &warehouse{t: t, showID: id, cursors: map[string]string{}, lines: map[string]map[string]string{}}
		for _, fan := range fans {
			fan.MustJoin(id)
		}
		expect.Equal(t, "the first load", w.load(other), map[string]int{"seats": 8, "places": 6})

		site.Admin.Patch("/admin/events/"+id, M{"onsale_at": time.Now()}).Want(200)
		awaitCalled(site, id, 3)
		site.Admin.Post("/admin/events/"+id+"/room/pause", nil).Want(200)
		inLine := slices.Clone(fans)
		for _, fan := range inLine {
			fans[*fan.MustJoin(id).Position-1] = fan
		}
		w.wantWhole(site)
		for n, fan := range fans {
			if !slices.ContainsFunc(nodetest.ExportedRows(site, "places", id), func(row map[string]string) bool {
				return row["fan_id"] == fan.FanID && row["position"] == string(rune('1'+n)) && row["status"] == []string{"called", "waiting"}[n/3]
			}) {
				t.Errorf("the fan at position %d is not there in %v", n+1, w.lines["places"])
			}
		}

		buyer, loser := fans[0].Enter(id), fans[1].Enter(id)
		expect.Equal(t, "after two passes", w.load(other), map[string]int{"places": 2})
		order := buyer.Buy(id, "C-1-1", "C-1-2")
		loser.Hold(id, "C-1-1").Want(409)
		w.load(site)
		site.Admin.Post("/admin/orders/"+order.ID+"/refunds", M{"seat_ids": []string{"C-1-2"}, "reason": "a private matter"}).Want(201)
		scanner, code := site.Scanner(id), order.Tickets[0].Code
		scanner.Scan(id, code, "=North").Want(200)
		expect.Eventually(t, "the refusal, the refund and the free slot are stored", func() bool {
			events, _ := drainFeed("type=HoldsRefused,RefundSettled,SlotFreed&show="+id, "", site)
			return len(events) == 3
		})
		w.wantWhole(other)
		scanner.ScanOut(id, code, "North").Want(200)
		expect.Equal(t, "after an exit", w.load(site), map[string]int{"entries": 1})
		w.wantWhole(site)

		entry, refund := nodetest.ExportedRows(site, "entries", id)[0], nodetest.ExportedRows(site, "refunds", id)[0]
		expect.Equal(t, "the entry", []any{entry["gate"], entry["seat_id"], entry["exited_at"] > entry["entered_at"]}, []any{"'=North", "C-1-1", true})
		expect.Equal(t, "the refund", []string{refund["status"], refund["amount_decimal"], refund["credit_note"]}, []string{"paid", "95.00", id + "-C000001"})
		for table, lines := range w.lines {
			text := strings.Join(slices.Collect(maps.Values(lines)), "")
			if len(lines) == 0 || strings.Contains(text, "@") || strings.Contains(text, code) || strings.Contains(text, "private") {
				t.Errorf("%s is empty, or has something personal or secret: %s", table, text)
			}
		}
	})
}

func TestACursorFileMovesOnlyAfterAWholeExportAndServesOneTable(t *testing.T) {
	t.Parallel()
	c, dir := nodetest.Config(t), t.TempDir()
	site := nodetest.Start(t, c)
	id, cursorFile := site.CreateShow(nil), filepath.Join(dir, "seats.cursor")
	next := []string{"export", "seats", "--cursor-file", cursorFile}
	expect.Equal(t, "the first rows", len(csvColumns(t, nodetest.MustRun(t, c, next...), "seat_id")), 100)
	site.Fan().MustHold(id, "C-1-2")
	cursor, err := os.ReadFile(cursorFile)
	expect.OK(t, err)
	since := strings.TrimSpace(string(cursor))

	failed := nodetest.Run(t, c, append(next, "--output", filepath.Join(dir, "missing", "seats.csv"))...)
	expect.Equal(t, "a failure", failed.Status, 1)
	writeFile(t, dir, "seats.cursor", "\ufeff"+since+"\r\n") // as an editor on Windows saves it
	expect.Equal(t, "the next rows", csvColumns(t, overAPI(t, site.URL, nodetest.AdminKey, next...).Stdout, "seat_id", "status"), []string{"C-1-2|held"})
	expect.Equal(t, "and then", csvColumns(t, nodetest.MustRun(t, c, next...), "seat_id"), nil)
	wantText(t, nodetest.Run(t, c, "export", "seats", "--since", since).Stderr, "Next cursor: seats~")

	empty := site.Admin.With("Accept-Encoding", "identity").Get("/admin/exports/refunds?format=jsonl&since=start").Want(200)
	wantText(t, empty.Header.Get(export.CursorHeader), "refunds~")
	for query, cause := range map[string]string{
		"items?since=" + since: `for the table "seats"`, "seats?show=" + id + "&since=" + since: "has its own", "events?since=start": "read the feed",
		"seats?since=yesterday": "not a cursor", "seats?since=seats~~1~999999.0": "not a cursor",
	} {
		wantText(t, site.Admin.Get("/admin/exports/"+query).Refused(422, "invalid_request").Detail, cause)
	}
}
