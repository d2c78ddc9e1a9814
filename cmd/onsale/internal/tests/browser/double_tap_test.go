package browser_test

import (
	"flag"
	"fmt"
	"net/http"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

var full = flag.Bool("full", false, "double-tap through the whole purchase with every number of seats on every phone")

const mostSeats = 8

var phones = []browser.Device{
	{Name: "320x568", Width: 320, Height: 568, Density: 1, Touch: true},
	{Name: "390x720", Width: 390, Height: 720, Density: 1, Touch: true},
	{Name: "430x932", Width: 430, Height: 932, Density: 1, Touch: true},
}

// thumbScript stops the guard's time between the taps of a double tap, so that a slow machine's second tap is still a quick
// one, and skips it otherwise. While sessionStorage.busy is set, paying gives no bank, as when the processor is busy.
const thumbScript = `{
	const [animate, send] = [Element.prototype.animate, fetch];
	window.thumb = {hits: [], stopped: []};
	Element.prototype.animate = function (...options) {
		const animation = animate.apply(this, options);
		if (!this.matches(".tap-shield")) return animation;
		thumb.stopped.push(animation);
		if (sessionStorage.between) animation.pause();
		else queueMicrotask(() => animation.finish());
		return animation;
	};
	for (const type of ["pointerdown", "click"]) addEventListener(type, ({target}) => {
		const control = target.closest("a, button, summary, label, input, select, canvas");
		if (control) thumb.hits.push(probe.nameOf(control) || control.localName);
	}, true);
	thumb.end = () => {
		delete sessionStorage.between;
		thumb.stopped.splice(0).forEach((animation) => animation.finish());
		return thumb.hits;
	};
	window.fetch = async (path, init) => {
		const response = await send(path, init);
		return sessionStorage.busy && path.endsWith("/pay") ? Response.json({...await response.json(), redirect_url: undefined}, {status: 202}) : response;
	};
}`

// doubleTap taps a control, and again beside that spot as soon as the page shows next.
func (h hall) doubleTap(t *testing.T, name, next string) {
	t.Helper()
	h.tapOnce(name)
	h.Wait(`probe.painted && probe.shows(%s) && (thumb.hits = [])`, next)
	spot := browser.Eval[browser.Point](h.Tab, `JSON.parse(sessionStorage.between)`)
	h.PressAt(browser.Point{X: spot.X + 4, Y: spot.Y - 6})
	if hits := browser.Eval[[]string](h.Tab, `new Promise(requestAnimationFrame).then(thumb.end)`); len(hits) > 0 {
		t.Fatalf("a second tap on %q landed on %q", name, hits[0])
	}
	h.See(next)
}

// tapOnce presses a control, and stops the guard's time from then on.
func (h hall) tapOnce(name string) {
	h.Wait(`(addEventListener("click", ({clientX: x, clientY: y}) => (sessionStorage.between = JSON.stringify({x, y})), {once: true, capture: true}), true)`)
	h.Press(name)
}

func TestADoubleTapOnHoldOrPayActsOnceWithAnyNumberOfSeats(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	for _, phone := range phones {
		t.Run(phone.Name, func(t *testing.T) {
			h := hallAt(t, site, phone, nodetest.M{"plan": nodetest.Plan(1, mostSeats)})
			h.OnEveryPage(thumbScript + `sessionStorage.busy = true;`)
			h.Go("/shows/" + h.show)
			for seats := 1; seats <= mostSeats; seats++ {
				h.Wait(`probe.map()?.source.statusOf(probe.map().plan.seats[%[1]s]) === "available" && (probe.map().source.onSeat(probe.map().plan.seats[%[1]s]), true)`, seats-1)
				h.doubleTap(t, "Hold "+strconv.Itoa(seats), "Your basket")
				h.doubleTap(t, "Pay €", "We are checking your payment")
				if order := h.order(); order.Status != "paying" || len(order.SeatIDs) != seats {
					t.Fatalf("with %d seats picked the order is %s, for %q", seats, order.Status, order.SeatIDs)
				}
				for _, back := range []string{"go back to the basket", "Change seats"} {
					h.Wait(`probe.named(%s).map((link) => link.click()).length`, back)
				}
			}
		})
	}
}

func TestADoubleTapOnAnyOtherPrimaryButtonActsOnce(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	for i, phone := range phones {
		for seats := 1; seats <= mostSeats; seats++ {
			if *full || seats == []int{8, 4, 1}[i] {
				t.Run(fmt.Sprintf("%s with %d", phone.Name, seats), func(t *testing.T) { doubleTapThroughAPurchase(t, site, phone, seats) })
			}
		}
	}
}

func doubleTapThroughAPurchase(t *testing.T, site *nodetest.Site, phone browser.Device, seats int) {
	h := hallAt(t, site, phone, nodetest.M{"plan": nodetest.Plan(1, seats), "room": room(nodetest.M{"claim_seconds": 4}), "max_per_fan": 2 * mostSeats})
	h.OnEveryPage(thumbScript)
	h.Go("/shows/" + h.show)
	findSeats := func() {
		h.doubleTap(t, "Best available", "How many")
		h.Wait(`probe.named("How many")[0].value = %s`, seats)
		h.doubleTap(t, "Find and hold seats", "Your basket")
	}
	h.doubleTap(t, "Join the line", "It’s your turn")
	findSeats()
	h.doubleTap(t, "Change seats", "Back to basket")
	h.doubleTap(t, "Back to basket", "Your basket")
	h.doubleTap(t, "Release seats", "Release these seats?")
	h.doubleTap(t, "Keep my seats", "Your basket")

	site.Admin.Post("/admin/orders/"+h.order().ID+"/cancel", nodetest.M{"reason": "asked"}).Want(http.StatusOK)
	h.seeSoon("This order was cancelled")
	h.doubleTap(t, "Choose seats again", "No seats picked yet")
	findSeats()
	h.Wait(`sessionStorage.busy = true`)
	h.doubleTap(t, "Pay €", "We are checking your payment")
	h.doubleTap(t, "go back to the basket", "Your payment was cancelled")
	h.Wait(`delete sessionStorage.busy`)
	h.doubleTap(t, "Pay €", "Sandbox bank")
	h.doubleTap(t, "Approve", "You’re going!")
	site.AwaitLine(h.show, "the show sells out", soldOut)
	h.Press("Buy more seats")
	h.seeSoon("Every seat on general sale has been bought")
	h.doubleTap(t, "Join the waitlist", "You’re on the waitlist")
	h.doubleTap(t, "Leave the waitlist", "Leave the waitlist?")
	h.doubleTap(t, "Keep my place", "You’re on the waitlist")
}

func TestTheGuardIsBriefAndHoldsUpNeitherTheKeyboardNorATapElsewhere(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.SmallPhone, nil)
	h.OnEveryPage(thumbScript)
	h.Go("/shows/" + h.show + "?seats=C-1-1")
	h.tapOnce("Hold 1 seat")
	h.See("Your basket")
	if longest := browser.Eval[float64](h.Tab, `Math.max(0, ...thumb.stopped.map(({effect}) => effect.getTiming().duration))`); longest == 0 || longest > 500 {
		t.Errorf("the guard is set to stand for %v ms, want up to 500", longest)
	}
	h.Use("Release seats", kb.Enter+kb.Enter) // the second press answers the question, with no
	h.SeeNo("Release these seats?")
	h.Use("Release seats", kb.Enter)
	h.See("Release these seats?")
	h.checkBothSizes("release")
	h.Type(kb.Escape)
	if order := h.order(); order.Status != "held" {
		t.Errorf("the order is %s, though the fan never said yes", order.Status)
	}
	h.Wait(`document.querySelector(".tap-shield")`)
	h.Press("My tickets")
	h.Wait(`location.pathname === "/tickets"`)
}
