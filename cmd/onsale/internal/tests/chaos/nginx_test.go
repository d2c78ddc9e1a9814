package chaos

import (
	"net/http"
	"testing"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

type balancer struct{ *nodetest.Site }

func (b balancer) site() *nodetest.Site { return b.Site }

// This is docker-compose.yml's topology, as plain processes.
func TestSaleGoesOnBehindNginxWhenANodeIsKilled(t *testing.T) {
	t.Parallel()
	db, flags := newDatabase(t), []string{"--trusted-proxies", "127.0.0.1/32"}
	doomed, spared := newMember(db, "node1", flags...).start(), newMember(db, "node2", flags...).start()
	nginx := balancer{nodetest.Nginx(t, doomed.site().URL, spared.site().URL)}
	s := newSale(db, nginx)
	side, fan := doomed.site().CreateShow(nil), nginx.Fan()
	for _, m := range []*member{doomed, spared} {
		awaitShow(t, m, s.id)
		awaitShow(t, m, side)
	}
	s.open().goOn()

	stopInTurn(db, doomed) // so that it dies with requests in flight
	doomed.kill()
	s.goOn()
	watcher := fan.Watch(side, "C")
	watcher.Next("snapshot")
	fan.Buy(side, "C-1-1")
	watcher.Until("C-1-1", "sold")
	nginx.LineStatus(side)
	s.check(db)

	spared.kill()
	nginx.LineStatus(side)
	a := fan.Hold(side, "C-1-2")
	a.Refused(http.StatusServiceUnavailable, "unavailable")
	expect.Equal(t, "Retry-After with no node left", a.Header.Get("Retry-After"), "1")
}
