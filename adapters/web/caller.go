package web

import (
	"context"
	"crypto/rand"
	"net/http"
	"slices"
	"strings"
	"time"

	"onsale/adapters/telemetry/exchange"
	"onsale/adapters/tokens"
	"onsale/domain"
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
	watched *exchange.Exchange // nil unless there is an Observer

	passChecked bool // false where the show needed none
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
		if err = s.checkNotGone(c.fan); err == nil && who.pass {
			var until time.Time
			until, err = s.admit(r.Context(), r.PathValue("id"), c.fan.ID, r.Header.Get("X-Pass"))
			c.passChecked = !until.IsZero()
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
