package browser_test

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

const accessiblePlan = "section,row,seat,category,access\nA,1,1,Gold,wheelchair\nA,1,2,Gold,\nA,1,3,Gold,\nA,2,1,Gold,wheelchair\nA,2,2,Gold,companion\n"

// gateScript keeps each request to hold waiting until openGate is called.
const gateScript = `{
	const send = fetch;
	window.fetch = (path, init) => (path.endsWith("/holds") ? new Promise((open) => (window.openGate = open)).then(() => send(path, init)) : send(path, init));
}`

func (h hall) openGate() { h.Wait(`window.openGate && (openGate(), delete window.openGate)`) }

func TestAWheelchairUserWhoLosesARaceIsOfferedOnlyWheelchairPlaces(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.SmallPhone, nodetest.M{"plan": accessiblePlan})
	h.Expect("status of 409")
	h.OnEveryPage(gateScript)
	loseTheRaceFor := func(seat string) {
		h.Wait(`window.openGate`)
		h.site.Fan().Post("/events/"+h.show+"/holds", nodetest.M{"seat_ids": []string{seat}, "wheelchair": true}).Want(http.StatusCreated)
		h.openGate()
	}
	h.Go("/shows/" + h.show + "?seats=A-1-1")
	h.Press("for a wheelchair user")
	h.Press("Hold 1 seat")
	loseTheRaceFor("A-1-1")
	h.See("Someone else just took Section A, Row 1, Seat 1", "Section A, Row 2, Seat 1. This includes a wheelchair place")
	h.Press("Hold that instead")
	loseTheRaceFor("A-2-1")
	h.See("That was your wheelchair place. Look for another")
	h.SeeNo("Free nearby")
	h.checkBothSizes("no wheelchair place")

	h.Press("Waitlist")
	h.Use("How many", "1")
	h.checkBothSizes("waitlist form")
	h.Press("Join the waitlist")
	h.survives("You’re on the waitlist", "1 seat · with a wheelchair place")
}

func TestRefusalsComeInTheSitesWordsAlsoForTooManyTriesAndAnAccountThatIsGone(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Phone, nodetest.M{"plan": accessiblePlan})
	for _, status := range []string{"409", "429", "403"} {
		h.Expect("status of " + status)
	}
	h.Go("/shows/" + h.show + "?seats=A-2-2")
	h.Press("for a wheelchair user")
	h.Press("Hold 1 seat")
	h.See("A companion seat is sold only with a wheelchair place")

	h.Go("/shows/" + h.show + "?order=" + h.fan.MustHold(h.show, "A-1-2").ID)
	for status := 0; status != http.StatusTooManyRequests; {
		status = h.fan.Post("/events/"+h.show+"/holds", nodetest.M{"seat_ids": []string{"A-1-2"}, "coupon": "GUESS"}).Status
	}
	h.Press("Have a coupon?")
	h.Use("Coupon code", "guess"+kb.Enter)
	h.See("That was too many tries in a short time. Try again in 1 minute.")

	h.site.Admin.Delete("/admin/fans/" + h.fan.FanID).Want(http.StatusOK)
	h.Press("Pay €95.00")
	h.See("Sign-in needed")
}
