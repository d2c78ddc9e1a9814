package pgtest

import (
	"context"
	"sync"
	"testing"

	"onsale/adapters/postgres"
)

// migrated is the database of which Migrated makes copies.
var migrated struct {
	once         sync.Once
	server, name string
	err          error
}

// Migrated is URL with onsale's schema in place. Copying that takes a fraction of the time of migrating.
func Migrated(tb testing.TB) string {
	tb.Helper()
	migrated.once.Do(func() { migrated.err = makeMigrated(context.Background()) })
	if migrated.err != nil {
		tb.Fatalf("pgtest: migrate a database: %v", migrated.err)
	}
	return copyOf(tb, migrated.name)
}

func makeMigrated(ctx context.Context) error {
	server, err := serverURL(ctx)
	if err != nil {
		return err
	}
	name := newName()
	address, err := withDatabase(server, name)
	if err != nil {
		return err
	}
	if err := exec(server, "CREATE DATABASE "+name+" TEMPLATE template0"); err != nil {
		return err
	}
	migrated.server, migrated.name = server, name
	pool, err := postgres.Open(ctx, address)
	if err != nil {
		return err
	}
	defer pool.Close()
	return postgres.Migrate(ctx, pool)
}

func dropMigrated() error {
	if migrated.name == "" {
		return nil
	}
	return exec(migrated.server, "DROP DATABASE "+migrated.name+" WITH (FORCE)")
}
