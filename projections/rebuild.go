package projections

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"onsale/commands/wait"
	"onsale/domain"
	"onsale/readmodels"
)

// Spare schemas hold views that are being built or were just replaced.
const (
	sparePrefix    = "views_spare_"
	abandonedAfter = 5 * time.Minute
)

// Rebuild projects the whole log into a spare schema, and then swaps that in.
// The old views serve, and stay current, until the swap, so a rebuild may run
// during a sale, beside another, or be killed at any point. It calls progress
// with the size of each page. A show that stops at some event does not stop the rebuild.
func (r *Runner) Rebuild(ctx context.Context, progress func(events int)) error {
	spare, err := r.makeSpare(ctx)
	if err != nil {
		return err
	}
	cursor, err := r.fill(ctx, spare, progress)
	if err != nil {
		return fmt.Errorf("rebuild the views: %w", err)
	}
	if err := r.Locker.InTx(ctx, liveSchema, func(tx pgx.Tx, _ time.Time) error { return r.swap(ctx, tx, spare, cursor) }); err != nil {
		return fmt.Errorf("swap the new views in: %w", err)
	}
	return r.dropSpares(ctx)
}

// rebuildIfDue fills the views that a migration has added. One node at a time takes
// that on, and another takes over from one that makes no progress.
func (r *Runner) rebuildIfDue(ctx context.Context) {
	const claim = `UPDATE ` + liveSchema + `.checkpoint SET rebuild_at = now() + interval '1 minute' WHERE rebuild_at `
	for ; ctx.Err() == nil; _ = wait.For(ctx, faultPause) {
		due, err := readmodels.Views{Pool: r.Pool}.RebuildDue(ctx)
		if err == nil && !due {
			return
		}
		if claimed, err := r.Pool.Exec(ctx, claim+`<= now()`); err != nil || claimed.RowsAffected() == 0 {
			continue
		}
		slog.InfoContext(ctx, "rebuilding the views, to fill those that this release adds")
		err = r.Rebuild(ctx, func(int) {
			_, _ = r.Pool.Exec(ctx, claim+`IS NOT NULL`) // at worst two nodes rebuild
		})
		if err != nil && ctx.Err() == nil {
			slog.ErrorContext(ctx, "the views could not be rebuilt, and will be tried again", "error", err)
		}
	}
}

// makeSpare returns the name of a new schema with empty views.
func (r *Runner) makeSpare(ctx context.Context) (string, error) {
	if err := r.dropSpares(ctx); err != nil {
		return "", fmt.Errorf("drop what an earlier rebuild left: %w", err)
	}
	spare := newSpareName()
	if err := r.Locker.InTx(ctx, liveSchema, func(tx pgx.Tx, _ time.Time) error { return copyTables(ctx, tx, spare) }); err != nil {
		return "", fmt.Errorf("make empty views: %w", err)
	}
	return spare, nil
}

func newSpareName() string { return sparePrefix + strings.ToLower(rand.Text()) }

func copyTables(ctx context.Context, tx pgx.Tx, spare string) error {
	rows, _ := tx.Query(ctx, `
		SELECT format('CREATE TABLE %1$I.%2$I (LIKE %3$I.%2$I INCLUDING ALL);', $1::text, tablename, schemaname)
		FROM pg_tables WHERE schemaname = $2`, spare, liveSchema)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, `CREATE SCHEMA `+spare+`;`+strings.Join(tables, "")+`INSERT INTO `+spare+`.checkpoint DEFAULT VALUES`)
	if err != nil {
		return err
	}
	return copyAccess(ctx, tx, spare)
}

// copyAccess gives the spare views the live ones' owners and grants, which LIKE
// leaves out. The server and read-only logins need not be the role that rebuilds.
func copyAccess(ctx context.Context, tx pgx.Tx, spare string) error {
	// The database's default privileges have just given the spare to whomever they name.
	var revokes, grants string
	err := tx.QueryRow(ctx, `
		SELECT coalesce(string_agg(DISTINCT format('REVOKE ALL ON %s FROM %s;', object, coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC')), ''), '')
		FROM (SELECT format('SCHEMA %I', nspname), nspowner, nspacl FROM pg_namespace WHERE nspname = $1::text
		      UNION ALL
		      SELECT oid::regclass::text, relowner, relacl FROM pg_class WHERE relnamespace = $1::text::regnamespace) AS made (object, owner, acl),
		     aclexplode(acl)
		WHERE grantee <> owner`, spare).Scan(&revokes)
	if err != nil {
		return err
	}
	err = tx.QueryRow(ctx, `
		SELECT string_agg(concat(format('ALTER %s OWNER TO %s;', object, owner::regrole), (
			SELECT string_agg(format('GRANT %s ON %s TO %s %s;', privilege_type, object,
				coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'), CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END), '')
			FROM aclexplode(acl))), '' ORDER BY object)
		FROM (SELECT format('SCHEMA %I', $1::text), nspowner, nspacl FROM pg_namespace WHERE nspname = $2::text
		      UNION ALL
		      SELECT format('TABLE %I.%I', $1::text, relname), relowner, relacl FROM pg_class
		      WHERE relnamespace = $2::text::regnamespace AND relkind = 'r') AS live (object, owner, acl)`,
		spare, liveSchema).Scan(&grants)
	if err == nil {
		_, err = tx.Exec(ctx, revokes+grants)
	}
	return err
}

