package browser_test

import (
	"fmt"
	"math"
	"net/http"
	"testing"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

// drawnPlan has rows of 30 seats with coordinates, in section C.
func drawnPlan(rows ...string) string {
	plan := "section,row,seat,category,x,y\n"
	for y, row := range rows {
		for x := 1; x <= 30; x++ {
			plan += fmt.Sprintf("C,%s,%d,Gold,%d,%d\n", row, x, 10*x, 10*y+50)
		}
	}
	return plan
}

func TestAnOpenMapFollowsThePlanAndKeepsItsViewAndPicks(t *testing.T) {
	t.Parallel()
	type M = nodetest.M
	h := openHall(t, shortPhone, M{"plan": drawnPlan("1", "2", "3", "4")})
	h.site.Fan().Buy(h.show, "C-2-16")
	h.ZoomTo("C-2-15", "available")
	h.Pick("C-2-15")
	h.See("Hold 1 seat · €95.00")
	before := h.Seat("C-2-15")

	// A seat that is added to row 1 moves every later seat along in the socket's snapshots.
	const added = "C,1,31,Gold,310,50\nPit,1,1,Pit,150,40\n"
	h.operate("/seats", M{"plan": drawnPlan() + added, "prices": M{"Pit": 12000}, "reason": "a smaller stage"}, http.StatusOK)
	h.See("€120.00 Pit")
	h.SeeSeat("Pit-1-1", "available")
	h.SeeSeat("C-2-16", "sold")
	h.SeeSeat("C-2-15", "selected")
	if after := h.Seat("C-2-15"); math.Hypot(after.X-before.X, after.Y-before.Y) > 1 {
		t.Errorf("the picked seat moved on the screen from %v to %v", before, after)
	}

	h.Wait(`(function look() { window.blank ||= probe.map().source.statusOf(probe.map().plan.seatById.get("C-2-16")) !== "sold"; return requestAnimationFrame(look); })()`)
	h.operate("/seats/category", M{"seat_ids": []string{"C-2-15"}, "category": "Pit", "reason": "a better view"}, http.StatusOK)
	h.See("The box office has just changed", "Hold 1 seat · €120.00")
	h.Check("changed plan")
	if browser.Eval[bool](h.Tab, `window.blank`) {
		t.Error("the seats lost their statuses while the plan changed")
	}
	h.Press("Hold 1 seat")
	h.See("Your basket", "Row 2, Seat 15")

	h.operate("/plan", M{"plan": drawnPlan("1", "BB", "3", "4") + added, "renames": []M{{"section": "C", "row": "2", "to": "BB"}}, "reason": "as on the signs"}, http.StatusOK)
	h.See("Row BB, Seat 15")
}

func TestAFanInLineGetsTheSeatsThatWereAddedWhileTheyWaited(t *testing.T) {
	t.Parallel()
	h := newHall(t, browser.Desktop, nodetest.M{"room": room(nodetest.M{"capacity": 1})})
	inside := h.site.Fan().Enter(h.show)
	h.Go("/shows/" + h.show)
	h.Press("Join the line")
	h.See("Place 2")
	h.operate("/seats", nodetest.M{"plan": "section,row,seat,category\nD,1,1,Gold\n", "reason": "a smaller stage"}, http.StatusOK)
	inside.Buy(h.show, "C-1-1")
	h.seeSoon("It’s your turn")
	h.Wait(`probe.map().plan.seatById.has("D-1-1")`)
	h.Pick("D-1-1")
	h.See("Hold 1 seat")
}
