package web

import (
	"context"
	"net/http"
	"slices"
	"time"

	"onsale/domain"
)

// Access says who may call a route. Every route states one.
type Access struct {
	fan   bool
	pass  PassCheck // nil unless the route takes a pass
	roles []domain.Role
}

var (
	// Anyone admits a caller who has not signed in.
	Anyone = Access{}
	// Fans admits a fan who has signed in.
	Fans = Access{fan: true}
)

// PassCheck refuses a pass, or returns when it lapses: never, where the show needs none.
type PassCheck func(ctx context.Context, showID, fanID, pass string) (until time.Time, err error)

// Admitted admits a fan who has a pass to the show in the path, if that has a waiting room.
func Admitted(check PassCheck) Access { return Access{fan: true, pass: check} }

// Staff admits operators, and the roles named.
func Staff(roles ...domain.Role) Access { return Access{roles: append(roles, domain.Operator)} }

// writes reports whether a route is one by which staff change something. One that
// an auditor or an analyst may call is not, whatever its method.
func (a Access) writes(method string) bool {
	return a.roles != nil && method != http.MethodGet && !slices.Contains(a.roles, domain.Auditor) && !slices.Contains(a.roles, domain.Analyst)
}
