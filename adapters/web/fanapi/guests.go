package fanapi

import (
	"net/http"
	"strings"

	"github.com/google/uuid"

	"onsale/adapters/web"
)

// guestOf returns the demo's visitor who makes a request, unless they have signed in.
func (a *sessionsAPI) guestOf(r *http.Request) uuid.NullUUID {
	c, err := a.guard.Identify(r, web.Fans)
	id, notAnID := uuid.Parse(c.Fan.ID)
	return uuid.NullUUID{UUID: id, Valid: a.demo && err == nil && notAnID == nil && !c.Fan.SelfService}
}

// welcomeGuests signs in a visitor to one of the demo's pages as a new fan.
func (a *sessionsAPI) welcomeGuests(page http.Handler) http.Handler {
	if !a.demo {
		return page
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, err := a.guard.Identify(r, web.Fans); err != nil && !strings.HasPrefix(r.URL.Path, "/static/") {
			token := a.signer.Fan(uuid.NewString(), false)
			http.SetCookie(w, a.cookie(token))
		}
		page.ServeHTTP(w, r)
	})
}
