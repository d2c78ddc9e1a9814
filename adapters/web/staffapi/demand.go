package staffapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/domain"
	"onsale/projections"
	"onsale/readmodels"
)

// demandAPI says what fans asked for, and how far they got.
type demandAPI struct {
	demands *readmodels.Demands
	live    *projections.Live
}

type demandInput struct {
	web.ShowPath
	From    string `query:"from" doc:"Count from the second that holds this instant."`
	At      string `query:"at" doc:"Count up to the end of the second that holds this instant."`
	Presale string `query:"presale" doc:"Count only this presale."`
	General bool   `query:"general" doc:"Count only the general sale."`
	Section string `query:"section" doc:"Count only this section."`
	Step    int64  `query:"step" minimum:"1" maximum:"31622400" default:"1" doc:"Seconds in each entry of 'seconds'. It is widened if the time would take over 10,000."`
}

func (in *demandInput) query() (q readmodels.DemandQuery, err error) {
	q.Section, q.Step = in.Section, in.Step
	if in.Presale != "" || in.General {
		q.Presale = &in.Presale
	}
	if q.From, err = web.Instant("from", in.From); err == nil {
		q.At, err = web.Instant("at", in.At)
	}
	switch {
	case err != nil:
	case in.Presale != "" && in.General:
		err = domain.Refuse(domain.Invalid, "give presale or general, not both")
	case in.At != "" && q.At.IsZero():
		err = domain.Refuse(domain.Invalid, "the show had not been created by then")
	case in.At != "" && q.At.Before(q.From):
		err = domain.Refuse(domain.Invalid, "from must not be later than at")
	}
	return q, err
}

func (a *demandAPI) demandRoutes(s *web.Server) {
	web.Route(s, "GET /admin/events/{id}/demand", allStaff, huma.Operation{
		OperationID: "getDemand", Summary: "Read which seats fans asked for, held or refused",
		Description: "A refusal counts about a second after it was given.",
	}, func(ctx context.Context, _ web.Caller, in *demandInput) (*web.Body[readmodels.Demand], error) {
		q, err := in.query()
		if err == nil {
			err = a.checkShow(in.ShowID)
		}
		if err != nil {
			return nil, err
		}
		demand, err := a.demands.Of(ctx, in.ShowID, q)
		return web.Reply(demand), err
	})

	web.Route(s, "GET /admin/events/{id}/funnel", allStaff, huma.Operation{
		OperationID: "getFunnel", Summary: "Read how far fans got, from joining the line to paying",
	}, func(ctx context.Context, _ web.Caller, in *web.ShowPath) (*web.Body[readmodels.Funnel], error) {
		if err := a.checkShow(in.ShowID); err != nil {
			return nil, err
		}
		funnel, err := a.demands.Funnel(ctx, in.ShowID, a.live)
		return web.Reply(funnel), err
	})
}

// checkShow keeps an unknown id from taking the place of a show whose demand has been read.
func (a *demandAPI) checkShow(showID string) error {
	_, err := a.live.Presales(showID)
	return err
}
