package browser

import (
	"encoding/json"
	"fmt"
	"testing"

	"onsale/cmd/onsale/internal/tests/nodetest"
)

type object = map[string]any

// Engine is a browser other than Chromium, behind either of the WebDriver protocols.
type Engine interface {
	navigate(url string) error
	// evaluate takes an expression whose value is a string.
	evaluate(expression string) (string, error)
	// perform takes one source of input with its actions, as both protocols write it.
	perform(source object) error
	screenshot() ([]byte, error)
}

// Window drives an Engine with the mouse and the keyboard, as Tab drives Chromium.
type Window struct {
	tb      testing.TB
	url     string
	engine  Engine
	inFrame bool
}

// OpenWindow takes an engine to a site. The test fails if a page throws an error
// after the window has first looked at it.
func OpenWindow(tb testing.TB, site *nodetest.Site, engine Engine) *Window {
	return &Window{tb: tb, url: site.URL, engine: engine}
}

// looking gives an expression the probe, and its value as JSON. The tab's storage
// carries errors from page to page.
const looking = `(() => {
	if (window.probe?.document !== document) { // during a navigation, Firefox may give the old page's probe to the new one
		%s
		probe.document = document;
		addEventListener("error", (event) => { sessionStorage.thrown = event.message; });
		addEventListener("unhandledrejection", (event) => { sessionStorage.thrown = event.reason; });
	}
	return JSON.stringify({ thrown: sessionStorage.thrown, shown: document.body.innerText, value: %s });
})()`

// Await returns an expression's first value that is not null, through any
// navigation. Each %s stands for an argument, as JSON.
func Await[T any](w *Window, expression string, args ...any) T {
	w.tb.Helper()
	source := script(w.tb, expression, args)
	var seen struct {
		Thrown, Shown string
		Value         *T
	}
	keepTrying(w.tb, func() error {
		answer, err := w.engine.evaluate(fmt.Sprintf(looking, probe, source))
		if err == nil {
			err = json.Unmarshal([]byte(answer), &seen)
		}
		if seen.Thrown != "" {
			w.tb.Fatalf("a page threw %s", seen.Thrown)
		}
		if err != nil {
			return fmt.Errorf("evaluate %s: %w", source, err)
		}
		if seen.Value == nil {
			return fmt.Errorf("gave up waiting for %s; the page shows:\n%s", source, seen.Shown)
		}
		return nil
	})
	return *seen.Value
}

// Wait waits until an expression is truthy.
func (w *Window) Wait(expression string, args ...any) {
	w.tb.Helper()
	Await[bool](w, "Boolean("+expression+") || null", args...)
}

// Go opens a path.
func (w *Window) Go(path string) {
	w.tb.Helper()
	w.must(w.engine.navigate(w.url + path))
}

// See waits until the page shows each of these texts.
func (w *Window) See(texts ...string) {
	w.tb.Helper()
	w.Wait(`%s.every(probe.shows)`, texts)
}

// Press clicks the control whose name holds this text, once it is enabled and nothing covers it.
func (w *Window) Press(name string) {
	w.tb.Helper()
	keepTrying(w.tb, func() error {
		w.click(Await[Point](w, `probe.aim(%s)`, name))
		if !Await[bool](w, `probe.landed()`) {
			return fmt.Errorf("%q keeps moving away", name)
		}
		return nil
	})
}

// Pick clicks a free seat on the map.
func (w *Window) Pick(id string) {
	w.tb.Helper()
	w.SeeSeat(id, "available")
	w.click(Await[Point](w, `probe.seat(%s)`, id))
	w.SeeSeat(id, "selected")
}

// SeeSeat waits until a seat's pixels show it as available, selected, held or sold.
func (w *Window) SeeSeat(id, look string) {
	w.tb.Helper()
	w.Wait(`probe.look(%s) === %s`, id, look)
}

// Fill clicks a field and types into it.
func (w *Window) Fill(name, text string) {
	w.tb.Helper()
	w.Press(name)
	var keys []object
	for _, r := range text {
		keys = append(keys, object{"type": "keyDown", "value": string(r)}, object{"type": "keyUp", "value": string(r)})
	}
	w.must(w.engine.perform(object{"type": "key", "id": "keyboard", "actions": keys}))
}

// Check waits until every picture has loaded, and saves the screen if screenshots are wanted.
func (w *Window) Check(screen string) {
	w.tb.Helper()
	w.Wait(`[...document.images].every((image) => image.naturalWidth > 0)`)
	w.must(saveScreen(w.tb, screen, w.engine.screenshot))
}

func (w *Window) click(p Point) {
	w.tb.Helper()
	if w.inFrame {
		p = w.leaveFrameAt(p)
		defer w.EnterFrame()
	}
	w.must(w.engine.perform(object{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": int(p.X), "y": int(p.Y)}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}))
}

func (w *Window) must(err error) {
	w.tb.Helper()
	if err != nil {
		w.tb.Fatal(err)
	}
}
