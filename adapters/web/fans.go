package web

import (
	"context"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"onsale/adapters/tokens"
	"onsale/domain"
)

const fanCookie = "onsale_fan"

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
	Guest bool   `json:"guest,omitempty" doc:"Only in the demo: the visitor has not signed in with a code."`
}

func (s *Server) fanRoutes() {
	route(s, "POST /admin/fans/tokens", staff(), huma.Operation{
		OperationID: "issueFanTokens", Summary: "Issue tokens for a site that has its own accounts", MaxBodyBytes: 4 << 20,
		Description: "Addresses that differ only in case, padding or a +tag are one fan.",
	}, s.issueTokens)

	route(s, "GET /me", fans, huma.Operation{OperationID: "getMe", Summary: "Who is signed in?"},
		func(_ context.Context, c caller, _ *struct{}) (*body[Me], error) {
			return &body[Me]{Me{FanID: c.fan.ID, Guest: s.Guests && !c.fan.ByEmail}}, nil
		})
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

func (s *Server) cookie(token string) *http.Cookie {
	return &http.Cookie{
		Name: fanCookie, Value: token, Path: "/", MaxAge: int(tokens.FanLifetime.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(s.PublicURL, "https:"),
	}
}
