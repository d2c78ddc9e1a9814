package chaos

import (
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/mail/mailtest"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// clusterFault is a fault of the database's hosts. Its repair is only of the hardware: nobody touches Patroni or a node.
type clusterFault struct {
	name      string
	failsOver bool
	cause     func(*cluster, roles) (repair func())
}

var clusterFaults = []clusterFault{
	{"primary's host dies", true, func(_ *cluster, r roles) func() {
		r.primary.losePower()
		return r.primary.start
	}},
	{"primary is cut off from etcd and its standbys", true, func(_ *cluster, r roles) func() {
		r.primary.separate(r.synchronous.port)
		r.primary.separate(r.spare.port)
		return func() { r.primary.rejoin(r.synchronous.port); r.primary.rejoin(r.spare.port) }
	}},
	{"primary's host falls silent", true, func(_ *cluster, r roles) func() {
		r.primary.unplug()
		return r.primary.plugIn
	}},
	// With no watchdog, the old primary goes on answering beside the new one.
	{"primary's Patroni freezes", true, func(c *cluster, r roles) func() {
		r.primary.signal("patroni", "STOP")
		c.awaitPromotion(r)
		return func() { r.primary.signal("patroni", "CONT") }
	}},
	{"synchronous standby dies", false, func(_ *cluster, r roles) func() {
		r.synchronous.losePower()
		return r.synchronous.start
	}},
	{"etcd freezes on every host", false, func(c *cluster, _ roles) func() {
		signalAll := func(signal string) {
			for _, h := range c.hosts {
				h.signal("etcd", signal)
			}
		}
		signalAll("STOP")
		time.Sleep(25 * time.Second) // longer than the leader's lease
		return func() { signalAll("CONT") }
	}},
	{"planned switchover", true, func(c *cluster, r roles) func() {
		r.spare.patronictl("switchover --force --candidate " + r.synchronous.name)
		return func() {}
	}},
}

func (c *cluster) awaitPromotion(before roles) {
	c.t.Helper()
	within(c.t, 2*time.Minute, "a standby is promoted", func() bool {
		return c.get(before.synchronous, "/primary", new(any)) || c.get(before.spare, "/primary", new(any))
	})
}

// sellOn starts two nodes and a crowd.
func (c *cluster) sellOn() *crowd {
	mail := mailtest.Start(c.t, mailtest.Options{})
	a := &member{t: c.t, name: "a", url: c.url, flags: mailFlags(mail)}
	b := &member{t: c.t, name: "b", url: strings.Replace(c.url, "db1,db2,db3", "db3,db2,db1", 1), flags: mailFlags(mail)}
	fans := newCrowd(c.t, mail, a.start(), b.start())
	fans.goOn(time.Now())
	return fans
}

func TestPatroniKeepsTheSaleGoingWithNothingAcknowledgedLost(t *testing.T) {
	onlyWithPatroni(t)
	if !enclose(t) {
		return
	}
	c := newPatroniCluster(t)
	fans := c.sellOn()
	reader := followFeed(t, fans.fronts[1])
	for _, fault := range clusterFaults {
		if !strings.Contains(fault.name, *onlyFault) {
			continue
		}
		before, began := c.awaitWhole(), time.Now()
		repair := fault.cause(c, before)
		if fault.failsOver {
			c.awaitPromotion(before)
		}
		pause := fans.goOn(began)
		for _, f := range fans.fronts { // each node, and not only one of them, has found the primary
			insist(t, func() nodetest.Answer {
				return f.site().Admin.Within(5*time.Second).Post("/admin/events/"+fans.id+"/room/resume", nil)
			}).Want(200)
		}

		repaired := time.Now()
		repair()
		after := c.awaitWhole()
		whole := time.Since(repaired).Round(time.Second)
		t.Logf("%s: no sale for %v. Whole again %v after the repair, with no sale for %v. The primary was %s and is %s",
			fault.name, pause, whole, fans.goOn(repaired), before.primary.name, after.primary.name)
		expect.Equal(t, "another host is the primary", after.primary != before.primary, fault.failsOver)
	}
	db := c.database()
	fans.check(db)
	reader.wantLogOf(db)
}

func TestPatroniLosesAcknowledgedWritesWithoutSynchronousMode(t *testing.T) {
	onlyWithPatroni(t)
	if !enclose(t) {
		return
	}
	c := newPatroniCluster(t)
	r := c.awaitWhole()
	r.primary.patronictl("edit-config --force --set synchronous_mode=false")
	c.database().await("commits wait for no standby", `current_setting('synchronous_standby_names') = ''`)
	fans := c.sellOn()

	r.primary.separate(r.synchronous.port)
	r.primary.separate(r.spare.port)
	fans.goOn(time.Now())
	r.primary.losePower()
	fans.abandon()
	c.awaitPromotion(r)

	lost := fans.lost(c.database())
	t.Logf("%d acknowledged writes are lost", len(lost))
	for _, kind := range []string{"the account", "the place", "the held order", "the paid order"} {
		expect.Equal(t, "the check names "+kind, slices.ContainsFunc(lost, func(s string) bool { return strings.HasPrefix(s, kind) }), true)
	}
}
