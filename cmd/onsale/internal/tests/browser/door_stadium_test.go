package browser_test

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
)

// scanTime types a code and returns the milliseconds until its result shows.
const scanTime = `new Promise((resolve) => {
	const [form, result] = [document.querySelector(".code-form"), document.querySelector(".result")];
	const began = performance.now();
	const watcher = new MutationObserver(() => result.querySelector("h2")?.textContent === "Admitted" && (watcher.disconnect(), resolve(performance.now() - began)));
	watcher.observe(result, {childList: true, subtree: true});
	form.querySelector("input").value = %s;
	form.requestSubmit();
})`

// BenchmarkScannerAtAStadium times the scanner and the Door screen with 50,000 tickets.
func BenchmarkScannerAtAStadium(b *testing.B) {
	const rows, seatsInRow, inside, timed = 500, 100, 40_000, 50
	g := gig{site: nodetest.Start(b, nodetest.Config(b))}
	g.show = g.site.CreateShow(nodetest.M{"plan": nodetest.Plan(rows, seatsInRow), "max_per_order": seatsInRow, "max_per_fan": seatsInRow})
	for row, fan := range g.site.Fans(rows) {
		var seats []string
		for n := range seatsInRow {
			seats = append(seats, fmt.Sprintf("C-%d-%d", row+1, n+1))
		}
		for _, ticket := range fan.Buy(g.show, seats...).Tickets {
			g.codes = append(g.codes, ticket.Code)
		}
	}
	for batch := range slices.Chunk(g.codes[:inside], 500) {
		var scans []nodetest.M
		for _, code := range batch {
			scans = append(scans, nodetest.M{"code": code, "scan_id": rand.Text()})
		}
		g.site.Admin.Post("/admin/events/"+g.show+"/door/uploads", nodetest.M{"scans": scans}).Want(http.StatusOK)
	}
	took := func(what string, do func()) {
		began := time.Now()
		do()
		b.ReportMetric(time.Since(began).Seconds()*1000, what+"-ms")
	}
	front, connection := unreliable(b, g.site)
	tab := browser.Open(b, front, browser.Phone)
	scanEach := func(what string, codes []string) {
		var times []float64
		for _, code := range codes {
			times = append(times, browser.Eval[float64](tab, scanTime, code))
		}
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2], what+"-median-ms")
	}
	took("set-up", func() { setUpScanner(tab, g.newKey("north-1"), "North") })
	scanEach("online", g.codes[inside:][:timed])
	connection.Store(broken)
	took("offline-reload", func() {
		tab.Reload()
		tab.See("Offline · list")
	})
	scanEach("offline", g.codes[inside+timed:][:timed])
	took("door-screen", func() { openDesk(b, g.site, browser.Desktop, domain.Operator, "door/"+g.show).See("40,050 inside") })
	b.ReportMetric(0, "ns/op")
}
