package web

import (
	"context"
	"fmt"
	"net/url"
	"reflect"
	"regexp"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/telemetry/exchange"
	"onsale/commands"
	"onsale/domain"
)

// Recorder keeps the record of what staff do.
type Recorder interface {
	// RecordNote calls act only once the action is on record, and returns its error.
	RecordNote(ctx context.Context, meta domain.Meta, note commands.Note, act func() error) error
}

// subjectInBody is an input that names what it acts on somewhere other than its path.
type subjectInBody interface{ Subject() string }

var pathParameter = regexp.MustCompile(`\{(\w+)`)

// recorded puts each call of a handler on record, and makes it safe to retry. Its
// subject is the first parameter in the path.
func recorded[I, O any](s *Server, op *huma.Operation, handle func(context.Context, Caller, *I) (*O, error)) func(context.Context, Caller, *I) (*O, error) {
	op.Parameters = append(op.Parameters, &huma.Param{
		Name: "X-Reason", In: "header", Schema: &huma.Schema{Type: huma.TypeString},
		Description: fmt.Sprintf("Why, for /admin/actions: up to %d characters of percent-encoded UTF-8. A reason in the body takes its place.", commands.MaxReasonLength),
	})
	handle = keyed(s, op, handle)
	action, parameter := op.OperationID, pathParameter.FindStringSubmatch(op.Path)
	return func(ctx context.Context, c Caller, in *I) (out *O, err error) {
		reason, err := DecodeReason(c.Request.Header.Get("X-Reason"))
		if err != nil {
			return nil, err
		}
		var subject string
		if named, ok := any(in).(subjectInBody); ok {
			subject = named.Subject()
		} else if parameter != nil {
			subject = c.Request.PathValue(parameter[1])
		}
		note := commands.Note{Action: action, Subject: exchange.IDOrNothing(subject), Reason: reason, Detail: detailOf(in)}
		if presaleID := exchange.IDOrNothing(c.Request.URL.Query().Get("presale")); presaleID != "" {
			note.Detail["presale"] = inBrief(reflect.ValueOf(presaleID))
		}
		err = s.recorder.RecordNote(ctx, c.Meta(), note, func() (err error) {
			out, err = handle(ctx, c, in)
			return err
		})
		return out, err
	}
}

// DecodeReason reads the value of the header X-Reason.
func DecodeReason(header string) (string, error) {
	reason, err := url.PathUnescape(header)
	if err != nil {
		return "", domain.Refuse(Malformed, "X-Reason is not percent-encoded: write a percent sign as %%25")
	}
	return reason, nil
}
