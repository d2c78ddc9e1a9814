package web

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"golang.org/x/sync/semaphore"

	"onsale/adapters/files/planfile"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// maxShowBytes bounds a show with its plan. A larger plan file goes through
// `onsale show create`.
const maxShowBytes = 64 << 20

// largeBodiesInTurn has a route read one large body at a time, since each is held in
// memory several times over. The others wait unread.
func largeBodiesInTurn() huma.Middlewares {
	const large = 1 << 20
	turn := semaphore.NewWeighted(1)
	return huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
		if r, _ := humago.Unwrap(ctx); r.ContentLength < 0 || r.ContentLength > large {
			if turn.Acquire(ctx.Context(), 1) != nil {
				return // the client has gone
			}
			defer turn.Release(1)
		}
		next(ctx)
	}}
}

// NewShow describes a show to create.
type NewShow struct {
	ID string `json:"id" doc:"Up to 64 letters, digits, hyphens and underscores."`
	show.Changes
	PlanUpload
	Blocked seating.Selection `json:"blocked,omitzero" required:"false" doc:"Seats that are withheld from sale."`
}

// TransformSchema adds the settings that a new show cannot do without.
func (NewShow) TransformSchema(_ huma.Registry, s *huma.Schema) *huma.Schema {
	s.Required = append(s.Required, "name", "currency", "time_zone", "starts_at", "onsale_at")
	return s
}

// CreatedShow is a new show, and what was odd about its plan.
type CreatedShow struct {
	ShowNow
	Warnings []string `json:"warnings"`
}

// Correction names what to change about a show.
type Correction struct {
	show.Changes
	Suspended *bool `json:"suspended,omitempty" doc:"Stops new holds. Fans who hold seats can still pay."`
}

type createShowInput struct {
	Idempotent
	Body NewShow
}

func (s *Server) showAdminRoutes() {
	route(s, "POST /admin/events", staff(), huma.Operation{
		OperationID: "createShow", Summary: "Create a show", DefaultStatus: http.StatusCreated,
		MaxBodyBytes: maxShowBytes, BodyReadTimeout: time.Minute, Middlewares: largeBodiesInTurn(),
	}, s.createShow)

	route(s, "PATCH /admin/events/{id}", staff(), huma.Operation{
		OperationID: "correctShow", Summary: "Correct a show, or suspend its sales",
		Description: "Orders keep the prices and deadlines at which they were held.",
	}, func(ctx context.Context, c caller, in *showInput[Correction]) (*body[ShowNow], error) {
		key, err := in.keyOf("correct", in.Body)
		if err != nil {
			return nil, err
		}
		listing, err := s.Sales.Correct(ctx, c.meta(), in.ShowID, show.Correct{Changes: in.Body.Changes, Suspended: in.Body.Suspended, Key: key})
		return s.answerShow(in.ShowID, listing, err)
	})
}

func (s *Server) createShow(ctx context.Context, c caller, in *createShowInput) (*body[CreatedShow], error) {
	plan, warnings, err := s.planOf(ctx, &in.Body.PlanUpload)
	if err != nil {
		return nil, err
	}
	draft, err := show.NewDraft(in.Body.ID, in.Body.Changes, plan, in.Body.Blocked)
	if err != nil {
		return nil, err
	}
	listing, err := s.Sales.Create(ctx, c.meta(), draft, in.Key)
	if err != nil {
		return nil, err
	}
	return &body[CreatedShow]{CreatedShow{s.showOf(draft.ID, listing), append([]string{}, warnings...)}}, nil
}

// planOf reads one plan at a time, since each may take hundreds of megabytes.
func (s *Server) planOf(ctx context.Context, b *PlanUpload) (plan *seating.Plan, warnings []string, err error) {
	if err := s.importing.Acquire(ctx, 1); err != nil {
		return nil, nil, err
	}
	defer s.importing.Release(1)
	switch {
	case b.Plan != "" && len(b.PlanFile) > 0:
		err = domain.Refuse(domain.Invalid, "send plan or plan_base64, not both")
	case b.Plan != "" || len(b.PlanFile) > 0:
		plan, warnings, err = planfile.Parse(append(b.PlanFile, b.Plan...))
	}
	if err == nil {
		plan, err = planfile.Complete(plan, b.Standing, b.Arrangement)
	}
	return plan, warnings, err
}
