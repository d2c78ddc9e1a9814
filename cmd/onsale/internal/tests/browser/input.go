package browser

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Point is a place in the viewport.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

const pressTries = 5

// Press taps or clicks the control whose name holds this text, once it is
// enabled and nothing covers it.
func (t *Tab) Press(name string) {
	t.tb.Helper()
	for range pressTries {
		t.PressAt(await[Point](t, `probe.aim(%s)`, name))
		if await[bool](t, `probe.landed()`) {
			return
		}
	}
	t.tb.Fatalf("%q moved away from under %d presses", name, pressTries)
}

// PressAt taps or clicks, as the device would.
func (t *Tab) PressAt(p Point) {
	t.tb.Helper()
	p = t.onScreen(p)
	if t.device.Touch {
		t.Swipe([]Point{p})
	} else {
		Run(t, chromedp.MouseClickXY(p.X, p.Y))
	}
}

// Swipe puts fingers down on the first points, moves them through the others, and lifts them.
func (t *Tab) Swipe(steps ...[]Point) {
	t.tb.Helper()
	kind := input.DispatchTouchEventTypeTouchStart
	for _, step := range steps {
		var fingers []*input.TouchPoint
		for i, p := range step {
			fingers = append(fingers, &input.TouchPoint{X: p.X, Y: p.Y, ID: new(float64(i))})
		}
		Call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	Call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
}

// Type presses keys; package kb names the special ones.
func (t *Tab) Type(keys string) {
	t.tb.Helper()
	Run(t, chromedp.KeyEvent(keys))
}

// TabTo presses Tab until the focus is on the control whose name holds this text.
func (t *Tab) TabTo(name string) {
	t.tb.Helper()
	for range 100 {
		if Eval[bool](t, `probe.focusIsOn(%s)`, name) {
			return
		}
		t.Type(kb.Tab)
	}
	t.tb.Fatalf("the Tab key never reaches %q", name)
}

// Use goes to a control with the Tab key, and presses keys on it.
func (t *Tab) Use(name, keys string) {
	t.tb.Helper()
	t.Wait(`probe.named(%s).length`, name)
	t.TabTo(name)
	t.Type(keys)
}

// Hide puts the page out of sight or back, as locking a phone would. Its timers run on.
func (t *Tab) Hide(hidden bool) {
	t.tb.Helper()
	t.Wait(`Object.defineProperty(document, "hidden", {value: %s, configurable: true}).dispatchEvent(new Event("visibilitychange"))`, hidden)
}

// Seat returns where the map draws a seat, once it is at rest.
func (t *Tab) Seat(id string) Point {
	t.tb.Helper()
	return await[Point](t, `probe.seat(%s)`, id)
}

// ZoomTo presses on a seat of a map that is too far out for that to pick it, and
// waits until the seat looks like this.
func (t *Tab) ZoomTo(id, look string) {
	t.tb.Helper()
	t.PressAt(t.Seat(id))
	t.Wait(`probe.map().camera.scale > %s`, tappable)
	t.SeeSeat(id, look)
}

// tappable is the map's scale from which a finger picks a seat.
const tappable = 20

// Pick presses on free seats. Where they are too small for a finger, which rests on
// the machine's fonts, it zooms in for each and out again.
func (t *Tab) Pick(ids ...string) {
	t.tb.Helper()
	for _, id := range ids {
		t.SeeSeat(id, "available")
		tooSmall := t.device.Touch && Eval[float64](t, `probe.map().camera.scale`) < tappable
		if tooSmall {
			t.ZoomTo(id, "available")
		}
		t.PressAt(t.Seat(id))
		t.SeeSeat(id, "selected")
		if tooSmall {
			t.Press(Eval[string](t, `probe.map().querySelector(".map-controls").lastChild.ariaLabel`)) // the whole venue, in any language
		}
	}
}

// SeeSeat waits until a seat's pixels show it as available, selected, held or sold.
func (t *Tab) SeeSeat(id, look string) {
	t.tb.Helper()
	t.Wait(`probe.look(%s) === %s`, id, look)
}
