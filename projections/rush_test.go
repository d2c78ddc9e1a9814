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
	return pageOf(min(l.count()-after, q.Limit)), err
}

func pageOf(events int) domain.Page { return domain.Page{Entries: make([]domain.Entry, events)} }

func waitOf(t *testing.T, w *rushWatch, events int) time.Duration {
	began := time.Now()
	w.waitBefore(t.Context(), pageOf(events))
	return time.Since(began)
}

func TestViewsWaitOnlyForARushAndOnlyUntilItEnds(t *testing.T) {
	for name, c := range map[string]struct {
		lasts     time.Duration
		perSecond float64
		page      int
		wait      time.Duration
	}{
		"a lone write":             {0, 0, 1, 0},
		"a busy sale":              {time.Hour, 2000, 200, 0},
		"one large write":          {0, 0, 1000, rushInterval},
		"that in a busy sale":      {time.Hour, 2000, 1000, rushInterval},
		"a rush of a second":       {time.Second, 20_000, 2000, time.Second + rushInterval},
		"a rush that never ends":   {time.Hour, 20_000, 2000, maxRushWait},
		"a backlog, as at a start": {time.Hour, 20_000, pageSize, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			expect.Equal(t, "the wait for "+name, waitOf(t, &rushWatch{log: eventsFor(c.lasts, c.perSecond)}, c.page), c.wait)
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
			expect.Equal(t, "the wait for page "+strconv.Itoa(n), waitOf(t, w, step.page), step.wait)
		}
	})
}
