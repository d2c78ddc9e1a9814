package fanapi

import (
	"net/http"
	"net/url"

	"onsale/adapters/web"
	"onsale/adapters/web/pages"
)

func (a *sessionsAPI) handoverRoutes(s *web.Server) {
	s.Page("POST /auth/handover", http.HandlerFunc(a.handOver))
	s.Page("GET /auth/handover", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		pages.Handover{Next: ownPathOrHome(r.URL.Query().Get("next"))}.ServeHTTP(w, r)
	}))
}

// handOver opens one of our pages in a new tab for a fan who is signed in inside a frame. The frame posts a
// form with its token. No other site can post it, not even an allowed one. The token goes to that tab
// alone and never into the cookie, which signing out of the venue's site could not clear.
func (a *sessionsAPI) handOver(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, maxSignInBytes)
	token, next := r.PostFormValue("token"), ownPathOrHome(r.PostFormValue("next"))
	fan, ok := a.signer.CheckFan(token)
	if !ok {
		redirect(w, "/sign-in?next="+url.QueryEscape(next))
		return
	}
	address, _, _ := a.addresses.Address(r.Context(), fan.ID) // without it, the pages only say "Signed in"
	if c, err := a.guard.Identify(r, web.Fans); err == nil && c.Fan.ID == fan.ID {
		// The fan has a session of their own here, which also keeps tickets for use offline.
		cookie := a.addressCookie(fan.ID, address)
		http.SetCookie(w, &cookie)
		redirect(w, next)
		return
	}
	pages.Handover{Token: token, Email: address, Next: next}.ServeHTTP(w, r)
}
