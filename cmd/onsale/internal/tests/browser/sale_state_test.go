package browser_test

import (
	"net/http"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func TestEveryStateOfASaleHasItsOwnWords(t *testing.T) {
	t.Parallel()
	h := openHall(t, browser.Desktop, nil)
	// The phases and the ways of joining come from the server's own description of itself.
	faults := browser.Eval[[]string](h.Tab, `(async () => {
		const words = await import("/static/shared/sale-state.js");
		const {phase, joining} = (await (await fetch("/openapi.json")).json()).components.schemas.Sale.properties;
		const faults = [], labels = new Set();
		for (const each of phase.enum) for (const way of joining.enum) for (const postponed of [false, true]) for (const pausedBy of [[], ["operator"], ["payments_down"]]) {
			const sale = {phase: each, joining: way, postponed};
			const want = (holds, fault) => holds || faults.push(JSON.stringify({...sale, pausedBy}) + " " + fault);
			const label = words.saleWords(sale)?.label, over = ["cancelled", "ended"].includes(each);
			if (!postponed) labels.add(label);
			want(label, "has no words");
			want((label === "On sale") === (each === "selling"), "says " + label);
			want(!postponed || !["announced", "line_open"].includes(each) || /postponed/.test(label), "hides the postponement");
			want(words.joiningWords(sale) && /random/.test(words.joiningWords(sale)) === (way === "shuffled"), "is wrong about joining");
			want(Boolean(words.pauseWords(sale, pausedBy)) === (pausedBy.length > 0 && !over), "is wrong about the pause");
		}
		return labels.size === phase.enum.length ? faults : [...faults, "two phases read alike"];
	})()`)
	for _, fault := range faults {
		t.Error(fault)
	}
}

func TestANewcomerIsToldOfAPauseAndAPostponementAndPromisedOnlyWhatTheyGet(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.SmallPhone, nodetest.M{"onsale_at": time.Now().Add(time.Hour), "room": room(nodetest.M{"opens_at": time.Now().Add(30 * time.Minute)})})
	h.Go("/shows/" + h.show)
	h.See("The line has not opened yet", "The line opens in")
	h.changeRoom(nodetest.M{"opens_at": time.Now()})
	early := h.site.Fan()
	early.MustJoin(h.show)
	h.operate("/room/pause", nil, http.StatusOK)
	h.seeSoon("Sales open in", "a random place", "The line is paused")
	h.SeeNo("postponed")

	h.correct(nodetest.M{"onsale_at": time.Now()})
	h.operate("/room/resume", nil, http.StatusOK)
	early.Enter(h.show)
	h.correct(nodetest.M{"onsale_at": time.Now().Add(2 * time.Hour)})
	h.seeSoon("Sales are postponed. Sales open in 1:59", "You join at the back")
	h.SeeNo("random")
	h.checkBothSizes("postponed")
	h.Press("Join the line")
	h.See("Place 2")
}

func TestAFanInsideKeepsTheirTurnWhileSalesAreShutAndSeesTheMessage(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.SmallPhone, nodetest.M{"room": room(nodetest.M{"pass_seconds": 60})})
	h.fan.Enter(h.show)
	h.Go("/shows/" + h.show + "?seats=C-1-1")
	h.See("It’s your turn")
	h.correct(nodetest.M{"suspended": true})
	h.changeRoom(nodetest.M{"message": "Back in ten minutes"})
	h.seeSoon("Sales are paused", "Your turn is kept until sales go on", "Back in ten minutes")
	h.checkBothSizes("suspended inside")

	// The page's time runs past the end of the pass that it knows.
	h.Wait(`((real) => Date.now = () => real() + 120_000)(window.realNow = Date.now)`)
	h.Wait(`(document.querySelector(".turn").innerText.includes("kept") && !document.querySelector(".urgent"))`)
	h.Wait(`Date.now = realNow`)
	h.correct(nodetest.M{"suspended": false})
	h.seeSoon("It’s your turn. Hold seats within")
	h.Press("Hold 1 seat")
	h.See("Your basket", "Back in ten minutes")
}

func TestThePageShowsThePhaseInWhichTheFanCanBuy(t *testing.T) {
	t.Parallel()
	h := openHall(t, browser.Desktop, nil)
	// The fan's presales are a and b, which open in this order and before the general sale, "". A dash is none.
	for _, c := range []struct{ rule, a, b, general, shown, chosen, want string }{
		{"the first to open", "announced", "announced", "line_open", "-", "-", "a"},
		{"one that sells", "ended", "selling", "announced", "a", "a", "b"},
		{"a presale before the general sale", "announced", "selling", "selling", "-", "-", "b"},
		{"no move while the fan can buy", "selling", "selling", "selling", "", "-", ""},
		{"no move while seats may come back", "all_held", "selling", "selling", "a", "-", "a"},
		{"no move during a pause", "suspended", "suspended", "suspended", "b", "-", "b"},
		{"the fan's choice", "selling", "announced", "line_open", "a", "", ""},
		{"sold out until something opens", "sold_out", "announced", "line_open", "a", "a", "a"},
		{"on from a sell-out", "sold_out", "announced", "selling", "a", "a", ""},
		{"the waitlist when all is sold out", "sold_out", "sold_out", "sold_out", "a", "-", ""},
		{"a coming presale before the waitlist", "ended", "announced", "sold_out", "-", "-", "b"},
		{"the general sale says that all is over", "cancelled", "cancelled", "cancelled", "a", "a", ""},
	} {
		got := browser.Eval[string](h.Tab, `import("/static/shared/sale-state.js").then(({phaseToShow}) => phaseToShow(
			%s.map((phase, n) => ({presale: ["a", "b"][n], sale: {phase}, onsale_at: "2090-01-0" + (n + 1)})),
			...%s.map((id) => id === "-" ? undefined : id)))`, []string{c.a, c.b, c.general}, []string{c.shown, c.chosen})
		if got != c.want {
			t.Errorf("%s: the page shows %q, want %q", c.rule, got, c.want)
		}
	}
}
