package postgres_test

import (
	"slices"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
)

// leaveOpen runs sql in a transaction that stays open.
func leaveOpen(t *testing.T, pool *pgxpool.Pool, sql string) pgx.Tx {
	tx, err := pool.Begin(t.Context())
	expect.OK(t, err)
	t.Cleanup(func() { _ = tx.Rollback(t.Context()) })
	_, err = tx.Exec(t.Context(), sql)
	expect.OK(t, err)
	return tx
}

func TestFeedGivesASlowCommitOnceAndARolledBackOneNever(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	log := postgres.NewLog(pool)
	atCommit(t, pool, `
		IF NEW.stream = 'show-slow' THEN PERFORM pg_advisory_xact_lock(1); END IF;
		IF NEW.stream = 'show-doomed' THEN RAISE EXCEPTION 'doomed'; END IF;`)
	obstacle := leaveOpen(t, pool, `SELECT pg_advisory_xact_lock(1)`)
	slow := make(chan error, 1)
	go func() {
		_, err := logtest.Extend(t.Context(), log, "show-slow", domain.Head{}, 3)
		slow <- err
	}()
	if !waitsForALock(t, pool) {
		t.Fatal("the slow append did not stall")
	}
	before := logtest.MustExtend(t, log, "show-quick", 2)
	_, err := logtest.Extend(t.Context(), log, "show-doomed", domain.Head{}, 2)
	wantError(t, err, "doomed")
	quick := slices.Concat(before, logtest.MustExtend(t, log, "show-quick", 2))
	seen, cursor := logtest.Drain(t, log, domain.FeedQuery{Limit: 100})
	logtest.WantSame(t, logtest.Of(seen), quick)

	expect.OK(t, obstacle.Rollback(t.Context()))
	expect.OK(t, <-slow)
	seen, _ = logtest.Drain(t, log, domain.FeedQuery{After: cursor, Limit: 100})
	logtest.WantSame(t, logtest.Of(seen), logtest.ReadAll(t, log, "show-slow", 0))
	logtest.WantSame(t, feed(t, log), slices.Concat(quick, logtest.Of(seen)))
}

func TestFeedMovesPastOpenWriteTransactionsHereAndInAnotherDatabase(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	leaveOpen(t, open(t, pgtest.URL(t)), `CREATE TABLE elsewhere ()`)
	leaveOpen(t, pool, `CREATE TABLE here ()`)
	log := postgres.NewLog(pool)
	records := logtest.MustExtend(t, log, "show-a", 2)
	logtest.WantSame(t, feed(t, log), records)
}
