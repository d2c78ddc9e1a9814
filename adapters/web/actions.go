package web

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"regexp"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/telemetry/exchange"
	"onsale/commands"
	"onsale/domain"
	"onsale/readmodels/support"
)

// Actions is the record of what staff do.
type Actions interface {
	// RecordNote calls act only once the action is on record, and returns its error.
	RecordNote(ctx context.Context, meta domain.Meta, note commands.Note, act func() error) error
	Actions(ctx context.Context, q support.ActionQuery) ([]support.Action, error)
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

func (s *Server) listActions(ctx context.Context, _ caller, in *actionsInput) (*body[ActionPage], error) {
	if err := cmp.Or(
		domain.CheckText("subject", in.Subject, 200), domain.CheckText("actor", in.Actor, 200), domain.CheckText("show", in.ShowID, 200),
		domain.CheckText("action", in.Action, 200), domain.CheckText("outcome", in.Outcome, 200),
	); err != nil {
		return nil, err
	}
	actions, err := s.Office.Actions.Actions(ctx, support.ActionQuery{
		Subject: in.Subject, ShowID: in.ShowID, Actor: domain.Actor(in.Actor), Action: in.Action, Outcome: in.Outcome,
		Before: in.After, Limit: in.Limit + 1,
	})
	page := ActionPage{Actions: actions}
	if len(actions) > in.Limit {
		page = ActionPage{Actions: actions[:in.Limit], Next: strconv.FormatInt(actions[in.Limit-1].Number, 10)}
	}
	return &body[ActionPage]{page}, err
}

// subjectInBody is an input that names what it acts on somewhere other than its path.
type subjectInBody interface{ subject() string }

func (in *createShowInput) subject() string { return in.Body.ID }

var pathParameter = regexp.MustCompile(`\{(\w+)`)

// recorded puts each call of a handler on record, and makes it safe to retry. Its
// subject is the first parameter in the path.
func recorded[I, O any](s *Server, op *huma.Operation, handle func(context.Context, caller, *I) (*O, error)) func(context.Context, caller, *I) (*O, error) {
	op.Parameters = append(op.Parameters, &huma.Param{
		Name: "X-Reason", In: "header", Schema: &huma.Schema{Type: huma.TypeString},
		Description: fmt.Sprintf("Why, for /admin/actions: up to %d characters of percent-encoded UTF-8. A reason in the body takes its place.", commands.MaxReasonLength),
	})
	handle = keyed(s, op, handle)
	action, parameter := op.OperationID, pathParameter.FindStringSubmatch(op.Path)
	return func(ctx context.Context, c caller, in *I) (out *O, err error) {
		reason, err := url.PathUnescape(c.r.Header.Get("X-Reason"))
		if err != nil {
			return nil, domain.Refuse(malformed, "X-Reason is not percent-encoded: write a percent sign as %%25")
		}
		var subject string
		if named, ok := any(in).(subjectInBody); ok {
			subject = named.subject()
		} else if parameter != nil {
			subject = c.r.PathValue(parameter[1])
		}
		note := commands.Note{Action: action, Subject: exchange.IDOrNothing(subject), Reason: reason, Detail: detailOf(in)}
		err = s.Office.Actions.RecordNote(ctx, c.meta(), note, func() (err error) {
			out, err = handle(ctx, c, in)
			return err
		})
		return out, err
	}
}
