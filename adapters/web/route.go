package web

import (
	"context"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

// Body is a request or an answer that has only a body.
type Body[T any] struct{ Body T }

// Reply answers with a body.
func Reply[T any](answer T) *Body[T] { return &Body[T]{answer} }

// Route registers "METHOD /path". The caller is checked before the body is read,
// and what staff change is recorded.
func Route[I, O any](s *Server, pattern string, who Access, op huma.Operation, handle func(context.Context, Caller, *I) (*O, error)) {
	op.Method, op.Path, _ = strings.Cut(pattern, " ")
	s.fansRoutes[pattern] = who.roles == nil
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
	if who.phase != nil {
		op.Parameters = append(op.Parameters, PresaleParameter())
	}
	if who.pass != nil {
		op.Parameters = append(op.Parameters, &huma.Param{
			Name: "X-Pass", In: "header", Description: "Needed while the show, or the presale, has a waiting room.", Schema: &huma.Schema{Type: huma.TypeString},
		})
	}
	if who.writes(op.Method) {
		handle = recorded(s, &op, handle)
	}
	screen := s.screenBody(&op, who)
	guard := s.guard.gate(who, &op)
	if s.observer != nil {
		guard, handle = s.observed(&op, guard), reported(handle)
	}
	op.Middlewares = append(huma.Middlewares{guard.middleware(who)}, op.Middlewares...)
	serve := func(ctx context.Context, in *I) (*O, error) {
		out, err := handle(ctx, callerOf(ctx), in)
		if err != nil {
			return nil, problemFor(ctx, who.languageOf(callerOf(ctx).Request), err)
		}
		return out, nil
	}
	huma.Register(s.api, op, serve)
	if _, hasBody := reflect.TypeFor[I]().FieldByName("Body"); hasBody {
		huma.Register(screen.forValidBodies(), withoutValidation(op), serve)
	}
}

// Unguarded registers a public route that bypasses huma, the guard and the observer. It is for
// one that must cost next to nothing.
func (s *Server) Unguarded(op *huma.Operation, serve http.HandlerFunc) {
	s.mux.HandleFunc(op.Method+" "+op.Path, serve)
	s.fansRoutes[op.Method+" "+op.Path] = true
	s.api.OpenAPI().AddOperation(op)
}
