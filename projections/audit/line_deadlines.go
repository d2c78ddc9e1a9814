package audit

import "time"

// deadline is when a visit's call or pass lapses, as things stand.
func (c *lineChecker) deadline(v *visit) time.Time { return v.until.Add(c.extendedBy) }

func (c *lineChecker) deadlinesPaused(*struct{}) {
	if c.paused {
		c.flag(SlotFreed, "the time of calls and passes is stopped already")
	}
	c.paused = true
	for v := range c.inside {
		v.pass.paused = true
	}
	at := c.now
	c.assumeState(SlotFreed, "the time of calls and passes is stopped while fans can buy", func(e *showState) bool {
		return e.suspended || e.paymentsDown || at.Before(e.Settings.OnsaleAt)
	})
}

func (c *lineChecker) deadlinesResumed(*struct{}) {
	if !c.paused {
		c.flag(SlotFreed, "the time of calls and passes runs again, but was not stopped")
	}
	c.paused = false
}

type deadlinesExtended struct {
	Seconds int32 `json:"seconds"`
}

// deadlinesExtended cannot see the outage itself. It requires that the extension fits between
// this event and the one before.
func (c *lineChecker) deadlinesExtended(e *deadlinesExtended) {
	more := time.Duration(e.Seconds) * time.Second
	if silence := c.now.Sub(c.before); more <= 0 || more >= silence+time.Second {
		c.flag(SlotFreed, "calls and passes get %s more for an outage, but the line was silent for %s", more, silence)
	}
	c.extendedBy += more
}
