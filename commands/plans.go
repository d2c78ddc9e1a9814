package commands

import (
	"context"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// PlanRequest asks for a change to a show's plan.
type PlanRequest struct {
	// Revise says what the plan should be. It is called again if another change comes first.
	Revise func(current show.Listing) (show.Revision, error)
	Reason string
	Key    domain.IdempotencyKey
	DryRun bool
}

// PlanResult is what a change of the plan came to or, in a dry run, would come to.
type PlanResult struct {
	FromVersion, PlanVersion, Capacity, Added int
	// Differences is empty when a request is repeated under its idempotency key.
	Differences []seating.Difference
}

// revisionTries is how often a request starts again because another change has come first.
const revisionTries = 4

// RevisePlan works a change out from the current plan, checks it and applies it.
func (s *Sales) RevisePlan(ctx context.Context, meta domain.Meta, showID string, r PlanRequest) (PlanResult, error) {
	for try := 1; ; try++ {
		before, err := Operate(ctx, s, meta, showID, show.ReadForRevision{Key: r.Key})
		if err != nil {
			return PlanResult{}, err
		}
		if done := before.Done; done != nil {
			return PlanResult{FromVersion: done.PlanVersion - 1, PlanVersion: done.PlanVersion, Capacity: done.Capacity, Added: done.Added}, nil
		}
		change, result, err := r.prepare(before.Blocks)
		if err != nil || r.DryRun {
			return result, err
		}
		if try == 1 {
			if err := s.note(ctx, meta, showID, r.Reason); err != nil {
				return PlanResult{}, err
			}
		}
		if err := s.ChangePlan(ctx, meta, showID, change); domain.CodeOf(err) != show.PlanOutdated || try == revisionTries {
			return result, err
		}
	}
}

func (r PlanRequest) prepare(before show.Blocks) (change show.PlanChange, result PlanResult, err error) {
	revision, err := r.Revise(before.Listing)
	if err != nil {
		return change, result, err
	}
	if change, err = before.Revise(revision, r.Key); err != nil {
		return change, result, err
	}
	after, err := before.WithPlan(change)
	if err != nil {
		return change, result, err
	}
	capacity := len(after.Plan.Seats)
	return change, PlanResult{before.PlanVersion, after.PlanVersion, capacity, capacity - len(before.Plan.Seats), change.Differences()}, nil
}

// ChangePlan stores a change in parts, between which the sale goes on, and then applies it with
// one append. After a failure the plan is as it was.
func (s *Sales) ChangePlan(ctx context.Context, meta domain.Meta, showID string, change show.PlanChange) error {
	for _, part := range change.Parts() {
		if _, err := Operate(ctx, s, meta, showID, part); err != nil {
			return err
		}
	}
	_, err := Operate(ctx, s, meta, showID, change)
	return err
}
