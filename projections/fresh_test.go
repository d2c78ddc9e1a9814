package projections

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/memlog"
)

// laggingLog answers a read a second later, with what it had when the read began.
type laggingLog struct {
	*memlog.Log
	reads atomic.Int64
}

func (l *laggingLog) Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error {
	l.reads.Add(1)
	defer time.Sleep(time.Second)
	return l.Log.Read(ctx, stream, after, each)
}

func (l *laggingLog) enter(t *testing.T, digest string) {
	l.Add(t, "door-s", time.Now(), &door.FanEntered{Scanned: door.Scanned{ScanDigest: digest, TicketID: digest}})
}

func hasEntry(t *testing.T, views doorViews, digest string) (has bool) {
	view, err := views.entries.fresh(t.Context(), "s")
	if err != nil {
		t.Error(err)
		return false
	}
	view.Read(func(d *door.Door) { has = d.Entry(digest) != nil })
	return has
}

func TestFreshReadersShareOneReadButNeverOneThatBeganBeforeThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := &laggingLog{Log: memlog.New()}
		views := newDoorViews(log)
		hasEntry(t, views, "")
		log.reads.Store(0)

		var readers sync.WaitGroup
		readers.Go(func() { hasEntry(t, views, "") })
		time.Sleep(time.Second / 2)
		log.enter(t, "new")
		for range 100 {
			readers.Go(func() { expect.Equal(t, "the new entry is seen", hasEntry(t, views, "new"), true) })
		}
		readers.Wait()
		expect.Equal(t, "reads", log.reads.Load(), 2)
	})
}

func TestAFreshViewForgetsEventsThatTheStoreHasLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := &laggingLog{Log: memlog.New()}
		views := newDoorViews(log)
		log.enter(t, "lost")
		expect.Equal(t, "before the failover", hasEntry(t, views, "lost"), true)
		log.Log = memlog.New()
		log.enter(t, "other")
		expect.Equal(t, "with another event at its version", hasEntry(t, views, "lost"), false)
		log.Log = memlog.New()
		expect.Equal(t, "with none there", hasEntry(t, views, "other"), false)
	})
}
