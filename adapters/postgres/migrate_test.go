package postgres_test

import (
	"testing"

	"golang.org/x/sync/errgroup"

	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/domain/testkit/expect"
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
