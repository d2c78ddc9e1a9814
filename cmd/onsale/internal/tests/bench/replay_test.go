package bench

import (
	"fmt"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/stadium"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/projections/audit"
)

func BenchmarkRebuildAndAudit(b *testing.B) {
	c := nodetest.Config(b)
	site := nodetest.Start(b, c)
	id := stadiumAt(b, site)
	buyAll(b, site.URL, id, site.Fans(orders))
	site.CatchUp()
	site.Stop()
	store, err := node.OpenStore(b.Context(), c.StoreConfig)
	if err != nil {
		b.Fatal(err)
	}

	events := 0
	perSecond := func(replay func() error) float64 {
		return median(func() float64 {
			began := time.Now()
			if err := replay(); err != nil {
				b.Fatal(err)
			}
			return float64(events) / time.Since(began).Seconds()
		})
	}
	soldOut := func(report audit.Report, err error) error {
		if err == nil && (!report.OK() || report.Streams[len(report.Streams)-1].Show.Seats.Sold != stadium.Seats) {
			err = fmt.Errorf("the audit gives %+v with %+v", report.Findings, report.Streams[len(report.Streams)-1].Show)
		}
		return err
	}
	base := perSecond(func() error {
		events = 0
		return store.Log.Read(b.Context(), domain.ShowStreams.Stream(id), 0, func(domain.Record) error { events++; return nil })
	})
	against := func(what string, replay func() error) {
		got := perSecond(replay)
		atLeast(what, got, 50_000, "a second")
		figure("  to the baseline", got/base, "times")
	}
	fmt.Printf("\nReplaying the %d events of a sold-out stadium\n", events)
	figure("baseline: reading them and no more", base, "a second")
	against("rebuilding the views", func() error { return store.Runner().Rebuild(b.Context(), func(int) {}) })
	against("auditing the log alone", func() error { return soldOut(audit.Run(b.Context(), store.Log, audit.Options{})) })
	against("auditing the log, the views and the ledger", func() error { return soldOut(store.Audit(b.Context(), audit.Options{})) })
	if err := store.Close(); err != nil {
		b.Error(err)
	}
}
