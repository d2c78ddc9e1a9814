package show

import (
	"fmt"
	"slices"

	"onsale/domain"
)

// Listing is the part of a show that is not about orders. The seat map folds it
// too. Its zero value is a show that does not exist.
type Listing struct {
	Plan       *Plan // nil until the show is created
	Settings   Settings
	Suspended  bool
	RoomClosed bool

	parts map[string][][]Seat // by plan id, while the show does not exist
}

// Empty reports whether the show does not exist.
func (l *Listing) Empty() bool { return l.Plan == nil }

// Apply folds e into the listing, and ignores events about orders.
func (l *Listing) Apply(e domain.Event) error {
	switch e := e.(type) {
	case *PlanPartStored:
		if l.parts == nil {
			l.parts = map[string][][]Seat{}
		}
		l.parts[e.PlanID] = append(l.parts[e.PlanID], e.Seats)
	case *Created:
		plan, err := NewPlan(slices.Concat(l.parts[e.PlanID]...))
		if err != nil {
			return fmt.Errorf("the stored plan is broken: %s", err.Error()) // a fault now, not a refusal
		}
		l.Plan, l.Settings, l.parts = plan, e.Settings, nil
	case *Corrected:
		l.Settings = e.Settings
	case *SalesSuspended:
		l.Suspended = true
	case *SalesResumed:
		l.Suspended = false
	case *RoomClosed:
		l.RoomClosed = true
	}
	return nil
}

// Locate calls each with the place in plan order of seats that an event names.
func (l *Listing) Locate(seatIDs []string, each func(i int)) error {
	for _, id := range seatIDs {
		if l.Empty() {
			return fmt.Errorf("seat %s moves before the show exists", id)
		}
		i, ok := l.Plan.Index(id)
		if !ok {
			return fmt.Errorf("seat %s is not in the plan", id)
		}
		each(i)
	}
	return nil
}