// fill projects the log into spare views. While a page is read and decoded, the one
// before it is written.
func (r *Runner) fill(ctx context.Context, spare string, progress func(events int)) (domain.Cursor, error) {
	var writing errgroup.Group
	cursor, err := Drain(ctx, r.Log, "", func(from domain.Cursor, page domain.Page) error {
		p := decodePage(from, page)
		if err := writing.Wait(); err != nil {
			return err
		}
		progress(len(page.Entries))
		writing.Go(func() error { return p.store(func() error { return r.writeInParallel(ctx, spare, p) }) })
		return nil
	})
	if err := cmp.Or(writing.Wait(), err); err != nil {
		return "", err
	}
	_, err = r.resume(ctx, spare)
	return cursor, err
}

// writeInParallel writes the seats' history in a second transaction. Neither transaction commits
// until both have written. They need not commit atomically, since a failure abandons the spare
// schema.
func (r *Runner) writeInParallel(ctx context.Context, spare string, p *decodedPage) error {
	return pgx.BeginFunc(ctx, r.Pool, func(tx pgx.Tx) error {
		c, err := p.begin(ctx, tx, spare)
		if err != nil {
			return err
		}
		var related errgroup.Group
		related.Go(func() error { return writeAll(ctx, tx, c.related) })
		err = pgx.BeginFunc(ctx, r.Pool, func(tx pgx.Tx) error {
			if err := useSchema(ctx, tx, spare); err != nil {
				return err
			}
			return cmp.Or(c.history.write(ctx, tx), related.Wait())
		})
		return cmp.Or(related.Wait(), err)
	})
}

// swap runs under the live views' lock. It first takes the spare views to the end of the feed,
// so that no reader sees older data after the swap. Renaming a schema does not wait for readers.
func (r *Runner) swap(ctx context.Context, tx pgx.Tx, spare string, cursor domain.Cursor) error {
	_, err := Drain(ctx, r.Log, cursor, func(from domain.Cursor, page domain.Page) error {
		p := decodePage(from, page)
		return p.store(func() error {
			return pgx.BeginFunc(ctx, tx, func(tx pgx.Tx) error { return p.write(ctx, tx, spare) })
		})
	})
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, `
		UPDATE `+liveSchema+`.checkpoint SET moved_at = 'epoch';
		ALTER SCHEMA `+liveSchema+` RENAME TO `+newSpareName()+`;
		ALTER SCHEMA `+spare+` RENAME TO `+liveSchema)
	return err
}

// dropSpares drops the spare schemas that no rebuild is working on.
func (r *Runner) dropSpares(ctx context.Context) error {
	return r.Locker.InTx(ctx, sparePrefix, func(tx pgx.Tx, now time.Time) error {
		rows, _ := tx.Query(ctx, `SELECT quote_ident(nspname) FROM pg_namespace WHERE starts_with(nspname, $1)`, sparePrefix)
		spares, err := pgx.CollectRows(rows, pgx.RowTo[string])
		for _, spare := range spares {
			var movedAt time.Time
			// A savepoint, because a schema may be swapped in, and so renamed, meanwhile.
			probeErr := pgx.BeginFunc(ctx, tx, func(tx pgx.Tx) error {
				return tx.QueryRow(ctx, `SELECT moved_at FROM `+spare+`.checkpoint`).Scan(&movedAt)
			})
			if probeErr == nil && now.Sub(movedAt) > abandonedAfter {
				if _, err := tx.Exec(ctx, `DROP SCHEMA `+spare+` CASCADE`); err != nil {
					return err
				}
			}
		}
		return err
	})
}
