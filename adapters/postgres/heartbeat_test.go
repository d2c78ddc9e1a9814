package postgres_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// cluster is nodes on a database whose clock the test moves on.
type cluster struct {
	t      *testing.T
	url    string
	set    func(time.Duration)
	offset time.Duration
	clock  *postgres.Clock
	log    *postgres.Log
}

func newCluster(t *testing.T) *cluster {
	t.Parallel()
	c := &cluster{t: t, url: pgtest.URL(t)}
	c.set = pgtest.Clock(t, c.url)
	pool := open(t, c.url)
	expect.OK(t, postgres.Migrate(t.Context(), pool))
	c.clock, c.log = newClock(t, c.url), postgres.NewLog(pool)
	c.clock.FollowAfter = 0
	return c
}

func (c *cluster) node() *postgres.Heartbeat { return postgres.NewHeartbeat(open(c.t, c.url), c.clock) }

func (c *cluster) pass(d time.Duration) {
	c.t.Helper()
	c.offset += d
	c.set(c.offset)
	wantOffset(c.t, c.clock, c.offset)
}

func (c *cluster) turn(node *postgres.Heartbeat) (turn domain.Turn, err error) {
	err = node.Write(c.t.Context(), c.log.Write, "show-a", domain.Head{}, func(t domain.Turn) (domain.Append, error) {
		turn = t
		return domain.Append{}, nil
	})
	return turn, err
}

// knows checks the length of the outages that a node's turn is told of.
func (c *cluster) knows(node *postgres.Heartbeat, want time.Duration) {
	c.t.Helper()
	turn, err := c.turn(node)
	expect.OK(c.t, err)
	expect.Equal(c.t, "the outages' length", (time.Duration(turn.Outages.Seconds()) * time.Second).Round(time.Hour), want)
}

func TestEveryNodesFirstTurnAfterAnOutageKnowsOfIt(t *testing.T) {
	c := newCluster(t)
	a, b := c.node(), c.node()
	c.knows(a, 0)
	c.knows(b, 0)
	c.pass(time.Hour)
	c.knows(a, time.Hour)
	c.knows(b, time.Hour)
	c.knows(c.node(), time.Hour)
	c.pass(2 * time.Hour)
	c.knows(b, 3*time.Hour)
	c.pass(-3 * time.Hour) // the clock was wrong, so those times are still to come
	c.knows(a, 0)
}

func TestTimeInWhichOnlyTheNodesWereDownIsNoOutage(t *testing.T) {
	c := newCluster(t)
	c.knows(c.node(), 0)
	c.pass(time.Hour)
	c.knows(c.node(), 0)
}

func TestNewNodeSeesAnOutageByARestartOfAServerThatIsNotItsOwn(t *testing.T) {
	c := newCluster(t)
	pool := open(t, c.url)
	c.knows(c.node(), 0)
	for _, own := range []bool{true, false} {
		exec(t, pool, `UPDATE pulse SET outages = '{}', at = pg_postmaster_start_time() - interval '1 hour'`)
		node := c.node()
		node.OwnServer = own
		turn, err := c.turn(node)
		expect.OK(t, err)
		expect.Equal(t, "an outage is seen", turn.Outages.Seconds() >= 3600, !own)
	}
}

func TestOutageOfALogOutsidePostgreSQLCounts(t *testing.T) {
	c := newCluster(t)
	node := c.node()
	c.knows(node, 0)
	node.Probe = func(context.Context) error { return errors.New("the log is away") }
	c.pass(time.Hour)
	_, err := c.turn(node)
	wantError(t, err, "the log is away")
	node.Probe = nil
	c.pass(time.Hour)
	c.knows(node, 2*time.Hour)
}
