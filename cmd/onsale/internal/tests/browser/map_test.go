package browser_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestTheStadiumIsLightOnTheWireAndOnlyVisibleSectionsAreWatched(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, startDemo(t), browser.Phone)
	watches := func(what string, wanted func(sections []string) bool) {
		t.Helper()
		expect.Eventually(t, "the page watches "+what, func() bool {
			var last struct{ Sections []string }
			sent := tab.SocketMessages()
			return len(sent) > 0 && json.Unmarshal([]byte(sent[len(sent)-1]), &last) == nil && wanted(last.Sections)
		})
	}
	none := func(sections []string) bool { return len(sections) == 0 }

	tab.Go("/shows/demo")
	tab.Press("Join the line")
	tab.Wait(`probe.map().source.leftIn(probe.map().plan.sections[0]) === 240`)
	bytes := tab.BytesReceived()
	if t.Logf("the first view took %d bytes", bytes); bytes < 50_000 || bytes > 400_000 {
		t.Error("want under 400 KB, with the plan counted")
	}
	watches("nothing", none)
	tab.ZoomTo("111-27-4", "available")
	watches("section 111 and its neighbours", func(sections []string) bool { return slices.Contains(sections, "111") && len(sections) < 6 })
	tab.Check("curve")
	tab.Press("Whole venue")
	watches("nothing again", none)
}

func TestEveryWayOfMovingTheMapMovesItAndPicksNothing(t *testing.T) {
	t.Parallel()
	h := openHall(t, browser.Phone, nodetest.M{"plan": nodetest.Plan(60, 60)})
	mouse := func(kind input.DispatchMouseEventType, p browser.Point) {
		browser.Run(h.Tab, chromedp.MouseEvent(kind, p.X, p.Y, chromedp.ButtonLeft))
	}
	left, right := browser.Point{X: 150, Y: 350}, browser.Point{X: 230, Y: 350}
	h.Seat("C-1-1")
	for _, way := range []struct {
		name, grows string
		move        func()
	}{
		{"pinch", "scale", func() { h.Swipe([]browser.Point{left, right}, []browser.Point{{X: 90, Y: 350}, {X: 290, Y: 350}}) }},
		{"wheel", "scale", func() {
			// Chromium needs both deltas, and a zero is left out of the message.
			browser.Call(h.Tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: chromedp.MouseWheel, X: left.X, Y: left.Y, DeltaX: 1, DeltaY: -200})
		}},
		{"button", "scale", func() { h.Press("Zoom in") }},
		{"mouse drag", "x", func() {
			mouse(chromedp.MousePressed, right)
			mouse(chromedp.MouseMoved, left)
			mouse(chromedp.MouseReleased, left)
		}},
		{"arrow key", "y", func() { h.TabTo("Seat map"); h.Type(kb.ArrowDown) }},
		{"plus key", "scale", func() { h.Type("+") }},
		{"swipe", "x", func() { h.Swipe([]browser.Point{right}, []browser.Point{left}) }},
	} {
		before := browser.Eval[float64](h.Tab, `probe.map().camera[%s]`, way.grows)
		way.move()
		h.Wait(`%s && !probe.map().camera.flight && probe.map().camera[%s] > %s + 1`, way.name, way.grows, before)
	}
	h.See("No seats picked yet")
}

func TestAMapThatLeavesTheScreenInMidFlightEndsAtTheFlightsGoal(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.SmallPhone, nil)
	for _, way := range []struct {
		name  string
		leave func()
	}{
		{"the list", func() { h.Press("List") }},
		{"removal", func() { h.Wait(`(map.remove(), true)`) }},
		{"the basket", func() { h.Press("Hold 1 seat") }},
	} {
		h.Go("/")
		h.Go("/shows/" + h.show + "?seats=C-1-1")
		h.Seat("C-1-1")
		h.Wait(`(window.map = probe.map(), performance.now = () => 0)`) // with the clock stopped, time ends no flight
		h.Press("Zoom in")
		goal := browser.Eval[float64](h.Tab, `map.camera.flight.to.scale`)
		way.leave()
		h.Wait(`%s && !map.camera.flight && map.camera.scale === %s`, way.name, goal)
	}
}

