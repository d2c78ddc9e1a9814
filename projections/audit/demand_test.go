package audit_test

import (
	"testing"
	"time"

	"onsale/domain/demand"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections/audit"
)

func TestCountsOfRefusalsMustHaveTheirShapeAndComeOnce(t *testing.T) {
	at := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	batch := func(counter string, n int64) *demand.HoldsRefused {
		return &demand.HoldsRefused{Counter: counter, Batch: n, Counts: []demand.Count{{Second: at, Cause: show.SeatsTaken, Requests: 2, Seats: 3}}}
	}
	for name, c := range map[string]struct {
		stream string
		forge  func(*demand.HoldsRefused)
		want   []audit.Rule
	}{
		"honest":                     {"demand-gig", func(*demand.HoldsRefused) {}, nil},
		"a batch again":              {"demand-gig", func(e *demand.HoldsRefused) { e.Batch = 4 }, []audit.Rule{audit.CountedTwice}},
		"no counts":                  {"demand-gig", func(e *demand.HoldsRefused) { e.Counts = nil }, []audit.Rule{audit.DemandCount}},
		"no cause":                   {"demand-gig", func(e *demand.HoldsRefused) { e.Counts[0].Cause = "" }, []audit.Rule{audit.DemandCount}},
		"fewer seats than requests":  {"demand-gig", func(e *demand.HoldsRefused) { e.Counts[0].Seats = 1 }, []audit.Rule{audit.DemandCount}},
		"requests taken away":        {"demand-gig", func(e *demand.HoldsRefused) { e.Counts[0].Requests = -1 }, []audit.Rule{audit.DemandCount}},
		"a show that does not exist": {"demand-other", func(*demand.HoldsRefused) {}, []audit.Rule{audit.DemandCount}},
	} {
		log, last := newSale(t, smallHall).log(), batch("a", 7)
		c.forge(last)
		log.Add(t, c.stream, at, batch("a", 4), batch("b", 1), last)
		var broken []audit.Rule
		for _, f := range run(t, log).Findings {
			broken = append(broken, f.Rule)
		}
		expect.Equal(t, name, broken, c.want)
	}
}
