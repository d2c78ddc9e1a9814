package e2e

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"onsale/adapters/postgres"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// rule is who besides operators may call a staff route, and whether it goes on record.
type rule struct {
	support, auditor, analyst, door, site, writes bool
}

var (
	operatorsWrite = rule{writes: true}
	operatorsRead  = rule{}
	supportWrites  = rule{support: true, writes: true}
	personalRead   = rule{support: true, auditor: true}
	streamRead     = rule{auditor: true, analyst: true}
	scans          = rule{support: true, door: true}
	allRead        = rule{support: true, auditor: true, analyst: true}
)

// staffRules is written by hand, so that it is a second opinion on every route.
var staffRules = map[string]rule{
	"GET /admin/me":           allRead,
	"GET /admin/actions":      personalRead,
	"DELETE /admin/fans/{id}": operatorsWrite,

	"POST /admin/fans/tokens":        {site: true, writes: true},
	"POST /admin/fans/sign-in-links": {site: true, writes: true},

	"POST /admin/events":                                 operatorsWrite,
	"PATCH /admin/events/{id}":                           operatorsWrite,
	"POST /admin/events/{id}/cancel":                     operatorsWrite,
	"GET /admin/events/{id}/allocations":                 allRead,
	"DELETE /admin/events/{id}/allocations/{name}":       operatorsWrite,
	"POST /admin/events/{id}/allocations/{name}/seats":   operatorsWrite,
	"POST /admin/events/{id}/allocations/{name}/release": operatorsWrite,
	"POST /admin/events/{id}/offers":                     operatorsWrite,
	"POST /admin/events/{id}/moves":                      operatorsWrite,
	"POST /admin/events/{id}/moves/preview":              personalRead,
	"GET /admin/events/{id}/buyers":                      personalRead,
	"POST /admin/events/{id}/refunds":                    operatorsWrite,
	"POST /admin/events/{id}/refunds/preview":            personalRead,
	"POST /admin/events/{id}/messages":                   operatorsWrite,
	"POST /admin/events/{id}/messages/preview":           personalRead,
	"GET /admin/events/{id}/messages":                    personalRead,
	"GET /admin/events/{id}/messages/{message}":          personalRead,
	"POST /admin/events/{id}/messages/{message}/stop":    operatorsWrite,
	"POST /admin/events/{id}/comps":                      operatorsWrite,
	"GET /admin/events/{id}/coupons":                     operatorsRead,
	"POST /admin/events/{id}/coupons":                    operatorsWrite,
	"PATCH /admin/events/{id}/coupons/{coupon_id}":       operatorsWrite,
	"POST /admin/events/{id}/holds/extend":               operatorsWrite,
	"GET /admin/events/{id}/refunds":                     allRead,
	"PATCH /admin/events/{id}/room":                      operatorsWrite,
	"POST /admin/events/{id}/room/close":                 operatorsWrite,
	"POST /admin/events/{id}/room/pause":                 operatorsWrite,
	"POST /admin/events/{id}/room/resume":                operatorsWrite,
	"GET /admin/events/{id}/seats":                       allRead,
	"POST /admin/events/{id}/seats":                      operatorsWrite,
	"POST /admin/events/{id}/seats/category":             operatorsWrite,
	"GET /admin/events/{id}/plan":                        allRead,
	"POST /admin/events/{id}/plan":                       operatorsWrite,
	"POST /admin/events/{id}/seats/block":                operatorsWrite,
	"POST /admin/events/{id}/seats/unblock":              operatorsWrite,
	"POST /admin/events/{id}/seats/release-accessible":   operatorsWrite,
	"GET /admin/events/{id}/seats/{seat}/history":        personalRead,

	"GET /admin/orders/{id}":                personalRead,
	"GET /admin/orders/{id}/receipt":        personalRead,
	"POST /admin/orders/{id}/attach":        supportWrites,
	"POST /admin/orders/{id}/cancel":        supportWrites,
	"POST /admin/orders/{id}/move":          supportWrites,
	"POST /admin/orders/{id}/preview":       personalRead,
	"POST /admin/orders/{id}/refresh":       supportWrites,
	"POST /admin/orders/{id}/refunds":       supportWrites,
	"POST /admin/orders/{id}/reissue":       supportWrites,
	"POST /admin/orders/{id}/resend":        supportWrites,
	"GET /admin/jobs":                       personalRead,
	"POST /admin/jobs/retry":                supportWrites,
	"POST /admin/refunds/{id}/retry":        supportWrites,
	"POST /admin/refunds/{id}/paid-outside": supportWrites,
	"GET /admin/reviews":                    personalRead,
	"POST /admin/tickets/check":             personalRead,

	"GET /admin/events/{id}/overview":           allRead,
	"GET /admin/events/{id}/sales":              allRead,
	"GET /admin/events/{id}/timeline":           allRead,
	"GET /admin/events/{id}/demand":             allRead,
	"GET /admin/events/{id}/funnel":             allRead,
	"GET /admin/events/{id}/seats/{seat}/story": personalRead,
	"POST /admin/search":                        personalRead,
	"POST /admin/plans/preview":                 operatorsWrite,
	"POST /admin/prices/preview":                allRead,
	"GET /admin/currencies/{code}":              allRead,
	"GET /admin/local-time":                     allRead,

	"POST /admin/events/{id}/presales/{presale}/codes":              operatorsWrite,
	"GET /admin/events/{id}/presales/{presale}/codes":               allRead,
	"POST /admin/events/{id}/presales/{presale}/codes/revoke":       operatorsWrite,
	"POST /admin/events/{id}/presales/{presale}/codes/lookup":       supportWrites,
	"POST /admin/events/{id}/presales/{presale}/invitations":        operatorsWrite,
	"GET /admin/events/{id}/presales/{presale}/invitations":         personalRead,
	"POST /admin/events/{id}/presales/{presale}/invitations/revoke": operatorsWrite,
	"POST /admin/bans":        operatorsWrite,
	"POST /admin/bans/search": personalRead,
	"GET /admin/bans":         personalRead,
	"DELETE /admin/bans/{id}": operatorsWrite,

	"GET /admin/seller":               allRead,
	"PATCH /admin/seller":             operatorsWrite,
	"DELETE /admin/seller":            operatorsWrite,
	"GET /admin/palette":              allRead,
	"POST /admin/pictures":            operatorsWrite,
	"DELETE /admin/pictures/{digest}": operatorsWrite,

	"GET /admin/door":                              scans,
	"POST /admin/events/{id}/entries":              scans,
	"POST /admin/events/{id}/exits":                scans,
	"GET /admin/events/{id}/door/list":             scans,
	"POST /admin/events/{id}/door/uploads":         scans,
	"POST /admin/events/{id}/entries/{entry}/undo": supportWrites,
	"GET /admin/events/{id}/door":                  allRead,
	"GET /admin/events/{id}/door/seats":            allRead,
	"POST /admin/events/{id}/door/keys":            operatorsWrite,
	"GET /admin/events/{id}/door/keys":             operatorsRead,
	"DELETE /admin/events/{id}/door/keys/{name}":   operatorsWrite,

	"GET /admin/webhooks":            personalRead,
	"POST /admin/webhooks/{id}/test": operatorsWrite,

	"GET /admin/checkpoints":    streamRead,
	"GET /admin/feed":           streamRead,
	"GET /admin/exports/{kind}": streamRead,

	"GET /admin/events/{id}/settlement":     streamRead,
	"GET /admin/exports/settlement":         streamRead,
	"GET /admin/exports/actions":            {auditor: true},
	"GET /admin/exports/sandbox-ledger":     {auditor: true},
	"GET /admin/exports/buyers":             {support: true, auditor: true, writes: true},
	"POST /admin/events/{id}/orders/search": personalRead,
}

