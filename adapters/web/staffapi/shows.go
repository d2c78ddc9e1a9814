package staffapi

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"golang.org/x/sync/semaphore"

	"onsale/adapters/files/planfile"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/shop"
	"onsale/domain/show"
	"onsale/readmodels"
)

// showsAPI creates shows, and runs their box office.
type showsAPI struct {
	sales     *commands.Sales
	shop      *commands.Shop
	sandbox   bool
	importing *semaphore.Weighted // plans that are being read
}

// maxShowBytes bounds a show with its plan. A larger plan file goes through
// `onsale show create`.
const maxShowBytes = 64 << 20

// NewShow describes a show to create.
type NewShow struct {
	ID string `json:"id" doc:"Up to 64 letters, digits, hyphens and underscores."`
	Changes
	PlanUpload
	Blocked Selection `json:"blocked,omitzero" required:"false" doc:"Seats that are withheld from sale."`
}

// TransformSchema adds the settings that a new show cannot do without.
func (NewShow) TransformSchema(_ huma.Registry, s *huma.Schema) *huma.Schema {
	s.Required = append(s.Required, "name", "currency", "time_zone", "starts_at", "onsale_at")
	return s
}

// CreatedShow is a new show, and what was odd about its plan.
type CreatedShow struct {
	web.StaffShow
	Warnings []string `json:"warnings"`
}

// Correction names what to change about a show.
type Correction struct {
	Changes
	Suspended       *bool  `json:"suspended,omitempty" doc:"Stops new holds. Fans who hold seats can still pay."`
	PresalesVersion string `json:"presales_version,omitempty" doc:"The show's, as it was read. If the presales have changed since, the request is refused as presales_outdated."`
}

type createShowInput struct {
	web.Idempotent
	Body NewShow
}

// Subject is for the record of staff's actions.
func (in *createShowInput) Subject() string { return in.Body.ID }

func (a *showsAPI) showRoutes(s *web.Server) {
	web.Route(s, "POST /admin/events", web.Staff(), huma.Operation{
		OperationID: "createShow", Summary: "Create a show", DefaultStatus: http.StatusCreated,
		MaxBodyBytes: maxShowBytes, BodyReadTimeout: time.Minute, Middlewares: web.LargeBodiesInTurn(),
	}, a.createShow)

	web.Route(s, "PATCH /admin/events/{id}", web.Staff(), huma.Operation{
		OperationID: "correctShow", Summary: "Correct a show, or suspend its sales",
		Description: "Orders keep the prices and deadlines at which they were held.",
	}, func(ctx context.Context, c web.Caller, in *showInput[Correction]) (*web.Body[web.StaffShow], error) {
		// The version is left out of the key, so that a client may read the show again before a retry.
		key, err := in.KeyOf("correct", Correction{Changes: in.Body.Changes, Suspended: in.Body.Suspended})
		if err != nil {
			return nil, err
		}
		if err := a.shop.CheckPicture(ctx, "picture", shop.ShowPicture, in.Body.Picture); err != nil {
			return nil, err
		}
		listing, err := a.sales.Correct(ctx, c.Meta(), in.ShowID, show.Correct{
			Changes: in.Body.domain(), Suspended: in.Body.Suspended, PresalesVersion: in.Body.PresalesVersion, Key: key,
		})
		return a.answerShow(in.ShowID, listing, err)
	})
}

func (a *showsAPI) createShow(ctx context.Context, c web.Caller, in *createShowInput) (*web.Body[CreatedShow], error) {
	if err := a.shop.CheckPicture(ctx, "picture", shop.ShowPicture, in.Body.Picture); err != nil {
		return nil, err
	}
	plan, warnings, err := a.planOf(ctx, &in.Body.PlanUpload)
	if err != nil {
		return nil, err
	}
	draft, err := show.NewDraft(in.Body.ID, in.Body.domain(), plan, in.Body.Blocked.domain())
	if err != nil {
		return nil, err
	}
	listing, err := a.sales.Create(ctx, c.Meta(), draft, in.Key)
	if err != nil {
		return nil, err
	}
	return web.Reply(CreatedShow{a.showOf(draft.ID, listing), append([]string{}, warnings...)}), nil
}

// planOf reads the plan of a new show.
func (a *showsAPI) planOf(ctx context.Context, b *PlanUpload) (plan *seating.Plan, warnings []string, err error) {
	if plan, warnings, err = a.readPlan(ctx, b.Plan, b.PlanFile); err != nil {
		return nil, nil, err
	}
	plan, err = planfile.Complete(plan, standingOf(b.Standing), b.Arrangement)
	return plan, warnings, err
}

// readPlan reads one plan at a time, since each may take hundreds of megabytes. It is nil if none was sent.
func (a *showsAPI) readPlan(ctx context.Context, text string, file []byte) (plan *seating.Plan, warnings []string, err error) {
	switch {
	case text != "" && len(file) > 0:
		return nil, nil, domain.Refuse(domain.Invalid, "send plan or plan_base64, not both")
	case text == "" && len(file) == 0:
		return nil, nil, nil
	}
	if err := a.importing.Acquire(ctx, 1); err != nil {
		return nil, nil, err
	}
	defer a.importing.Release(1)
	return planfile.Parse(append(file, text...))
}

func standingOf(sections []StandingSection) (standing []seating.StandingSection) {
	for _, section := range sections {
		standing = append(standing, seating.StandingSection(section))
	}
	return standing
}

// answerShow answers with the show that a command returned, unless it failed.
func (a *showsAPI) answerShow(id string, l show.Listing, failed error) (*web.Body[web.StaffShow], error) {
	if failed != nil {
		return nil, failed
	}
	return web.Reply(a.showOf(id, l)), nil
}

func (a *showsAPI) showOf(id string, l show.Listing) web.StaffShow {
	return web.StaffShowOf(readmodels.ListedOf(id, l), a.sandbox)
}
