package web

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"onsale/adapters/telemetry/exchange"
	"onsale/domain"
)

// body is an answer that has only a body.
type body[T any] struct{ Body T }

// route registers "METHOD /path". The caller is checked before the body is read,
// and what staff change is recorded.
func route[I, O any](s *Server, pattern string, who access, op huma.Operation, handle func(context.Context, caller, *I) (*O, error)) {
	op.Method, op.Path, _ = strings.Cut(pattern, " ")
	s.screenBody(&op, who)
	switch {
	case who.fan:
		op.Tags, op.Security = []string{"Fans"}, []map[string][]string{{"fanToken": {}}, {"fanCookie": {}}}
	case who.roles != nil:
		op.Tags = []string{"Staff"}
		for _, role := range who.roles {
			op.Security = append(op.Security, map[string][]string{"staffKey": {string(role)}})
		}
	default:
		op.Tags = []string{"Public"}
	}
	if who.pass {
		op.Parameters = append(op.Parameters, &huma.Param{
			Name: "X-Pass", In: "header", Description: "Needed while the show has a waiting room.", Schema: &huma.Schema{Type: huma.TypeString},
		})
	}
	if who.writes(op.Method) {
		handle = recorded(s, &op, handle)
	}
	guard := s.guard(who, s.rates.of(&op))
	if s.Office.Observer != nil {
		guard, handle = s.observed(&op, guard), reported(handle)
	}
	op.Middlewares = append(huma.Middlewares{guard.middleware}, op.Middlewares...)
	huma.Register(s.api, op, func(ctx context.Context, in *I) (*O, error) {
		out, err := handle(ctx, callerOf(ctx), in)
		if err != nil {
			return nil, problemFor(ctx, err)
		}
		return out, nil
	})
}

// gate passes a request on to next, or answers it with the error that it returns.
type gate func(ctx huma.Context, watched *exchange.Exchange, next func(huma.Context)) error

func (g gate) middleware(ctx huma.Context, next func(huma.Context)) {
	if err := g(ctx, nil, next); err != nil {
		r, w := humago.Unwrap(ctx)
		writeProblem(r.Context(), w, err)
	}
}

func (s *Server) guard(who access, limit rateLimit) gate {
	return func(ctx huma.Context, watched *exchange.Exchange, next func(huma.Context)) error {
		r, w := humago.Unwrap(ctx)
		c, err := s.identify(r, who)
		if err != nil {
			return err
		}
		if who.fan {
			if err := s.inFlight.enter(c.fan.ID); err != nil {
				return err
			}
			defer s.inFlight.leave(c.fan.ID)
			if err := limit.before(r.Context(), c.fan.ID); err != nil {
				return err
			}
		}
		if r.ContentLength != 0 {
			r.Header.Del("Content-Type") // every body is JSON, whatever curl calls it
		}
		w.Header().Set("Cache-Control", "no-store") // unless the route says otherwise
		c.watched = watched
		next(huma.WithValue(ctx, callerKey{}, c))
		limit.after(c.fan.ID, ctx.Status())
		return nil
	}
}

// Parameters that many routes share. They are exported so that huma can fill them.
type (
	// ShowPath is the show in a route's path.
	ShowPath struct {
		ShowID string `path:"id" doc:"The show's id."`
	}
	// OrderPath is the order in a route's path.
	OrderPath struct {
		OrderID string `path:"id" doc:"The order's id."`
	}
	// Idempotent is a request that may be sent again under the same key.
	Idempotent struct {
		Key string `header:"Idempotency-Key" maxLength:"255" doc:"Repeating a request under its key gives the first one's result."`
	}
)

// keyOf digests a body that may hold times. JSON lets in some that it cannot write
// again, such as one with the offset +24:00.
func (i Idempotent) keyOf(scope string, body any) (domain.IdempotencyKey, error) {
	if _, err := json.Marshal(body); err != nil {
		return domain.IdempotencyKey{}, domain.Refuse(domain.Invalid, "a time in the body has an offset from UTC that no place has")
	}
	return domain.NewIdempotencyKey(scope, i.Key, body), nil
}
