package planfile

import (
	"slices"

	"onsale/domain/seating"
)

// Wanted is a show's whole plan as its operator now describes it. What is nil stays as it is.
type Wanted struct {
	Plan        *seating.Plan // as a file gives it
	Standing    []seating.StandingSection
	Arrangement Arrangement
	Match       Match
	Renames     []Rename
}

// Revise returns the wanted plan with every stored seat under its id. It refuses a plan that lacks
// a seat, or in which it is not clear which seat is which.
func Revise(stored *seating.Plan, w Wanted) (plan *seating.Plan, warnings []string, err error) {
	current, err := renamed(stored, w.Renames)
	if err != nil {
		return nil, nil, err
	}
	file := w.Plan
	if file == nil {
		if file, err = seatedPlan(current, stored.Sketch); err != nil {
			return nil, nil, err
		}
	}
	if w.Standing == nil {
		w.Standing = standingOf(stored, current)
	}
	if len(w.Arrangement) == 0 && (file == nil || file.Sketch) {
		w.Arrangement = keptArrangement(stored, current, file, w.Standing)
	}
	whole, err := Complete(file, w.Standing, w.Arrangement)
	if err != nil {
		return nil, nil, err
	}
	seats, err := identify(stored, current, whole, w.Match)
	if err != nil {
		return nil, nil, err
	}
	if whole.Sketch && !stored.Sketch && !stored.Seats[0].Standing {
		return keepingPositions(stored, seats, w)
	}
	plan, err = finished(stored, seats, whole.Sketch)
	if stage := whole.GivenStage(); err == nil && stage != nil {
		plan = plan.WithStage(*stage)
	}
	return plan, nil, err
}

// seatedPlan leaves standing places out. It is nil if there is nothing else.
func seatedPlan(seats []seating.Seat, sketch bool) (*seating.Plan, error) {
	seats = slices.DeleteFunc(slices.Clone(seats), func(s seating.Seat) bool { return s.Standing })
	if len(seats) == 0 {
		return nil, nil
	}
	return planOf(seats, sketch)
}

func planOf(seats []seating.Seat, sketch bool) (*seating.Plan, error) {
	plan, err := seating.NewPlan(seats)
	if err == nil && sketch {
		plan = plan.AsSketch()
	}
	return plan, err
}

// nameNow is a stored section's name after any renames.
func nameNow(stored *seating.Plan, current []seating.Seat, section string) string {
	n, _ := stored.SectionIndex(section)
	return current[stored.Sections[n].First].Section
}

func standingOf(stored *seating.Plan, current []seating.Seat) []seating.StandingSection {
	sections := stored.StandingSections()
	for n := range sections {
		sections[n].Section = nameNow(stored, current, sections[n].Section)
	}
	return sections
}

// keptArrangement leaves the sections of a sketch where they are. New ones then go behind them.
func keptArrangement(stored *seating.Plan, current []seating.Seat, file *seating.Plan, standing []seating.StandingSection) (kept Arrangement) {
	unplaced := map[string]bool{}
	for _, s := range standing {
		unplaced[s.Section] = true
	}
	if file != nil {
		for _, s := range file.Sections {
			unplaced[s.Name] = true
		}
	}
	for _, line := range ArrangementOf(stored) {
		var names []string
		for _, section := range line {
			if name := nameNow(stored, current, section); unplaced[name] {
				names, unplaced[name] = append(names, name), false
			}
		}
		if names != nil {
			kept = append(kept, names)
		}
	}
	return kept
}

// finished makes the plan of identified seats. Made-up positions stay as they are stored unless the
// layout has changed, so that a corrected label does not redraw a whole sketch.
func finished(stored *seating.Plan, seats []seating.Seat, sketch bool) (*seating.Plan, error) {
	plan, err := planOf(seats, sketch)
	if err != nil || sketch != stored.Sketch && !stored.Seats[0].Standing || !sameLayout(stored, plan) {
		return plan, err
	}
	seats = slices.Clone(seats)
	for i := range seats {
		seats[i].X, seats[i].Y = stored.Seats[i].X, stored.Seats[i].Y
	}
	return planOf(seats, stored.Sketch)
}

func sameLayout(stored, plan *seating.Plan) bool {
	if len(stored.Seats) != len(plan.Seats) {
		return false
	}
	for i := range plan.Seats {
		was, is := &stored.Seats[i], &plan.Seats[i]
		if madeUp := plan.Sketch || is.Standing; was.ID != is.ID || madeUp && stored.NextTo(i) != plan.NextTo(i) || !madeUp && spotOf(was) != spotOf(is) {
			return false
		}
	}
	return !stored.Sketch || slices.EqualFunc(ArrangementOf(stored), ArrangementOf(plan), func(was, is []string) bool {
		return slices.EqualFunc(was, is, func(a, b string) bool { return nameNow(stored, plan.Seats, a) == b })
	})
}

// keepingPositions is for a file without coordinates, when the show has them. The file then gives
// labels, categories, access and new seats.
func keepingPositions(stored *seating.Plan, seats []seating.Seat, w Wanted) (*seating.Plan, []string, error) {
	if len(w.Arrangement) > 0 {
		return nil, nil, errArrangedCoordinates
	}
	kept := slices.Clone(stored.Seats)
	var added []seating.Seat
	for _, seat := range seats {
		if j, known := stored.Index(seat.ID); known {
			seat.X, seat.Y, seat.AisleAfter = kept[j].X, kept[j].Y, kept[j].AisleAfter
			kept[j] = seat
		} else if !seat.Standing {
			added = append(added, seat)
		}
	}
	plan, warnings, err := extended(stored, kept, added, false, w.Standing)
	return plan, append(warnings, "the file has no coordinates, so the show's seats keep their positions, their order and their aisles"), err
}
