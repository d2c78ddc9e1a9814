package fanapi

import (
	"context"
	"net/http"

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
