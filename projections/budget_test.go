package projections

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// slowLog has only empty streams, each of which takes a second to read.
type slowLog struct {
	Log
	reading, most atomic.Int64
}

func (l *slowLog) Read(context.Context, string, int64, func(domain.Record) error) error {
	now := l.reading.Add(1)
	for most := l.most.Load(); now > most && !l.most.CompareAndSwap(most, now); {
		most = l.most.Load()
	}
	time.Sleep(time.Second)
	l.reading.Add(-1)
	return nil
}

func (*slowLog) End(context.Context) (domain.Cursor, error) { return "", nil }

func leaveAlone(*cached[*readmodels.Line]) error { return nil }

// memoryFor has a budget for so many views.
func memoryFor(views int, log Log) *Memory[*readmodels.Line] {
	return newMemory(log, domain.LineStreams, line.Codec, readmodels.NewLine, weighLine, views*bytesPerView)
}

func TestMemoryKeepsSalesAndThenTheLatestUsedAndNothingForVisitors(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := memoryFor(2, &slowLog{})
		wantKept := func(when string, want ...string) {
			t.Helper()
			m.trim(time.Now())
			expect.Equal(t, "in memory "+when, slices.Sorted(maps.Keys(m.loaded())), want)
		}
		for _, id := range []string{"sale", "a", "b", "c", "a"} {
			_, err := m.get(t.Context(), id)
			expect.OK(t, err)
		}
		m.Committed("sale", []domain.Fact{{Record: domain.Record{Stream: "line-sale", Version: 1, At: time.Now()}, Event: &line.Opened{}}})
		wantKept("while they are in use", "a", "b", "c", "sale")
		for n := range 20 {
			expect.OK(t, m.visit(t.Context(), strconv.Itoa(n), always, leaveAlone))
			m.ifLoaded(strconv.Itoa(n))
		}
		wantKept("after a crawl", "a", "c", "sale")

		time.Sleep(idleAfter / 2)
		m.ifLoaded("a")
		time.Sleep(idleAfter / 2)
		wantKept("when only one is still polled", "a")
	})
}

func TestMemoryKeepsTheLatestViewEvenIfItIsOverTheBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := memoryFor(0, &slowLog{})
		_, err := m.get(t.Context(), "huge")
		expect.OK(t, err)
		m.trim(time.Now().Add(time.Minute))
		expect.Equal(t, "views", len(m.loaded()), 1)
	})
}

func TestFewViewsLoadAtOnceAndVisitorsHoldNobodyUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log, began := &slowLog{}, time.Now()
		m := memoryFor(2, log)
		var visitors, fans sync.WaitGroup
		for n := range 4 * loadsAtOnce {
			visitors.Go(func() { _ = m.visit(t.Context(), "visited"+strconv.Itoa(n), always, leaveAlone) })
			fans.Go(func() { _, _ = m.get(t.Context(), strconv.Itoa(n)) })
		}
		fans.Wait()
		expect.Equal(t, "the fans' wait", time.Since(began), 4*time.Second)
		visitors.Wait()
		expect.Equal(t, "loads at once", log.most.Load(), loadsAtOnce+1)
	})
}
