package planfile

import (
	"fmt"
	"slices"

	"onsale/domain/seating"
)

// ReadFileFor is ReadFile for a show that exists. The first release read some files otherwise, and
// gave their seats other ids. The plan is nil if the show was made from this very file in that way.
func ReadFileFor(path string, stored *seating.Plan) (plan *seating.Plan, warnings []string, err error) {
	data, err := contentOf(path)
	if err != nil {
		return nil, nil, err
	}
	plan, warnings, err = Parse(data)
	// That release made no sketches.
	if !stored.Sketch && (err != nil || lacksSeats(plan, stored)) {
		if literal, _, err := parse(data, &listing{literal: true}); err == nil && isUnchanged(literal, stored) {
			return nil, nil, nil
		}
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return plan, warnings, nil
}

func lacksSeats(plan, stored *seating.Plan) bool {
	return slices.ContainsFunc(stored.Seats, func(seat seating.Seat) bool {
		_, ok := plan.Index(seat.ID)
		return !ok && !seat.Standing
	})
}

// isUnchanged does not compare made-up positions, or standing places.
func isUnchanged(plan, stored *seating.Plan) bool {
	for i := range plan.Seats {
		j, ok := stored.Index(plan.Seats[i].ID)
		if !ok || plan.Seats[i].DiffersFrom(&stored.Seats[j], plan.Sketch) != nil {
			return false
		}
	}
	return !lacksSeats(plan, stored)
}
