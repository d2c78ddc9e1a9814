package browser_test

import (
	"fmt"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
)

// drawnAt waits until nothing is loading and a frame has been drawn, and returns the page's clock.
const drawnAt = `(async () => {
	const frame = () => new Promise(requestAnimationFrame);
	while ([...document.querySelectorAll(".loading")].some((each) => each.checkVisibility())) await frame();
	await frame();
	await frame();
	return performance.now();
})()`

// switchTime goes to one of the console's screens, and returns the milliseconds until that is drawn.
const switchTime = `(async (address) => {
	const began = performance.now();
	await new Promise((changed) => (addEventListener("hashchange", changed, {once: true}), location.hash = address));
	return await ` + drawnAt + ` - began;
})(%s)`

// BenchmarkScreens times the first opening of each screen, in a hall with 120 paid orders and in a stadium with 6,000.
func BenchmarkScreens(b *testing.B) {
	site := nodetest.Start(b, nodetest.Config(b))
	draft, err := node.Stadium("stadium", time.Now())
	if err == nil {
		_, err = site.Node.Sales.Create(b.Context(), domain.Meta{Actor: domain.System}, draft, "")
	}
	if err != nil {
		b.Fatal(err)
	}
	d := openDesk(b, site, browser.Desktop, domain.Operator, "seller/stadium")
	d.Expect("/messages/preview") // refused, since this node sends no mail: 6,000 mails would take time from the screens
	var names []string
	took := map[string][]float64{}
	note := func(name string, ms float64) {
		if took[name] = append(took[name], ms); len(took[name]) == 1 {
			names = append(names, name)
		}
	}
	for n, id := range []string{site.CreateShow(nodetest.M{"plan": nodetest.Plan(30, 40)}), draft.ID} {
		fan := sellPairs(b, site, id, []int{120, 6000}[n])
		phone := browser.Open(b, site, browser.Phone).SignIn(fan)
		for _, page := range []struct{ name, path, ready string }{
			{"the catalogue", "/", `document.querySelector("a[href^='/shows/']")`},
			{"a show's map", "/shows/" + id, `document.querySelector("canvas")`},
			{"tickets", "/tickets", `document.body.innerText.includes("Tour")`},
			{"signing in", "/sign-in", `document.querySelector("h1")`},
		} {
			phone.Go(page.path)
			phone.Wait(page.ready)
			note(page.name, browser.Eval[float64](phone, drawnAt))
		}
		phone.Go("/readyz") // so that it takes no time from the console
		d.Reload()
		d.See("Sign out")
		for _, screen := range []string{
			"sale", "presales", "door", "replay", "support", "buyers", "messages", "reports", "review", "webhooks", "activity", "settings", "new", "seller",
		} {
			note("console: "+screen, browser.Eval[float64](d.Tab, switchTime, "#/"+screen+"/"+id))
			d.SeeNo("Try again")
		}
	}
	fmt.Printf("\n  %-24s %8s %11s\n", "", "hall, ms", "stadium, ms")
	for _, name := range names {
		fmt.Printf("  %-24s %8.0f %11.0f\n", name, took[name][0], took[name][1])
	}
	b.ReportMetric(0, "ns/op")
}

// sellPairs sells two seats to each of n fans, and returns one of them.
func sellPairs(b *testing.B, site *nodetest.Site, showID string, n int) *nodetest.Client {
	seats := nodetest.As[web.SeatMap](site.Admin.Get("/admin/events/" + showID + "/seats").Want(http.StatusOK)).Seats
	seats = slices.DeleteFunc(seats, func(s web.SeatView) bool { return s.Access != "" })
	const atOnce = 60
	fans := site.Fans(n)
	var buying sync.WaitGroup
	for first := range atOnce {
		buying.Go(func() {
			for i := first; i < n; i += atOnce {
				order := fans[i].Hold(showID, seats[4*i].ID, seats[4*i+1].ID).Order()
				if a := fans[i].Pay(order.ID, "sandbox_ok"); a.Status != http.StatusOK {
					b.Errorf("paying got %d %.200s (error: %v)", a.Status, a.Body, a.Err)
					return
				}
			}
		})
	}
	buying.Wait()
	site.CatchUp()
	return fans[0]
}
