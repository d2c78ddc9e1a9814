package browser_test

import (
	"maps"
	"net/http"
	"testing"

	"onsale/adapters/postgres/pgtest"
	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// hall is a node with one small show, and a fan who has its page open.
type hall struct {
	*browser.Tab
	site *nodetest.Site
	fan  *nodetest.Client
	show string
}

// openHall's show has seats C-1-1 to C-4-10, unless changes gives another plan.
func openHall(t *testing.T, device browser.Device, changes nodetest.M) hall {
	t.Helper()
	h := newHall(t, device, changes)
	h.Go("/shows/" + h.show)
	return h
}

func newHall(t *testing.T, device browser.Device, changes nodetest.M) hall {
	t.Helper()
	return hallAt(t, nodetest.Start(t, nodetest.Config(t)), device, changes)
}

func hallAt(t *testing.T, site *nodetest.Site, device browser.Device, changes nodetest.M) hall {
	t.Helper()
	body := nodetest.M{"plan": nodetest.Plan(4, 10), "venue": "Town Hall"}
	maps.Copy(body, changes)
	h := hall{site: site, fan: site.Fan(), show: site.CreateShow(body)}
	h.Tab = browser.Open(t, site, device).SignIn(h.fan)
	return h
}

// order reads the order that the tab's address names.
func (h hall) order() web.Order {
	return h.fan.Order(browser.Eval[string](h.Tab, `new URLSearchParams(location.search).get("order")`))
}

func (h hall) correct(changes nodetest.M) {
	h.site.Admin.Patch("/admin/events/"+h.show, changes).Want(http.StatusOK)
}

// operate posts to one of the show's staff routes.
func (h hall) operate(path string, body any, status int) {
	h.site.Admin.Post("/admin/events/"+h.show+path, body).Want(status)
}

// survives waits for texts, and again after a reload.
func (h hall) survives(texts ...string) {
	h.See(texts...)
	h.Reload()
	h.See(texts...)
}

// payWith picks the sandbox's method whose description starts with these keys.
func (h hall) payWith(keys string) {
	h.Press("Test mode")
	h.TabTo("The test payment should")
	h.Type(keys)
	h.Press("Pay ")
}

func startDemo(tb testing.TB) *nodetest.Site {
	tb.Helper()
	c := nodetest.Config(tb)
	c.Demo = true
	site := nodetest.Start(tb, c)
	if err := site.Node.OpenDemo(tb.Context()); err != nil {
		tb.Fatal(err)
	}
	site.CatchUp()
	return site
}
