package mail

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"onsale/domain/testkit/expect"
)

// start is when a mail got its permit, on synctest's clock.
type start struct {
	Priority Priority
	After    time.Duration
}

// pass has mails arrive at a scheduler together and in order. Each takes a millisecond, and ends as outcome says.
func pass(t *testing.T, g *scheduler, outcome func(nth int) error, mails ...Priority) (starts []start) {
	began := time.Now()
	var mu sync.Mutex
	var all sync.WaitGroup
	for _, p := range mails {
		all.Go(func() {
			turn, err := g.acquire(t.Context(), p, time.Hour)
			if err != nil {
				t.Error(err)
				return
			}
			mu.Lock()
			starts = append(starts, start{p, time.Since(began).Truncate(100 * time.Millisecond)})
			nth := len(starts)
			mu.Unlock()
			time.Sleep(time.Millisecond)
			g.release(turn, outcome(nth))
		})
		synctest.Wait()
	}
	all.Wait()
	return starts
}

func taken(int) error { return nil }

func TestMailKeepsToItsRateAndTheMostUrgentGoesFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const s = time.Second
		got := pass(t, &scheduler{interval: s}, taken, News, Courtesy, News, Order, Offer, SignIn)
		expect.Equal(t, "the mails", got, []start{{News, 0}, {SignIn, s}, {Offer, 2 * s}, {Order, 3 * s}, {News, 4 * s}, {Courtesy, 5 * s}})
	})
}

func TestAllMailBacksOffTogetherUntilOneGetsThrough(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		throttled := func(nth int) (err error) {
			if nth <= 7 {
				err = errors.New("454")
			}
			return err
		}
		var seconds []int
		for _, s := range pass(t, &scheduler{interval: 2 * time.Millisecond}, throttled, slices.Repeat([]Priority{News}, 10)...) {
			seconds = append(seconds, int(s.After.Seconds()))
		}
		expect.Equal(t, "the starts, in seconds", seconds, []int{0, 1, 3, 7, 15, 31, 61, 91, 91, 91})

		together := &scheduler{}
		pass(t, together, throttled, News, News, News)
		expect.Equal(t, "the pause after three failures at one time", together.all.pause, shortestPause)
	})
}

func TestASignInCodeNeverWaitsOutALongPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := &scheduler{all: backoff{pause: longestPause, pausedAt: time.Now(), serverErr: errors.New("454")}}
		_, err := g.acquire(t.Context(), Order, 0)
		expect.Equal(t, "what a mail that cannot wait is told", err.Error(), "all mail is paused: 454")
		expect.Equal(t, "the mails", pass(t, g, taken, Order, SignIn), []start{{SignIn, time.Second}, {Order, time.Second}})
	})
}

func TestHangingNewsLeavesConnectionsForTicketsAndCodes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, started := &scheduler{}, map[Priority]int{}
		for _, p := range []Priority{News, Order, SignIn} {
			for {
				if _, err := g.acquire(t.Context(), p, time.Minute); err != nil {
					expect.Equal(t, "the next is told to wait", errors.Is(err, ErrBusy), true)
					break
				}
				started[p]++
			}
		}
		expect.Equal(t, "mails being sent", started, map[Priority]int{News: 16, Order: 4, SignIn: 12})
	})
}

func TestAThrottledMessageFromTheOperatorPausesNoOtherMail(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const s = time.Second
		g := &scheduler{interval: 2 * time.Millisecond}
		got := pass(t, g, func(int) error { return errors.New("454") }, Broadcast, Broadcast, Broadcast)
		expect.Equal(t, "the messages back off", got, []start{{Broadcast, 0}, {Broadcast, s}, {Broadcast, 3 * s}})
		got = pass(t, g, taken, Broadcast, Courtesy, Order, SignIn)
		expect.Equal(t, "the mails after them", got, []start{{SignIn, 0}, {Order, 0}, {Courtesy, 0}, {Broadcast, 4 * s}})
	})
}

func TestAMessageFromTheOperatorWaitsOutThePauseOfOtherMailAndDoesNotLengthenIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := &scheduler{all: backoff{pause: longestPause, pausedAt: time.Now(), serverErr: errors.New("454")}}
		expect.Equal(t, "the message", pass(t, g, taken, Broadcast), []start{{Broadcast, longestPause}})
		expect.Equal(t, "the tickets after it", pass(t, g, taken, Order), []start{{Order, 0}})
	})
}
