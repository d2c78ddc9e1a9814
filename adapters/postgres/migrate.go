package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"onsale/migrations"
)

// Migrate brings the schema up to date, and keeps it private. Any number of nodes may
// call it at once. It refuses a database that a later release has migrated, and
// to migrate beside a node of an earlier one.
func Migrate(ctx context.Context, pool *pgxpool.Pool) error {
	if err := upgrade(ctx, pool); err != nil {
		return err
	}
	if err := keepPrivate(ctx, pool); err != nil {
		return fmt.Errorf("take back what the database's default privileges have granted: %w", err)
	}
	return nil
}

func upgrade(ctx context.Context, pool *pgxpool.Pool) error {
	if CheckSchema(ctx, pool) == nil {
		return nil // take no lock: a node that froze while starting would keep it
	}
	// goose's own lock belongs to a session, which a pooler does not keep.
	return pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) (err error) {
		if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1)`, lockKey("migrations")); err != nil {
			return fmt.Errorf("wait for other nodes to migrate: %w", err)
		}
		db := stdlib.OpenDB(*pool.Config().ConnConfig)
		defer func() { err = errors.Join(err, db.Close()) }()

		provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.Files)
		if err != nil {
			return fmt.Errorf("read the migrations: %w", err)
		}
		stored, known, err := provider.GetVersions(ctx)
		if err != nil {
			return fmt.Errorf("read the schema's version: %w", err)
		}
		if stored > known {
			return fmt.Errorf("the database has schema version %d, and this onsale knows only up to %d: upgrade onsale", stored, known)
		}
		if stored >= firstRelease && stored < known {
			if err := refuseOlderNodes(ctx, db); err != nil {
				return err
			}
		}
		if _, err := provider.Up(ctx); err != nil {
			return fmt.Errorf("migrate the database: %w", err)
		}
		return nil
	})
}

// CheckSchema refuses a database whose schema is not this release's, and changes
// nothing. Commands that only read use it, so they work with a read-only login.
func CheckSchema(ctx context.Context, pool *pgxpool.Pool) error {
	files, err := migrations.Files.ReadDir(".")
	if err != nil {
		return err
	}
	known, err := goose.NumericComponent(files[len(files)-1].Name())
	if err != nil {
		return err
	}
	var stored int64
	err = pool.QueryRow(ctx, `SELECT max(version_id) FROM `+goose.DefaultTablename).Scan(&stored)
	switch {
	case hasCode(err, undefinedTable):
		return errors.New("this database holds no onsale data; check --database-url or --data")
	case err != nil:
		return fmt.Errorf("read the schema's version: %w", err)
	case stored != known:
		return fmt.Errorf("the database has schema version %d, and this onsale needs %d: use the same release as the server", stored, known)
	}
	return nil
}
