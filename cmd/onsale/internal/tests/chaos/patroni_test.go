package chaos

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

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
	c.wantLoginsRequired()
	fans := c.sellOn()
	reader := followFeed(t, fans.fronts[1])
	heldUntil := watchHold(t, fans)
	for _, fault := range clusterFaults {
		if !strings.Contains(fault.name, *onlyFault) {
			continue
		}
		before, deadline, began := c.awaitWhole(), heldUntil(), time.Now()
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
		givenBack := heldUntil().Sub(deadline).Round(100 * time.Millisecond)
		if pause > 15*time.Second && givenBack < 10*time.Second { // a busy machine may cause a shorter pause
			t.Errorf("%s: a hold got back only %v of %v", fault.name, givenBack, pause)
		}

		repaired := time.Now()
		repair()
		after := c.awaitWhole()
		whole := time.Since(repaired).Round(time.Second)
		t.Logf("%s: no sale for %v, and holds got %v back. Whole again %v after the repair, with no sale for %v. The primary was %s and is %s",
			fault.name, pause, givenBack, whole, fans.goOn(repaired), before.primary.name, after.primary.name)
		expect.Equal(t, "another host is the primary", after.primary != before.primary, fault.failsOver)
	}
	db := c.database()
	fans.check(db)
	reader.wantLogOf(db)
}

// watchHold makes a hold in the last row, and returns a reader of its deadline.
func watchHold(t *testing.T, c *crowd) (heldUntil func() time.Time) {
	fan := c.fronts[0].site().Fan().Enter(c.id)
	order := fan.MustHold(c.id, fmt.Sprintf("C-%d-1", crowdRows))
	return func() time.Time {
		return insist(t, func() nodetest.Answer { return fan.Get("/orders/" + order.ID) }).Want(200).Order().HeldUntil
	}
}

// wantLoginsRequired asks each service on one host as a client with no certificate, TLS or password would.
func (c *cluster) wantLoginsRequired() {
	status := func(response *http.Response, err error) int {
		if err != nil {
			return 0
		}
		_ = response.Body.Close() // only the status matters
		return response.StatusCode
	}
	expect.Equal(c.t, "Patroni's answer to a change", status(c.api.Post("https://db1:8008/reload", "", nil)), http.StatusForbidden)
	expect.Equal(c.t, "etcd's answer", status(c.api.Get("https://db1:2379/v2/keys/")), 0)
	for url, refusal := range map[string]string{
		strings.Replace(c.url, "verify-full", "disable", 1):  "no pg_hba.conf entry",
		"postgres://onsale:wrong@db1/onsale?sslmode=require": "password authentication failed",
	} {
		_, err := pgconn.Connect(c.t.Context(), url)
		expect.Equal(c.t, fmt.Sprintf("%v has %q", err, refusal), strings.Contains(fmt.Sprint(err), refusal), true)
	}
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
