package fanapi

import (
	"context"
	"net/http"
	"net/url"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/internal/ratelimit"
	"onsale/adapters/web"
	"onsale/commands"
)

// LinkSession trades a one-time link for a token.
type LinkSession struct {
	Link string `json:"link" doc:"The value of link in the URL's fragment."`
}

// SignInMethods says how a fan can sign in by themselves.
type SignInMethods struct {
	Email    bool   `json:"email" doc:"With a code by e-mail."`
	Provider string `json:"provider,omitempty" doc:"The name of the OpenID provider, if there is one. A browser starts at /auth/oidc."`
}

type methodsOutput struct {
	CacheControl string `header:"Cache-Control"`
	Body         SignInMethods
}

func (a *sessionsAPI) linkRoutes(s *web.Server) {
	web.Route(s, "GET /auth/methods", web.Anyone, huma.Operation{OperationID: "getSignInMethods", Summary: "List the ways to sign in"},
		func(context.Context, web.Caller, *struct{}) (*methodsOutput, error) {
			methods := SignInMethods{Email: a.signIn.Available()}
			if a.provider != nil {
				methods.Provider = a.provider.Name()
			}
			return &methodsOutput{cacheBriefly, methods}, nil
		})

	web.Route(s, "POST /auth/sessions/link", web.Anyone, huma.Operation{
		OperationID: "signInByLink", Summary: "Sign in with a one-time link", MaxBodyBytes: maxSignInBytes,
		Description: "403 wrong_code if the link is wrong or used, or has lapsed.",
	}, perClient(a.guard, ratelimit.New(clientGuesses, clientGuessEvery), a.redeemLink))

	s.Page("POST /auth/handover", http.HandlerFunc(a.handOver))
}

func (a *sessionsAPI) redeemLink(ctx context.Context, c web.Caller, in *web.Body[LinkSession]) (*signedIn, error) {
	link, err := a.members.RedeemLink(ctx, in.Body.Link)
	if err != nil {
		return nil, err
	}
	address, _, err := a.addresses.Address(ctx, link.FanID.String())
	if err != nil {
		return nil, err
	}
	return a.startSession(c.Request, commands.Account{ID: link.FanID, Address: address}, link.SelfService), nil
}

// handOver opens one of our pages in a new tab for a fan who is signed in only inside a frame. The frame posts
// a form with its token, which becomes the cookie. No other site can post it, not even an allowed one.
// The cookie ends with the browser's session, since signing out of the venue's site cannot clear it.
func (a *sessionsAPI) handOver(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, maxSignInBytes)
	token, next := r.PostFormValue("token"), ownPathOrHome(r.PostFormValue("next"))
	if _, ok := a.signer.CheckFan(token); ok {
		cookie := a.cookie(token)
		cookie.MaxAge = 0
		if !a.isSignedInAs(r, token) { // a lasting session stays so
			http.SetCookie(w, cookie)
		}
	} else {
		next = "/sign-in?next=" + url.QueryEscape(next)
	}
	redirect(w, next)
}

// isSignedInAs reports whether the request's cookie is for the same fan as a valid token.
func (a *sessionsAPI) isSignedInAs(r *http.Request, token string) bool {
	fan, _ := a.signer.CheckFan(token)
	c, err := a.guard.Identify(r, web.Fans)
	return err == nil && c.Fan.ID == fan.ID
}

func ownPathOrHome(path string) string {
	if !web.IsOwnPath(path) {
		return "/"
	}
	return path
}

// redirect sends a browser on, and has no body that could repeat a secret.
func redirect(w http.ResponseWriter, location string) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.Header().Set("Location", location)
	w.WriteHeader(http.StatusSeeOther)
}
