package audit

// seat is tracked separately from the orders, so that checkCounts has two independent counts to compare.
type seat struct {
	category string
	access   string
	standing bool
	place    int // two seats' places differ by one exactly if they are neighbours

	row        rowName
	aisleAfter bool
	after      string         // the id of the seat before it in plan order
	earlier    []pastCategory // oldest first

	allocation string
	lastOwner  *order
	moves      []seatMove // oldest first, while the history is kept
	owner      *order     // nil while it is free
	status     status     // held, paying or paid, while it has an owner
	since      int64      // the version that gave it to its owner
}

type rowName struct{ section, row string }

// claim gives free seats to an order.
func (c *showChecker) claim(o *order, seatIDs []string, to status) {
	for _, id := range seatIDs {
		s := c.seats[id]
		switch {
		case s == nil:
			c.flag(UnknownID, "order %q gets seat %q, which is not in the plan", o.id, id)
			continue
		case s.owner == nil && !c.mayHave(o, s, to):
			c.flag(OneOwner, "order %q gets seat %q, which is in the allocation %q", o.id, id, s.allocation)
		case s.owner == nil:
		case s.status == held && !c.now.Before(s.owner.deadline):
			c.flag(ExpiryMissing, "order %q gets seat %q before the expiry of order %q, due at %s, is recorded", o.id, id, s.owner.id, instant(s.owner.deadline))
		default:
			c.flag(OneOwner, "order %q gets seat %q, which order %q (%s) has had since version %d", o.id, id, s.owner.id, s.status, s.since)
		}
		c.setOwner(s, o)
		s.lastOwner, s.status, s.since = o, to, c.version
	}
}

// mayHave reports whether a free seat's allocation lets an order have it. Staff may give or offer any
// seat, and move a fan to any that is not blocked. A fan who chooses again in the same phase
// may keep a seat that they were holding.
func (c *showChecker) mayHave(o *order, s *seat, to status) bool {
	if to != held {
		return s.allocation != blocked
	}
	kept := o.replaces != nil && s.lastOwner == o.replaces && o.replaces.presale == o.presale
	return o.origin == comp || o.origin == boxOffice || kept || c.offers(o.presale, s.allocation)
}

// sell turns an order's own unsold seats into sold ones. Any other seat it must claim.
func (c *showChecker) sell(o *order, seatIDs []string) {
	for i, id := range seatIDs {
		if s := c.seats[id]; s != nil && s.owner == o && s.status != paid {
			s.status = paid
		} else {
			c.claim(o, seatIDs[i:i+1], paid)
		}
	}
}

// move takes an order, and the seats that are still its own, between held and paying.
func (c *showChecker) move(o *order, to status) {
	o.status = to
	for _, id := range o.seatIDs {
		if s := c.seats[id]; s != nil && s.owner == o {
			s.status = to
		}
	}
}

// free gives up those of the seats that are still the order's own.
func (c *showChecker) free(o *order, seatIDs ...string) {
	for _, id := range seatIDs {
		if s := c.seats[id]; s != nil && s.owner == o {
			c.setOwner(s, nil)
		}
	}
}

// shown returns the seat's status as the views name it.
func (s *seat) shown() string {
	switch {
	case s.owner == nil:
		return "available"
	case s.status == paid:
		return "sold"
	}
	return string(s.status)
}
