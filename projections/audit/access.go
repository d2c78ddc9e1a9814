package audit

// companionsPerPlace is how many companion seats go with a wheelchair place.
const companionsPerPlace = 3

func (c *showChecker) accessibleSeatsReleased(*struct{}) {
	if c.accessReleased {
		c.flag(Accessible, "the accessible seats have been released already")
	}
	c.accessReleased, c.freeSeats = true, nil
}

func (c *showChecker) onGeneralSale(s *seat) bool { return s.access == "" || c.accessReleased }

// checkAccess checks an order's accessible seats. It cannot check that the fan stated a need for
// them, because only the waitlist stores that.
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
