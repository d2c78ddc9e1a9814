package audit

import (
	"context"
	"errors"
	"time"

	"onsale/domain"
)

// Rules of demand. Nothing else in the log records a refusal, so the counts themselves cannot be checked.
const (
	DemandCount  Rule = "demand-count"  // a count is of a show that exists, and has a whole second, a cause, and a seat for each request
	CountedTwice Rule = "counted-twice" // each node's batches of counts come in order, and once
)

var demandEvents = eventTypes[*demandChecker]{"HoldsRefused.v1": on((*demandChecker).holdsRefused)}

type holdsRefused struct {
	Counter string `json:"counter"`
	Batch   int64  `json:"batch"`
	Counts  []struct {
		Second   time.Time `json:"second"`
		Cause    string    `json:"cause"`
		Price    int64     `json:"price"`
		Requests int64     `json:"requests"`
		Seats    int64     `json:"seats"`
	} `json:"counts"`
}

type demandChecker struct {
	*findings
	lastBatch map[string]int64 // by counter
}

func newDemandChecker(found *findings) *demandChecker {
	return &demandChecker{findings: found, lastBatch: map[string]int64{}}
}

func (c *demandChecker) check(r *domain.Record) bool { return demandEvents.dispatch(c, r, c.findings) }

func (c *demandChecker) holdsRefused(e *holdsRefused) {
	if e.Counter == "" || len(e.Counts) == 0 {
		c.flag(DemandCount, "it names no counter, or has no counts")
	}
	if last := c.lastBatch[e.Counter]; e.Batch <= last {
		c.flag(CountedTwice, "batch %d of the counter %.40q follows its batch %d", e.Batch, e.Counter, last)
	} else {
		c.lastBatch[e.Counter] = e.Batch
	}
	for n, count := range e.Counts {
		switch {
		case count.Second.IsZero() || count.Second.Nanosecond() != 0 || count.Cause == "":
			c.flag(DemandCount, "count %d needs a whole second and a cause, and has %s and %.40q", n+1, instant(count.Second), count.Cause)
		case count.Requests < 0 || count.Seats < max(count.Requests, 1) || count.Price < 0:
			c.flag(DemandCount, "count %d has %d requests for %d seats at a price of %d", n+1, count.Requests, count.Seats, count.Price)
		}
	}
}

func (c *demandChecker) checkAgainstShow(ctx context.Context, log Log) error {
	showID, _ := domain.DemandStreams.ShowID(c.stream)
	found := errors.New("found")
	err := log.Read(ctx, domain.ShowStreams.Stream(showID), 0, func(domain.Record) error { return found })
	if errors.Is(err, found) {
		return nil
	}
	if err == nil {
		c.flagAt(1, DemandCount, "the log has no show %.80q", showID)
	}
	return err
}

func (*demandChecker) finish(*Stream) {}
