package browser

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"onsale/cmd/onsale/internal/tests/nodetest"
)

// Device is a screen, in CSS pixels.
type Device struct {
	Name          string
	Width, Height int64
	Density       float64
	Touch         bool
}

// The devices that the site is tested on.
var (
	Phone      = Device{Name: "phone", Width: 390, Height: 750, Density: 2, Touch: true}
	SmallPhone = Device{Name: "small phone", Width: 320, Height: 568, Density: 2, Touch: true}
	Desktop    = Device{Name: "desktop", Width: 1440, Height: 900, Density: 1}
)

// patience guards against hanging on a slow machine. It is no claim about speed.
const patience = 40 * time.Second

//go:embed probe.js
var probe string

// Tab is a browser with cookies and a cache of its own. Its test fails if it logs
// an error that was not expected.
type Tab struct {
	tb     testing.TB
	ctx    context.Context
	url    string
	device Device

	mu       sync.Mutex
	topID    string // of the page's own frame, once the tab looks into others
	frame    string // the id of the document in such a frame
	errors   []string
	expected []string
	bytes    int
	sent     []string
	requests []*Request
	byID     map[network.RequestID]*Request
	frames   frames
	adopted  []target.ID // the tabs that Opened has returned
}

// Open starts a blank tab for a site. Its locale is en-GB, and its time zone far from any test's venue.
func Open(tb testing.TB, site *nodetest.Site, device Device) *Tab {
	tb.Helper()
	return open(chromium(tb), tb, site.URL, device, chromedp.WithNewBrowserContext())
}

// Another opens a blank tab that shares this one's cookies and storage.
func (t *Tab) Another() *Tab {
	t.tb.Helper()
	another := open(t.ctx, t.tb, t.url, t.device)
	another.expected = slices.Clone(t.expected)
	return another
}