func TestAPlanInAnyUnitIsDrawnAlikeAndThePriceFilterFadesTheRest(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Desktop, nil)
	for _, unit := range []float64{0.001, 50_000} {
		var plan strings.Builder
		plan.WriteString("section,row,seat,category,x,y\n")
		for row, category := range []string{"Gold", "Silver"} {
			for seat := range 5 {
				fmt.Fprintf(&plan, "C,%d,%d,%s,%f,%f\n", row+1, seat+1, category, float64(seat)*unit, float64(2*row)*unit)
			}
		}
		h.Go("/shows/" + h.site.CreateShow(nodetest.M{"plan": plan.String(), "prices": nodetest.M{"Gold": 9500, "Silver": 4000}}))
		h.SeeSeat("C-1-1", "available")
		h.Press("€40.00 Silver")
		h.Wait(`probe.look("C-1-1") === undefined`)
		h.PressAt(h.Seat("C-1-1"))
		h.Pick("C-2-1", "C-2-2")
		h.See("Hold 2 seats · €80.00")
	}
}

func TestTheMapShowsAnyOwnersStatusesInShapesOfTheirOwn(t *testing.T) {
	t.Parallel()
	h := openHall(t, browser.Desktop, nodetest.M{"plan": nodetest.Plan(1, 6)})
	h.Seat("C-1-1")
	browser.Eval[chromedp.Void](h.Tab, `{
		const {plan, source: {colours}, constructor: SeatMap} = probe.map();
		const statuses = ["available", "selected", "held", "paying", "sold", "blocked"];
		probe.map().replaceWith(new SeatMap(plan, {
			colours, statusNames: {paying: "At the bank"}, statusOf: (seat) => statuses[seat.index],
			leftIn: () => 1, offers: () => true, describe: () => "", onSeat: (seat) => (window.clicked = seat.id),
		}));
	}`)
	h.See("At the bank")
	h.PressAt(h.Seat("C-1-6"))
	h.Wait(`window.clicked === "C-1-6"`)
	// Each seat is cut down to ink or no ink, as on a screen with no colours.
	shapes := browser.Eval[[]string](h.Tab, `probe.map().plan.seats.map((seat) => {
		const {x, y} = probe.map().camera.toScreen(seat);
		const {data} = probe.map().querySelector("canvas").getContext("2d").getImageData(Math.round(x) - 18, Math.round(y) - 18, 36, 36);
		return data.filter((_, n) => n % 4 === 1).map((green) => green < 200).join("");
	})`)
	if slices.Sort(shapes); len(slices.Compact(shapes)) != 6 {
		t.Error("two statuses differ only in colour")
	}
}

// BenchmarkPanning times frames of the stadium as it is dragged. Reading a pixel
// back makes each time include the rasterising, which here no GPU does.
func BenchmarkPanning(b *testing.B) {
	site := startDemo(b)
	for _, device := range []browser.Device{browser.Phone, browser.Desktop} {
		tab := browser.Open(b, site, device)
		tab.Go("/shows/demo")
		tab.Press("Join the line")
		tab.Seat("A1-1-1")
		// Each scale is the furthest out, and so the busiest, at which its detail is drawn.
		for i, scale := range []float64{3, browser.Eval[float64](tab, `probe.map().seatScale`), 23} {
			b.Run(device.Name+"/"+[]string{"sections", "seats", "numbers"}[i], func(b *testing.B) {
				var times []float64
				for b.Loop() {
					times = append(times, browser.Eval[[]float64](tab, panning, scale)...)
				}
				slices.Sort(times)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(times[len(times)/2], "median-ms/frame")
				b.ReportMetric(times[len(times)*95/100], "p95-ms/frame")
			})
		}
	}
}

const panning = `(async (scale) => {
	const map = probe.map();
	const pen = map.querySelector("canvas").getContext("2d");
	map.camera.jump({...map.plan.sectionByName.get("208").middle, scale});
	const times = [];
	for (let frame = -30; frame < 120; frame++) {
		await new Promise(requestAnimationFrame);
		map.camera.jump(map.camera.dragged(2, -3));
		const start = performance.now();
		map.draw();
		pen.getImageData(0, 0, 1, 1);
		if (frame >= 0) times.push(performance.now() - start); // the first wait for the seats' statuses
	}
	return times;
})(%s)`
