package web

import (
	"context"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"onsale/domain"
)

// TokenRequest names the fans who need tokens.
type TokenRequest struct {
	Emails []string `json:"emails" minItems:"1" maxItems:"10000" nullable:"false"`
}

// FanTokens answers a TokenRequest, in its order.
type FanTokens struct {
	Fans []FanToken `json:"fans"`
}

// FanToken signs a fan in for 30 days.
type FanToken struct {
	FanID string `json:"fan_id"`
	Token string `json:"token"`
}

// Me is the fan who is signed in.
type Me struct {
	FanID string `json:"fan_id"`
	Email string `json:"email,omitempty" doc:"The address with which this browser signed in. For a token alone, ask with lookup."`
	Guest bool   `json:"guest,omitempty" doc:"Only in the demo: the visitor has not signed in with a code."`
}

type meInput struct {
	Lookup bool `query:"lookup" doc:"Read the account's address from the database, unless a cookie gives it."`
}

type meOutput struct {
	Cookies []http.Cookie `header:"Set-Cookie"`
	Body    Me
}

func (s *Server) fanRoutes() {
	route(s, "POST /admin/fans/tokens", staff(), huma.Operation{
		OperationID: "issueFanTokens", Summary: "Issue tokens for a site that has its own accounts", MaxBodyBytes: 4 << 20,
		Description: "Addresses that differ only in case, padding or a +tag are one fan.",
	}, s.issueTokens)

	route(s, "GET "+mePath, fans, huma.Operation{OperationID: "getMe", Summary: "Who is signed in?"}, s.me)
}

func (s *Server) me(ctx context.Context, c caller, in *meInput) (*meOutput, error) {
	out := &meOutput{Body: Me{FanID: c.fan.ID, Email: rememberedAddress(c.r, c.fan.ID), Guest: s.Guests && !c.fan.ByEmail}}
	if out.Body.Email != "" || !in.Lookup {
		return out, nil
	}
	address, ok, err := s.Fans.Address(ctx, c.fan.ID)
	if ok {
		out.Body.Email = address
	}
	if ok && bearer(c.r) == "" {
		out.Cookies = []http.Cookie{s.addressCookie(c.fan.ID, address)}
	}
	return out, err
}

func (s *Server) issueTokens(ctx context.Context, _ caller, in *body[TokenRequest]) (*body[FanTokens], error) {
	emails := make([]domain.Email, len(in.Body.Emails))
	for i, typed := range in.Body.Emails {
		var err error
		if emails[i], err = domain.ParseEmail(typed); err != nil {
			return nil, domain.Refuse(domain.Invalid, "emails[%d]: %v", i, err)
		}
	}
	ids, err := s.Fans.Register(ctx, emails)
	if err != nil {
		return nil, err
	}
	issued := make([]FanToken, len(ids))
	for i, id := range ids {
		issued[i].FanID = id.String()
		issued[i].Token = s.Signer.Fan(issued[i].FanID, false)
	}
	return &body[FanTokens]{FanTokens{issued}}, nil
}

// welcomeGuests signs in a visitor to one of the demo's pages as a new fan.
func (s *Server) welcomeGuests(page http.Handler) http.Handler {
	if !s.Guests {
		return page
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, err := s.identify(r, fans); err != nil && !strings.HasPrefix(r.URL.Path, "/static/") {
			token := s.Signer.Fan(uuid.NewString(), false)
			http.SetCookie(w, s.cookie(token))
		}
		page.ServeHTTP(w, r)
	})
}
