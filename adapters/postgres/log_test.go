package postgres_test

import (
	"errors"
	"testing"

	"onsale/adapters/postgres"
	"onsale/domain"
	"onsale/domain/testkit/logtest"
)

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

func TestStoredEventsCannotBeChanged(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	log := postgres.NewLog(pool)
	records := logtest.MustExtend(t, log, "show-a", 2)
	for _, sql := range []string{
		`UPDATE events SET type = 'x'`, `DELETE FROM events`, `TRUNCATE events`, `DELETE FROM appends`, `TRUNCATE appends`,
		`INSERT INTO events SELECT * FROM events ON CONFLICT (stream, version) DO UPDATE SET type = 'x'`,
	} {
		_, err := pool.Exec(t.Context(), sql)
		wantError(t, err, "append-only")
	}
	logtest.WantSame(t, feed(t, log), records)
}

func TestCommitWhoseAnswerIsLostIsReportedAsItEnded(t *testing.T) {
	t.Parallel()
	url, pool := migrated(t)
	for name, c := range map[string]struct {
		arrives func() bool
		want    error
	}{
		"it landed":                      {func() bool { return true }, nil},
		"it did not land":                {func() bool { return false }, domain.ErrConflict},
		"it lands while the writer asks": {func() bool { return waitsForALock(t, pool) }, nil},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProxy(t, url)
			log, stream := postgres.NewLog(open(t, p.url)), logtest.NewStream(domain.ShowStreams)
			stored := logtest.MustExtend(t, log, stream, 1) // from now on an append is one message
			sent := logtest.Records(stream, stored[0].Head(), 2)
			err := log.Write(t.Context(), stream, stored[0].Head(), func(domain.Turn) (domain.Append, error) {
				p.cuts <- c.arrives
				return domain.Append{Records: sent}, nil
			})
			if !errors.Is(err, c.want) || len(p.cuts) > 0 {
				t.Fatalf("got %v with %d cuts left, want %v", err, len(p.cuts), c.want)
			}
			if err == nil {
				stored = append(stored, sent...)
			}
			logtest.WantSame(t, logtest.ReadAll(t, log, stream, 0), stored)
		})
	}
}

func TestTurnIsDurableOnAServerThatIsSetNotToBe(t *testing.T) {
	t.Parallel()
	url, pool := migrated(t)
	exec(t, pool, `ALTER DATABASE `+pool.Config().ConnConfig.Database+` SET synchronous_commit = off`)
	atCommit(t, pool, `ASSERT current_setting('synchronous_commit') = 'on';`)
	logtest.MustExtend(t, postgres.NewLog(open(t, url)), "show-a", 1)
}
