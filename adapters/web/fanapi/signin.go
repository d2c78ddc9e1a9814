package fanapi

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/internal/ratelimit"
	"onsale/adapters/openid"
	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
)

// sessionsAPI signs fans in and out.
type sessionsAPI struct {
	signIn    *commands.SignIn
	bans      *commands.Bans
	addresses Addresses
	signer    *tokens.Signer
	guard     *web.Guard
	members   commands.Members
	provider  *openid.Provider // nil if there is none
	origins   web.Origins
	publicURL string
	demo      bool
}

// What one client address may do on one node. A mobile carrier puts hundreds of
// fans behind an address, so these stop only floods; a mailbox has tighter limits.
const (
	clientCodes, clientCodeEvery    = 500, 500 * time.Millisecond
	clientGuesses, clientGuessEvery = 1000, 250 * time.Millisecond
)

const maxSignInBytes = 4 << 10

// CodeRequest asks for a sign-in code.
type CodeRequest struct {
	Email string `json:"email"`
}

// CodeSent answers a CodeRequest.
type CodeSent struct {
	ExpiresIn int    `json:"expires_in" doc:"Seconds."`
	Delayed   bool   `json:"delayed,omitempty" doc:"The mail server is slow, and has not taken the mail yet. It is tried for five minutes."`
	Code      string `json:"code,omitempty" doc:"Only in the demo."`
}

// SessionRequest trades a code for a token.
type SessionRequest struct {
	Email string `json:"email"`
	Code  string `json:"code" doc:"The mail's 8 digits, or the 20 of its long code. Spaces and dashes are ignored."`
}

type signedIn struct {
	Cookies []http.Cookie `header:"Set-Cookie"`
	Body    web.FanToken
}

type signedOut struct {
	Cookies []http.Cookie `header:"Set-Cookie"`
}

func (a *sessionsAPI) signInRoutes(s *web.Server) {
	web.Route(s, "POST /auth/codes", web.Anyone, huma.Operation{
		OperationID: "sendCode", Summary: "Mail a sign-in code", DefaultStatus: http.StatusAccepted, MaxBodyBytes: maxSignInBytes,
		Description: "The answer is the same whether or not the address has an account. " +
			"One client gets 5 codes for an address in 10 minutes and 30 in a day. When more are refused, the long code in the latest mail still works.",
	}, perClient(a.guard, ratelimit.New(clientCodes, clientCodeEvery), a.sendCode))

	web.Route(s, "POST /auth/sessions", web.Anyone, huma.Operation{
		OperationID: "signIn", Summary: "Sign in with a code", MaxBodyBytes: maxSignInBytes,
		Description: "A code lasts 10 minutes, works once and allows 5 guesses. A long code lasts an hour, and no wrong guess spends it. " +
			"Addresses that differ only in case, padding, a +tag, the dots of a Gmail name or the form of an accented domain are one fan.",
	}, perClient(a.guard, ratelimit.New(clientGuesses, clientGuessEvery), a.redeemCode))

	web.Route(s, "DELETE /auth/sessions", web.Anyone, huma.Operation{
		OperationID: "signOut", Summary: "Sign this browser out",
		Description: "It clears the cookie. A copy of the token stays valid until it lapses.",
	}, a.signOut)
}

// perClient charges each call of a handler to its client's address.
func perClient[I, O any](guard *web.Guard, limit *ratelimit.Limiter, handle func(context.Context, web.Caller, *I) (*O, error)) func(context.Context, web.Caller, *I) (*O, error) {
	return func(ctx context.Context, c web.Caller, in *I) (*O, error) {
		if !limit.Allow(guard.ClientAddress(c.Request)) {
			return nil, domain.Refuse(domain.RateLimited, "too many requests come from your network; try again in a moment")
		}
		return handle(ctx, c, in)
	}
}

func (a *sessionsAPI) sendCode(ctx context.Context, c web.Caller, in *web.Body[CodeRequest]) (*web.Body[CodeSent], error) {
	sent, err := a.signIn.SendCode(ctx, in.Body.Email, a.guard.ClientAddress(c.Request), statedLanguage(c.Request))
	if err != nil {
		return nil, err
	}
	return web.Reply(CodeSent{ExpiresIn: int(commands.CodeLifetime.Seconds()), Delayed: sent.Delayed, Code: sent.Shown}), nil
}

func (a *sessionsAPI) redeemCode(ctx context.Context, c web.Caller, in *web.Body[SessionRequest]) (*signedIn, error) {
	fan, err := a.signIn.Redeem(ctx, in.Body.Email, in.Body.Code, a.guard.ClientAddress(c.Request), a.guestOf(c.Request))
	if err == nil {
		err = a.bans.AwaitNew(ctx, fan.ID)
	}
	if err != nil {
		return nil, err
	}
	return a.startSession(c.Request, fan, true), nil
}

// startSession gives a fan a token, and the cookies too unless another site's page is asking.
func (a *sessionsAPI) startSession(r *http.Request, fan commands.Account, selfService bool) *signedIn {
	id := fan.ID.String()
	out := &signedIn{Body: web.FanToken{FanID: id, Token: a.signer.Fan(id, selfService)}}
	a.guard.NoteLanguage(web.Caller{Request: r, Fan: tokens.Fan{ID: id, SelfService: selfService}})
	if !a.origins.Sent(r) {
		out.Cookies = a.sessionCookies(out.Body.Token, id, fan.Address)
	}
	return out
}

func (a *sessionsAPI) signOut(_ context.Context, c web.Caller, _ *struct{}) (*signedOut, error) {
	if a.origins.Sent(c.Request) {
		return &signedOut{}, nil
	}
	return &signedOut{Cookies: a.endedCookies()}, nil
}
