package projections_test

import (
	"context"
	"sync/atomic"
	"testing"

	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/projections"
)

// countedFolds is a log that counts the reads of a whole stream.
type countedFolds struct {
	projections.Log
	folds atomic.Int64
}

func (l *countedFolds) Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error {
	if after == 0 {
		l.folds.Add(1)
	}
	return l.Log.Read(ctx, stream, after, each)
}

func TestANodeTakesABusyShowsSummaryFromTheNodeThatSellsIt(t *testing.T) {
	s := newSite(t).newSale("a", 1)
	s.store()
	seller := s.live(s.log)
	s.wantMap(seller)
	summariseAfter := func(events int) {
		seller.ShowCommitted(s.id, s.sell(events).store())
		stop := s.background(seller.Run)
		defer stop()
		expect.Eventually(t, "the summary is stored", func() bool {
			return len(s.column(`SELECT stream FROM views.summaries JOIN (SELECT max(version) AS version FROM events) e USING (version)`)) > 0
		})
	}
	summariseAfter(1)
	log := &countedFolds{Log: s.log}
	idle := s.live(log)
	summariseAfter(30)
	want, err := s.snapshot(seller).AvailabilityIn("")
	expect.OK(t, err)
	s.sell(1).store()

	status, err := idle.Status(t.Context(), s.id, s.now)
	expect.OK(t, err)
	expect.Equal(t, "the stock", status.Stock.Total, want.Total)
	expect.Equal(t, "folds", log.folds.Load(), 0)
}
