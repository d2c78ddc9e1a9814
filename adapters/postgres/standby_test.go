package postgres_test

import (
	"context"
	"errors"
	"net"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestNoWriteThatTheStandbyLacksIsAcknowledgedNorIsItsRetry(t *testing.T) {
	t.Parallel()
	ctx, url := t.Context(), pgtest.NewCluster(t).URL()
	pool, operator := open(t, url), open(t, url)
	expect.OK(t, postgres.Migrate(ctx, pool))
	keys := postgres.StaffKeys{Pool: pool}
	_, err := keys.Create(ctx, domain.Staff{Name: "old", Role: domain.Support})
	expect.OK(t, err)

	exec(t, operator, `ALTER SYSTEM SET synchronous_standby_names = 'absent'`)
	exec(t, operator, `SELECT pg_reload_conf()`)
	var interrupting sync.WaitGroup
	t.Cleanup(interrupting.Wait)
	interrupting.Go(func() {
		for ; ctx.Err() == nil; time.Sleep(5 * time.Millisecond) {
			_, _ = operator.Exec(context.WithoutCancel(ctx), `SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'`)
		}
	})
	expect.Eventually(t, "a write fails", func() bool {
		_, err := postgres.Seeds{Pool: pool}.Seed(ctx, "a")
		return err != nil
	})

	email := func(address string) domain.Email {
		parsed, err := domain.ParseEmail(address)
		expect.OK(t, err)
		return parsed
	}
	register := func() error {
		_, err := postgres.Fans{Pool: pool}.Register(ctx, []domain.Email{email("fan@example.com")})
		return err
	}
	identify := func() error {
		_, _, err := postgres.Members{Pool: pool}.Identify(ctx, []commands.Identity{{Subject: "1", Email: email("member@example.com")}})
		return err
	}
	revoke := func() error { return keys.Revoke(ctx, "old") }
	_, created := keys.Create(ctx, domain.Staff{Name: "new", Role: domain.Support})
	_, reserved := postgres.CouponCodes{Pool: pool}.Reserve(ctx, "a", "SPRING")
	for what, err := range map[string]error{
		"a key": created, "a coupon's code": reserved, "a revocation": revoke(), "its retry": revoke(),
		"an account": register(), "the account again": register(), "a member": identify(), "the member again": identify(),
	} {
		if _, broken := errors.AsType[net.Error](err); !broken && !errors.Is(err, pgconn.ErrConnClosed) { // which the API answers with 503
			t.Errorf("%s: got %v, want a broken connection", what, err)
		}
	}
	expect.Equal(t, "the primary shows both accounts", holds(t, pool, `count(*) = 2 FROM personal.fans`), true)
}
