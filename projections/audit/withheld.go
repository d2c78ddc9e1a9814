package audit

// companionsPerPlace is how many companion seats go with a wheelchair place.
const companionsPerPlace = 3

func (c *showChecker) seatsBlocked(e *ofSeats)   { c.setBlocked(e.SeatIDs, true) }
func (c *showChecker) seatsUnblocked(e *ofSeats) { c.setBlocked(e.SeatIDs, false) }

func (c *showChecker) setBlocked(seatIDs []string, blocked bool) {
	for _, id := range seatIDs {
		switch s := c.seats[id]; {
		case s == nil:
			c.flag(UnknownID, "seat %q is not in the plan", id)
		case s.owner != nil:
			c.flag(Blocking, "seat %q is set to blocked=%t, but order %q (%s) has it", id, blocked, s.owner.id, s.status)
		case s.blocked == blocked:
			c.flag(Blocking, "seat %q is set to blocked=%t, which it is already", id, blocked)
		default:
			s.blocked, s.withheld = blocked, false
		}
	}
}

type blockChanged struct {
	SeatIDs []string `json:"seat_ids"`
}

func (c *showChecker) blockDeferred(e *blockChanged)  { c.setWithheld(e.SeatIDs, true) }
func (c *showChecker) blockWithdrawn(e *blockChanged) { c.setWithheld(e.SeatIDs, false) }

func (c *showChecker) setWithheld(seatIDs []string, withheld bool) {
	for _, id := range seatIDs {
		switch s := c.seats[id]; {
		case s == nil:
			c.flag(UnknownID, "seat %q is not in the plan", id)
		case s.owner == nil:
			c.flag(Blocking, "what becomes of seat %q when it comes free is changed, but no order has it", id)
		default:
			s.withheld = withheld
		}
	}
}

func (c *showChecker) accessibleSeatsReleased(*struct{}) {
	if c.accessReleased {
		c.flag(Accessible, "the accessible seats have been released already")
	}
	c.accessReleased = true
}

func (c *showChecker) onGeneralSale(s *seat) bool { return s.access == "" || c.accessReleased }

// checkAccess cannot see whether the fan stated the need, which only the waitlist stores.
func (c *showChecker) checkAccess(o *order) {
	var places, companions int
	for _, id := range o.seatIDs {
		switch s := c.seats[id]; {
		case s == nil || c.onGeneralSale(s):
		case o.origin == offer && !o.forWheelchair:
			c.flag(Accessible, "the waitlist offers order %q the %q seat %q, which is not on general sale", o.id, s.access, id)
		case s.access == "wheelchair":
			places++
		default:
			companions++
		}
	}
	if companions > companionsPerPlace*places {
		c.flag(Accessible, "order %q holds %s with %s", o.id, plural(companions, "companion seat"), plural(places, "wheelchair place"))
	}
}
