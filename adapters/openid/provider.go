// Package openid signs fans in through an OpenID Connect provider, by the code flow with PKCE.
package openid

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
	"golang.org/x/sync/singleflight"

	"onsale/adapters/internal/loopback"
	"onsale/commands"
	"onsale/domain"
)

// The reasons for which a provider signs nobody in.
var (
	ErrDown       = errors.New("the provider does not answer")
	ErrRefused    = errors.New("the provider's answer is refused")
	ErrUnverified = errors.New("the provider gives no verified address")
)

const requestTimeout = 10 * time.Second

// Config names a provider, and this server's client there.
type Config struct {
	Issuer, ClientID string
	ClientSecret     string // empty for a public client
	Name             string // what fans call the provider; by default its host
}

// Provider is an OpenID provider.
type Provider struct {
	config Config
	client *http.Client

	discovering singleflight.Group
	found       atomic.Pointer[discovered]
}

type discovered struct {
	*oidc.Provider
	oauth    *oauth2.Config
	verifier *oidc.IDTokenVerifier
}

// New checks the settings and makes no request, so a provider that is down does not stop a node.
func New(c Config) (*Provider, error) {
	u, err := url.Parse(c.Issuer)
	if err != nil || u.Host == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" || !isProtected(u) {
		return nil, fmt.Errorf("--oidc-issuer %q must be the provider's https URL with no query, such as https://id.example.com; http is only for loopback", c.Issuer)
	}
	if c.ClientID == "" {
		return nil, errors.New("--oidc-issuer needs --oidc-client-id")
	}
	c.Name = cmp.Or(c.Name, u.Hostname())
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 100 // a crowd signs in at once
	return &Provider{config: c, client: &http.Client{Transport: transport, Timeout: requestTimeout}}, nil
}

func isProtected(u *url.URL) bool {
	return u.Scheme == "https" || u.Scheme == "http" && loopback.Is(u.Hostname())
}

// Name is what fans call the provider.
func (p *Provider) Name() string { return p.config.Name }

// Warm reads the provider's settings ahead of the first fan, so that a mistake shows in the log at once.
func (p *Provider) Warm(ctx context.Context) {
	if _, err := p.discover(ctx); err != nil && ctx.Err() == nil {
		slog.WarnContext(ctx, "the OpenID provider cannot be used yet; each sign-in tries it again", "error", err)
	}
}

// Close ends the idle connections.
func (p *Provider) Close() { p.client.CloseIdleConnections() }

// discover reads the provider's settings once. Until that succeeds, callers share one request at a time.
func (p *Provider) discover(ctx context.Context) (*discovered, error) {
	if d := p.found.Load(); d != nil {
		return d, nil
	}
	done := p.discovering.DoChan("", func() (any, error) {
		provider, err := oidc.NewProvider(oidc.ClientContext(context.Background(), p.client), p.config.Issuer)
		if err != nil {
			return nil, fmt.Errorf("%w: %.300s", ErrDown, err.Error())
		}
		p.found.Store(&discovered{provider, &oauth2.Config{
			ClientID: p.config.ClientID, ClientSecret: p.config.ClientSecret, Endpoint: provider.Endpoint(), Scopes: []string{oidc.ScopeOpenID, "email"},
		}, provider.Verifier(&oidc.Config{ClientID: p.config.ClientID})})
		return nil, nil
	})
	select {
	case result := <-done:
		return p.found.Load(), result.Err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// Attempt is the secrets of one sign-in. The fan's browser keeps them until the provider sends it back.
type Attempt struct {
	State    string `json:"state"`
	Nonce    string `json:"nonce"`
	Verifier string `json:"verifier"`
}

// Begin returns a new attempt, and the provider's page for it.
func (p *Provider) Begin(ctx context.Context, callbackURL string) (a Attempt, pageURL string, err error) {
	d, err := p.discover(ctx)
	if err != nil {
		return a, "", err
	}
	a = Attempt{State: rand.Text(), Nonce: rand.Text(), Verifier: oauth2.GenerateVerifier()}
	return a, d.oauth.AuthCodeURL(a.State, oidc.Nonce(a.Nonce), oauth2.S256ChallengeOption(a.Verifier), redirectTo(callbackURL)), nil
}

func redirectTo(callbackURL string) oauth2.AuthCodeOption {
	return oauth2.SetAuthURLParam("redirect_uri", callbackURL)
}

// Finish trades an attempt's code for the fan's identity. Its errors hold no token and no address, so they may be logged.
func (p *Provider) Finish(ctx context.Context, a Attempt, code, callbackURL string) (commands.Identity, error) {
	d, err := p.discover(ctx)
	if err != nil {
		return commands.Identity{}, err
	}
	ctx = oidc.ClientContext(ctx, p.client)
	token, err := d.oauth.Exchange(ctx, code, oauth2.VerifierOption(a.Verifier), redirectTo(callbackURL))
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		reason := ErrRefused
		if refusal.Response.StatusCode >= http.StatusTooManyRequests {
			reason = ErrDown
		}
		return commands.Identity{}, fmt.Errorf("%w: the token endpoint says %d %.60q", reason, refusal.Response.StatusCode, refusal.ErrorCode)
	}
	if err != nil {
		return commands.Identity{}, fmt.Errorf("%w: %w", ErrDown, err)
	}
	signed, _ := token.Extra("id_token").(string)
	id, err := d.verifier.Verify(ctx, signed)
	if err == nil && (a.Nonce == "" || id.Nonce != a.Nonce) {
		err = errors.New("the ID token is for another sign-in")
	}
	if err == nil {
		err = commands.CheckSubject("the ID token's subject", id.Subject)
	}
	if err != nil {
		return commands.Identity{}, fmt.Errorf("%w: %w", ErrRefused, err)
	}
	email, err := d.verifiedAddress(ctx, id, token)
	return commands.Identity{Issuer: p.config.Issuer, Subject: id.Subject, Email: email}, err
}

// addressClaims takes any type for Verified, since some providers send the word true as a string.
type addressClaims struct {
	Email    string `json:"email"`
	Verified any    `json:"email_verified"`
}

// verifiedAddress reads the ID token, or the user info if the token does not say. It never mixes the two.
func (d *discovered) verifiedAddress(ctx context.Context, id *oidc.IDToken, token *oauth2.Token) (domain.Email, error) {
	var claims addressClaims
	err := id.Claims(&claims)
	if err == nil && (claims.Email == "" || claims.Verified == nil) && d.UserInfoEndpoint() != "" {
		info, failed := d.UserInfo(ctx, oauth2.StaticTokenSource(token))
		switch {
		case failed != nil: // its text may quote the answer
			return domain.Email{}, fmt.Errorf("%w: the user info cannot be read", ErrDown)
		case info.Subject != id.Subject:
			return domain.Email{}, fmt.Errorf("%w: the user info is about another subject", ErrRefused)
		}
		claims = addressClaims{info.Email, info.EmailVerified}
	}
	email, notAnAddress := domain.ParseEmail(claims.Email)
	if err != nil || notAnAddress != nil || email.LookAlike() || claims.Verified != true && claims.Verified != "true" {
		return domain.Email{}, ErrUnverified
	}
	return email, nil
}
