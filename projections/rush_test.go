package projections

import (
	"context"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// steadyLog takes events at a steady rate until a time. A cursor is the number of events before it.
type steadyLog struct {
	Log
	perSecond  float64
	from, till time.Time
}

func eventsFor(d time.Duration, perSecond float64) *steadyLog {
	return &steadyLog{perSecond: perSecond, from: time.Now(), till: time.Now().Add(d)}
}

func (l *steadyLog) count() int {
	return int(min(time.Since(l.from), l.till.Sub(l.from)).Seconds() * l.perSecond)
}

func (l *steadyLog) End(context.Context) (domain.Cursor, error) {
	return domain.Cursor(strconv.Itoa(l.count())), nil
}

func (l *steadyLog) Feed(_ context.Context, q domain.FeedQuery) (domain.Page, error) {
	after, err := strconv.Atoi(string(q.After))
	return pageOf(min(l.count()-after, q.Limit), rushInterval), err
}

// pageOf returns a page whose first event is of this age.
func pageOf(events int, age time.Duration) domain.Page {
	entries := make([]domain.Entry, events)
	if events > 0 {
		entries[0].At = time.Now().Add(-age)
	}
	return domain.Page{Entries: entries}
}

func waitOf(t *testing.T, w *rushWatch, page domain.Page) time.Duration {
	began := time.Now()
	w.waitBefore(t.Context(), page)
	return time.Since(began)
}

func TestViewsWaitOnlyForARushAndOnlyUntilItEnds(t *testing.T) {
	for name, c := range map[string]struct {
		lasts     time.Duration
		perSecond float64
		page      int
		age, wait time.Duration
	}{
		"a lone write":                        {0, 0, 1, 0, 0},
		"a busy sale":                         {time.Hour, 2000, 200, 0, 0},
		"one large write":                     {0, 0, 1000, 0, rushInterval},
		"that in a busy sale":                 {time.Hour, 2000, 1000, 0, rushInterval},
		"a rush of a second":                  {time.Second, 20_000, 2000, 0, time.Second + rushInterval},
		"a rush that never ends":              {time.Hour, 20_000, 2000, 0, maxRushWait},
		"a runner that joins a rush late":     {time.Hour, 20_000, pageSize, time.Second, maxRushWait - time.Second},
		"an old backlog in a rush":            {time.Hour, 20_000, pageSize, time.Minute, rushInterval},
		"a rush after the clock stepped back": {time.Hour, 20_000, 2000, -time.Hour, maxRushWait},
	} {
		synctest.Test(t, func(t *testing.T) {
			expect.Equal(t, "the wait for "+name, waitOf(t, &rushWatch{log: eventsFor(c.lasts, c.perSecond)}, pageOf(c.page, c.age)), c.wait)
		})
	}
}

func TestViewsWaitOnceInARushAndAgainOnlyAfterACalm(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := &rushWatch{log: eventsFor(time.Hour, 20_000)}
		for n, step := range []struct {
			page int
			wait time.Duration
		}{{2000, maxRushWait}, {pageSize, 0}, {2000, 0}, {rushEvents - 1, 0}, {2000, 0}, {10, 0}, {2000, maxRushWait}} {
			expect.Equal(t, "the wait for page "+strconv.Itoa(n), waitOf(t, w, pageOf(step.page, 0)), step.wait)
		}
	})
}
