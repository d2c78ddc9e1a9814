package postgres_test

import (
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"onsale/adapters/postgres"
	"onsale/domain"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
)

func TestFrozenWriterLosesItsTurnAndStoresNothingOnWaking(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	frozen, waiter := postgres.NewLog(pool), postgres.NewLog(pool)
	waiter.Locker.Patience = 200 * time.Millisecond
	var stored []domain.Record
	err := frozen.Write(t.Context(), "show-a", domain.Head{}, func(domain.Turn) (domain.Append, error) {
		stored = logtest.MustExtend(t, waiter, "show-a", 1)
		return domain.Append{Records: logtest.Records("show-a", domain.Head{}, 2)}, nil
	})
	wantError(t, err, domain.ErrConflict.Error())
	logtest.WantSame(t, feed(t, waiter), stored)
}

func TestQueueOfHealthyHoldersIsLeftAloneHoweverLongItIs(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	locker := postgres.NewLocker(pool)
	locker.Patience = 1500 * time.Millisecond
	var holders errgroup.Group
	for range 15 {
		holders.Go(func() error {
			return locker.InTx(t.Context(), "lock", func(tx pgx.Tx, _ time.Time) error {
				_, err := tx.Exec(t.Context(), `SELECT pg_sleep($1)`, locker.Patience.Seconds()/10)
				return err
			})
		})
	}
	expect.OK(t, holders.Wait())
}
