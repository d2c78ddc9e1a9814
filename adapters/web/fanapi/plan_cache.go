package fanapi

import (
	"context"
	"strconv"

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

// encodedPlanOf encodes a plan once for all who ask, and keeps the most wanted, whether or not their
// shows stay in memory. Only the log makes a kept plan stale, so asking for a version that does not
// exist costs no work.
func (a *showsAPI) encodedPlanOf(ctx context.Context, showID string, wanted int) (*encodedPlan, error) {
	latest, err := a.live.PlanVersion(showID, wanted)
	if err != nil {
		return nil, err
	}
	load := func(ctx context.Context, _ string) (encoded *encodedPlan, err error) {
		err = a.live.UsePlan(ctx, showID, func(plan *seating.Plan, version int) (err error) {
			encoded, err = encodePlan(plan, version)
			return err
		})
		return encoded, err
	}
	key := showID + " " + strconv.Itoa(latest)
	encoded, err := a.planBytes.Get(context.WithoutCancel(ctx), key, otter.LoaderFunc[string, *encodedPlan](load))
	if err == nil && encoded.version < latest { // the show's map was a moment behind
		a.planBytes.Invalidate(key)
	}
	return encoded, err
}
