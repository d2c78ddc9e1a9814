package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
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
	return rehearseFile(t, rehearsedShow, flags...)
}

func rehearseFile(t *testing.T, file string, flags ...string) (out nodetest.Output, report string) {
	t.Helper()
	dir := t.TempDir()
	writeFile(t, dir, "hall.csv", nodetest.Plan(10, 20))
	path := filepath.Join(dir, "report.html")
	// The operator's own settings are in the environment, and must be left alone.
	real := node.Config{StoreConfig: node.StoreConfig{DatabaseURL: "postgres:///unreachable?host=" + dir, ESDBURL: "not a URL"}}
	out = nodetest.Run(t, real, append([]string{"rehearse", writeFile(t, dir, "show.yaml", file), "--report", path}, flags...)...)
	page, _ := os.ReadFile(path) // its absence shows as an empty report
	return out, string(page)
}

// wantCountsToAgree wants a rehearsal to print the same funnels and refusals for its fans and its server, and some of each.
func wantCountsToAgree(t *testing.T, printed string, phases ...string) {
	t.Helper()
	figures := func(heading string) []string {
		row := regexp.MustCompile(heading + `((?: +[\d,]+)+) *\n`).FindStringSubmatch(printed)
		if row == nil || strings.Fields(row[1])[0] == "0" {
			t.Fatalf("want figures for %q in:\n%s", heading, printed)
		}
		return strings.Fields(row[1])
	}
	for _, phase := range phases {
		expect.Equal(t, "the funnel of "+phase, figures(phase+" +the server"), figures(phase+" +the fans"))
	}
	all := figures("In all")
	expect.Equal(t, "refused holds and their seats", []string{all[1], all[3]}, []string{all[0], all[2]})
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
	wantCountsToAgree(t, out.Stdout, "General sale")
	wantText(t, report, "<h2>The funnel</h2>", "<h2>Demand</h2>")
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

func TestARehearsalPlaysPresalesAndReleasesInTheirOrder(t *testing.T) {
	t.Parallel()
	out, report := rehearseFile(t, rehearsedShow+`allocations:
  artist: {rows: [{section: C, row: "1"}]}
  cards: {rows: [{section: C, row: "2"}], release_at: 2100-05-01 10:00}
presales:
  - {id: bank, name: Card holders, opens_at: 2020-01-02 10:00, closes_at: 2020-01-02 10:01, allocations: [cards], room: {capacity: 1}}
  - {id: club, name: Fan club, opens_at: 2020-01-01 10:00, closes_at: 2020-01-02 18:00, allocations: [artist], max_per_fan: 2}
`, "--fans", "1000", "--presale-fans", "100", "--speed", "100", "--think", "20s", "--abandon", "0", "--no-show", "0")
	if out.Status != 0 {
		t.Fatalf("exit status %d\n%s%s", out.Status, out.Stdout, out.Stderr)
	}
	phases := regexp.MustCompile(`Fan club +100 +\d+ +20 .*The presale sold out.\nCard holders +100 .*closed with fans still in line.\nGeneral sale +1,000 .*The show sold out.`)
	if !phases.MatchString(out.Stdout) {
		t.Errorf("want the phases in their order in:\n%s", out.Stdout)
	}
	wantText(t, out.Stdout, "200 of 200 seats", "Unlock the presale", "The audit passed")
	wantText(t, report, "It went well", "<h2>Phases</h2>", "The room of Card holders")
	wantCountsToAgree(t, out.Stdout, "Fan club", "Card holders", "General sale")
}