type operation struct {
	Security   []map[string][]string
	Parameters []parameter
}

type parameter struct{ Name string }

// staffRoutes returns every route that is under /admin or takes a staff key.
func staffRoutes(site *nodetest.Site) map[string]operation {
	routes := map[string]operation{}
	document := nodetest.As[struct {
		Paths map[string]map[string]operation
	}](site.Public.Get("/openapi.json").Want(200))
	for path, methods := range document.Paths {
		for method, op := range methods {
			if strings.HasPrefix(path, "/admin") || slices.ContainsFunc(op.Security, func(s map[string][]string) bool { return s["staffKey"] != nil }) {
				routes[strings.ToUpper(method)+" "+path] = op
			}
		}
	}
	return routes
}

// keyed returns a client with a new key that is named after its role.
func keyed(t *testing.T, site *nodetest.Site, role domain.Role) *nodetest.Client {
	t.Helper()
	return site.Public.As(newKey(t, site, string(role), role))
}

func newKey(t *testing.T, site *nodetest.Site, name string, role domain.Role) string {
	t.Helper()
	key, err := postgres.StaffKeys{Pool: site.Node.Pool}.Create(t.Context(), domain.Staff{Name: name, Role: role})
	if err != nil {
		t.Fatal(err)
	}
	return key
}

