package staffapi

import (
	"cmp"
	"context"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/domain"
	"onsale/readmodels/support"
)

// Actions reads the record of what staff do.
type Actions interface {
	Actions(ctx context.Context, q support.ActionQuery) ([]support.Action, error)
}

// actionsAPI tells staff who they are, and what they have done.
type actionsAPI struct {
	actions Actions
}

// ActionPage is a page of the record.
type ActionPage struct {
	Actions []support.Action `json:"actions"`
	Next    string           `json:"next,omitempty" doc:"Pass it as after. The last page has none."`
}

type actionsInput struct {
	Subject string `query:"subject" doc:"Only those on this order, show, fan or key."`
	Actor   string `query:"actor" doc:"Only those by this actor, such as staff:anna."`
	ShowID  string `query:"show" doc:"Only those on this show or its orders."`
	Action  string `query:"action" doc:"Only those of this operation, such as refundOrder."`
	Outcome string `query:"outcome" doc:"Only those that ended so: done, unknown, a refusal's code, or refused for any such code."`
	After   int64  `query:"after" minimum:"1" doc:"The next of the page before."`
	Limit   int    `query:"limit" minimum:"1" maximum:"1000" default:"100"`
}

// KeyHolder is whose key a request carries.
type KeyHolder struct {
	Name string      `json:"name"`
	Role domain.Role `json:"role" enum:"operator,support,auditor,analyst"`
}

func (a *actionsAPI) actionRoutes(s *web.Server) {
	web.Route(s, "GET /admin/me", web.Staff(domain.Support, domain.Auditor, domain.Analyst), huma.Operation{
		OperationID: "getKeyHolder", Summary: "Whose key is this?",
	}, func(_ context.Context, c web.Caller, _ *struct{}) (*web.Body[KeyHolder], error) {
		return web.Reply(KeyHolder{c.Staff.Name, c.Staff.Role}), nil
	})

	web.Route(s, "GET /admin/actions", web.Staff(domain.Support, domain.Auditor), huma.Operation{
		OperationID: "listActions", Summary: "List what staff have done, and why", Description: "Newest first.",
	}, a.listActions)
}

func (a *actionsAPI) listActions(ctx context.Context, _ web.Caller, in *actionsInput) (*web.Body[ActionPage], error) {
	if err := cmp.Or(
		domain.CheckText("subject", in.Subject, 200), domain.CheckText("actor", in.Actor, 200), domain.CheckText("show", in.ShowID, 200),
		domain.CheckText("action", in.Action, 200), domain.CheckText("outcome", in.Outcome, 200),
	); err != nil {
		return nil, err
	}
	actions, err := a.actions.Actions(ctx, support.ActionQuery{
		Subject: in.Subject, ShowID: in.ShowID, Actor: domain.Actor(in.Actor), Action: in.Action, Outcome: in.Outcome,
		Before: in.After, Limit: in.Limit + 1,
	})
	page := ActionPage{Actions: actions}
	if len(actions) > in.Limit {
		page = ActionPage{Actions: actions[:in.Limit], Next: strconv.FormatInt(actions[in.Limit-1].Number, 10)}
	}
	return web.Reply(page), err
}
