package web

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"onsale/adapters/telemetry/exchange"
	"onsale/adapters/tokens"
	"onsale/domain"
)

// StaffKeys tells whose key a bearer token is.
type StaffKeys interface {
	// Identify fails if it cannot tell whether the key has been revoked.
	Identify(ctx context.Context, key string) (member domain.Staff, ok bool, err error)
	// Recall returns who held a key when that was last known, if that was lately.
	Recall(key string) (member domain.Staff, ok bool)
}

// FanCookie holds the token of a fan who uses a browser.
const FanCookie = "onsale_fan"

// GuardConfig is what a Guard works with.
type GuardConfig struct {
	Signer    *tokens.Signer
	Staff     StaffKeys
	Accounts  Accounts  // nil if a token is enough
	Languages Languages // nil if none are kept
	// TrustedProxies may say in X-Forwarded-For who their client is.
	TrustedProxies []netip.Prefix
	// Demo says that visitors are signed in as guests, who have no account.
	Demo bool
}

// Guard tells who makes a request, and keeps each fan within their limits.
type Guard struct {
	signer    *tokens.Signer
	staff     StaffKeys
	accounts  Accounts
	languages Languages
	proxies   []netip.Prefix
	demo      bool

	inFlight inFlight
	rates    fanRates
}

// NewGuard returns the guard of one node.
func NewGuard(c GuardConfig) *Guard {
	return &Guard{signer: c.Signer, staff: c.Staff, accounts: c.Accounts, languages: c.Languages, proxies: c.TrustedProxies, demo: c.Demo, rates: newFanRates()}
}

// gate passes a request on to next, or answers it with the error that it returns.
type gate func(ctx huma.Context, watched *exchange.Exchange, next func(huma.Context)) error

func (g gate) middleware(who Access) func(huma.Context, func(huma.Context)) {
	return func(ctx huma.Context, next func(huma.Context)) {
		if err := g(ctx, nil, next); err != nil {
			r, w := humago.Unwrap(ctx)
			WriteProblem(r.Context(), w, who.languageOf(r), err)
		}
	}
}

func (g *Guard) gate(who Access, op *huma.Operation) gate {
	limit := g.rates.of(op)
	return func(ctx huma.Context, watched *exchange.Exchange, next func(huma.Context)) error {
		r, w := humago.Unwrap(ctx)
		c, err := g.Identify(r, who)
		if err != nil && who.link && Bearer(r) == "" && strings.Contains(r.Header.Get("Accept"), "text/html") {
			ctx.SetHeader("Cache-Control", "no-store")
			ctx.SetHeader("Location", "/sign-in?next="+url.QueryEscape(r.URL.EscapedPath()))
			ctx.SetStatus(http.StatusSeeOther)
			return nil
		}
		if err != nil {
			return err
		}
		if who.fan {
			if err := g.inFlight.enter(c.Fan.ID); err != nil {
				return err
			}
			defer g.inFlight.leave(c.Fan.ID)
			if err := limit.before(r.Context(), c.Fan.ID); err != nil {
				return err
			}
		}
		if r.ContentLength != 0 {
			r.Header.Del("Content-Type") // every body is JSON, whatever curl calls it
		}
		w.Header().Set("Cache-Control", "no-store") // unless the route says otherwise
		c.watched = watched
		next(huma.WithValue(ctx, callerKey{}, c))
		limit.after(c.Fan.ID, ctx.Status())
		return nil
	}
}

// Identify refuses a request that does not come from whom it must.
func (g *Guard) Identify(r *http.Request, who Access) (c Caller, err error) {
	c.id, c.Request = rand.Text()[:16], r
	credential := Bearer(r)
	ok := false
	switch {
	case who.fan:
		if credential == "" {
			credential = socketToken(r)
		}
		if cookie, err := r.Cookie(FanCookie); credential == "" && err == nil {
			credential = cookie.Value
		}
		if credential == "" {
			return c, domain.Refuse(unauthenticated, "sign in first, and send the token as Authorization: Bearer TOKEN")
		}
		if c.Fan, ok = g.signer.CheckFan(credential); !ok {
			return c, domain.Refuse(forbidden, "this is not a fan's token, or it has lapsed; sign in again")
		}
		if err = g.checkNotGone(c.Fan); err == nil && who.phase != nil {
			err = c.enterPhase(who)
		}
	case who.roles != nil:
		c.Staff, err = g.identifyStaff(r, who)
	}
	return c, err
}

func (c *Caller) enterPhase(who Access) (err error) {
	r := c.Request
	if c.PhaseID, err = PhaseIDOf(r); err != nil {
		return err
	}
	if err := who.phase(r.Context(), c.PhaseID, c.Fan.ID); err != nil || who.pass == nil {
		return err
	}
	c.PassUntil, err = who.pass(r.Context(), c.PhaseID, c.Fan.ID, r.Header.Get("X-Pass"))
	return err
}

func (g *Guard) identifyStaff(r *http.Request, who Access) (domain.Staff, error) {
	key := Bearer(r)
	if key == "" {
		return domain.Staff{}, domain.Refuse(unauthenticated, "send a staff key as Authorization: Bearer KEY")
	}
	member, ok, err := g.staff.Identify(r.Context(), key)
	// Staff need the map most when the database is away. The key may have been
	// revoked meanwhile, so it opens only what shows no personal data.
	if err != nil && r.Method == http.MethodGet && slices.Contains(who.roles, domain.Analyst) {
		if member, ok = g.staff.Recall(key); ok {
			err = nil
		}
	}
	switch {
	case err != nil:
	case !ok:
		err = domain.Refuse(forbidden, "this is not a staff key, or it has been revoked")
	case !slices.Contains(who.roles, member.Role):
		err = domain.Refuse(forbidden, "a key with the role %s may not do this; it takes one of %q", member.Role, who.roles)
	case member.ShowID != "" && r.PathValue("id") != "" && r.PathValue("id") != member.ShowID:
		err = domain.Refuse(forbidden, "this key is only for the show %s", member.ShowID)
	}
	return member, err
}

// Bearer returns a request's bearer token, or an empty string.
func Bearer(r *http.Request) string {
	scheme, credential, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(credential)
}
