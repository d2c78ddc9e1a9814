package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/seating"
	"onsale/domain/testkit/expect"
)

// writes waits until one frame of the map has all these texts within the view.
func writes(tab *browser.Tab, texts ...string) {
	tab.Wait(`((wanted) => {
		const canvas = probe.map().querySelector("canvas");
		const [pen, written] = [canvas.getContext("2d"), []];
		pen.fillText = (text, x, y) => {
			const at = pen.getTransform().transformPoint({x, y});
			if (at.x > 0 && at.x < canvas.width && at.y > 0 && at.y < canvas.height) written.push(text);
		};
		probe.map().draw();
		delete pen.fillText;
		probe.map().draw();
		return wanted.every((text) => written.includes(text));
	})(%s)`, texts)
}

func TestASideSectionNamesItsRowsAndPointsToTheStage(t *testing.T) {
	t.Parallel()
	var plan strings.Builder
	plan.WriteString("section,row,seat,category,x,y\n")
	for i := range 4 * 80 {
		row, seat := i/80, i%80
		fmt.Fprintf(&plan, "East,%c,%d,Gold,%d,%d\nWest,%[1]c,%[2]d,Gold,-%[3]d,%[4]d\n", 'A'+row, seat+1, 40+row, seat)
	}
	h := openHall(t, browser.Phone, nodetest.M{"plan": plan.String()})
	const pointer = `((pointer) => pointer.hidden ? "" : pointer.ariaLabel)(document.querySelector(".map-stage")) === %s`
	h.Seat("East-A-1")
	h.Wait(pointer, "")
	h.ZoomTo("East-B-40", "available")
	writes(h.Tab, "A", "B", "C", "D")
	h.Wait(pointer, "The stage is up and to the left")
	h.SeeNo("sketch")
	h.Check("side section")
	h.CheckLargeText("side section")
}

func TestTheMapAdmitsToBeingASketchAndCallsATableATable(t *testing.T) {
	t.Parallel()
	h := openHall(t, browser.Phone, nodetest.M{"plan": "section,table,start,end,category\nTent,3,1,6,Gold\nTent,4,1,6,Gold\n"})
	h.See("Only a sketch")
	writes(h.Tab, "Table 3", "Table 4")
	h.Pick("Tent-3-2")
	h.See("Table 3, Seat 2")
	h.Check("sketch")

	// The server and the pages each have the rule for a label that needs no noun.
	browser.Eval[chromedp.Void](h.Tab, `import(document.querySelector("script[type=module]").src.replace("show/main", "map/names")).then((names) => { window.names = names; })`)
	for _, row := range []string{"", "A", "AAA", "VIII", "12 bis", "3-12", "Table 3", "TABLE 3", "Tisch3", "2. Reihe", "3. pöytä", "Royal box", "テーブル3"} {
		seat := seating.Seat{Section: "Stalls", Row: row, Number: "1"}
		got := browser.Eval[string](h.Tab, `names.seatName({section: "Stalls", row: %s, number: "1"})`, row)
		expect.Equal(t, "row "+row, strings.ToLower(got), strings.ToLower(seat.Name()))
	}
}
