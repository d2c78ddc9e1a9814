package saletest

import (
	"fmt"
	"slices"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// maxSeats keeps the hall small enough to sell out.
const maxSeats = 36

// changePlan starts a change, whose other steps wait in d.steps. Other commands come in between, and
// a later change may leave it unfinished.
func (d *Dice) changePlan() Command {
	r, plan := d.r, d.state.Plan
	seats := slices.Clone(plan.Seats)
	for range 1 + r.IntN(4) {
		i := r.IntN(len(seats))
		switch seat := &seats[i]; {
		case r.IntN(4) == 0 && len(seats) < maxSeats:
			added := *seat
			added.ID, added.Number = "", fmt.Sprint("n", d.state.PlanVersion, ".", len(seats))
			seats = slices.Insert(seats, i+r.IntN(2), added)
		case seat.Standing:
		case r.IntN(2) == 0:
			seat.Category = oneOf(r, "Gold", "Silver", "Guest", "Box")
		case r.IntN(3) == 0 && plan.NextTo(i) && len(seats) == len(plan.Seats):
			seats[i], seats[i+1] = seats[i+1], seats[i]
		default:
			seat.Number, seat.X, seat.AisleAfter = seat.Number+"a", seat.X+0.1, r.IntN(4) == 0
			seat.Access = oneOf(r, seat.Access, seat.Access, "", seating.Wheelchair)
		}
	}
	next, err := seating.NewPlan(seats)
	if err != nil {
		panic(err)
	}
	prices := map[string]int64{}
	for _, category := range next.Categories {
		if _, priced := d.state.Settings.Prices[category]; !priced {
			prices[category] = 12_000
		}
	}
	change, err := d.state.Revise(show.Revision{Plan: next, Prices: prices, AllocationOf: func(int) show.Allocation {
		return oneOf(r, show.GeneralAllocation, show.GeneralAllocation, show.BlockedAllocation, "house")
	}}, domain.IdempotencyKey{})
	if err != nil {
		panic(err)
	}
	d.steps = nil
	for _, part := range change.Parts() {
		d.steps = append(d.steps, part)
	}
	d.steps = append(d.steps, change)
	return d.nextStep()
}

func (d *Dice) nextStep() (step Command) {
	step, d.steps = d.steps[0], d.steps[1:]
	return step
}
