package audit

type planSeat struct {
	ID         string `json:"id"`
	Category   string `json:"category"`
	Blocked    bool   `json:"blocked"`
	Section    string `json:"section"`
	Row        string `json:"row"`
	Access     string `json:"access"`
	AisleAfter bool   `json:"aisle_after"`
	Standing   bool   `json:"standing"`
}

type planPartStored struct {
	PlanID string     `json:"plan_id"`
	Part   int        `json:"part"`
	Seats  []planSeat `json:"seats"`
}

func (c *showChecker) planPartStored(e *planPartStored) {
	switch next := len(c.parts[e.PlanID]) + 1; {
	case c.createdAt != 0:
		c.flag(Creation, "seats are added to the plan after the show was created at version %d", c.createdAt)
	case e.Part != next:
		c.flag(Creation, "part %d of plan %q stands where part %d should", e.Part, e.PlanID, next)
	default:
		c.parts[e.PlanID] = append(c.parts[e.PlanID], e.Seats)
	}
}

type showCreated struct {
	PlanID   string   `json:"plan_id"`
	Capacity int      `json:"capacity"`
	Settings settings `json:"settings"`
}

func (c *showChecker) showCreated(e *showCreated) {
	if c.createdAt != 0 {
		c.flag(Creation, "the show was already created at version %d", c.createdAt)
		return
	}
	var last planSeat
	place := 0
	for _, part := range c.parts[e.PlanID] {
		for _, s := range part {
			if c.seats[s.ID] != nil {
				c.flag(Creation, "seat %q is in the plan twice", s.ID)
			}
			if place++; last.AisleAfter || last.Row != s.Row || last.Section != s.Section {
				place++
			}
			c.seats[s.ID] = &seat{
				category: s.Category, access: s.Access, standing: s.Standing, place: place, allocation: general,
				row: rowName{s.Section, s.Row}, aisleAfter: s.AisleAfter, after: last.ID,
			}
			if s.Blocked {
				c.seats[s.ID].allocation = blocked
			}
			last = s
		}
	}
	if len(c.seats) == 0 {
		c.flag(Creation, "no seat of plan %q was stored", e.PlanID)
	}
	c.createdAt, c.capacity, c.parts = c.version, e.Capacity, nil
	c.adopt(e.Settings)
}

func (c *showChecker) planSketched(*struct{}) {
	if c.version != c.createdAt+1 {
		c.flag(Creation, "the plan is called a sketch after the show was created at version %d, and not along with it", c.createdAt)
	}
}
