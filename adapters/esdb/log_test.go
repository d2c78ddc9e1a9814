package esdb_test

import (
	"testing"

	"onsale/adapters/esdb"
	"onsale/adapters/esdb/esdbtest"
	"onsale/adapters/logtest"
	"onsale/adapters/pgtest"
	"onsale/adapters/postgres"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func openWith(t *testing.T, url string, locker esdb.Locker) *esdb.Log {
	t.Helper()
	log, err := esdb.Open(t.Context(), url, locker)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(log.Close)
	return log
}

func TestLogMeetsTheContract(t *testing.T) {
	t.Parallel()
	database := pgtest.URL(t)
	logtest.Run(t, func(t *testing.T) logtest.Connect {
		url := esdbtest.URL(t)
		return func(turns bool) logtest.Log {
			pool, err := postgres.Open(t.Context(), database)
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(pool.Close)
			log := openWith(t, url, postgres.NewLocker(pool))
			log.NoTurns = !turns
			return log
		}
	})
}
