package show

import (
	"cmp"

	"onsale/domain"
	"onsale/domain/seating"
)

// Draft is a show that has been checked and is ready to be stored.
type Draft struct {
	ID           string
	Settings     Settings
	Tariff       Tariff
	AfterSale    AfterSale
	Presentation Presentation
	Plan         *seating.Plan
	Beacon       bool // of the general sale's room
	// Suspended creates the show with its sales suspended.
	Suspended bool
	// Phases has only the allocations and the presales. They are a correction that follows the creation.
	Phases Changes
}

// NewDraft checks a show's description. It takes ownership of the plan, and marks the blocked seats in it.
func NewDraft(id string, settings Changes, plan *seating.Plan, blocked seating.Selection) (Draft, error) {
	withheld, err := plan.Select(blocked)
	if err != nil {
		return Draft{}, err
	}
	for i := range plan.Seats {
		plan.Seats[i].Blocked = withheld[i]
	}
	settings.Stage = cmp.Or(settings.Stage, plan.GivenStage())
	d := Draft{ID: id, Settings: Defaults().With(settings), Tariff: Tariff{}.With(settings), AfterSale: AfterSale{}.With(settings, 0), Plan: plan}
	d.Presentation = Presentation{}.With(settings, 0)
	d.Beacon = settings.Room.beaconAfter(false)
	d.Phases = Changes{Allocations: settings.Allocations, Presales: settings.Presales}
	_, err = (&Listing{Plan: plan}).PreviewPhases(d.Phases)
	return d, cmp.Or(CheckID(id), d.Settings.Check(plan), d.Tariff.Check(plan), d.AfterSale.check(), d.Presentation.check(d.Settings.StartsAt), err)
}

// Setup returns the correction that completes the show once it is created, or nil if it needs none. A show
// that needs one is created with its sales suspended, so that no seat of an allocation is ever on general sale.
func (d Draft) Setup(idempotencyKey string) *Correct {
	if len(d.Phases.Allocations) == 0 && (d.Phases.Presales == nil || len(*d.Phases.Presales) == 0) {
		return nil
	}
	key := domain.NewIdempotencyKey("set up", idempotencyKey, Phases{}.With(d.Phases))
	return &Correct{Changes: d.Phases, Suspended: &d.Suspended, Key: key}
}
