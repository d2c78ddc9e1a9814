package staffapi

import (
	"context"
	"net/http"
	"reflect"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/files/planfile"
	"onsale/adapters/web"
	"onsale/domain"
	"onsale/domain/money"
)

// PlanUpload is a plan as a new show would have it.
type PlanUpload struct {
	Plan        string            `json:"plan,omitempty" doc:"The text of a CSV, TSV or pretix JSON plan."`
	PlanFile    []byte            `json:"plan_base64,omitempty" doc:"In place of plan: any plan file, xlsx too."`
	Standing    []StandingSection `json:"standing,omitempty" doc:"Sections without seats. A show that has only these needs no plan."`
	Arrangement [][]string        `json:"arrangement,omitempty" doc:"For a plan without coordinates: lines of sections from the stage backwards, each from left to right. Other sections go behind."`
}

// StandingSection is an area without seats.
type StandingSection struct {
	Section  string `json:"section"`
	Category string `json:"category"`
	Capacity int    `json:"capacity"`
}

// PlanPreview is how a plan was understood.
type PlanPreview struct {
	Seats       int          `json:"seats"`
	Warnings    []string     `json:"warnings"`
	Stage       web.Point    `json:"stage" doc:"Where it is taken to be, unless the show says otherwise."`
	Geometry    web.Geometry `json:"geometry"`
	Arrangement [][]string   `json:"arrangement,omitempty" doc:"Where the sections are, if the plan has no coordinates."`
}

// Currency is the size of a currency's minor unit.
type Currency struct {
	Digits int `json:"digits" doc:"Decimal places, by ISO 4217."`
}

// Instants is when a zone's clocks show a certain time.
type Instants struct {
	Instants []time.Time `json:"instants" doc:"Two if the clocks go back over it, the earlier first. None if they skip it."`
}

type currencyInput struct {
	Code string `path:"code" doc:"Such as EUR."`
}

type localTimeInput struct {
	Zone string `query:"zone" required:"true" doc:"An IANA name, such as Europe/Helsinki."`
	Time string `query:"time" required:"true" doc:"Such as 2027-06-01T20:00:00, with no offset."`
}

// draftRoutes help to describe a show. None of them stores any of it.
func (a *showsAPI) draftRoutes(s *web.Server) {
	web.Route(s, "POST /admin/plans/preview", web.Staff(), huma.Operation{
		OperationID: "previewPlan", Summary: "Read a plan without storing it", MaxBodyBytes: maxShowBytes, BodyReadTimeout: time.Minute,
		Middlewares: web.LargeBodiesInTurn(),
		Responses:   s.Responds(http.StatusOK, reflect.TypeFor[PlanPreview]()),
	}, func(ctx context.Context, _ web.Caller, in *web.Body[PlanUpload]) (*huma.StreamResponse, error) {
		plan, warnings, err := a.planOf(ctx, &in.Body)
		if err != nil {
			return nil, err
		}
		return web.Compressed(PlanPreview{len(plan.Seats), append([]string{}, warnings...), web.Point(plan.Stage()), web.GeometryOf(plan, 0), planfile.ArrangementOf(plan)}), nil
	})

	previewPricesRoute(s)

	web.Route(s, "GET /admin/currencies/{code}", allStaff, huma.Operation{OperationID: "getCurrency", Summary: "Look up a currency's minor unit"},
		func(_ context.Context, _ web.Caller, in *currencyInput) (*web.Body[Currency], error) {
			digits, ok := money.Digits(in.Code)
			if !ok {
				return nil, domain.Refuse(domain.NotFound, "%.20q is no currency in use; write an ISO 4217 code such as EUR", in.Code)
			}
			return web.Reply(Currency{digits}), nil
		})

	web.Route(s, "GET /admin/local-time", allStaff, huma.Operation{
		OperationID: "resolveLocalTime", Summary: "Find the instant of a local time", Description: "It uses the zone tables by which fans are shown times.",
	}, resolveLocalTime)
}

func resolveLocalTime(_ context.Context, _ web.Caller, in *localTimeInput) (*web.Body[Instants], error) {
	const layout = "2006-01-02T15:04:05.999999"
	zone, err := time.LoadLocation(in.Zone)
	if err != nil || in.Zone == "Local" {
		return nil, domain.Refuse(domain.Invalid, "%.80q is no time zone; write an IANA name such as Europe/Helsinki", in.Zone)
	}
	wall, err := time.Parse(layout, in.Time)
	if err != nil || wall.Year() < 1970 || wall.Year() > 9998 {
		return nil, domain.Refuse(domain.Invalid, "time is %.40q; write a date and time since 1970, such as 2027-06-01T20:00:00", in.Time)
	}
	instants := []time.Time{}
	for _, nearby := range []time.Time{wall.AddDate(0, 0, -1), wall.AddDate(0, 0, 1)} {
		_, offset := nearby.In(zone).Zone()
		t := wall.Add(-time.Duration(offset) * time.Second).In(zone)
		if t.Format(layout) == wall.Format(layout) && !slices.ContainsFunc(instants, t.Equal) {
			instants = append(instants, t)
		}
	}
	return web.Reply(Instants{instants}), nil
}
