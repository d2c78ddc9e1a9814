package web

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/ratelimit"
	"onsale/domain"
)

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
	Code      string `json:"code,omitempty" doc:"Only in the demo."`
}

// SessionRequest trades a code for a token.
type SessionRequest struct {
	Email string `json:"email"`
	Code  string `json:"code" doc:"Eight digits. Spaces and dashes are ignored."`
}

type signedIn struct {
	Cookie http.Cookie `header:"Set-Cookie"`
	Body   FanToken
}

type signedOut struct {
	Cookie http.Cookie `header:"Set-Cookie"`
}

func (s *Server) signInRoutes() {
	route(s, "POST /auth/codes", anyone, huma.Operation{
		OperationID: "sendCode", Summary: "Mail a sign-in code", DefaultStatus: http.StatusAccepted, MaxBodyBytes: maxSignInBytes,
		Description: "The answer is the same whether or not the address has an account. An address gets 5 codes in 10 minutes and 30 in a day.",
	}, perClient(s, ratelimit.New(clientCodes, clientCodeEvery), s.sendCode))

	route(s, "POST /auth/sessions", anyone, huma.Operation{
		OperationID: "signIn", Summary: "Sign in with a code", MaxBodyBytes: maxSignInBytes,
		Description: "A code lasts 10 minutes, works once and allows 5 guesses. Addresses that differ only in case, padding, a +tag or the dots of a Gmail name are one fan.",
	}, perClient(s, ratelimit.New(clientGuesses, clientGuessEvery), s.signIn))

	route(s, "DELETE /auth/sessions", anyone, huma.Operation{
		OperationID: "signOut", Summary: "Sign this browser out",
		Description: "It clears the cookie. A copy of the token stays valid until it lapses.",
	}, s.signOut)
}

// perClient charges each call of a handler to its client's address.
func perClient[I, O any](s *Server, limit *ratelimit.Limiter, handle func(context.Context, *I) (*O, error)) func(context.Context, caller, *I) (*O, error) {
	return func(ctx context.Context, c caller, in *I) (*O, error) {
		if !limit.Allow(s.clientAddress(c.r)) {
			return nil, domain.Refuse(domain.RateLimited, "too many requests come from your network; try again in a moment")
		}
		return handle(ctx, in)
	}
}

func (s *Server) sendCode(ctx context.Context, in *body[CodeRequest]) (*body[CodeSent], error) {
	sent, err := s.SignIn.SendCode(ctx, in.Body.Email)
	if err != nil {
		return nil, err
	}
	return &body[CodeSent]{CodeSent{ExpiresIn: int(sent.Lifetime.Seconds()), Code: sent.Shown}}, nil
}

func (s *Server) signIn(ctx context.Context, in *body[SessionRequest]) (*signedIn, error) {
	fanID, err := s.SignIn.Redeem(ctx, in.Body.Email, in.Body.Code)
	if err != nil {
		return nil, err
	}
	token := s.Signer.Fan(fanID.String(), true)
	return &signedIn{Cookie: *s.cookie(token), Body: FanToken{FanID: fanID.String(), Token: token}}, nil
}

func (s *Server) signOut(context.Context, caller, *struct{}) (*signedOut, error) {
	cookie := s.cookie("")
	cookie.MaxAge = -1
	return &signedOut{Cookie: *cookie}, nil
}
