package audit

import "time"

var extensionEvents = eventTypes[*showChecker]{
	"HoldExtended.v1":        onOrder((*showChecker).holdExtended),
	"HoldsExtended.v1":       onShow((*showChecker).holdsExtended),
	"PaymentsInterrupted.v1": onShow((*showChecker).paymentsInterrupted),
	"PaymentsRestored.v1":    onShow((*showChecker).paymentsRestored),
	"StoreInterrupted.v1":    onShow((*showChecker).storeInterrupted),
}

// outageLead is how far beyond the present an outage may have extended the holds.
const outageLead = 5 * time.Minute

// outage is what the show knows of its processor, or its store, being down.
type outage struct {
	lasts   bool
	covered time.Time // the extensions so far cover the outage up to this time
	store   interruption
}

// interruption is an outage of the store, for which the next event may extend the holds.
type interruption struct {
	version int64
	length  time.Duration
}

type holdExtended struct {
	ofSeats
	HeldUntil time.Time `json:"held_until"`
}

func (c *showChecker) holdExtended(o *order, e *holdExtended) {
	if o.status != held {
		c.flag(OutOfTurn, "order %q is extended, but is %s", o.id, o.status)
		return
	}
	more, most := e.HeldUntil.Sub(o.deadline), time.Duration(c.settings.ExtensionSeconds)*time.Second
	o.asked += more
	switch {
	case o.extended:
		c.flag(Extension, "order %q is extended, but its fan has had an extension of this hold", o.id)
	case !c.now.Before(o.deadline):
		c.flag(Extension, "order %q is extended at %s, but was held until %s", o.id, instant(c.now), instant(o.deadline))
	case more <= 0 || more > most:
		c.flag(Extension, "order %q is extended by %s, but the show's extension is %s", o.id, more, most)
	default:
		c.checkHoarding(o)
	}
	c.checkNotCancelled(o, "is extended")
	c.checkMoves(e.ofSeats, o.seatIDs)
	o.deadline, o.extended = e.HeldUntil, true
}

type holdsExtended struct {
	Seconds int32 `json:"seconds"`
	Outage  bool  `json:"outage"`
}

func (c *showChecker) holdsExtended(e *holdsExtended) {
	more := time.Duration(e.Seconds) * time.Second
	ofStore := e.Outage && c.outage.store.version == c.version-1
	if e.Outage && !ofStore {
		c.outage.covered = c.outage.covered.Add(more)
	}
	switch lead := c.outage.covered.Sub(c.now); {
	case more <= 0:
		c.flag(Extension, "every hold is extended by %s, which takes time away", more)
	case ofStore && more >= c.outage.store.length+time.Second: // it is rounded up
		c.flag(Extension, "every hold is extended by %s, but the store was away for %s", more, c.outage.store.length)
	case !e.Outage, ofStore:
	case !c.outage.lasts:
		c.flag(Extension, "every hold is extended for an outage, but payments are not interrupted")
	case lead > outageLead:
		c.flag(Extension, "the holds have been extended by %s more than the outage has lasted", lead)
	}
	for o := range c.unpaid {
		o.deadline = o.deadline.Add(more)
	}
}

type storeInterrupted struct {
	From  time.Time `json:"from"`
	Until time.Time `json:"until"`
}

// storeInterrupted requires that the stream has no event during the outage, so that no time counts twice.
func (c *showChecker) storeInterrupted(e *storeInterrupted) {
	if e.From.Before(c.previousAt) || !e.From.Before(e.Until) || e.Until.After(c.now) {
		c.flag(Extension, "the store is said to have been away from %s until %s, but the stream was silent only from %s until %s",
			instant(e.From), instant(e.Until), instant(c.previousAt), instant(c.now))
	}
	c.outage.store = interruption{version: c.version, length: e.Until.Sub(e.From)}
}

func (c *showChecker) paymentsInterrupted(*struct{}) {
	if c.outage.lasts {
		c.flag(OutOfTurn, "payments are interrupted already")
	} else if c.now.After(c.outage.covered) {
		c.outage.covered = c.now
	}
	c.outage.lasts = true
}

func (c *showChecker) paymentsRestored(*struct{}) {
	if !c.outage.lasts {
		c.flag(OutOfTurn, "payments are restored, but were not interrupted")
	}
	c.outage.lasts = false
}
