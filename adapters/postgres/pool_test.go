package postgres_test

import (
	"testing"

	"onsale/adapters/postgres/pgtest"
)

func TestQueryMayOutlastThePatienceWithASilentServer(t *testing.T) {
	t.Parallel()
	exec(t, open(t, pgtest.URL(t)), `SELECT pg_sleep(4.5)`)
}

func TestConnectionThatTurnsOutReadOnlyIsReplaced(t *testing.T) {
	t.Parallel()
	pool := open(t, newProxy(t, pgtest.URL(t)).url)
	exec(t, pool, `SET default_transaction_read_only = on`)
	_, err := pool.Exec(t.Context(), `CREATE TABLE t ()`)
	wantError(t, err, "read-only")
	exec(t, pool, `CREATE TABLE t ()`)
}
