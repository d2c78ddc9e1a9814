package audit

import (
	"slices"
	"time"
)

// rateAllowance is how much unused rate a line may save up, beyond one call's worth.
const rateAllowance = 250 * time.Millisecond

type fansCalled struct {
	Latecomers []int     `json:"latecomers"`
	UpTo       int       `json:"up_to"`
	ClaimUntil time.Time `json:"claim_until"`
	PacedUntil time.Time `json:"paced_until"`
	Capacity   int       `json:"capacity"`

	ShowVersion int64 `json:"show_version"`
}

func (c *lineChecker) fansCalled(e *fansCalled) {
	c.takeCall(e)
	c.book.addCall(call{version: c.version, showVersion: e.ShowVersion, at: c.now, unclaimed: c.occupied - len(c.inside)}, c.now.Add(-c.extendedBy))
}

func (c *lineChecker) takeCall(e *fansCalled) {
	switch late := len(e.Latecomers); {
	case c.shuffle == nil:
		c.flag(CallOrder, "fans are called before the shuffle")
	case e.UpTo < len(c.visits) || e.UpTo > c.joined.length:
		c.flag(CallOrder, "positions are called up to %d, but the calls had reached %d of %d", e.UpTo, len(c.visits), c.joined.length)
	case late > len(c.latecomers) || !slices.Equal(e.Latecomers, c.latecomers[:late]):
		c.flag(CallOrder, "the latecomers called are not the first who came back")
	case late < len(c.latecomers) && e.UpTo > len(c.visits):
		c.flag(CallOrder, "new positions are called while the latecomer at %d waits", c.latecomers[late])
	}
	before := c.occupied
	call := visit{step: stepCalled, until: e.ClaimUntil.Add(-c.extendedBy), calledAt: e.ShowVersion}
	for _, position := range e.Latecomers {
		if v := c.visitAt(position); v != nil && v.step == stepLatecomer {
			c.stepTo(v, call)
		}
	}
	if len(e.Latecomers) > 0 {
		c.latecomers = slices.DeleteFunc(c.latecomers, func(position int) bool { return c.visitAt(position).step != stepLatecomer })
	}
	for len(c.visits) < min(e.UpTo, c.joined.length) {
		c.visits = append(c.visits, &visit{})
		c.stepTo(c.visitAt(len(c.visits)), call)
	}

	inside := c.occupied
	c.assume(RoomCapacity, "this call leaves "+plural(inside, "fan")+" inside, which the show's room does not take", func(s *settings) bool {
		return inside <= e.Capacity && e.Capacity == s.Room.Capacity
	})
	c.checkRate(c.occupied-before, e.PacedUntil)
	c.assumePeriod("claim_seconds", e.ClaimUntil, func(r *room) int64 { return r.ClaimSeconds })
}

// checkRate requires that enough time has passed for these calls at the room's rate, not
// counting time that earlier calls used.
func (c *lineChecker) checkRate(called int, pacedUntil time.Time) {
	if len(c.pauses) > 0 {
		c.flag(RoomRate, "fans are called while admission is paused")
	}
	at, used := c.now, c.pacedUntil
	c.assume(RoomRate, "calling "+plural(called, "fan")+" now is faster than the room's rate", func(s *settings) bool {
		const rounding = 1e-6 // events keep whole microseconds
		each := 1 / s.Room.RatePerSecond
		saved := rateAllowance.Seconds() + each + rounding - at.Sub(pacedUntil).Seconds()
		return !pacedUntil.After(at) && float64(called)*each <= min(saved, pacedUntil.Sub(used).Seconds())+rounding
	})
	c.pacedUntil = pacedUntil
}

func (c *lineChecker) latecomerQueued(e *place) {
	c.checkPlace(e)
	v := c.visitAt(e.Position)
	if v == nil || v.step != stepMissed {
		c.flag(CallOrder, "position %d goes ahead as a latecomer, but has not just missed a call", e.Position)
		return
	}
	v.step, c.latecomers = stepLatecomer, append(c.latecomers, e.Position)
}

type passIssued struct {
	place
	Until time.Time `json:"until"`
}

func (c *lineChecker) passIssued(e *passIssued) {
	c.checkPlace(&e.place)
	c.assumePeriod("pass_seconds", e.Until, func(r *room) int64 { return r.PassSeconds })
	switch v := c.visitAt(e.Position); {
	case v != nil && (v.step == stepAdmitted || v.step == stepGone):
		c.flag(OnePass, "position %d gets a second pass", e.Position)
	case v == nil || v.step != stepCalled || !c.now.Before(c.deadline(v)):
		c.flag(CallOrder, "position %d gets a pass, but no call of it is open", e.Position)
	default:
		p := &pass{fan: e.FanID, issued: c.now, since: c.now.Add(-c.extendedBy), calledAt: v.calledAt, endedAt: stillInside, paused: c.paused}
		c.book.add(p)
		c.stepTo(v, visit{step: stepAdmitted, until: e.Until.Add(-c.extendedBy), pass: p})
	}
}

type slotsLapsed struct {
	Positions []int `json:"positions"`
}

func (c *lineChecker) callsLapsed(e *slotsLapsed) {
	c.lapse("call", e.Positions, stepCalled, stepMissed)
}
func (c *lineChecker) passesLapsed(e *slotsLapsed) {
	c.lapse("pass", e.Positions, stepAdmitted, stepGone)
}

func (c *lineChecker) lapse(noun string, positions []int, from, to step) {
	for _, position := range positions {
		v := c.visitAt(position)
		if v == nil || v.step != from {
			c.flag(SlotFreed, "position %d has no %s that could lapse", position, noun)
			continue
		}
		if c.now.Before(c.deadline(v)) {
			c.flag(SlotFreed, "the %s of position %d lapses before its deadline, %s", noun, position, instant(c.deadline(v)))
		}
		c.stepTo(v, visit{step: to})
	}
}

type slotFreed struct {
	purchase
	Position int `json:"position"`
}

func (c *lineChecker) slotFreed(e *slotFreed) {
	v := c.visitAt(e.Position)
	if v == nil || v.step != stepAdmitted || v.pass.fan.String() != e.FanID {
		c.flag(SlotFreed, "fan %.80q has no pass at position %d", e.FanID, e.Position)
		return
	}
	c.stepTo(v, visit{step: stepGone})
	c.departed = append(c.departed, departure{e.purchase, c.version})
}

func (c *lineChecker) placeGivenUp(e *place) {
	c.checkPlace(e)
	if v := c.visitAt(e.Position); v != nil && (v.step == stepCalled || v.step == stepAdmitted) {
		c.stepTo(v, visit{step: stepGone})
	} else {
		c.flag(SlotFreed, "position %d gives up its place, but has no call and no pass", e.Position)
	}
}

type pauseChanged struct {
	Cause string `json:"cause"`
}

func (c *lineChecker) admissionPaused(e *pauseChanged)  { c.pauses[e.Cause] = true }
func (c *lineChecker) admissionResumed(e *pauseChanged) { delete(c.pauses, e.Cause) }
