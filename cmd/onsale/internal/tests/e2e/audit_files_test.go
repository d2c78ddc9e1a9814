package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// auditorsDesk is a show that was sold through its line and scanned, and what an auditor is given of it.
type auditorsDesk struct {
	*testing.T
	site           *nodetest.Site
	id, dir        string
	events, ledger string // contents
}

func newAuditorsDesk(t *testing.T, c node.Config) *auditorsDesk {
	site := nodetest.Start(t, c)
	d := &auditorsDesk{T: t, site: site, dir: t.TempDir()}
	d.id = site.CreateShow(M{"name": "<script>Café</script>", "room": M{}, "plan": "section,row,start,end,category\nC,1,1,5,Gold\nD,1,1,3,Gold\n"})
	first, second := site.Fan().Enter(d.id).Buy(d.id, "C-1-1", "C-1-2"), site.Fan().Enter(d.id).Buy(d.id, "D-1-1")
	site.Admin.Post("/admin/orders/"+second.ID+"/refunds", M{"reason": "ann@example.com is ill"}).Want(201)
	site.Fan().Enter(d.id).MustHold(d.id, "D-1-2")
	site.Scanner(d.id).Scan(d.id, first.Tickets[0].Code, "North").Want(200)
	expect.Eventually(t, "the show names its line and its door, and the refund is paid", func() bool {
		d.events = d.get("/admin/exports/events?show=" + d.id)
		return strings.Count(d.events, "StreamLinked") == 2 && strings.Contains(d.events, "RefundSettled")
	})
	d.ledger = d.get("/admin/exports/sandbox-ledger?show=" + d.id)
	site.CatchUp()
	return d
}

func (d *auditorsDesk) get(path string) string { return string(d.site.Admin.Get(path).Want(200).Body) }

func (d *auditorsDesk) file(name, content string) string {
	path := filepath.Join(d.dir, name)
	expect.OK(d, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (d *auditorsDesk) without(kind domain.Kind) string {
	return d.file("part.jsonl", regexp.MustCompile(`(?m)^\{"stream":"`+string(kind)+`.*\n`).ReplaceAllString(d.events, ""))
}

// run has no database.
func (d *auditorsDesk) run(status int, args ...string) string {
	d.Helper()
	out := nodetest.Run(d, node.Config{}, args...)
	if out.Status != status {
		d.Errorf("%q: got %+v, want status %d", args, out, status)
	}
	return out.Stdout + out.Stderr
}

func TestAuditorWorksFromFilesAlone(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		d := newAuditorsDesk(t, c)
		events := d.file("events.jsonl", d.events)
		d.checkMissingStreams()
		d.checkLedgerAndPage(events)
		d.checkHistoryAndMap(c, events)
	})
}

func (d *auditorsDesk) checkMissingStreams() {
	for _, kind := range []domain.Kind{domain.LineStreams, domain.DoorStreams, domain.ShowStreams} {
		wantText(d.T, d.run(1, "audit", "--file", d.without(kind)), fmt.Sprintf("missing-stream: the stream %q is missing", kind.Stream(d.id)))
	}
}

func (d *auditorsDesk) checkLedgerAndPage(events string) {
	page := filepath.Join(d.dir, "report.html")
	audit := func(status int, ledger string, more ...string) (text, html string) {
		text = d.run(status, append([]string{"audit", "--file", events, "--ledger", d.file("ledger.csv", ledger), "--html", page}, more...)...)
		written, err := os.ReadFile(page)
		expect.OK(d, err)
		return text, string(written)
	}
	text, html := audit(0, d.ledger)
	wantText(d.T, text, "3 joined, 0 shuffled, 3 called, 3 let in", "3 with a pass", "compared with 2 payments of sandbox, 0 in flight\n")
	wantText(d.T, html, "The audit passed", "&lt;script&gt;Café", fmt.Sprintf("%x", sha256.Sum256([]byte(d.events))), "ledger.csv", "3 with a pass", "cannot prove")
	expect.Equal(d, "what the page must not have", regexp.MustCompile(`<script|NOT reconciled|https?:|`+regexp.QuoteMeta(d.dir)).FindAllString(html, -1), nil)

	rows := slices.Collect(strings.Lines(d.ledger))
	lacking := rows[0] + rows[2] + rows[3]
	text, _ = audit(0, lacking)
	wantText(d.T, text, "NOT reconciled: 1 payment")
	day := func(n int) string { return time.Now().UTC().AddDate(0, 0, n).Format(time.DateOnly) }
	text, html = audit(1, lacking, "--ledger-from", day(-1), "--ledger-until", day(1))
	wantText(d.T, text, "ledger-differs", "has no such payment")
	wantText(d.T, html, "The audit FAILED", "has no such payment")
	wantText(d.T, d.run(1, "audit", "--file", events, "--html", events), "would replace a file that the audit reads")
}

