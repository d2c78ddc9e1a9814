package browser_test

import (
	"net/http"
	"testing"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func soldOut(s readmodels.Status) bool { return s.SoldOut }

// stage is how the server says that the fan's place stands.
func (h hall) stage() string {
	return nodetest.As[struct{ Stage string }](h.fan.Get("/events/" + h.show + "/queue").Want(http.StatusOK)).Stage
}

func (h hall) awaitStage(t *testing.T, want string) {
	t.Helper()
	expect.Eventually(t, "the place is "+want, func() bool {
		h.site.LineStatus(h.show) // a line moves only while it is asked about
		return h.stage() == want
	})
}

// walkAway makes it a minute since the fan last touched the page.
func (h hall) walkAway() {
	h.Wait(`((real) => {
		Date.now = () => real() - 60_000;
		document.dispatchEvent(new Event("wheel"));
		return (Date.now = real);
	})(Date.now)`)
}

func TestADesktopLeftOpenLeavesThePassToTheFansPhone(t *testing.T) {
	t.Parallel()
	desktop := newHall(t, browser.Desktop, nodetest.M{"room": room(nodetest.M{"capacity": 1})})
	first := desktop.site.Fan().Enter(desktop.show)
	desktop.Go("/shows/" + desktop.show)
	desktop.Press("Join the line")
	desktop.See("Place 2", "a place that misses three calls is lost")
	desktop.walkAway()
	first.Buy(desktop.show, "C-1-1")
	desktop.See("Your turn came while you were away", "If you miss 2 more calls, you lose your place", "I’m here")
	if stage := desktop.stage(); stage != "missed" {
		t.Fatalf("with nobody at the desktop the place is %s", stage)
	}

	desktop.changeRoom(nodetest.M{"claim_seconds": 8})
	phone := desktop.secondDevice(t, browser.SmallPhone)
	phone.Expect("status of 403")
	phone.See("It’s your turn")
	desktop.Press("I’m here")
	desktop.See("It’s your turn")
}

func TestACalledFanWhoHasNotTouchedThePageIsAskedAndCanGiveUpTheTurn(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.SmallPhone, nodetest.M{"room": room(nodetest.M{"capacity": 1})})
	first := h.site.Fan().Enter(h.show)
	h.Go("/shows/" + h.show)
	h.Press("Join the line")
	h.See("Place 2")
	h.walkAway()
	h.changeRoom(nodetest.M{"claim_seconds": 600})
	first.Buy(h.show, "C-1-1")
	h.See("This call stands for", "Choose seats now")
	h.checkBothSizes("called")
	h.Press("Choose seats now")
	h.See("It’s your turn")

	next := h.site.Fan()
	next.MustJoin(h.show)
	h.Press("Give up my turn")
	h.Press("Yes, give it up")
	h.survives("Your turn has ended")
	next.Enter(h.show)
}

func TestASecondDeviceShowsTheBasketOfATurnThatHasEnded(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nodetest.M{"room": room(nil)})
	h.fan.Enter(h.show).MustHold(h.show, "C-3-3")
	h.fan.Delete("/events/" + h.show + "/queue").Want(http.StatusNoContent)
	h.awaitStage(t, "spent")
	h.site.CatchUp()
	h.Go("/shows/" + h.show)
	h.See("Your basket", "you can still pay")
	h.release()
	h.See("Your turn has ended", "a new place at the back")
}

func TestAPartyThatCannotBeSeatedJoinsTheWaitlistFromTheLineOrFromInside(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.SmallPhone, nodetest.M{"plan": nodetest.Plan(1, 3), "room": room(nodetest.M{"capacity": 1, "claim_seconds": 6})})
	h.site.Fan().Enter(h.show).Buy(h.show, "C-1-1", "C-1-2")
	inside := h
	inside.fan = h.site.Fan()
	inside.fan.Enter(h.show)

	h.Go("/shows/" + h.show)
	h.Press("Join the line")
	h.See("Place 3", "Only single seats are left")
	h.checkBothSizes("one seat left")
	h.Press("Waitlist")
	h.Press("Join the waitlist")
	h.See("You’re on the waitlist", "2 seats")
	h.Press("Back to the line")
	h.survives("Place 3", "You also have place 1 on the waitlist")
	h.Press("See my place")

	inside = inside.secondDevice(t, browser.SmallPhone)
	inside.See("It’s your turn", "Only single seats are left")
	inside.checkBothSizes("inside with one seat left")
	inside.Press("Waitlist")
	inside.Press("Join the waitlist")
	inside.See("You’re on the waitlist", "Place 2")
	inside.Press("Give up my turn")
	inside.Press("Yes, give it up")
	inside.SeeNo("Give up my turn")
	inside.See("You’re on the waitlist")
	h.seeSoon("It’s your turn")
}

func TestThePageFollowsARoomThatGuardsAgain(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nodetest.M{"plan": nodetest.Plan(1, 4), "room": room(nil)})
	kept := nodetest.M{"seat_ids": []string{"C-1-2", "C-1-3", "C-1-4"}, "reason": "cameras"}
	h.operate("/seats/block", kept, http.StatusOK)
	h.site.Fan().Enter(h.show).Buy(h.show, "C-1-1")
	h.site.AwaitLine(h.show, "the room closes", func(s readmodels.Status) bool { return !s.PassRequired })
	h.Go("/shows/" + h.show)
	h.Press("Look at the seat map")
	h.See("No seats picked yet")

	h.operate("/seats/unblock", kept, http.StatusOK)
	h.seeSoon("This show has a line", "3 left")
	h.Press("Join the line")
	h.See("It’s your turn")
	h.Pick("C-1-2")
	h.Press("Hold 1 seat")
	h.See("Your basket")
}
