package staffapi

import (
	"context"
	"net/http"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/files/planfile"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// PlanChangeTerms is what every change of a plan takes.
type PlanChangeTerms struct {
	Prices map[string]int64 `json:"prices,omitempty" doc:"Minor units for new categories, or for any other. They apply from the same instant."`
	Reason string           `json:"reason,omitempty" doc:"Required, but for a dry run."`
	DryRun bool             `json:"dry_run,omitempty" doc:"Answer what would change, and change nothing."`
}

// NewSeats is seats to add to a show.
type NewSeats struct {
	Plan       string            `json:"plan,omitempty" doc:"The text of a CSV, TSV or pretix JSON plan that has only the new seats."`
	PlanFile   []byte            `json:"plan_base64,omitempty" doc:"In place of plan: any plan file, xlsx too."`
	Standing   []StandingSection `json:"standing,omitempty" doc:"New standing sections, or the show's own with a greater capacity in all."`
	Allocation show.Allocation   `json:"allocation,omitempty" doc:"Where the new seats start out: general (default), blocked or any name."`
	PlanChangeTerms
}

// ChangedPlan is a show's whole plan as it should be. What it leaves out stays as it is.
type ChangedPlan struct {
	PlanUpload
	Renames     []Rename        `json:"renames,omitempty" doc:"Labels that the plan corrects. They apply all at once."`
	Match       planfile.Match  `json:"match,omitempty" enum:"labels,position" doc:"Which tells a seat, where labels and positions disagree. Default: refuse such a plan."`
	Allocation  show.Allocation `json:"allocation,omitempty" doc:"Where new seats start out: general (default), blocked or any name."`
	Stage       *web.Point      `json:"stage,omitempty" doc:"Default: where the plan draws it, or else as it is."`
	FromVersion int             `json:"from_version,omitempty" doc:"Refuse the change unless the plan has this version, such as the from_version of a dry run."`
	PlanChangeTerms
}

// Rename corrects the last of the labels that it names.
type Rename struct {
	Section string `json:"section" doc:"As the show has it now, like the row and the seat."`
	Row     string `json:"row,omitempty"`
	Seat    string `json:"seat,omitempty"`
	To      string `json:"to"`
}

// NewCategory puts seats in another category.
type NewCategory struct {
	Selection
	Category string `json:"category"`
	PlanChangeTerms
}

// PlanChange is what a change of the plan came to or, in a dry run, would come to.
type PlanChange struct {
	FromVersion int              `json:"from_version" doc:"The plan's version before it."`
	PlanVersion int              `json:"plan_version" doc:"After it. The same, if no seat differs."`
	Capacity    int              `json:"capacity"`
	Added       int              `json:"added"`
	Differences []PlanDifference `json:"differences" doc:"Empty when a request is repeated under its Idempotency-Key."`
	Warnings    []string         `json:"warnings"`
}

// PlanDifference is the seats that differ in one way.
type PlanDifference struct {
	Kind     seating.Aspect `json:"kind" enum:"added,labels,category,position,access,aisle,order,sketch"`
	Seats    int            `json:"seats"`
	Examples []string       `json:"examples" doc:"The first five, in words."`
}

func (a *showsAPI) planRoutes(s *web.Server) {
	large := func(id, summary, description string) huma.Operation {
		return huma.Operation{
			OperationID: id, Summary: summary, Description: description + " Fans see all of a change or none of it, and orders keep their prices.",
			MaxBodyBytes: maxShowBytes, BodyReadTimeout: time.Minute, Middlewares: web.LargeBodiesInTurn(),
		}
	}
	web.Route(s, "POST /admin/events/{id}/seats", web.Staff(),
		large("addSeats", "Add seats to a show", "Seats without coordinates are laid out beside the others."), a.addSeats)
	web.Route(s, "POST /admin/events/{id}/plan", web.Staff(),
		large("changePlan", "Apply a changed plan", "It takes the whole plan, and applies the difference. Seats are never removed."), a.changePlan)
	web.Route(s, "POST /admin/events/{id}/seats/category", web.Staff(),
		large("recategoriseSeats", "Put seats in another category", "A new category needs a price, unless its seats are blocked."), a.recategorise)
}

func (a *showsAPI) addSeats(ctx context.Context, c web.Caller, in *showInput[NewSeats]) (*web.Body[PlanChange], error) {
	b := &in.Body
	extra, warnings, err := a.readPlan(ctx, b.Plan, b.PlanFile)
	if err != nil {
		return nil, err
	}
	key := domain.NewIdempotencyKey("add seats", in.Key, b)
	return a.revise(ctx, c, in.ShowID, b.PlanChangeTerms, key, warnings, func(l show.Listing) (r show.Revision, warnings []string, err error) {
		r.Plan, warnings, err = planfile.Extend(l.Plan, extra, standingOf(b.Standing))
		r.AllocationOf = func(int) show.Allocation { return b.Allocation }
		return r, warnings, err
	})
}

func (a *showsAPI) changePlan(ctx context.Context, c web.Caller, in *showInput[ChangedPlan]) (*web.Body[PlanChange], error) {
	b := &in.Body
	file, warnings, err := a.readPlan(ctx, b.Plan, b.PlanFile)
	if err != nil {
		return nil, err
	}
	wanted := planfile.Wanted{Plan: file, Standing: standingOf(b.Standing), Arrangement: b.Arrangement, Match: b.Match}
	for _, rename := range b.Renames {
		wanted.Renames = append(wanted.Renames, planfile.Rename(rename))
	}
	key := domain.NewIdempotencyKey("change plan", in.Key, b)
	return a.revise(ctx, c, in.ShowID, b.PlanChangeTerms, key, warnings, func(l show.Listing) (r show.Revision, warnings []string, err error) {
		if b.FromVersion != 0 && b.FromVersion != l.PlanVersion {
			return r, nil, show.ErrPlanOutdated
		}
		if r.Plan, warnings, err = planfile.Revise(l.Plan, wanted); err != nil {
			return r, nil, err
		}
		r.AllocationOf = func(int) show.Allocation { return b.Allocation }
		if r.Stage = (*seating.Point)(b.Stage); r.Stage == nil {
			r.Stage = r.Plan.GivenStage()
		}
		return r, warnings, nil
	})
}

func (a *showsAPI) recategorise(ctx context.Context, c web.Caller, in *showInput[NewCategory]) (*web.Body[PlanChange], error) {
	b := &in.Body
	key := domain.NewIdempotencyKey("recategorise", in.Key, b)
	return a.revise(ctx, c, in.ShowID, b.PlanChangeTerms, key, nil, func(l show.Listing) (r show.Revision, _ []string, err error) {
		r.Plan, err = l.Plan.WithCategory(b.domain(), b.Category)
		return r, nil, err
	})
}

func (a *showsAPI) revise(ctx context.Context, c web.Caller, showID string, terms PlanChangeTerms, key domain.IdempotencyKey, fileWarnings []string,
	revise func(show.Listing) (show.Revision, []string, error),
) (*web.Body[PlanChange], error) {
	var warnings []string
	result, err := a.sales.RevisePlan(ctx, c.Meta(), showID, commands.PlanRequest{
		Reason: terms.Reason, Key: key, DryRun: terms.DryRun,
		Revise: func(l show.Listing) (r show.Revision, err error) {
			r, warnings, err = revise(l)
			r.Prices = terms.Prices
			return r, err
		},
	})
	if err != nil {
		return nil, err
	}
	answer := PlanChange{result.FromVersion, result.PlanVersion, result.Capacity, result.Added, []PlanDifference{}, append(append([]string{}, fileWarnings...), warnings...)}
	for _, d := range result.Differences {
		answer.Differences = append(answer.Differences, PlanDifference{d.Aspect, d.Seats, append([]string{}, d.Examples...)})
	}
	return web.Reply(answer), nil
}

type staffPlanInput struct {
	web.ShowPath
	Version int `query:"version" minimum:"1" doc:"Of the plan, which has 1 when the show is created. Default: the latest."`
}

func (a *consoleAPI) planRoute(s *web.Server) {
	web.Route(s, "GET /admin/events/{id}/plan", allStaff, huma.Operation{
		OperationID: "getPlanAsStaff", Summary: "Read any version of the plan", Responses: s.Responds(http.StatusOK, reflect.TypeFor[web.Geometry]()),
	}, func(ctx context.Context, _ web.Caller, in *staffPlanInput) (*huma.StreamResponse, error) {
		encoded, err := a.plans.Version(ctx, in.ShowID, in.Version)
		if err != nil {
			return nil, err
		}
		return web.Raw(encoded.ServeHTTP), nil
	})
}
