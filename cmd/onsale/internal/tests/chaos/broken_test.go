package chaos

import (
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"onsale/adapters/postgres"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// The nodes are the real ones, and their database is what is broken.
const (
	// Where search_path puts it first, this stands in for PostgreSQL's own, and locks nothing.
	noTurn         = `CREATE FUNCTION pg_advisory_xact_lock(bigint) RETURNS void LANGUAGE sql AS '';`
	noVersionCheck = `ALTER TABLE events DROP CONSTRAINT events_pkey;`
)

func TestCheckFailsOnlyWhenBothTheTurnAndTheVersionCheckAreBroken(t *testing.T) {
	t.Parallel()
	for name, damage := range map[string]string{"turn": noTurn, "version check": noVersionCheck, "both": noTurn + noVersionCheck} {
		t.Run(name, func(t *testing.T) {
			safe := name != "both"
			if safe {
				onlyInFull(t)
			}
			t.Parallel()
			db := newDatabase(t)
			expect.OK(t, postgres.Migrate(t.Context(), db.pool))
			db.exec(damage + `ALTER DATABASE ` + db.pool.Config().ConnConfig.Database + ` SET search_path = public, pg_catalog`)

			story := illegalRow(t, raceForOnePair(db).history)
			t.Log("not linearizable:", story != "", story)
			expect.Equal(t, "linearizable", story == "", safe)
			expect.Equal(t, "the audit passes", nodetest.Run(t, configOf(db.url), "audit").Status == 0, safe)
		})
	}
}

// raceForOnePair has a fan on each of two nodes ask for the same seats, and stores nothing
// until both nodes have gone as far as they can.
func raceForOnePair(db *database) *sale {
	s := newSale(db, newMember(db, "a").start(), newMember(db, "b").start())
	clear := db.obstruct("events")
	var racing sync.WaitGroup
	for _, f := range s.fronts {
		v := s.newVisit(rand.New(rand.NewPCG(*seed, 0)))
		v.fronts, v.patience = []front{f}, time.Minute
		racing.Go(func() { v.hold() })
	}
	db.await("both nodes wait", `count(*) = 2 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`)
	clear()
	racing.Wait()
	expect.Equal(db.t, "answers that no fault excuses", s.surprises, nil)
	return s
}