func revokedKey(t *testing.T, site *nodetest.Site) *nodetest.Client {
	t.Helper()
	former := site.Public.As(newKey(t, site, "former", domain.Operator))
	former.Get("/admin/me").Want(200)
	if err := (postgres.StaffKeys{Pool: site.Node.Pool}).Revoke(t.Context(), "former"); err != nil {
		t.Fatal(err)
	}
	expect.Eventually(t, "the key is refused", func() bool { return former.Get("/admin/me").Status == 403 })
	return former
}

func TestEveryStaffRouteAdmitsExactlyWhomItsRuleNames(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan, routes := site.CreateShow(nil), site.Fan(), staffRoutes(site)
	operator, support := keyed(t, site, domain.Operator), keyed(t, site, domain.Support)
	auditor, analyst, revoked := keyed(t, site, domain.Auditor), keyed(t, site, domain.Analyst), revokedKey(t, site)
	anyDoor, ownDoor, otherDoor := keyed(t, site, domain.Door), site.Scanner(id), site.Scanner(site.CreateShow(nil))
	website := keyed(t, site, domain.Site)
	for pattern := range staffRules {
		if _, ok := routes[pattern]; !ok {
			t.Errorf("%s has a rule, but is no route", pattern)
		}
	}
	const admitted = 0
	refusedUnless := map[bool]int{true: admitted, false: 403}
	for pattern, op := range routes {
		rule, ok := staffRules[pattern]
		if !ok {
			t.Errorf("%s has no rule: add it to staffRules", pattern)
			continue
		}
		expect.Equal(t, pattern+" goes on record", slices.Contains(op.Parameters, parameter{"X-Reason"}), rule.writes)
		method, path, _ := strings.Cut(regexp.MustCompile(`\{.*?\}`).ReplaceAllString(pattern, id), " ")
		for _, c := range []struct {
			who    string
			client *nodetest.Client
			status int
		}{
			{"an operator", operator, admitted},
			{"support", support, refusedUnless[rule.support]},
			{"an auditor", auditor, refusedUnless[rule.auditor]},
			{"an analyst", analyst, refusedUnless[rule.analyst]},
			{"a door key for every show", anyDoor, refusedUnless[rule.door]},
			{"this show's door key", ownDoor, refusedUnless[rule.door]},
			{"another show's door key", otherDoor, refusedUnless[pattern == "GET /admin/door"]},
			{"a site key", website, refusedUnless[rule.site]},
			{"a revoked operator", revoked, 403},
			{"a fan's token", fan, 403},
			{"a fan's cookie", site.Public.With("Cookie", "onsale_fan="+fan.Token), 401},
			{"nothing", site.Public, 401},
		} {
			a := c.client.Do(method, path, nil)
			if a.Status >= 200 && a.Status < 500 && a.Status != 401 && a.Status != 403 {
				a.Status = admitted // whatever it then makes of a request with no body
			} else if a.Err != nil {
				t.Fatal(a.Err)
			}
			expect.Equal(t, pattern+" with "+c.who, a.Status, c.status)
		}
	}
}
