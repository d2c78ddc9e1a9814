package show

import (
	"cmp"

	"onsale/domain/seating"
)

// Draft is a show that has been checked and is ready to be stored.
type Draft struct {
	ID       string
	Settings Settings
	Plan     *seating.Plan
	// Suspended creates the show with its sales suspended.
	Suspended bool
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
	d := Draft{ID: id, Settings: Defaults().With(settings), Plan: plan}
	return d, cmp.Or(CheckID(id), d.Settings.Check(plan))
}
