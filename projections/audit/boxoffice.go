package audit

import (
	"strings"
	"time"
)

// longestStaffOffer is how long staff may hold seats for a fan.
const longestStaffOffer = 7 * 24 * time.Hour

// checkByStaff requires that the record being checked names a staff key as its actor.
func (c *showChecker) checkByStaff(o *order, what string) {
	if name := c.actorName(); !strings.HasPrefix(name, "staff:") {
		c.flag(ByStaff, "order %q %s, which only staff can decide, but the actor is %q", o.id, what, name)
	}
}

// checkStaffOffer checks an offer from the box office. Sales need not be open, and the fan's limits do not apply.
func (c *showChecker) checkStaffOffer(o *order, e *seatsHeld) {
	c.checkByStaff(o, "is an offer from the box office")
	c.checkOnlyUnpaid(o)
	if o.asked <= 0 || o.asked > longestStaffOffer {
		c.flag(Deadline, "order %q is offered for %s, but staff's offers last up to %s", o.id, o.asked, longestStaffOffer)
	}
	o.asked = 0 // the fan did not choose how long it lasts
	if old := o.fan.latest; e.Replaces != "" && (old == nil || old.id != e.Replaces || old.status != cancelled) {
		c.flag(OutOfTurn, "order %q is said to replace order %q, which is not its fan's last, or was not cancelled", o.id, e.Replaces)
	}
}
