package web

import (
	"context"
	"crypto/rand"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"onsale/adapters/tokens"
	"onsale/domain"
)

// Limits of a request.
const (
	maxBodyBytes        = 512 << 10 // unless its route says otherwise
	maxRequestsInFlight = 16        // for one fan on one node
)

// access says who may call a route. Every route states one.
type access struct {
	fan   bool
	pass  bool // to the show in the path, if it has a waiting room
	roles []domain.Role
}

var (
	anyone   = access{}
	fans     = access{fan: true}
	admitted = access{fan: true, pass: true}
)

// staff admits operators, and the roles named.
func staff(roles ...domain.Role) access { return access{roles: append(roles, domain.Operator)} }

// writes reports whether a route is one by which staff change something. One that
// an auditor or an analyst may call is not, whatever its method.
func (a access) writes(method string) bool {
	return a.roles != nil && method != http.MethodGet && !slices.Contains(a.roles, domain.Auditor) && !slices.Contains(a.roles, domain.Analyst)
}

// Staff tells whose key a bearer token is.
type Staff interface {
	// Identify fails if it cannot tell whether the key has been revoked.
	Identify(ctx context.Context, key string) (member domain.Staff, ok bool, err error)
	// Recall returns who held a key when that was last known, if that was lately.
	Recall(key string) (member domain.Staff, ok bool)
}

// caller is who makes a request.
type caller struct {
	request string // an id of our own making, since it goes into events
	r       *http.Request
	fan     tokens.Fan
	staff   domain.Staff
	watched *Exchange // nil unless there is an Observer
}

func (c caller) meta() domain.Meta {
	if c.fan.ID != "" {
		return domain.Meta{Actor: domain.FanActor(c.fan.ID), Request: c.request}
	}
	return domain.Meta{Actor: domain.StaffActor(c.staff.Name), Request: c.request}
}

type callerKey struct{}

func callerOf(ctx context.Context) caller {
	c, _ := ctx.Value(callerKey{}).(caller)
	return c
}

// body is an answer that has only a body.
type body[T any] struct{ Body T }

// route registers "METHOD /path". The caller is checked before the body is read,
// and what staff change is recorded.
func route[I, O any](s *Server, pattern string, who access, op huma.Operation, handle func(context.Context, caller, *I) (*O, error)) {
	op.Method, op.Path, _ = strings.Cut(pattern, " ")
	if op.MaxBodyBytes == 0 {
		op.MaxBodyBytes = maxBodyBytes
	}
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
	guard := s.guard(who)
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
type gate func(ctx huma.Context, watched *Exchange, next func(huma.Context)) error

func (g gate) middleware(ctx huma.Context, next func(huma.Context)) {
	if err := g(ctx, nil, next); err != nil {
		r, w := humago.Unwrap(ctx)
		writeProblem(r.Context(), w, err)
	}
}

func (s *Server) guard(who access) gate {
	return func(ctx huma.Context, watched *Exchange, next func(huma.Context)) error {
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
		}
		if r.ContentLength != 0 {
			r.Header.Del("Content-Type") // every body is JSON, whatever curl calls it
		}
		w.Header().Set("Cache-Control", "no-store") // unless the route says otherwise
		c.watched = watched
		next(huma.WithValue(ctx, callerKey{}, c))
		return nil
	}
}

func (s *Server) identify(r *http.Request, who access) (c caller, err error) {
	c.request, c.r = rand.Text()[:16], r
	credential := bearer(r)
	ok := false
	switch {
	case who.fan:
		if cookie, err := r.Cookie(fanCookie); credential == "" && err == nil {
			credential = cookie.Value
		}
		if credential == "" {
			return c, domain.Refuse(unauthenticated, "sign in first, and send the token as Authorization: Bearer TOKEN")
		}
		if c.fan, ok = s.Signer.CheckFan(credential); !ok {
			return c, domain.Refuse(forbidden, "this is not a fan's token, or it has lapsed; sign in again")
		}
		if who.pass {
			_, err = s.admit(r.Context(), r.PathValue("id"), c.fan.ID, r.Header.Get("X-Pass"))
		}
	case who.roles != nil:
		c.staff, err = s.identifyStaff(r, who)
	}
	return c, err
}

func (s *Server) identifyStaff(r *http.Request, who access) (domain.Staff, error) {
	key := bearer(r)
	if key == "" {
		return domain.Staff{}, domain.Refuse(unauthenticated, "send a staff key as Authorization: Bearer KEY")
	}
	member, ok, err := s.Staff.Identify(r.Context(), key)
	// Staff need the map most when the database is away. The key may have been
	// revoked meanwhile, so it opens only what shows no personal data.
	if err != nil && r.Method == http.MethodGet && slices.Contains(who.roles, domain.Analyst) {
		if member, ok = s.Staff.Recall(key); ok {
			err = nil
		}
	}
	switch {
	case err != nil:
	case !ok:
		err = domain.Refuse(forbidden, "this is not a staff key, or it has been revoked")
	case !slices.Contains(who.roles, member.Role):
		err = domain.Refuse(forbidden, "a key with the role %s may not do this; it takes one of %q", member.Role, who.roles)
	}
	return member, err
}

func bearer(r *http.Request) string {
	scheme, credential, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(credential)
}

// inFlight keeps one fan from filling a show's queue.
type inFlight struct {
	mu    sync.Mutex
	byFan map[string]int
}

func (f *inFlight) enter(fanID string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.byFan[fanID] >= maxRequestsInFlight {
		return domain.Refuse(domain.RateLimited, "you have %d requests in flight; wait for their answers", maxRequestsInFlight)
	}
	if f.byFan == nil {
		f.byFan = map[string]int{}
	}
	f.byFan[fanID]++
	return nil
}

func (f *inFlight) leave(fanID string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.byFan[fanID]--; f.byFan[fanID] == 0 {
		delete(f.byFan, fanID)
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
