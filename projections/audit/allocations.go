package audit

// The allocations that every show has.
const (
	general = "general"
	blocked = "blocked"
)

type seatsAllocated struct {
	ofSeats
	Allocation string `json:"allocation"`
}

func (c *showChecker) seatsAllocated(e *seatsAllocated) {
	if !c.phases.has(e.Allocation) {
		c.flag(Blocking, "seats move to the allocation %q, which the show does not have", e.Allocation)
	}
	c.allocated, c.freeSeats = e.Allocation, nil
	for _, id := range e.SeatIDs {
		switch s := c.seats[id]; {
		case s == nil:
			c.flag(UnknownID, "seat %q is not in the plan", id)
		case s.allocation == e.Allocation:
			c.flag(Blocking, "seat %q moves to the allocation %q, which it is in already", id, e.Allocation)
		default:
			s.allocation = e.Allocation
		}
	}
}

// checkNoReleaseDue requires that an allocation whose time has come is released before the next order is made.
func (c *showChecker) checkNoReleaseDue(o *order) {
	if at := c.phases.nextRelease(); !at.IsZero() && !c.now.Before(at) {
		c.flag(Blocking, "order %q is made before the release that was due at %s is recorded", o.id, instant(at))
	}
}
