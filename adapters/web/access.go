package web

import (
	"context"
	"net/http"
	"slices"
	"time"

	"onsale/adapters/language"
	"onsale/domain"
)

// Access says who may call a route. Every route states one.
type Access struct {
	fan   bool
	link  bool       // a browser opens the route as a page
	phase PhaseCheck // nil unless the route takes ?presale
	pass  PassCheck  // nil unless the route takes a pass
	roles []domain.Role
}

var (
	// Anyone admits a caller who has not signed in.
	Anyone = Access{}
	// Fans admits a fan who has signed in.
	Fans = Access{fan: true}
	// FansByLink is Fans for a page that a mail links to. A browser that has not signed in is sent to do so, and then comes back.
	FansByLink = Access{fan: true, link: true}
)

// PhaseCheck refuses a fan who may not take part in the phase with this show.PhaseID.
type PhaseCheck func(ctx context.Context, phaseID, fanID string) error

// InPhase admits a fan to the show in the path, or to the presale of it that the query names.
func InPhase(check PhaseCheck) Access { return Access{fan: true, phase: check} }

// PassCheck refuses a pass, or returns when it lapses: never, where the phase needs none.
type PassCheck func(ctx context.Context, phaseID, fanID, pass string) (until time.Time, err error)

// WithPass also asks for a pass to the phase, if that has a waiting room.
func (a Access) WithPass(check PassCheck) Access {
	a.pass = check
	return a
}

// Staff admits operators, and the roles named.
func Staff(roles ...domain.Role) Access { return Access{roles: append(roles, domain.Operator)} }

// languageOf returns the language of a route's problems. The console and the command line read English ones.
func (a Access) languageOf(r *http.Request) language.Language {
	if a.roles != nil {
		return language.English
	}
	return language.Of(r)
}

// writes reports whether a route is one by which staff change something. One that
// an auditor or an analyst may call is not, whatever its method. Nor is a scan: the door's stream is its record.
func (a Access) writes(method string) bool {
	return a.roles != nil && method != http.MethodGet && !slices.ContainsFunc(a.roles, func(role domain.Role) bool {
		return role == domain.Auditor || role == domain.Analyst || role == domain.Door
	})
}
