package e2e

import (
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"onsale/adapters/postgres"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func actions(site *nodetest.Site, query string) staffapi.ActionPage {
	return nodetest.As[staffapi.ActionPage](site.Admin.Get("/admin/actions?" + query).Want(200))
}

func inShort(page staffapi.ActionPage) (lines []string) {
	for _, a := range page.Actions {
		lines = append(lines, fmt.Sprint(a.Actor, " ", a.Action, " ", a.Subject, " ", a.Outcome, ": ", a.Reason))
	}
	return lines
}

func TestAKeyWorksAtOnceEndsOnEveryNodeAndKeepsItsName(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site, other := nodetest.Start(t, c), nodetest.Start(t, c)
	key := strings.TrimSpace(nodetest.MustRun(t, c, "keys", "create", "desk-1", "--role", "support", "--reason", "a new desk"))
	desk := site.Public.As(key)
	for _, node := range []*nodetest.Site{site, other} {
		expect.Equal(t, "the holder", nodetest.As[staffapi.KeyHolder](desk.On(node).Get("/admin/me").Want(200)), staffapi.KeyHolder{Name: "desk-1", Role: domain.Support})
	}
	site.Public.As(key+"A").Get("/admin/me").Refused(403, "forbidden")
	secret, prefixed := strings.CutPrefix(key, "onsale_key_")
	if stored := dump(t, site, c); !prefixed || strings.Contains(stored, secret) || strings.Contains(stored, fmt.Sprintf("%x", secret)) {
		t.Errorf("%s lacks its prefix, or is stored as it is", key)
	}

	nodetest.MustRun(t, c, "keys", "revoke", "Desk-1")
	deadline := time.Now().Add(postgres.RevocationDelay)
	for _, node := range []*nodetest.Site{site, other} {
		expect.Eventually(t, "the key is refused", func() bool {
			late, a := time.Now().After(deadline), desk.On(node).Get("/admin/me")
			if late {
				a.Want(403)
			}
			return a.Status == 403
		})
	}
	list := strings.Fields(nodetest.MustRun(t, c, "keys", "list"))
	expect.Equal(t, "the list", []any{list[5], list[6], list[8] >= list[7], list[9:]}, []any{"desk-1", "support", true, []string{"-"}})

	for name, cause := range map[string]string{"DESK-1": "is taken", "Admin": "is taken", "command-line": "is taken", "desk@example.com": "must be"} {
		out := nodetest.Run(t, c, "keys", "create", name, "--role", "operator")
		expect.Equal(t, "creating "+name, []any{out.Status, out.Stdout}, []any{1, ""})
		wantText(t, out.Stderr, cause)
	}
	wantText(t, nodetest.Run(t, c, "keys", "revoke", "desk-2").Stderr, "no key is named desk-2")
	expect.Equal(t, "the record", inShort(actions(site, "")), []string{
		"staff:command-line revokeKey desk-2 not_found: ",
		"staff:command-line createKey DESK-1 invalid_request: ",
		"staff:command-line revokeKey Desk-1 done: ",
		"staff:command-line createKey desk-1 done: a new desk",
	})
}

func TestWithTheDatabaseAwayAKeyOpensTheMapAndNothingPersonal(t *testing.T) {
	t.Parallel()
	c := withMetrics(nodetest.Config(t))
	queries := nodetest.CountQueries(t, &c)
	site := nodetest.Start(t, c)
	id, fan, support, revoked := site.CreateShow(nil), site.Fan(), keyed(t, site, domain.Support), revokedKey(t, site)
	seats := "/admin/events/" + id + "/seats"
	support.Get(seats).Want(200)

	queries.Without(func() {
		for _, nobody := range []*nodetest.Client{fan, site.Public.As("junk"), revoked} {
			nobody.Get(seats).Refused(403, "forbidden")
		}
		metrics := scrape(site)
		expect.Equal(t, "the source", metrics[`onsale_source_up{source="tickets"}`], "0")
		expect.Equal(t, "double sales, which cannot be counted", metrics["onsale_double_sales"], "")

		site.Public.As(postgres.StaffKeyPrefix+"MADEUP").Get(seats).Refused(503, "unavailable") // once a reading has failed
		support.Get(seats).Want(200)
		support.Get("/admin/me").Want(200)
		wantText(t, support.Get(seats+"/C-1-1/history").Refused(503, "unavailable").Detail, "keys cannot be checked")
		wantText(t, support.Post("/admin/orders/x/refunds", nil).Refused(503, "unavailable").Detail, "keys cannot be checked")
	})
	expect.Eventually(t, "keys are checked again", func() bool { return support.Get(seats+"/C-1-1/history").Status == 200 })
}

func TestEveryStaffWriteIsOnRecordWithWhoAndWhy(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	operator, support := keyed(t, site, domain.Operator), keyed(t, site, domain.Support)
	const hostile = "=1+1 <b>\"Ääni\"</b>\n100%"
	operator.With("X-Reason", url.PathEscape(hostile)).Post("/admin/events", nodetest.ShowBody(M{"id": "tour"})).Want(201)
	order := site.Fan().Buy("tour", "C-1-1")
	support.With("X-Reason", "the header").Post("/admin/orders/"+order.ID+"/refunds", M{"reason": "the body"}).Want(201)
	operator.Patch("/admin/events/gone", M{"name": "New"}).Want(404)
	operator.Patch("/admin/events/%00", M{"name": "New"}).Want(404)
	support.Post("/admin/tickets/check", M{"code": "x"}).Want(200)
	for reason, status := range map[string]int{"50% off": 400, "%FF": 422, "%00": 422, strings.Repeat("x", 2001): 422} {
		operator.With("X-Reason", reason).Patch("/admin/events/tour", M{"suspended": true}).Want(status)
	}
	site.Fan().MustHold("tour", "C-1-2") // none of those has suspended the show

	refund := "staff:support refundOrder " + order.ID + " done: the body"
	all := []string{
		"staff:admin issueFanTokens  done: ",
		"staff:operator correctShow  not_found: ",
		"staff:operator correctShow gone not_found: ",
		refund,
		"staff:admin issueFanTokens  done: ",
		"staff:operator createShow tour done: " + hostile,
	}
	first := actions(site, "limit=3")
	last := actions(site, "limit=3&after="+first.Next)
	expect.Equal(t, "two pages", append(inShort(first), inShort(last)...), all)
	expect.Equal(t, "what follows the last page", last.Next, "")
	expect.Equal(t, "by subject", inShort(actions(site, "subject="+order.ID)), []string{refund})
	expect.Equal(t, "by actor", inShort(actions(site, "actor=staff:support")), []string{refund})
	site.Admin.Get("/admin/actions?subject=%00").Want(422)

	var created domain.Meta
	if err := json.Unmarshal(streamOf(t, site, "show-tour")[0].Meta, &created); err != nil {
		t.Fatal(err)
	}
	expect.Equal(t, "the events' meta", created, domain.Meta{Actor: "staff:operator", Request: last.Actions[2].RequestID})

	execute(t, site, `ALTER TABLE personal.notes ADD CHECK (false) NOT VALID`)
	operator.Patch("/admin/events/tour", M{"suspended": true}).Want(500)
	execute(t, site, `ALTER TABLE personal.notes DROP CONSTRAINT notes_check`)
	site.Fan().MustHold("tour", "C-1-3") // what cannot be recorded is not done
}

func execute(t *testing.T, site *nodetest.Site, sql string, args ...any) {
	t.Helper()
	if _, err := site.Node.Pool.Exec(t.Context(), sql, args...); err != nil {
		t.Fatal(err)
	}
}
