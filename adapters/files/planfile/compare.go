package planfile

import (
	"fmt"

	"onsale/domain"
	"onsale/domain/seating"
)

// CheckUnchanged refuses a plan file that does not give the seats of a stored plan, and
// names a difference. Made-up positions and standing places are not compared.
func CheckUnchanged(path string, stored *seating.Plan) error {
	data, err := contentOf(path)
	if err != nil {
		return err
	}
	err = compare(data, &listing{}, stored)
	// The first release made no sketches. Any other stored plan may have been read by that release's rules.
	if err != nil && !stored.Sketch && compare(data, &listing{literal: true}, stored) == nil {
		return nil
	}
	return err
}

func compare(data []byte, list *listing, stored *seating.Plan) error {
	plan, _, err := parse(data, list)
	if err != nil {
		return err
	}
	for i := range stored.Seats {
		seat := &stored.Seats[i]
		if _, ok := plan.Index(seat.ID); !ok && !seat.Standing {
			return domain.Refuse(domain.Invalid, "%s is no longer in it", seat)
		}
	}
	for i := range plan.Seats {
		if _, ok := stored.Index(plan.Seats[i].ID); !ok {
			return domain.Refuse(domain.Invalid, "%s is new", &plan.Seats[i])
		}
	}
	for i := range plan.Seats {
		if how := difference(plan, i, stored); how != "" {
			return domain.Refuse(domain.Invalid, "%s %s", &plan.Seats[i], how)
		}
	}
	return nil
}

// difference says how the seat at i differs from the stored one, or is "".
func difference(plan *seating.Plan, i int, stored *seating.Plan) string {
	seat := &plan.Seats[i]
	j, _ := stored.Index(seat.ID)
	switch was := &stored.Seats[j]; {
	case seat.Category != was.Category:
		return fmt.Sprintf("is in category %q, and was in %q", seat.Category, was.Category)
	case seat.Row != was.Row || seat.Number != was.Number:
		return "was " + was.String()
	case seat.Access != was.Access:
		return "has another access"
	case !plan.Sketch && (seat.X != was.X || seat.Y != was.Y):
		return "has another position"
	case plan.Sketch && i != j:
		return "has another place in the order of sections, rows and seats"
	case neighbour(plan, i) != neighbour(stored, j):
		return "has other neighbours"
	}
	return ""
}

func neighbour(plan *seating.Plan, i int) string {
	if plan.NextTo(i) {
		return plan.Seats[i+1].ID
	}
	return ""
}
