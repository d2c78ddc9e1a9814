package fanapi

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"strings"

	"onsale/adapters/internal/ratelimit"
	"onsale/adapters/language"
	"onsale/adapters/openid"
	"onsale/adapters/web"
	"onsale/commands"
)

const (
	providerPath = "/auth/oidc"
	callbackPath = providerPath + "/callback"

	// tripCookie and the state name a cookie, so that two tabs can sign in at once.
	tripCookie  = "onsale_oidc_"
	tripSeconds = 30 * 60 // long enough to make an account at the provider
)

// Why a sign-in through the provider has failed. The sign-in page has words for each.
const (
	failedDown       = "provider_down"
	failedLapsed     = "lapsed"
	failedRefused    = "refused"
	failedUnverified = "unverified"
	failedTaken      = "address_taken"
	failedBusy       = "busy"
)

// trip is a browser's visit to the provider. It is kept in a cookie, so the server stores nothing until the fan
// is back. The cookie is not signed: its owner can only harm their own sign-in, and both targets are checked again.
type trip struct {
	openid.Attempt
	Next      string `json:"next,omitempty"`
	ReturnURL string `json:"return_url,omitempty"` // the venue's page, if the fan came from a frame in it
}

func (a *sessionsAPI) providerRoutes(s *web.Server) {
	if a.provider == nil {
		return
	}
	s.Page("GET "+providerPath, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		a.leaveForProvider(w, r, trip{Next: r.URL.Query().Get("next")})
	}))
	// Only our own frame can post this form. If a link could name return_url, a stranger could send a
	// fan's one-time link to any page of the venue's that redirects.
	s.Page("POST "+providerPath, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, 2*maxSignInBytes)
		t := trip{ReturnURL: r.PostFormValue("return_url")}
		if err := a.origins.CheckReturnURL(t.ReturnURL); err != nil {
			web.WriteProblem(r.Context(), w, language.Of(r), err)
			return
		}
		a.leaveForProvider(w, r, t)
	}))
	callbacks := ratelimit.New(clientGuesses, clientGuessEvery)
	s.Page("GET "+callbackPath, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t, ok := a.takeTrip(w, r)
		switch {
		case !ok:
			a.turnBack(w, t, failedLapsed)
		case !callbacks.Allow(a.guard.ClientAddress(r)):
			a.turnBack(w, t, failedBusy)
		default:
			if failure := a.comeBack(w, r, t); failure != "" {
				a.turnBack(w, t, failure)
			}
		}
	}))
}

func (a *sessionsAPI) leaveForProvider(w http.ResponseWriter, r *http.Request, t trip) {
	t.Next = ownPathOrHome(t.Next)
	attempt, pageURL, err := a.provider.Begin(r.Context(), web.OwnURL(a.publicURL, r, callbackPath))
	if err != nil {
		a.turnBack(w, t, failureOf(r, err))
		return
	}
	t.Attempt = attempt
	var kept strings.Builder
	encoder := json.NewEncoder(&kept)
	encoder.SetEscapeHTML(false) // the longest return URL must fit into a cookie
	_ = encoder.Encode(t)        // it has only strings
	http.SetCookie(w, a.tripCookie(t.State, base64.RawURLEncoding.EncodeToString([]byte(kept.String())), tripSeconds))
	redirect(w, pageURL)
}

func (a *sessionsAPI) tripCookie(state, value string, seconds int) *http.Cookie {
	cookie := a.cookie(value)
	cookie.Name, cookie.Path, cookie.MaxAge = tripCookie+state, callbackPath, seconds
	return cookie
}

// takeTrip returns the trip that this browser began with the callback's state, and clears its cookie.
func (a *sessionsAPI) takeTrip(w http.ResponseWriter, r *http.Request) (t trip, ok bool) {
	state := r.URL.Query().Get("state")
	cookie, err := r.Cookie(tripCookie + state)
	if err != nil {
		return trip{}, false
	}
	http.SetCookie(w, a.tripCookie(state, "", -1))
	kept, err := base64.RawURLEncoding.DecodeString(cookie.Value)
	if err != nil || json.Unmarshal(kept, &t) != nil || t.State != state {
		return trip{}, false
	}
	return t, true
}

// comeBack signs the fan in and sends them on, or else returns why it cannot.
func (a *sessionsAPI) comeBack(w http.ResponseWriter, r *http.Request, t trip) (failure string) {
	ctx, code := r.Context(), r.URL.Query().Get("code")
	if code == "" { // the fan has cancelled, or the provider has refused them
		return failedRefused
	}
	identity, err := a.provider.Finish(ctx, t.Attempt, code, web.OwnURL(a.publicURL, r, callbackPath))
	if err != nil {
		return failureOf(r, err)
	}
	members, taken, err := a.members.Identify(ctx, identity)
	if taken != nil {
		return failedTaken
	}
	if err != nil {
		return failureOf(r, err)
	}
	fanID := members[0].ID
	if a.origins.AllowsURL(t.ReturnURL) { // a frame gets no cookie, so it gets a one-time link
		secret, _, err := a.members.NewLink(ctx, commands.Link{FanID: fanID, SelfService: true})
		if err != nil {
			return failureOf(r, err)
		}
		redirect(w, withFragment(t.ReturnURL, "onsale_link="+secret))
		return ""
	}
	address, _, err := a.addresses.Address(ctx, fanID.String())
	if err != nil {
		return failureOf(r, err)
	}
	for _, cookie := range a.startSession(r, commands.Account{ID: fanID, Address: address}, true).Cookies {
		http.SetCookie(w, &cookie)
	}
	redirect(w, ownPathOrHome(t.Next))
	return ""
}

// turnBack sends a fan who is not signed in to where they started.
func (a *sessionsAPI) turnBack(w http.ResponseWriter, t trip, failure string) {
	if a.origins.AllowsURL(t.ReturnURL) {
		redirect(w, withFragment(t.ReturnURL, "onsale_failed="+failure))
		return
	}
	redirect(w, "/sign-in?"+url.Values{"failed": {failure}, "next": {ownPathOrHome(t.Next)}}.Encode())
}

func withFragment(address, fragment string) string {
	address, _, _ = strings.Cut(address, "#")
	return address + "#" + fragment
}

// failureOf logs an error that an operator may have to mend.
func failureOf(r *http.Request, err error) string {
	if errors.Is(err, openid.ErrUnverified) {
		return failedUnverified
	}
	if r.Context().Err() == nil {
		slog.WarnContext(r.Context(), "a sign-in through the OpenID provider has failed", "error", err)
	}
	switch {
	case errors.Is(err, openid.ErrDown):
		return failedDown
	case errors.Is(err, openid.ErrRefused):
		return failedRefused
	}
	return failedBusy
}
