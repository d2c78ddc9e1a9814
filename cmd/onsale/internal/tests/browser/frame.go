package browser

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// frameElement finds the frame of a show in a venue's page, or the first if show is "".
const frameElement = `document.querySelector(show ? "onsale-show[show='" + show + "']" : "onsale-show")?.shadowRoot?.querySelector("iframe")`

// inWindow turns a point of the frame into one of the window, and scrolls it into the window.
const inWindow = `(({ x, y }, show) => {
	const frame = ` + frameElement + `;
	if (!frame) return { x, y };
	const down = frame.getBoundingClientRect().top + y;
	if (down < 0 || down >= innerHeight) scrollBy(0, down - innerHeight / 2);
	const { left, top } = frame.getBoundingClientRect();
	return { x: left + x, y: top + y };
})(%s, %s)`

// blockStorage does to a frame what a browser does that blocks third-party data.
const blockStorage = `if (window !== top) for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
	Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } });
}`

// OnOtherSites blocks third-party cookies and storage. From now on the tab looks at and presses in
// the frame of any page that has one, and OnPage looks at the page around it.
func (t *Tab) OnOtherSites() *Tab {
	t.tb.Helper()
	Call(t, network.SetCookieControls, network.SetCookieControlsParams{EnableThirdPartyCookieRestriction: true})
	t.OnEveryPage(blockStorage)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.frames = frames{ids: map[string]string{}, documents: map[string]string{}}
	t.topID = string(chromedp.FromContext(t.ctx).Target.TargetID)
	return t
}

// OnPage is Eval in the tab's own page, and never in its frame.
func OnPage[T any](t *Tab, expression string, args ...any) T {
	t.tb.Helper()
	return Run(t, chromedp.Evaluate[T](script(t.tb, expression, args), chromedp.EvalAwaitPromise))
}

// WaitOnPage is Wait in the tab's own page, and never in its frame.
func (t *Tab) WaitOnPage(expression string, args ...any) {
	t.tb.Helper()
	awaitIn[bool](t, func(*runtime.EvaluateParams) {}, script(t.tb, "Boolean("+expression+") || null", args))
}

// frames tells the frames of a page with several shows apart.
type frames struct {
	show      string            // the one that the tab looks at, or "" for the latest
	ids       map[string]string // by show
	documents map[string]string // by the frame's id
}

// inSight scrolls to a show's element, and again whenever a frame's new height has pushed it out of the window.
const inSight = `{
	const element = document.querySelector(%s);
	element.scrollIntoView();
	window.watcher?.disconnect();
	window.watcher = new IntersectionObserver((seen) => seen.at(-1).isIntersecting || element.scrollIntoView());
	watcher.observe(element);
}`

// LookAt has the tab look at and press in one show's frame, in a page that has several. It keeps that
// in sight, since a browser does not draw another site's frame otherwise.
func (t *Tab) LookAt(show string) *Tab {
	t.tb.Helper()
	OnPage[chromedp.Void](t, inSight, "onsale-show[show='"+show+"']")
	t.mu.Lock()
	defer t.mu.Unlock()
	t.frames.show = show
	return t
}

// noteFrame keeps the id of the frame's document, if the page has one. The caller holds t.mu.
func (t *Tab) noteFrame(event any) {
	switch e := event.(type) {
	case *runtime.EventExecutionContextCreated:
		if about := string(e.Context.AuxData); t.topID != "" && strings.Contains(about, `"isDefault":true`) && !strings.Contains(about, t.topID) {
			t.frame = e.Context.UniqueID
			var of struct{ FrameID string }
			_ = json.Unmarshal(e.Context.AuxData, &of) // the browser wrote it
			t.frames.documents[of.FrameID] = t.frame
		}
	case *page.EventFrameNavigated:
		if _, path, ok := strings.Cut(e.Frame.URL, "/embed/"); ok && t.topID != "" {
			t.frames.ids[path[:strings.IndexAny(path+"?", "/?")]] = string(e.Frame.ID)
		}
	case *runtime.EventExecutionContextsCleared:
		t.frame = ""
	}
}

// inView makes an evaluation run in the document that the tab looks at.
func (t *Tab) inView(p *runtime.EvaluateParams) {
	t.mu.Lock()
	defer t.mu.Unlock()
	p.UniqueContextID = t.frame
	if t.frames.show != "" {
		p.UniqueContextID = t.frames.documents[t.frames.ids[t.frames.show]]
	}
}

// onScreen returns where to press for a point of the document that the tab looks at.
func (t *Tab) onScreen(p Point) Point {
	t.tb.Helper()
	if t.topID == "" {
		return p
	}
	p = OnPage[Point](t, inWindow, p, t.frames.show)
	OnPage[chromedp.Void](t, `new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => drawn())))`)
	return p
}

// Visit opens a whole URL.
func (w *Window) Visit(url string) {
	w.tb.Helper()
	w.must(w.engine.navigate(url))
	w.inFrame = false
}

// EnterFrame has a WebKit window look at the frame in its page, once there is one.
func (w *Window) EnterFrame() {
	w.tb.Helper()
	engine := w.engine.(*webKit)
	keepTrying(w.tb, func() error {
		var frame object
		err := errors.Join(engine.enter(nil), engine.call(http.MethodPost, "/execute/sync", object{"script": "const [show] = arguments; return " + frameElement, "args": []any{""}}, &frame))
		if err != nil || frame == nil {
			return errors.Join(err, errors.New("the page has no frame"))
		}
		return engine.enter(frame)
	})
	w.inFrame = true
}

// LeaveFrame has a WebKit window look at its page again.
func (w *Window) LeaveFrame() {
	w.tb.Helper()
	w.must(w.engine.(*webKit).enter(nil))
	w.inFrame = false
}

// leaveFrameAt returns where a point of the frame is in the page, since the driver's mouse knows only the page.
func (w *Window) leaveFrameAt(p Point) Point {
	w.tb.Helper()
	w.LeaveFrame()
	return Await[Point](w, inWindow, p, "")
}

// enter switches to a frame's element, or with nil to the page.
func (w *webKit) enter(frame object) error {
	return w.call(http.MethodPost, "/frame", object{"id": frame}, nil)
}

// PressAndLeaveFrame presses a control that takes the whole window elsewhere, after which its frame cannot be asked anything.
func (w *Window) PressAndLeaveFrame(name string) {
	w.tb.Helper()
	w.click(w.leaveFrameAt(Await[Point](w, `probe.control(%s)`, name)))
}

// Opened returns the next tab that one of this one's links opens, once it has loaded a page of the site.
func (t *Tab) Opened() *Tab {
	t.tb.Helper()
	own := chromedp.FromContext(t.ctx).Target.TargetID
	keepTrying(t.tb, func() error {
		targets, err := chromedp.Targets(t.ctx)
		for _, each := range targets {
			arrived := strings.HasPrefix(each.URL, t.url) && !strings.HasSuffix(each.URL, "/auth/handover")
			if each.OpenerID == own && arrived && !slices.Contains(t.adopted, each.TargetID) {
				t.adopted = append(t.adopted, each.TargetID)
				return nil
			}
		}
		return errors.Join(err, errors.New("no tab has opened"))
	})
	opened := open(t.ctx, t.tb, t.url, t.device, chromedp.WithTargetID(t.adopted[len(t.adopted)-1]))
	opened.expected = slices.Clone(t.expected)
	Run(opened, chromedp.Evaluate[chromedp.Void]("if (!window.probe) {"+probe+"}; undefined"))
	return opened
}
