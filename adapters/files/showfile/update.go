package showfile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"onsale/adapters/files/planfile"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// Matching says which seat of a changed plan file is which. It is for one update, so it is not in the show file.
type Matching struct {
	Match   planfile.Match
	Renames []planfile.Rename
}

// ParseRename reads a rename such as "{section: A, row: 1, to: AA}".
func ParseRename(text string) (r planfile.Rename, err error) {
	v, err := document([]byte(text))
	if err == nil {
		v.path = "rename"
		err = keys{
			"section": assign(&r.Section, value.text), "row": assign(&r.Row, value.text), "seat": assign(&r.Seat, value.text), "to": assign(&r.To, value.text),
		}.read(v)
	}
	if err != nil {
		return r, fmt.Errorf("%w; write a rename like '{section: A, row: 1, to: AA}'", err)
	}
	return r, nil
}

// Update is what a file does to a stored show: first Plan, if it changes any seat, and then Correction.
type Update struct {
	Plan       show.PlanChange
	Correction show.Correct
	After      show.Blocks // the show as it will then stand
	Warnings   []string
}

// Update works out what the file changes. It refuses a file with differences that an update cannot apply.
func (s Show) Update(stored show.Blocks, m Matching) (u Update, err error) {
	plan, warnings, err := s.revisedPlan(stored.Plan, m)
	if err != nil {
		return u, err
	}
	s.Changes.Stage = cmp.Or(s.Changes.Stage, plan.GivenStage())
	allocationOf, err := s.allocationsOfNewSeats(plan, stored)
	if err != nil {
		return u, err
	}
	u.Plan, err = stored.Revise(show.Revision{Plan: plan, AllocationOf: allocationOf, Prices: s.Changes.Prices, Stage: s.Changes.Stage}, domain.IdempotencyKey{})
	if err != nil {
		return u, err
	}
	if u.Plan.ChangesPlan() {
		if stored, err = stored.WithPlan(u.Plan); err != nil {
			return u, err
		}
		u.Warnings = warnings
	}
	settings, err := stored.Preview(s.Changes)
	if err := cmp.Or(s.checkBlocked(stored), err); err != nil {
		return u, err
	}
	if stored.AfterSale, err = stored.PreviewAfterSale(s.Changes); err != nil {
		return u, err
	}
	presentation, err := stored.PreviewPresentation(s.Changes)
	if err != nil {
		return u, err
	}
	stored.Present(presentation)
	stored.Settings, stored.Suspended = settings, *cmp.Or(s.Suspended, &stored.Suspended)
	tariff, err := stored.PreviewTariff(s.Changes)
	if err := cmp.Or(s.checkTariff(stored.Plan), err); err != nil {
		return u, err
	}
	stored.Tariff = tariff
	u.Correction = show.Correct{Changes: s.Changes, Suspended: s.Suspended}
	if u.After, err = stored.WithPhases(s.Changes); err != nil {
		return u, err
	}
	return u, u.checkRelabelledStay(stored)
}

// checkRelabelledStay refuses to move seats in an update that corrects labels. A selection that
// only follows the labels looks like a new one, and would undo what staff have moved.
func (u Update) checkRelabelledStay(before show.Blocks) error {
	if !u.Plan.ChangesPlan() || !slices.ContainsFunc(u.Plan.Differences(), func(d seating.Difference) bool { return d.Aspect == seating.Relabelled }) {
		return nil
	}
	for i, to := range u.After.Allocations {
		if from := before.Allocations[i]; from != to {
			return domain.Refuse(domain.Invalid, "this update corrects labels, and would also move seats such as %s from the allocation %s to %s; "+
				"take the changed selection out of the file, and put it back in a later update if the seats should move", &before.Plan.Seats[i], from, to)
		}
	}
	return nil
}

func (s Show) revisedPlan(stored *seating.Plan, m Matching) (plan *seating.Plan, warnings []string, err error) {
	wanted := planfile.Wanted{Standing: s.Standing, Arrangement: s.Arrangement, Match: m.Match, Renames: m.Renames}
	if s.PlanPath != "" {
		if wanted.Plan, warnings, err = planfile.ReadFileFor(s.PlanPath, stored); err != nil {
			return nil, nil, domain.Refuse(domain.Invalid, "%v", err)
		}
	}
	plan, more, err := planfile.Revise(stored, wanted)
	return plan, append(warnings, more...), err
}

// allocationsOfNewSeats gives a new seat what a new show would give it, so it is never on sale by accident.
func (s Show) allocationsOfNewSeats(plan *seating.Plan, stored show.Blocks) (func(i int) show.Allocation, error) {
	if len(plan.Seats) == len(stored.Plan.Seats) {
		return nil, nil
	}
	allocations := make([]show.Allocation, len(plan.Seats))
	assign := func(seats seating.Selection, to show.Allocation) error {
		selected, err := plan.Select(seats)
		for i := range selected {
			if selected[i] {
				allocations[i] = to
			}
		}
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(s.Changes.Allocations)) {
		change, terms := s.Changes.Allocations[name], stored.Phases.Allocations[name]
		if terms.Released() && change.ReleaseAt != nil && change.ReleaseAt.Equal(terms.ReleasedAt) {
			continue
		}
		if err := assign(change.Seats, name); err != nil {
			return nil, domain.Refuse(domain.CodeOf(err), "the seats of the allocation %s: %v", name, err)
		}
	}
	return func(i int) show.Allocation { return allocations[i] }, assign(*cmp.Or(s.Blocked, &seating.Selection{}), show.BlockedAllocation)
}

// checkBlocked accepts the blocks that the seats started out with, or their current ones.
func (s Show) checkBlocked(stored show.Blocks) error {
	if s.Blocked == nil || stored.Plan.WasBlocked(*s.Blocked) {
		return nil
	}
	isBlocked := func(selected bool, a show.Allocation) bool { return selected == (a == show.BlockedAllocation) }
	if selected, err := stored.Plan.Select(*s.Blocked); err != nil || slices.EqualFunc(selected, stored.Allocations, isBlocked) {
		return err
	}
	return domain.Refuse(domain.Invalid, "blocked is neither what the show was created with nor what is blocked now, and an update blocks only new seats; "+
		"take it out of the file, and use POST /admin/events/%s/seats/block or /unblock", s.ID)
}

var aspectWords = map[seating.Aspect]string{
	seating.Added: "added", seating.Relabelled: "relabelled", seating.Recategorised: "in another category", seating.Moved: "moved",
	seating.OtherAccess: "with another access", seating.OtherAisle: "with another aisle", seating.Reordered: "in another place in the order",
	seating.Redrawn: "drawn elsewhere in the sketch",
}

// PlanDifference describes what the update does to the plan, or is empty.
func (u Update) PlanDifference(id string) string {
	if !u.Plan.ChangesPlan() {
		return ""
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s: version %d of the plan, with %s\n", id, u.After.PlanVersion, domain.SeatCount(len(u.After.Plan.Seats)))
	for _, d := range u.Plan.Differences() {
		fmt.Fprintf(&text, "  %d %s\n", d.Seats, aspectWords[d.Aspect])
		for _, example := range d.Examples {
			fmt.Fprintf(&text, "    %s\n", example)
		}
		if more := d.Seats - len(d.Examples); more > 0 && d.Examples != nil {
			fmt.Fprintf(&text, "    and %d more\n", more)
		}
	}
	return text.String()
}