func (d *auditorsDesk) checkHistoryAndMap(c node.Config, events string) {
	seats := "/admin/events/" + d.id + "/seats"
	expect.Equal(d, "a scanned seat's history", d.run(0, "history", d.id, "C-1-1", "--file", events, "--json"), d.get(seats+"/C-1-1/history"))
	expect.Equal(d, "the last map", d.run(0, "map", d.id, "--file", events, "--json"), d.get(seats))
	held := slices.IndexFunc(streamOf(d.T, d.site, "show-"+d.id), func(r domain.Record) bool { return strings.HasPrefix(r.Type, "SeatsHeld") })
	version, at := fmt.Sprint(held+1), streamOf(d.T, d.site, "show-"+d.id)[held].At.UTC().Format(time.RFC3339Nano)
	expect.Equal(d, "the map at an instant", d.run(0, "map", d.id, "--file", events, "--json", "--at", at), d.get(seats+"?at="+at))
	then := nodetest.As[web.SeatMap](d.site.Admin.Get(seats + "?at_version=" + version).Want(200))
	wantText(d.T, d.run(0, "map", d.id, "--file", events, "--at-version", version, "-o", "-"), fmt.Sprintf("C-1-1,C,1,1,Gold,%d,held,false,,\n", then.Seats[0].Price))
	counts := strings.Join(strings.Fields(nodetest.MustRun(d, c, "map", d.id)), " ")
	wantText(d.T, counts, "Section Seats Available Held Paying Sold Blocked C 5 3 0 0 2 0 D 3 2 1 0 0 0 All 8 5 1 0 2 0")

	wantText(d.T, d.run(1, "history", d.id, "C-1-1", "--file", d.without(domain.DoorStreams)), "door was used")
	wantText(d.T, d.run(1, "history", d.id, "C-1-1", "--file", d.file("gate.jsonl", strings.Replace(d.events, "North", "South", 1))), "hash chain of door-")
	wantText(d.T, d.run(1, "map", d.id, "--file", d.file("seat.jsonl", strings.Replace(d.events, `"D-1-2"]`, `"D-1-3"]`, 1))), "hash chain of show-")
	wantText(d.T, d.run(1, "map", "other", "--file", events), "there is no show")
}

func TestExportOfStaffsActionsHasNoErasableText(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	d := newAuditorsDesk(t, c)
	d.site.Admin.Post("/admin/orders/ann@example.com/refunds", M{"reason": "typed into the wrong box"})
	var got []string
	for _, row := range nodetest.ExportedRows(d.site, "actions", d.id) {
		got = append(got, fmt.Sprint(row["action"], " ", row["outcome"], " ", row["reason_given"]))
	}
	expect.Equal(t, "the show's actions, newest first", got[:2], []string{"createDoorKey done false", "refundOrder done true"})
	all := nodetest.MustRun(t, c, "export", "actions")
	expect.Equal(t, "the API's export", d.get("/admin/exports/actions"), all)
	expect.Equal(t, "refunds that were asked for", strings.Count(all, "refundOrder"), 2)
	expect.Equal(t, "erasable text", regexp.MustCompile(`@|is ill|wrong box`).FindAllString(all, -1), nil)
	rows := strings.Split(strings.TrimSpace(all), "\n")[1:]
	expect.Equal(t, "the newest number, if none is skipped", strings.Split(rows[0], ",")[0], fmt.Sprint(len(rows)))
}
