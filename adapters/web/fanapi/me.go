package fanapi

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
)

// Addresses finds fans' e-mail addresses: those of their accounts, and those that senders of tickets typed.
type Addresses interface {
	Address(ctx context.Context, fanID string) (address string, ok bool, err error)
	Addresses(ctx context.Context, fanIDs []string) (map[string]string, error)
	RecipientAddresses(ctx context.Context, fromIDs, toIDs []string) (map[string]string, error)
}

// Me is the fan who is signed in.
type Me struct {
	FanID string `json:"fan_id"`
	Email string `json:"email,omitempty" doc:"The address with which this browser signed in. For a token alone, ask with lookup."`
	Guest bool   `json:"guest,omitempty" doc:"Only in the demo: the visitor has not signed in with a code."`
}

type meInput struct {
	Lookup bool `query:"lookup" doc:"Read the account's address from the database, and not from the cookie, since it may have changed."`
}

type meOutput struct {
	Cookies []http.Cookie `header:"Set-Cookie"`
	Body    Me
}

func (a *sessionsAPI) meRoute(s *web.Server) {
	web.Route(s, "GET "+mePath, web.Fans, huma.Operation{
		OperationID: "getMe", Summary: "Who is signed in?",
		Description: "With ?lang=, the fan's mail is in that language from now on.",
	}, a.me)
}

func (a *sessionsAPI) me(ctx context.Context, c web.Caller, in *meInput) (*meOutput, error) {
	a.guard.NoteSwitch(c.Request)
	out := &meOutput{Body: Me{FanID: c.Fan.ID, Email: rememberedAddress(c.Request, c.Fan.ID), Guest: a.demo && !c.Fan.SelfService}}
	if !in.Lookup {
		return out, nil
	}
	address, ok, err := a.addresses.Address(ctx, c.Fan.ID)
	if ok {
		out.Body.Email = address
	}
	if ok && web.Bearer(c.Request) == "" {
		out.Cookies = []http.Cookie{a.addressCookie(c.Fan.ID, address)}
	}
	return out, err
}
