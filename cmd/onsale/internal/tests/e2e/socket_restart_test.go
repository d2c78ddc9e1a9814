package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands/wait"
	"onsale/domain/testkit/expect"
)

const restartRows, restartSeatsPerRow = 5, 20

// follower keeps a map of section C as a page does, through lost connections.
type follower struct {
	delays []float64 // milliseconds to wait after each failure in a row

	mu       sync.Mutex
	seats    map[string]string // nil while it is cut off
	connects int
	waited   time.Duration
}

func (f *follower) follow(t *testing.T, fan *nodetest.Client, showID string) {
	for failures := 0; t.Context().Err() == nil; failures++ {
		if w, _ := fan.Dial(showID); w != nil && w.WriteJSON(M{"sections": []string{"C"}}) == nil {
			for frame, err := w.Read(); err == nil; frame, err = w.Read() {
				failures = 0
				f.apply(t, frame)
			}
		}
		delay := time.Duration(f.delays[min(failures, len(f.delays)-1)] * float64(time.Millisecond))
		f.mu.Lock()
		f.seats, f.waited = nil, f.waited+delay
		f.mu.Unlock()
		_ = wait.For(t.Context(), delay)
	}
}

func (f *follower) apply(t *testing.T, frame nodetest.Frame) {
	f.mu.Lock()
	defer f.mu.Unlock()
	switch frame.Type {
	case "snapshot":
		f.seats, f.connects = map[string]string{}, f.connects+1
		for i, letter := range strings.Trim(string(frame.Seats), `"`) {
			f.seats[seatAt(i)] = map[rune]string{'a': "available", 'h': "held", 's': "sold"}[letter]
		}
	case "delta":
		if err := json.Unmarshal(frame.Seats, &f.seats); err != nil {
			t.Error(err)
		}
	}
}

func (f *follower) sees(seats map[string]string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return maps.Equal(f.seats, seats)
}

func seatAt(i int) string {
	return fmt.Sprintf("C-%d-%d", i/restartSeatsPerRow+1, i%restartSeatsPerRow+1)
}

// pageDelays has the page's own script, in Chromium, draw the waits of n watchers.
func pageDelays(t *testing.T, site *nodetest.Site, n int) (delays [][]float64) {
	t.Run("the page's back-off", func(t *testing.T) {
		tab := browser.Open(t, site, browser.Desktop)
		tab.Go("/sign-in")
		delays = browser.Eval[[][]float64](tab, `import("/static/show/live.js").then(({retryDelay}) =>
			Array.from({length: %s}, () => [0, 1, 2, 3, 4].map(retryDelay)))`, n)
	})
	if len(delays) != n {
		t.FailNow()
	}
	return delays
}

func TestAThousandWatchersComeBackFromARestartSpreadOutAndEndWithTheServersMap(t *testing.T) {
	t.Parallel()
	const watchers = 1000
	c := nodetest.Config(t)
	seller := nodetest.Start(t, c)
	id, buyers := seller.CreateShow(M{"plan": nodetest.Plan(restartRows, restartSeatsPerRow)}), seller.Fans(15)
	sold := 0
	sell := func() {
		for range 5 {
			buyers[sold].Buy(id, seatAt(2*sold))
			buyers[sold].MustHold(id, seatAt(2*sold+1))
			sold++
		}
	}
	queries := nodetest.CountQueries(t, &c)
	var running sync.WaitGroup
	t.Cleanup(running.Wait) // after the node has closed the sockets
	site := nodetest.Start(t, c)

	followers, fans := make([]*follower, watchers), site.Fans(watchers)
	for i, delays := range pageDelays(t, site, watchers) {
		followers[i] = &follower{delays: delays}
		running.Go(func() { followers[i].follow(t, fans[i], id) })
	}
	allAgree := func() {
		seats := seller.Statuses(id)
		expect.Eventually(t, "every map equals the server's", func() bool {
			return !slices.ContainsFunc(followers, func(f *follower) bool { return !f.sees(seats) })
		})
	}
	sell()
	allAgree()

	site.Stop()
	sell()
	c.Listen = strings.TrimPrefix(site.URL, "http://")
	began := time.Now()
	counts := queries.During(func() {
		nodetest.Start(t, c)
		sell()
		allAgree()
	})

	for statement, n := range counts {
		if n > watchers/2 { // a node's own loops run a few a second
			t.Errorf("run %d times while %d watchers came back: %s", n, watchers, statement)
		}
	}
	perTenth := map[time.Duration]int{}
	for _, f := range followers {
		f.mu.Lock()
		perTenth[f.waited.Truncate(100*time.Millisecond)]++
		if f.connects < 2 {
			t.Error("a watcher has the right map without having connected again")
		}
		f.mu.Unlock()
	}
	busiest := slices.Max(slices.Collect(maps.Values(perTenth)))
	t.Logf("in %v the busiest tenth of a second had %d reconnects, and no statement ran more than %d times",
		time.Since(began), busiest, slices.Max(slices.Collect(maps.Values(counts))))
	if busiest > watchers/5 {
		t.Error("the reconnects came in a rush")
	}
}
