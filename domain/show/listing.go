package show

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

// Listing is the part of a show that is not about orders. The seat map folds it
// too. Its zero value is a show that does not exist.
type Listing struct {
	Plan           *seating.Plan // nil until the show is created
	PlanVersion    int           // 1 as the show was created, and one more for each change of the plan
	Settings       Settings
	Phases         Phases
	Tariff         Tariff
	TariffVersion  int32 // zero until a tariff is set
	AfterSale      AfterSale
	Poster         Poster
	Description    string    `json:"-"` // like the plan, it is left out where every show is kept
	Presale        *Presale  `json:"-"` // set only by In
	FirstOnsaleAt  time.Time // as the show was created
	Reschedules    int       // how often it has been given another start or venue
	PreviousStart  time.Time `json:",omitzero"` // the start before it last changed
	Suspended      bool
	RoomClosed     bool
	RoomSoldOut    bool // it closed by selling out, so it reopens when seats are added
	Cancelled      bool
	PaymentsDown   bool
	AccessReleased bool // accessible seats are on general sale

	parts map[string][][]seating.Seat // by plan id, while the show does not exist
	// editParts are of the changes to the plan that have not been applied. Copies of the listing share the list.
	editParts []*PlanEditsStored
}

// Empty reports whether the show does not exist.
func (l *Listing) Empty() bool { return l.Plan == nil }

// Apply folds e into the listing.
func (l *Listing) Apply(e ListingEvent) error {
	switch e := e.(type) {
	case *PlanPartStored:
		if l.parts == nil {
			l.parts = map[string][][]seating.Seat{}
		}
		l.parts[e.PlanID] = append(l.parts[e.PlanID], e.Seats)
	case *Created:
		plan, err := seating.NewPlan(slices.Concat(l.parts[e.PlanID]...))
		if err != nil {
			return fmt.Errorf("the stored plan is broken: %s", err.Error()) // not wrapped, so that it is a fault and not a refusal
		}
		l.Plan, l.PlanVersion, l.Settings, l.parts = plan, 1, e.Settings, nil
		l.FirstOnsaleAt = e.Settings.OnsaleAt
	case *PlanSketched:
		if l.Empty() {
			return errors.New("the plan is called a sketch before the show exists")
		}
		l.Plan = l.Plan.AsSketch()
	case *PlanEditsStored:
		l.editParts = append(slices.Clip(l.editParts), e)
	case *PlanChanged:
		return l.applyPlanChange(e)
	case *Corrected:
		// Counted here and not at Rescheduled, so that no reader sees a new date with the old count.
		if !e.Settings.StartsAt.Equal(l.Settings.StartsAt) || e.Settings.Venue != l.Settings.Venue {
			l.Reschedules++
		}
		if !e.Settings.StartsAt.Equal(l.Settings.StartsAt) {
			l.PreviousStart = l.Settings.StartsAt
		}
		l.Settings = e.Settings
	case *PhasesSet:
		l.Phases = e.Phases
	case *TariffSet:
		if e.Version != l.TariffVersion+1 {
			return fmt.Errorf("tariff %d follows tariff %d", e.Version, l.TariffVersion)
		}
		l.Tariff, l.TariffVersion = e.Tariff, e.Version
	case *AfterSaleSet:
		l.AfterSale = e.AfterSale
	case *PresentationSet:
		l.Present(e.Presentation)
	case *SalesSuspended:
		l.Suspended = true
	case *SalesResumed:
		l.Suspended = false
	case *RoomClosed:
		l.RoomClosed, l.RoomSoldOut = true, e.SoldOut
	case *RoomReopened:
		l.RoomClosed, l.RoomSoldOut = false, false
	case *Cancelled:
		l.Cancelled = true
	case *PaymentsInterrupted:
		l.PaymentsDown = true
	case *PaymentsRestored:
		l.PaymentsDown = false
	case *AccessibleSeatsReleased:
		l.AccessReleased = true
	case *Rescheduled: // the Corrected before it has the new settings
	case *StreamLinked: // it is for the audit
	default:
		return domain.Unhandled(e)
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

func (l *Listing) checkOnSale(now time.Time) error {
	if err := l.CheckNotClosed(now); err != nil {
		return err
	}
	switch {
	case now.Before(l.Settings.OnsaleAt):
		return domain.Refuse(NotOnSaleYet, "sales open at %s", l.Settings.OnsaleAt)
	case l.Suspended:
		return domain.Refuse(Suspended, "sales are suspended for now; try again later")
	}
	return nil
}

// SalesPaused reports that sales have not closed, but fans cannot buy now: sales are suspended,
// payments are down or the on-sale has not come.
func (l *Listing) SalesPaused(now time.Time) bool {
	return l.CheckNotClosed(now) == nil && (l.Suspended || l.PaymentsDown || now.Before(l.Settings.OnsaleAt))
}

// CheckNotClosed refuses once sales have closed.
func (l *Listing) CheckNotClosed(now time.Time) error {
	if l.Cancelled {
		return errCancelled
	}
	if closes := l.Settings.ClosesAt(); !now.Before(closes) {
		if l.Presale != nil {
			return domain.Refuse(SalesClosed, "this presale closed at %s", closes)
		}
		return domain.Refuse(SalesClosed, "sales closed at %s", closes)
	}
	return nil
}

var errCancelled = domain.Refuse(CalledOff, "this show has been cancelled")

// OnGeneralSale reports whether anyone may have the seat at i when it is free.
func (l *Listing) OnGeneralSale(i int) bool { return l.AccessReleased || l.Plan.Seats[i].Access == "" }

// Stage is where the settings put it, or else where the plan suggests.
func (l *Listing) Stage() seating.Point {
	if l.Settings.Stage != nil {
		return *l.Settings.Stage
	}
	return l.Plan.Stage()
}
