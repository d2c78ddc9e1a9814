package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

const rehearsedShow = `
id: tour
name: "<script>Tour</script>"
currency: EUR
time_zone: Europe/Helsinki
onsale_at: 2100-01-15 10:00
starts_at: 2100-06-01 20:00
plan: hall.csv
prices: {Gold: 9500}
`

func rehearse(t *testing.T, flags ...string) (out nodetest.Output, report string) {
	t.Helper()
	dir := t.TempDir()
	writeFile(t, dir, "hall.csv", nodetest.Plan(10, 20))
	path := filepath.Join(dir, "report.html")
	// The operator's own settings are in the environment, and must be left alone.
	real := node.Config{StoreConfig: node.StoreConfig{DatabaseURL: "postgres:///unreachable?host=" + dir, ESDBURL: "not a URL"}}
	out = nodetest.Run(t, real, append([]string{"rehearse", writeFile(t, dir, "show.yaml", rehearsedShow), "--report", path}, flags...)...)
	page, _ := os.ReadFile(path) // its absence shows as an empty report
	return out, string(page)
}

func TestARehearsalSellsAShowOutAndReportsOnIt(t *testing.T) {
	t.Parallel()
	out, report := rehearse(t, "--fans", "2000", "--speed", "100", "--think", "20s", "--abandon", "0", "--room-capacity", "150", "--room-rate", "20")
	if out.Status != 0 {
		t.Fatalf("exit status %d\n%s%s", out.Status, out.Stdout, out.Stderr)
	}
	wantText(t, out.Stderr, "Joining", "Selling")
	wantText(t, out.Stdout, "sold out. 200 of 200 seats", "200 sold", "payments of sandbox", "The audit passed")
	wantText(t, report, "It went well", "&lt;script&gt;Tour", "<polyline", "Hold seats", "Did not show up", "CDN", "150 inside, 20 called a second")
	expect.Equal(t, "what the report loads", regexp.MustCompile(`<script|(src|href)="[^d]`).FindString(report), "")
}

func TestARehearsalThatDoesNotEndIsStoppedAndSaysSo(t *testing.T) {
	t.Parallel()
	out, report := rehearse(t, "--fans", "50", "--think", "10h", "--limit", "1s")
	expect.Equal(t, "exit status", out.Status, 1)
	wantText(t, out.Stdout, "had not ended after 1s")
	wantText(t, report, "It did not go well")

	out, _ = rehearse(t, "--abandon", "20")
	wantText(t, out.Stderr, "--abandon must be from 0 to 1")
	out, _ = rehearse(t, "--room-capacity", "0")
	expect.Equal(t, "all that a room for nobody prints", out.Stderr, "onsale: room.capacity is 0; it must be from 1 to 10000000\n")
}
