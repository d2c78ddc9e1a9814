package showfile

import (
	"cmp"
	"slices"

	"onsale/adapters/files/planfile"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// Correction has the settings in the file that an update can change.
func (s Show) Correction() show.Correct {
	return show.Correct{Changes: s.Changes, Suspended: s.Suspended}
}

// Applied returns a stored show as an update would leave it. It refuses a file with differences
// that an update cannot apply.
func (s Show) Applied(stored show.Blocks) (show.Blocks, error) {
	settings, err := stored.Preview(s.Changes)
	if err := cmp.Or(s.checkPlan(stored.Plan), s.checkStanding(stored.Plan), s.checkArrangement(stored.Plan), s.checkBlocked(stored), err); err != nil {
		return show.Blocks{}, err
	}
	stored.Settings, stored.Suspended = settings, *cmp.Or(s.Suspended, &stored.Suspended)
	return stored.WithPhases(s.Changes)
}

func (s Show) checkPlan(stored *seating.Plan) error {
	if s.PlanPath == "" {
		return nil
	}
	if err := planfile.CheckUnchanged(s.PlanPath, stored); err != nil {
		return domain.Refuse(domain.Invalid, "%s does not give the plan that the show was created with (%v), and an update cannot change it; "+
			"put the plan back or take it out of the file, and create a new show for other seats", s.PlanPath, err)
	}
	return nil
}

func (s Show) checkStanding(stored *seating.Plan) error {
	if s.Standing == nil || slices.Equal(s.Standing, stored.StandingSections()) {
		return nil
	}
	return domain.Refuse(domain.Invalid, "standing differs from what the show was created with, and an update cannot change it; "+
		"to sell fewer places, use POST /admin/events/%s/seats/block", s.ID)
}

// checkArrangement compares the lines that the file has, since other sections go behind those.
func (s Show) checkArrangement(stored *seating.Plan) error {
	lines := planfile.ArrangementOf(stored)
	if n := len(s.Arrangement); n <= len(lines) && slices.EqualFunc(s.Arrangement, lines[:n], slices.Equal) {
		return nil
	}
	return domain.Refuse(domain.Invalid, "arrangement differs from what the show was created with, and an update cannot move sections; "+
		"take it out of the file, or create a new show")
}

// checkBlocked accepts the blocks that the show was created with, or its current ones.
func (s Show) checkBlocked(stored show.Blocks) error {
	if s.Blocked == nil || stored.Plan.WasBlocked(*s.Blocked) {
		return nil
	}
	isBlocked := func(selected bool, a show.Allocation) bool { return selected == (a == show.BlockedAllocation) }
	if selected, err := stored.Plan.Select(*s.Blocked); err != nil || slices.EqualFunc(selected, stored.Allocations, isBlocked) {
		return err
	}
	return domain.Refuse(domain.Invalid, "blocked is neither what the show was created with nor what is blocked now, and an update cannot change it; "+
		"take it out of the file, and use POST /admin/events/%s/seats/block or /unblock", s.ID)
}
