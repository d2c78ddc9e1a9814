package nodetest

import (
	"testing"
	"time"

	"onsale/adapters/drand/drandtest"
	"onsale/adapters/postgres/pgtest"
	"onsale/cmd/onsale/internal/node"
	"onsale/domain/line"
	"onsale/domain/testkit/expect"
)

// Beacon is a stand-in for a relay, and a store whose clock stands two hours before quicknet's first round. A
// size that is fixed in that time waits for round 1, however slow the test is.
type Beacon struct {
	*drandtest.Relay

	tb  testing.TB
	set func(offset time.Duration)
}

// WithBeacon gives a configuration its Beacon. Call it before any node starts.
func WithBeacon(tb testing.TB, c *node.Config) *Beacon {
	tb.Helper()
	b := &Beacon{Relay: drandtest.Start(tb), tb: tb, set: pgtest.Clock(tb, c.DatabaseURL)}
	c.BeaconURL = b.URL
	b.SetClock(-2 * time.Hour)
	return b
}

// At returns a time, counted from when round 1 is due.
func (*Beacon) At(sinceRound time.Duration) time.Time { return line.RoundDueAt(1).Add(sinceRound) }

// SetClock moves the store's clock to such a time, and has these running nodes follow it at once.
func (b *Beacon) SetClock(sinceRound time.Duration, sites ...*Site) {
	b.tb.Helper()
	for _, s := range sites {
		s.Node.Clock.FollowAfter = 0
		expect.OK(b.tb, s.Node.Clock.Check(b.tb.Context()))
	}
	b.set(time.Until(b.At(sinceRound)))
	for _, s := range sites {
		expect.Eventually(b.tb, "the node follows the clock", func() bool {
			expect.OK(b.tb, s.Node.Clock.Check(b.tb.Context()))
			return !s.Node.Clock.Now().Before(b.At(sinceRound))
		})
	}
}
