package e2e

import (
	"net/url"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"

	"onsale/adapters/mail/mailtest"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// dump returns the whole database as text. The pg_dump beside the server comes
// first, since one on the PATH may be missing or too old.
func dump(t *testing.T, site *nodetest.Site, c node.Config) string {
	t.Helper()
	var dir string
	_ = site.Node.Pool.QueryRow(t.Context(), `SELECT setting FROM pg_config WHERE name = 'BINDIR'`).Scan(&dir) // only a superuser may ask
	program, err := exec.LookPath(filepath.Join(dir, "pg_dump"))
	if err != nil {
		program = "pg_dump"
	}
	text, err := exec.Command(program, "--dbname", c.DatabaseURL).CombinedOutput()
	if err != nil {
		t.Fatalf("pg_dump: %v\n%.1000s", err, text)
	}
	return string(text)
}

func wantNoText(t *testing.T, where, text string, parts ...string) {
	t.Helper()
	for line := range strings.Lines(strings.ToLower(text)) {
		for _, part := range parts {
			if strings.Contains(line, strings.ToLower(part)) {
				t.Errorf("%s holds %q: %.300s", where, part, line)
			}
		}
	}
}

func TestAnErasedFanIsInNoDumpOrLogAndKeepsTheirTickets(t *testing.T) {
	t.Parallel()
	const address, neighbour = "Quokka+tour@Example.com", "big.quokka@example.com"
	c, inbox := nodetest.Config(t), mailtest.Start(t, mailtest.Options{})
	server := nodetest.Serve(t, c, "--smtp-url", inbox.URL, "--mail-from", "tickets@example.org", "--log-level", "debug")
	site := nodetest.Start(t, c)
	key := newKey(t, site, "privacy", "operator")
	operator := server.Public.As(key)
	because := func(reason string) *nodetest.Client { return operator.With("X-Reason", url.PathEscape(reason)) }
	operator.Post("/admin/events", nodetest.ShowBody(M{"id": "tour"})).Want(201)
	fan := mailSite{server.Site, inbox}.signIn(address, address)
	order, other := fan.Buy("tour", "C-1-1", "C-1-2"), server.Fan().Buy("tour", "C-2-1")

	operator.Post("/admin/orders/"+order.ID+"/refunds", M{"seat_ids": []string{"C-1-2"}, "reason": "private: in hospital"}).Want(201)
	operator.Post("/admin/refunds/"+order.ID+".r9/retry", M{"reason": "private: a closed card"}).Want(404)
	operator.Post("/admin/events/tour/comps", M{"email": address, "seat_ids": other.SeatIDs, "reason": "private: a nephew"}).Want(409)
	operator.Post("/admin/orders/"+other.ID+"/refunds", M{"reason": "kept: asked by " + neighbour}).Want(201)
	operator.Post("/admin/orders/"+address+"/refunds", M{"reason": "the wrong field"}).Want(404)
	operator.Post("/admin/orders/tour.quokka@example.com/refunds", M{"reason": "the wrong field"}).Want(404)
	because("private: <QUOKKA+x@example.COM> complained.").Patch("/admin/events/tour", M{"name": "New"}).Want(200)
	operator.Delete("/admin/fans/"+address).Refused(422, "invalid_request")
	operator.Delete("/admin/fans/"+uuid.NewString()).Refused(404, "not_found")
	execute(t, site, `INSERT INTO reactions (name, cursor) VALUES ('stuck', '')`)
	execute(t, site, `
		INSERT INTO parked_jobs (reaction, event_id, stream, version, type, data, meta, at, hash, attempts, error, failed_at)
		SELECT 'stuck', id, stream, version, type, data, meta, at, hash, 7, CASE data->>'order_id' WHEN $1 THEN 'private: mailbox full' ELSE 'kept: busy' END, now()
		FROM events WHERE type = 'TicketsIssued.v2'`, order.ID)
	wantText(t, dump(t, site, c), address, "private: in hospital", "private: a nephew", "private: mailbox full")
	events := streamOf(t, site, "show-tour")

	erased := nodetest.As[staffapi.Erasure](because("kept: request 17 from " + address).Delete("/admin/fans/" + fan.FanID).Want(200))
	expect.Equal(t, "what was erased", erased, staffapi.Erasure{Accounts: 1, SignInCodes: 1, Reasons: 5, ParkedJobs: 1})
	expect.Equal(t, "what is erased the second time", nodetest.As[staffapi.Erasure](because(address).Delete("/admin/fans/"+fan.FanID).Want(200)), staffapi.Erasure{})

	stored := dump(t, site, c)
	wantText(t, stored, "kept: asked by "+neighbour, "kept: busy", "kept: request 17 from [address]")
	wantNoText(t, "the dump", strings.ReplaceAll(stored, neighbour, ""), "quokka", "private:")
	refund := actions(site, "subject="+order.ID).Actions[1] // before the retry
	expect.Equal(t, "the refund's record", []any{refund.Actor, refund.Outcome, refund.ReasonErased}, []any{domain.StaffActor("privacy"), "done", true})
	expect.Equal(t, "the log", streamOf(t, site, "show-tour"), events)
	expect.Equal(t, "the ticket", nodetest.As[staffapi.TicketCheck](operator.Post("/admin/tickets/check", M{"code": order.Tickets[0].Code})).Valid, true)
	wantText(t, nodetest.MustRun(t, c, "audit"), "passed")

	server.Stop()
	wantText(t, server.Output(),
		"type=SeatsHeld.v2 show=tour order="+order.ID+` seats="[C-1-1 C-1-2]"`, "route=payOrder outcome=ok show=tour order="+order.ID)
	wantNoText(t, "the server's log", server.Output(), "quokka", "private:", key, fan.Token, nodetest.AdminKey, order.Tickets[0].Code)
}

func TestTheCommandLineErasesByAnySpellingOrByID(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	c.Demo = true // for sign-in codes without a mail server
	site := nodetest.Start(t, c)
	fans := site.Fans(3)
	site.Public.Post("/auth/codes", M{"email": "never-came@example.com"}).Want(202)

	wantText(t, nodetest.MustRun(t, c, "fans", "erase", " "+strings.ToUpper(fans[0].Email), "--reason", "asked by "+fans[0].Email), "Accounts: 1")
	wantText(t, nodetest.MustRun(t, c, "fans", "erase", strings.ToUpper(fans[1].FanID)), "Accounts: 1")
	wantText(t, nodetest.MustRun(t, c, "fans", "erase", "never-came+x@example.com"), "Accounts: 0, sign-in codes: 1")
	for typed, cause := range map[string]string{"mistyped@example.com": "nothing is stored", "someone": "neither an e-mail address nor"} {
		out := nodetest.Run(t, c, "fans", "erase", typed, "--reason", typed)
		expect.Equal(t, "erasing "+typed, out.Status, 1)
		wantText(t, out.Stderr, cause)
	}
	stored := dump(t, site, c)
	wantText(t, stored, fans[2].Email)
	wantNoText(t, "the dump", stored, fans[0].Email, fans[1].Email, "never-came", "mistyped")
	expect.Equal(t, "the record", inShort(actions(site, "subject="+fans[0].FanID)), []string{"staff:command-line eraseFan " + fans[0].FanID + " done: asked by [address]"})
}
