package postgres_test

import (
	"errors"
	"testing"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"golang.org/x/sync/errgroup"

	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/domain/testkit/expect"
	"onsale/migrations"
)

func TestSeveralNodesMigrateAtOnce(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	reader := open(t, url)
	wantError(t, postgres.CheckSchema(t.Context(), reader), "holds no onsale data")
	var nodes errgroup.Group
	for range 5 {
		pool := open(t, url)
		nodes.Go(func() error { return postgres.Migrate(t.Context(), pool) })
	}
	expect.OK(t, nodes.Wait())
	expect.OK(t, postgres.CheckSchema(t.Context(), reader))
}

func TestSchemaOfALaterReleaseIsRefused(t *testing.T) {
	t.Parallel()
	_, pool := migrated(t)
	exec(t, pool, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (99999, true)`)
	wantError(t, postgres.Migrate(t.Context(), pool), "upgrade onsale")
	wantError(t, postgres.CheckSchema(t.Context(), pool), "schema version 99999")
}

func TestSchemaIsNotMigratedBesideAnOlderNodeThatIsStillConnected(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	older, newer := open(t, url), open(t, url)
	db := stdlib.OpenDBFromPool(older)
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.Files)
	expect.OK(t, err)
	_, err = provider.UpTo(t.Context(), 12)
	expect.OK(t, errors.Join(err, db.Close()))
	expect.OK(t, postgres.Rotation{Pool: older}.Enrol(t.Context(), "older", "tokens"))
	exec(t, older, `SELECT max(position) FROM appends`)

	wantError(t, postgres.Migrate(t.Context(), newer), "stop every node")
	wantError(t, postgres.CheckSchema(t.Context(), newer), "schema version 12,")
	older.Close() // it crashes, and so stays enrolled
	expect.Eventually(t, "the schema is migrated", func() bool { return postgres.Migrate(t.Context(), newer) == nil })
}
