package e2e

import (
	"net/http"
	"testing"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestATokenWhoseAccountIsGoneCannotBuyOrWaitAndIsToldToSignIn(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site, other := nodetest.Start(t, c), nodetest.Start(t, c)
	id, room := site.CreateShow(nil), roomShow(site, nil, nil)
	wantSignIn := func(a nodetest.Answer) {
		t.Helper()
		wantText(t, a.Refused(403, "forbidden").Detail, "sign in again")
	}

	// After a restore, the token is all that is left of an account.
	for _, try := range []func(*nodetest.Client) nodetest.Answer{
		func(fan *nodetest.Client) nodetest.Answer { return fan.Pay(fan.MustHold(id, "C-1-1").ID, "sandbox_ok") },
		func(fan *nodetest.Client) nodetest.Answer {
			return fan.Post("/events/"+id+"/waitlist", M{"quantity": 2})
		},
	} {
		lost := site.Fan()
		execute(t, site, `WITH lost AS (INSERT INTO personal.erased_fans VALUES ($1, 'epoch')) DELETE FROM personal.fans WHERE id = $1`, lost.FanID)
		wantSignIn(try(lost))
		wantSignIn(lost.Get("/me"))
		wantSignIn(lost.Join(room))
	}
	expect.Equal(t, "places in line", site.LineStatus(room).Joined, 0)

	erased, kept := site.Fan(), site.Fan()
	basket := erased.MustHold(id, "C-2-1")
	site.Admin.Delete("/admin/fans/" + erased.FanID).Want(200)
	wantSignIn(erased.Pay(basket.ID, "sandbox_ok"))
	expect.Eventually(t, "the other node hears of it", func() bool { return erased.On(other).Get("/me").Status == http.StatusForbidden })
	wantSignIn(erased.On(other).Hold(id, "C-2-2"))
	wantSignIn(erased.On(nodetest.Start(t, c)).Hold(id, "C-2-2"))

	kept.MustJoin(room)
	kept.On(other).Buy(id, "C-3-1")
}
