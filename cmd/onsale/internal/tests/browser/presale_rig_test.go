package browser_test

import (
	"maps"
	"net/http"
	"slices"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

// shortPhone is a phone whose browser shows both of its bars.
var shortPhone = browser.Device{Name: "short phone", Width: 390, Height: 720, Density: 2, Touch: true}

// tour is a show whose presales a test opens and closes. Section A is the artist's, B the
// card-holders', and C is on general sale, which opens in three days.
type tour struct {
	hall
	presales []nodetest.M
}

func presale(id, name, allocation string, opensIn time.Duration, changes nodetest.M) nodetest.M {
	opens := time.Now().Add(opensIn).Truncate(time.Second)
	p := nodetest.M{"id": id, "name": name, "allocations": []string{allocation}, "opens_at": opens, "closes_at": opens.Add(12 * time.Hour)}
	maps.Copy(p, changes)
	return p
}

func newTour(t *testing.T, site *nodetest.Site, device browser.Device, changes nodetest.M, presales ...nodetest.M) tour {
	t.Helper()
	body := nodetest.M{
		"name": "The Long Way Home", "onsale_at": time.Now().Add(72 * time.Hour), "presales": presales,
		"plan":        "section,row,start,end,category\nA,1,1,6,Gold\nB,1,1,2,Silver\nC,1,1,6,Bronze\n",
		"prices":      nodetest.M{"Gold": 9500, "Silver": 7000, "Bronze": 4000},
		"allocations": nodetest.M{"artist": nodetest.M{"sections": []string{"A"}}, "cards": nodetest.M{"sections": []string{"B"}}},
	}
	maps.Copy(body, changes)
	return tour{hallAt(t, site, device, body), presales}
}

// visitor opens another browser, for another fan.
func (r tour) visitor(t *testing.T, device browser.Device, fan *nodetest.Client) tour {
	t.Helper()
	r.fan, r.Tab = fan, browser.Open(t, r.site, device).SignIn(fan)
	return r
}

func (r tour) path() string { return "/shows/" + r.show }

func (r tour) addCodes(presale string, codes ...string) {
	r.operate("/presales/"+presale+"/codes", nodetest.M{"codes": codes}, http.StatusCreated)
}

func (r tour) unlock(fan *nodetest.Client, presale, code string) {
	fan.Post("/events/"+r.show+"/presales/"+presale+"/unlock", nodetest.M{"code": code}).Want(http.StatusOK)
}

func (r tour) open(id string) { r.setToNow(id, "opens_at") }

func (r tour) close(id string) {
	r.Expect("Unexpected response code: 409") // the map's socket may try once more before the page knows
	r.setToNow(id, "closes_at")
}

func (r tour) setToNow(id, field string) {
	r.presales[slices.IndexFunc(r.presales, func(p nodetest.M) bool { return p["id"] == id })][field] = time.Now()
	r.correct(nodetest.M{"presales": r.presales})
}

// enterCode replaces what is in the form's field, and sends it.
func (r tour) enterCode(code string) {
	r.Press("Code")
	r.Wait(`(document.activeElement.select(), true)`)
	r.Type(code + "\r")
}

func (r tour) seatIs(id, status string) {
	r.Wait(`(map => map?.source.statusOf(map.plan.seatById.get(%s)) === %s)(probe.map())`, id, status)
}