func open(parent context.Context, tb testing.TB, url string, device Device, options ...chromedp.ContextOption) *Tab {
	tb.Helper()
	t := &Tab{tb: tb, url: url, device: device, byID: map[network.RequestID]*Request{}}
	var closeTab context.CancelFunc
	t.ctx, closeTab = chromedp.NewContext(parent, append(options, chromedp.WithListener(t.record))...)
	tb.Cleanup(func() {
		if tb.Failed() {
			_ = t.save("failed") // the failure is reported already
		}
		closeTab()
		t.reportErrors()
	})
	if err := chromedp.Do(t.ctx); err != nil { // with no deadline, which the tab would end with
		tb.Fatal(err)
	}
	t.Become(device)
	Call(t, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Pacific/Honolulu"})
	t.OnEveryPage(`Object.defineProperty(navigator, "languages", {value: ["en-GB"]});` + probe)
	return t
}

// Become gives the tab a device's screen, and keeps its page.
func (t *Tab) Become(device Device) {
	t.tb.Helper()
	t.device = device
	screen := []chromedp.EmulateViewportOption{chromedp.EmulateScale(device.Density)}
	if device.Touch {
		screen = append(screen, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	Run(t, chromedp.EmulateViewport(device.Width, device.Height, screen...))
}

// AsPrinted lays the page out for an A4 sheet, runs look and Check, and goes back to the screen.
func (t *Tab) AsPrinted(screen string, look func()) {
	t.tb.Helper()
	defer t.Become(t.device)
	t.Become(Device{Name: "paper", Width: 718, Height: 1046, Density: 1})
	Call(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	defer Call(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{})
	look()
	t.Check(screen)
}

// OnEveryPage runs a script before each page's own.
func (t *Tab) OnEveryPage(script string) {
	t.tb.Helper()
	Call(t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// SignIn gives the tab a fan's cookie.
func (t *Tab) SignIn(fan *nodetest.Client) *Tab {
	t.tb.Helper()
	Call(t, network.SetCookie, network.SetCookieParams{URL: t.url, Name: "onsale_fan", Value: fan.Token, HTTPOnly: new(true)})
	return t
}

// Go opens a path.
func (t *Tab) Go(path string) {
	t.tb.Helper()
	t.Visit(t.url + path)
}

// loaded is waited for after chromedp's own wait, which ends early if the old page changes its address.
const loaded = `document.readyState === "complete"`

// Visit opens a whole URL.
func (t *Tab) Visit(url string) {
	t.tb.Helper()
	Run(t, chromedp.Navigate(url))
	t.WaitOnPage(loaded)
}

// Reload loads the page again.
func (t *Tab) Reload() {
	t.tb.Helper()
	t.WaitOnPage(`window.toBeReloaded = true`)
	Run(t, chromedp.Reload())
	t.WaitOnPage(`!window.toBeReloaded && ` + loaded)
}

// Back presses the Back button.
func (t *Tab) Back() {
	t.tb.Helper()
	Eval[chromedp.Void](t, `void setTimeout(() => history.back(), 100)`) // once this call has been answered
}

// See waits until the page shows each of these texts.
func (t *Tab) See(texts ...string) {
	t.tb.Helper()
	for _, text := range texts {
		t.Wait(`probe.shows(%s)`, text)
	}
}

// SeeNo waits until the page does not show a text.
func (t *Tab) SeeNo(text string) {
	t.tb.Helper()
	t.Wait(`!probe.shows(%s)`, text)
}

// Wait waits until an expression is truthy, through any navigation. Each %s
// stands for an argument, as JSON.
func (t *Tab) Wait(expression string, args ...any) {
	t.tb.Helper()
	await[bool](t, "Boolean("+expression+") || null", args...)
}

// await returns an expression's first value that is not null.
func await[T any](t *Tab, expression string, args ...any) T {
	t.tb.Helper()
	return awaitIn[T](t, t.inView, script(t.tb, expression, args))
}

// awaitIn is await in the document that choose names.
func awaitIn[T any](t *Tab, choose func(*runtime.EvaluateParams), source string) T {
	t.tb.Helper()
	// Each look costs the browser a layout, so a long wait looks less often.
	for start := time.Now(); ; time.Sleep(min(20*time.Millisecond+time.Since(start)/10, 200*time.Millisecond)) {
		value, err := try(t, chromedp.Evaluate[*T](source, choose))
		if err == nil && value != nil {
			return *value
		}
		if time.Since(start) > patience {
			t.tb.Fatalf("gave up waiting for %s (error: %v); the page shows:\n%s", source, err, Eval[string](t, "document.body.innerText"))
		}
	}
}

// Eval returns an expression's value, or its promise's. Each %s stands for an
// argument, as JSON.
func Eval[T any](t *Tab, expression string, args ...any) T {
	t.tb.Helper()
	return Run(t, chromedp.Evaluate[T](script(t.tb, expression, args), chromedp.EvalAwaitPromise, t.inView))
}

// script puts arguments into an expression, as JSON.
func script(tb testing.TB, expression string, args []any) string {
	tb.Helper()
	if len(args) == 0 {
		return expression
	}
	literals := make([]any, len(args))
	for i, arg := range args {
		literal, err := json.Marshal(arg)
		if err != nil {
			tb.Fatal(err)
		}
		literals[i] = literal
	}
	return fmt.Sprintf(expression, literals...)
}

// Run runs any action of chromedp's, or fails the test.
func Run[T any](t *Tab, action chromedp.Action[T]) T {
	t.tb.Helper()
	value, err := try(t, action)
	if err != nil {
		t.tb.Fatal(err)
	}
	return value
}

// Call sends any command of the DevTools protocol, or fails the test.
func Call[P, R any](t *Tab, command cdp.Command[P, R], params P) R {
	t.tb.Helper()
	return Run(t, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

func try[T any](t *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Expect lets console errors pass that hold this text. Chromium logs one for every
// answer from 400 up, such as "status of 409".
func (t *Tab) Expect(text string) {
	t.expected = append(t.expected, text)
}

// routine matches the answers by which a page learns that nobody is signed in, or
// that the fan has no place in line, or that a presale has just been removed.
var routine = regexp.MustCompile(`status of 401 .*/me$|status of 404 .*/queue(\?presale=\S+)?$|status of 404 .*/overview\?presale=\S+$`)

func (t *Tab) reportErrors() {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, logged := range t.errors {
		if !routine.MatchString(logged) && !slices.ContainsFunc(t.expected, func(text string) bool { return strings.Contains(logged, text) }) {
			t.tb.Errorf("the console of the %s says: %s", t.device.Name, logged)
		}
	}
}
