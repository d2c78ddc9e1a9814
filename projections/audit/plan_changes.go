package audit

type seatEdit struct {
	planSeat
	After      *string `json:"after"`
	Allocation string  `json:"allocation"`
}

type planEditsStored struct {
	ChangeID string     `json:"change_id"`
	Part     int        `json:"part"`
	Seats    []seatEdit `json:"seats"`
}

func (c *showChecker) planEditsStored(e *planEditsStored) {
	if next := len(c.edits[e.ChangeID]) + 1; e.Part != next {
		c.flag(PlanChange, "part %d of change %q stands where part %d should", e.Part, e.ChangeID, next)
		return
	}
	c.edits[e.ChangeID] = append(c.edits[e.ChangeID], e.Seats)
}

type planChanged struct {
	ChangeID    string `json:"change_id"`
	PlanVersion int    `json:"plan_version"`
	Capacity    int    `json:"capacity"`
	Added       int    `json:"added"`
	Edits       int    `json:"edits"`
}

func (c *showChecker) planChanged(e *planChanged) {
	if c.planChanges++; e.PlanVersion != c.planChanges+1 {
		c.flag(PlanChange, "the plan gets version %d, but its next is %d", e.PlanVersion, c.planChanges+1)
	}
	if c.cancelledAt != 0 {
		c.flag(Cancellation, "the plan changes, but the show was cancelled at version %d", c.cancelledAt)
	}
	before, edits := len(c.seats), 0
	for _, part := range c.edits[e.ChangeID] {
		for n := range part {
			c.editSeat(&part[n])
		}
		edits += len(part)
	}
	if added := len(c.seats) - before; edits != e.Edits || added != e.Added || len(c.seats) != e.Capacity {
		c.flag(PlanChange, "change %q is said to have %s and to add %s, making %d, but what is stored has %d and adds %d, making %d",
			e.ChangeID, plural(e.Edits, "edit"), plural(e.Added, "seat"), e.Capacity, edits, added, len(c.seats))
	}
	c.capacity, c.freeSeats = len(c.seats), nil
	clear(c.edits)
	c.renumberPlaces()
}

func (c *showChecker) editSeat(e *seatEdit) {
	s := c.seats[e.ID]
	switch {
	case s == nil:
		if !c.phases.has(e.Allocation) {
			c.flag(PlanChange, "seat %q is added to the allocation %q, which the show does not have", e.ID, e.Allocation)
		}
		s = &seat{allocation: e.Allocation, category: e.Category}
		c.seats[e.ID] = s
	case e.Allocation != "":
		c.flag(PlanChange, "seat %q is added, but the plan has it already", e.ID)
	case e.Standing != s.standing:
		c.flag(PlanChange, "%q changes between a seat and a standing place", e.ID)
	}
	if e.Category != s.category {
		s.earlier = append(s.earlier, pastCategory{s.category, c.version})
	}
	if e.After != nil {
		s.after = *e.After
	}
	s.category, s.access, s.standing, s.row, s.aisleAfter = e.Category, e.Access, e.Standing, rowName{e.Section, e.Row}, e.AisleAfter
}

// renumberPlaces walks the plan from its first seat, and requires that it meets every seat.
func (c *showChecker) renumberPlaces() {
	behind := make(map[string]string, len(c.seats))
	for id, s := range c.seats {
		behind[s.after] = id
	}
	met, place, last := 0, 0, &seat{}
	for id := behind[""]; id != "" && met < len(c.seats); id = behind[id] {
		s := c.seats[id]
		if place++; last.aisleAfter || last.row != s.row {
			place++
		}
		s.place, last, met = place, s, met+1
	}
	if met < len(c.seats) {
		c.flag(PlanChange, "after the change, the plan's seats are not in one order")
	}
}

// pastCategory is one that a seat had until a version.
type pastCategory struct {
	name  string
	until int64
}

// notePricing remembers when the seats of an order were priced, where that was not when the order was made.
func (o *order) notePricing(seatID string, version int64) {
	if o.pricedAt == nil {
		o.pricedAt = map[string]int64{}
	}
	o.pricedAt[seatID] = version
}

func (o *order) versionPriced(seatID string) int64 {
	if version, other := o.pricedAt[seatID]; other {
		return version
	}
	return o.firstVersion
}

// categoryWhenPriced returns the category that an order's seat was in when it got its price.
func (c *showChecker) categoryWhenPriced(o *order, seatID string) string {
	if s := c.seats[seatID]; s != nil {
		for _, past := range s.earlier {
			if o.versionPriced(seatID) < past.until {
				return past.name
			}
		}
	}
	return c.categoryOf(seatID)
}
