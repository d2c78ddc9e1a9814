package postgres_test

import (
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func open(t *testing.T, url string) *pgxpool.Pool {
	t.Helper()
	pool, err := postgres.Open(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(pool.Close)
	return pool
}

func migrated(t *testing.T) (url string, pool *pgxpool.Pool) {
	t.Helper()
	url = pgtest.URL(t)
	pool = open(t, url)
	if err := postgres.Migrate(t.Context(), pool); err != nil {
		t.Fatal(err)
	}
	return url, pool
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want an error with %q", err, cause)
	}
}

func exec(t *testing.T, pool *pgxpool.Pool, sql string) {
	t.Helper()
	_, err := pool.Exec(t.Context(), sql)
	expect.OK(t, err)
}

func holds(t *testing.T, pool *pgxpool.Pool, condition string) (yes bool) {
	if err := pool.QueryRow(t.Context(), `SELECT `+condition).Scan(&yes); err != nil {
		t.Error(err)
	}
	return yes
}

// waitsForALock returns true once a transaction in this database waits for an
// advisory lock, and false if none comes to.
func waitsForALock(t *testing.T, pool *pgxpool.Pool) bool {
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if holds(t, pool, `EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory')`) {
			return true
		}
	}
	return false
}

// atCommit runs PL/pgSQL within the COMMIT of each append, whose row is NEW.
func atCommit(t *testing.T, pool *pgxpool.Pool, statements string) {
	t.Helper()
	exec(t, pool, `
		CREATE FUNCTION at_commit() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN `+statements+` RETURN NULL; END $$;
		CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON appends INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION at_commit()`)
}

func feed(t *testing.T, log *postgres.Log) []domain.Record {
	t.Helper()
	entries, _ := logtest.Drain(t, log, domain.FeedQuery{Limit: 100})
	return logtest.Of(entries)
}
