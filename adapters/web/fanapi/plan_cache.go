package fanapi

import (
	"context"

	"github.com/maypok86/otter/v2"

	"onsale/domain/seating"
)

// planBudget is for encoded plans, of which a stadium's takes about 140 KiB.
const planBudget = 4 << 20

func newPlanBytes() *otter.Cache[string, *encodedPlan] {
	return otter.Must(&otter.Options[string, *encodedPlan]{
		MaximumWeight: planBudget,
		Weigher:       func(_ string, plan *encodedPlan) uint32 { return uint32(min(cap(plan.gzipped), planBudget)) },
	})
}

// encodedPlanOf encodes a plan once for all who ask, and keeps the most wanted, whether
// or not their shows stay in memory.
func (a *showsAPI) encodedPlanOf(ctx context.Context, showID string) (*encodedPlan, error) {
	load := func(ctx context.Context, showID string) (encoded *encodedPlan, err error) {
		err = a.live.UsePlan(ctx, showID, func(plan *seating.Plan) (err error) {
			encoded, err = encodePlan(plan)
			return err
		})
		return encoded, err
	}
	return a.planBytes.Get(context.WithoutCancel(ctx), showID, otter.LoaderFunc[string, *encodedPlan](load))
}
