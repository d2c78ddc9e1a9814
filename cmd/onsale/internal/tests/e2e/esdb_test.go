package e2e

import (
	"fmt"
	"testing"
	"time"

	"onsale/adapters/esdb/esdbtest"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
)

func TestASaleOnEventStoreDBRidesOutItsFaults(t *testing.T) {
	t.Parallel()
	double, c := esdbtest.Start(t), nodetest.Config(t)
	c.ESDBURL = double.URL() + "&defaultDeadline=2000"
	site, other := nodetest.Start(t, c), nodetest.Start(t, c)
	id := site.CreateShow(nil)
	awaitShow(t, id, other)
	watcher := other.Fan().Watch(id, "C")
	watcher.Next("snapshot")

	for n, fault := range []func(){
		double.ConflictNextAppend,
		double.DelayNextAppend,
		double.DropSubscriptions,
		func() { double.BreakNextRead(1); double.ConflictNextAppend() }, // the conflict makes the writer read
		func() { double.GoAway(); time.AfterFunc(10*time.Second, double.Recover) },
		double.LoseLeader, // last, since the client library leaks a connection if the leader that it is sent to goes away
	} {
		fan, seat := site.Fan(), fmt.Sprint("C-1-", n+1)
		fault()
		var a nodetest.Answer
		expect.Eventually(t, "the hold is not put off", func() bool { a = fan.Hold(id, seat); return a.Status != 503 })
		fan.Pay(a.Want(201).Order().ID, "sandbox_ok").Want(200)
		watcher.Until(seat, "sold")
		expect.Equal(t, seat, history(site, id, seat), []string{"SeatsHeld", "PaymentStarted", "TicketsIssued"})
	}
	expect.Equal(t, "faults that never fired", double.Stats().Faults, 0)
}

// The double refuses an append over 1 MiB, as the server does.
func TestAStadiumFitsEventStoreDBAndHashesAsInPostgreSQL(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	c.ESDBURL = esdbtest.URL(t)
	site := nodetest.Start(t, c)
	id := site.CreateShow(M{"plan": nodetest.Plan(500, 100), "name": "<Tour> & \u2028 Co"})
	site.Fan().Buy(id, "C-500-100")

	// Ids and times are drawn when a command is decided, so the same records are
	// stored in the other log, and hashed again from what each gives back.
	stream := domain.ShowStreams.Stream(id)
	records := logtest.ReadAll(t, site.Node.Log, stream, 0)
	postgres := nodetest.Start(t, nodetest.Config(t)).Node.Log
	err := postgres.Write(t.Context(), stream, domain.Head{}, func(domain.Turn) (domain.Append, error) {
		return domain.Append{Records: records[:len(records)-3]}, nil // up to the hold: that database has no charge
	})
	if err != nil {
		t.Fatal(err)
	}
	var head domain.Head
	for _, r := range logtest.ReadAll(t, postgres, stream, 0) {
		head = domain.Head{Version: r.Version, Hash: r.Sum(head.Hash)}
	}
	expect.Equal(t, "the head in PostgreSQL", head, records[len(records)-4].Head())
}

func TestADatabaseRefusesAnotherLog(t *testing.T) {
	t.Parallel()
	one, another := esdbtest.Start(t).URL(), esdbtest.Start(t).URL()
	for _, urls := range [][2]string{{"", one}, {one, ""}, {one, another}} {
		c := nodetest.Config(t)
		c.ESDBURL = urls[0]
		nodetest.Start(t, c).Stop()
		c.ESDBURL = urls[1]
		if _, err := node.Start(t.Context(), c); err == nil {
			t.Fatalf("a database of %q started on %q", urls[0], urls[1])
		}
		out := nodetest.Run(t, c, "audit")
		expect.Equal(t, "exit status", out.Status, 1)
		wantText(t, out.Stderr, "views come from", "EventStoreDB")
	}
}
