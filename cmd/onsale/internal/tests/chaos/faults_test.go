package chaos

import (
	"math/rand/v2"
	"net/http"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// A fault strikes in mid-sale, fails the test unless it has bitten, and is then undone.
type fault struct {
	name   string
	strike func(s *sale, db *database, victim *member)
}

var faults = []fault{
	{"killed in its turn", killInTurn},
	{"frozen in its turn", freezeInTurn},
	{"cut off", isolate((*link).cut)},
	{"delayed", delay},
	{"not told of its commits", loseCommits},
	{"left by a crash of PostgreSQL", crash},
	{"black-holed", isolate((*link).blackHole)},
}

func TestThreeNodesSellOneShowThroughEveryFault(t *testing.T) {
	t.Parallel()
	db := newCluster(t)
	nodes, rounds := []*member{newMember(db, "a"), newMember(db, "b"), newMember(db, "c")}, 1
	if *full {
		nodes[2].program, rounds = buildDayAhead(t), 3
	}
	for _, m := range nodes {
		m.start()
	}
	s, dice := newSale(db, nodes...).open(), rand.New(rand.NewPCG(*seed, buyers))
	faults := faults
	if !*full {
		faults = faults[:len(faults)-1] // a black hole takes seconds, and the outage test has one
	}
	victims := dice.Perm(len(faults))
	for round := range rounds { // in three, each fault meets each node
		for _, i := range dice.Perm(len(faults)) {
			s.goOn()
			victim, began := nodes[(victims[i]+round)%len(nodes)], time.Now()
			faults[i].strike(s, db, victim)
			victim.awaitReady()
			t.Logf("%s was %s, for %.1f s", victim.name, faults[i].name, time.Since(began).Seconds())
		}
	}
	if *full {
		wantDayAhead(t, nodes[2])
	}
	s.check(db)
	if s.retries.Load() == 0 {
		t.Error("no fan met a fault")
	}
}

func wantDayAhead(t *testing.T, m *member) {
	a := m.site().Public.Get("/healthz").Want(200)
	own, err := http.ParseTime(a.Header.Get("Date"))
	expect.OK(t, err)
	expect.Equal(t, "how far its own clock is ahead", time.Until(own).Round(time.Hour), 24*time.Hour)
	expect.Equal(t, "how far the clock of its deadlines is", time.Until(nodetest.As[web.Health](a).Time).Round(time.Hour), 0)
}

// stopInTurn freezes a node between the two halves of a turn, and returns the server
// process that is left holding the lock.
func stopInTurn(db *database, victim *member) (pid int) {
	const holder = `coalesce(min(pid), 0) FROM pg_locks JOIN pg_stat_activity USING (pid)
		WHERE locktype = 'advisory' AND granted AND state = 'idle in transaction' AND query LIKE '%FROM events%'
		  AND application_name = $1 AND datname = current_database() AND state_change < now() - $2::interval`
	const lag = 100 * time.Millisecond // which makes the moment last
	victim.link.delay(lag)
	defer victim.link.heal()
	expect.Eventually(db.t, victim.name+" is caught in its turn", func() bool {
		if ask[int](db, holder, victim.name, time.Duration(0)) == 0 {
			return false
		}
		victim.freeze()
		time.Sleep(3 * lag) // for what it had sent to arrive
		if pid = ask[int](db, holder, victim.name, lag); pid == 0 {
			victim.thaw()
		}
		return pid != 0
	})
	return pid
}

func killInTurn(s *sale, db *database, victim *member) {
	stopInTurn(db, victim)
	victim.kill()
	s.goOn()
	victim.start()
}

func freezeInTurn(s *sale, db *database, victim *member) {
	db.await("another node ends the frozen turn", `NOT EXISTS (SELECT FROM pg_stat_activity WHERE pid = $1)`, stopInTurn(db, victim))
	s.goOn()
	victim.thaw()
}

func isolate(how func(*link)) func(*sale, *database, *member) {
	return func(s *sale, _ *database, victim *member) {
		how(victim.link)
		victim.site().Public.Get("/readyz").Refused(503, "unavailable")
		s.goOn()
		victim.link.heal()
	}
}

func delay(s *sale, _ *database, victim *member) {
	const by = 150 * time.Millisecond
	victim.link.delay(by)
	began := time.Now()
	if victim.site().Public.Get("/readyz"); time.Since(began) < by {
		s.t.Error("the node was not delayed")
	}
	s.goOn()
	victim.link.heal()
}

func loseCommits(s *sale, _ *database, victim *member) {
	lost := victim.link.loseCommits()
	expect.Eventually(s.t, "the answers to five commits are lost", func() bool { return lost.Load() >= 5 })
	victim.link.heal()
}

func crash(s *sale, db *database, _ *member) {
	before := db.recoveries()
	db.kill()
	expect.Eventually(s.t, "PostgreSQL recovers from a crash", func() bool { return db.recoveries() > before })
	db.await("PostgreSQL is back", `true`)
}
