package chaos

import (
	"regexp"
	"strings"
	"testing"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestKeysRotateNodeByNodeAndNoNodeRefusesWhatAnotherSigned(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	a, b := nodetest.Serve(t, c), nodetest.Serve(t, c)
	restart := func(p **nodetest.Process) { (*p).Stop(); *p = nodetest.Serve(t, c) }
	keys := func(args ...string) { nodetest.MustRun(t, c, append([]string{"signing-keys"}, args...)...) }
	refused := func(cause string, args ...string) string {
		t.Helper()
		out := nodetest.Run(t, c, append([]string{"signing-keys"}, args...)...)
		if out.Status == 0 || !strings.Contains(out.Stderr, cause) {
			t.Fatalf("%q: got %+v, want a refusal with %q", args, out, cause)
		}
		return out.Stderr
	}
	id, early := a.CreateShow(nil), a.Fan()
	old := early.Buy(id, "C-1-1")

	refused("add a key first", "use", "tokens")
	keys("add", "tokens")
	keys("add", "tickets")
	restart(&a)
	a.Fan().On(b.Site).Get("/orders").Want(200)
	b.Kill()
	b = nodetest.Serve(t, c)
	killed := regexp.MustCompile(`yet: (\S+);`).FindStringSubmatch(refused("cannot verify key 2", "use", "tokens"))[1]
	expect.Equal(t, "other nodes named", strings.Count(killed, ","), 0)
	keys("use", "tokens", "--gone", killed)
	keys("use", "tickets")

	restart(&a)
	late := a.Fan()
	late.On(b.Site).Order(late.Buy(id, "C-1-2").ID)
	if early.On(a.Site).Order(old.ID).Tickets[0].Code == old.Tickets[0].Code {
		t.Error("tickets are still signed with the old key")
	}
	refused("do not sign with key 2", "retire", "tokens")
	b.Stop()
	refused(`must be one of "tokens","log"`, "retire", "tickets")
	keys("retire", "tokens")

	restart(&a)
	early.On(a.Site).Get("/orders").Refused(403, "forbidden")
	late.On(a.Site).Get("/orders").Want(200)
	check := a.Admin.Post("/admin/tickets/check", M{"code": old.Tickets[0].Code}).Want(200)
	expect.Equal(t, "a ticket from before is valid", nodetest.As[staffapi.TicketCheck](check).Valid, true)
}
