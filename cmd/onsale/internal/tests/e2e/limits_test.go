package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// wantLimited sends requests until one is refused for its rate, which must not come within the burst.
func wantLimited(t *testing.T, what string, burst int, send func() nodetest.Answer) {
	t.Helper()
	for n := range 20 * burst {
		if a := send(); a.Status == http.StatusTooManyRequests {
			if a.Refused(429, "rate_limited"); n < burst || a.Header.Get("Retry-After") == "" {
				t.Errorf("%s: refused after %d with Retry-After %q, want a burst of %d", what, n, a.Header.Get("Retry-After"), burst)
			}
			return
		}
	}
	t.Errorf("%s: no limit", what)
}

func TestAFanIsLimitedInRefusedHoldsMapReadsAndConnectionsAndNobodyElseIs(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan, other := site.CreateShow(M{"plan": nodetest.Plan(10, 1000)}), site.Fan(), site.Fan()
	other.MustHold(id, "C-1-1")
	for n := range 70 { // holds that succeed are not counted
		fan.MustHold(id, fmt.Sprint("C-2-", 1+n/10))
	}
	wantLimited(t, "refused holds", 60, func() nodetest.Answer { return fan.Hold(id, "C-1-1") })
	wantLimited(t, "whole maps", 100, func() nodetest.Answer { return fan.Get("/events/" + id + "/seats") })
	wantLimited(t, "connections", 150, func() nodetest.Answer {
		socket, a := fan.Dial(id)
		if socket != nil {
			expect.OK(t, socket.Close())
			expect.Eventually(t, "the socket has gone", func() bool { return site.Node.Hub.Sockets() == 0 })
		}
		return a
	})

	other.Hold(id, "C-2-7").Refused(409, "seats_taken")
	other.Get("/events/" + id + "/seats").Want(200)
	other.Watch(id, "C").Next("snapshot")
	expect.Eventually(t, "the fan may hold again", func() bool { return fan.Hold(id, "C-3-1").Status == http.StatusCreated })
}
