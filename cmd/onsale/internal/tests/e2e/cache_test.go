package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// cached is nginx before two nodes, with a tap on each that notes what reaches it.
type cached struct {
	*nodetest.Site
	origin *nodetest.Site
	taps   []*httptest.Server

	mu   sync.Mutex
	seen []*http.Request
}

func startCached(t *testing.T) *cached {
	t.Helper()
	c, config := &cached{}, nodetest.Config(t)
	for range 2 {
		c.origin = nodetest.Start(t, config)
		target, err := url.Parse(c.origin.URL)
		if err != nil {
			t.Fatal(err)
		}
		forward := httputil.NewSingleHostReverseProxy(target)
		tap := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			c.mu.Lock()
			c.seen = append(c.seen, r.Clone(r.Context()))
			c.mu.Unlock()
			forward.ServeHTTP(w, r)
		}))
		t.Cleanup(tap.Close)
		c.taps = append(c.taps, tap)
	}
	c.Site = nodetest.Nginx(t, c.taps[0].URL, c.taps[1].URL)
	return c
}

func (c *cached) reached(path string) []*http.Request {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(c.seen), func(r *http.Request) bool { return r.URL.Path != path })
}

func TestBehindNginxTheOriginSeesAboutOneStatusRequestASecond(t *testing.T) {
	t.Parallel()
	const pollers, pollsEach, gap = 50, 80, 50 * time.Millisecond
	front := startCached(t)
	id := roomShow(front.origin, nil, nil)
	path := "/events/" + id + "/queue/status"

	began := time.Now()
	answers := atOnce(pollers, func(i int) (a nodetest.Answer) {
		fan := front.Public.As(fmt.Sprint("token", i)).With("Cookie", fmt.Sprint("onsale_fan=", i)).With("Cache-Control", "no-cache")
		for n, tick := 0, time.Tick(gap); n < pollsEach && (n == 0 || a.Status == 200); n++ {
			<-tick
			a = fan.Get(fmt.Sprint(path, "?fresh=", i, "-", n))
		}
		return a
	})
	seconds, reached := time.Since(began).Seconds(), front.reached(path)
	expect.Equal(t, "statuses", countStatuses(answers), map[int]int{200: pollers})
	// nginx counts whole seconds, so it keeps a copy for between one and two.
	t.Logf("%d of %d polls reached a node in %.1f s", len(reached), pollers*pollsEach, seconds)
	if len(reached) < 2 || float64(len(reached)) > seconds+2 {
		t.Error("want about one a second")
	}
	for _, r := range reached {
		expect.Equal(t, "query, cookie and token at the origin", r.URL.RawQuery+r.Header.Get("Cookie")+r.Header.Get("Authorization"), "")
	}

	changeRoom(front.origin, id, M{"message": "Hold on"})
	front.AwaitLine(id, "the message gets through", func(s readmodels.Status) bool { return s.Message == "Hold on" })
	for _, tap := range front.taps {
		tap.Close()
	}
	for down := time.Now(); time.Since(down) < 2500*time.Millisecond; time.Sleep(100 * time.Millisecond) {
		expect.Equal(t, "the message while both nodes are down", front.LineStatus(id).Message, "Hold on")
	}
}

func TestNginxCarriesAWholeVisitAndCachesOnlyWhatIsPublic(t *testing.T) {
	t.Parallel()
	front := startCached(t)
	id, fans := roomShow(front.Site, nil, nil), front.Fans(2)
	show := "/events/" + id
	fan := fans[0].With("Origin", front.URL).Enter(id)
	watcher := fan.Watch(id, "C")
	watcher.Next("snapshot")
	order := fan.Buy(id, "C-1-1")
	watcher.Until("C-1-1", "sold")

	for _, path := range []string{show + "/seats", "/orders/" + order.ID} {
		fan.Get(path).Want(200)
		front.Public.Get(path).Refused(401, "unauthenticated")
	}
	for _, path := range []string{"/events", show, show + "/plan", "/static/site.css"} {
		for range 10 {
			fan.Get(path).Want(200)
		}
		if n := len(front.reached(path)); n > 2 {
			t.Errorf("%d of 10 requests for %s reached a node", n, path)
		}
	}
	expect.Equal(t, "a search finds the show", strings.Contains(string(front.Public.Get("/events?name=zzz").Want(200).Body), id), false)

	fans[1].With("X-Forwarded-For", "192.0.2.1").Get("/healthz").Want(200)
	expect.Equal(t, "X-Forwarded-For", front.reached("/healthz")[0].Header.Get("X-Forwarded-For"), "192.0.2.1, 127.0.0.1")

	front.taps[0].Close()
	for range 4 {
		expect.Equal(t, "the number with one node down", fans[1].MustJoin(id).Number, 2)
	}
}

func TestNginxKeepsAStatusForEachPhase(t *testing.T) {
	t.Parallel()
	front := startCached(t)
	id := front.origin.CreateShow(phasedShow(time.Hour, openPresale("club", nil, "artist")))
	for n := range 10 {
		for _, presale := range []string{"", "club"} {
			a := front.Public.In(presale).Get(fmt.Sprint("/events/", id, "/queue/status?fresh=", n)).Want(200)
			expect.Equal(t, "the status's presale", nodetest.As[readmodels.Status](a).Presale, presale)
		}
	}
	for _, r := range front.reached("/events/" + id + "/queue/status") {
		expect.Equal(t, "the query at the origin, but for the presale", strings.TrimPrefix(r.URL.RawQuery, "presale=club"), "")
	}
}
