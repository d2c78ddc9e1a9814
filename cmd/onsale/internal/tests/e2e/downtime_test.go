package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/adapters/esdb/esdbtest"
	"onsale/adapters/postgres/pgtest"
	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestAJumpOfTheDatabasesClockMovesNoDeadline(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		set := pgtest.Clock(t, c.DatabaseURL)
		site := nodetest.Start(t, c)
		open, later := site.CreateShow(nil), site.CreateShow(M{"onsale_at": time.Now().Add(time.Hour)})
		fans := site.Fans(3)
		first := fans[0].MustHold(open, "C-1-1")
		for i, jump := range []time.Duration{2 * time.Hour, 40 * 24 * time.Hour} {
			set(jump)
			order := fans[i+1].MustHold(open, fmt.Sprint("C-2-", i+1))
			expect.Equal(t, "the hold's length", time.Until(order.HeldUntil).Round(10*time.Minute), 10*time.Minute)
			fans[0].Hold(later, "C-1-1").Refused(409, "not_on_sale_yet")
			set(0)
		}
		fans[0].Pay(first.ID, "sandbox_ok").Want(200)
	})
}

// shutOut has a database refuse all connections for a time.
func shutOut(t *testing.T, url string, length time.Duration) {
	config, err := pgx.ParseConfig(url)
	expect.OK(t, err)
	conn, err := pgx.Connect(t.Context(), pgtest.URL(t))
	expect.OK(t, err)
	allow := `ALTER DATABASE ` + config.Database + ` ALLOW_CONNECTIONS `
	_, err = conn.Exec(t.Context(), allow+`false`)
	expect.OK(t, err)
	for began := time.Now(); time.Since(began) < length; time.Sleep(length / 10) {
		_, err = conn.Exec(t.Context(), `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1`, config.Database)
		expect.OK(t, err)
	}
	_, err = conn.Exec(t.Context(), allow+`true`)
	expect.OK(t, err)
	expect.OK(t, conn.Close(t.Context()))
}

func TestHoldsAndPassesLoseNoTimeToAnOutageOfPostgreSQL(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	loseNoTime(t, c, 3*time.Second, func(length time.Duration) { shutOut(t, c.DatabaseURL, length) })
}

func TestHoldsAndPassesLoseNoTimeToAnOutageOfEventStoreDB(t *testing.T) {
	t.Parallel()
	server, c := esdbtest.Start(t), nodetest.Config(t)
	c.ESDBURL = server.URL()
	loseNoTime(t, c, 5*time.Second, func(length time.Duration) {
		server.GoAway()
		time.Sleep(length)
		server.Recover()
	})
}

// loseNoTime has two nodes live through an outage.
func loseNoTime(t *testing.T, c node.Config, outage time.Duration, lose func(time.Duration)) {
	a, b := nodetest.Start(t, c), nodetest.Start(t, c)
	id := a.CreateShow(phasedShow(-time.Hour, openPresale("club", nil, "artist")))
	fan, member := a.Fan().Enter(id), a.PresaleFans(id, "club", 1)[0].Enter(id)
	began := time.Now()
	order := fan.MustHold(id, "C-1-1")
	deadlines := func(site *nodetest.Site) (hold, pass time.Time) {
		expect.Eventually(t, "the order is read", func() bool {
			answer := fan.On(site).Get("/orders/" + order.ID)
			if answer.Status == 200 {
				hold = nodetest.As[web.Order](answer).HeldUntil
			}
			return answer.Status == 200
		})
		return hold, nodetest.As[struct{ Until time.Time }](fan.On(site).Get("/events/" + id + "/queue").Want(200)).Until
	}
	presalePass := func() time.Time {
		return nodetest.As[struct{ Until time.Time }](member.Get("/events/" + id + "/queue").Want(200)).Until
	}
	hold, pass := deadlines(b)
	before := presalePass()

	lose(outage)
	for _, site := range []*nodetest.Site{b, a} {
		expect.Eventually(t, "the pass is extended with no request to its writer", func() bool {
			_, until := deadlines(site)
			return until.Sub(pass) >= outage
		})
		until, _ := deadlines(site)
		if gain := until.Sub(hold); gain < outage || gain > time.Since(began)+time.Second {
			t.Errorf("the hold gained %v from an outage of %v, within %v", gain, outage, time.Since(began))
		}
	}
	expect.Eventually(t, "a presale's pass is extended too", func() bool { return presalePass().Sub(before) >= outage })
}
