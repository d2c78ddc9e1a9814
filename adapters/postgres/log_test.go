package postgres_test

import (
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/adapters/logtest"
	"onsale/adapters/pgtest"
	"onsale/adapters/postgres"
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

func TestLogMeetsTheContract(t *testing.T) {
	url, _ := migrated(t)
	logtest.Run(t, func(t *testing.T) logtest.Connect {
		return func(turns bool) logtest.Log {
			log := postgres.NewLog(open(t, url))
			log.NoTurns = !turns
			return log
		}
	})
}
