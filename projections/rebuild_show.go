package projections

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// RebuiltShow is what RebuildShow did. A row that was wrong counts as removed and as added.
type RebuiltShow struct {
	Version        int64 // the last that the views hold
	Removed, Added int64 // rows
}

// RebuildShow makes one show's rows anew from its stream, as far as the views' checkpoint. It projects the
// show into a spare schema, and then replaces the live rows that differ, in one transaction. Only that last
// step makes the runners wait. It may run during a sale, beside any rebuild, or be killed at any point.
func (r *Runner) RebuildShow(ctx context.Context, showID string) (done RebuiltShow, err error) {
	if err := show.CheckID(showID); err != nil {
		return done, err
	}
	spare, err := r.makeSpare(ctx)
	if err != nil {
		return done, err
	}
	defer func() {
		_, dropping := r.Pool.Exec(context.WithoutCancel(ctx), `DROP SCHEMA IF EXISTS `+spare+` CASCADE`)
		err = errors.Join(err, dropping)
	}()
	s := &readmodels.StoppedShow{ShowID: showID}
	for range 2 { // the second takes what was sold during the first, so that little is left to do under the lock
		if err := r.fillShow(ctx, spare, s); err != nil {
			return done, fmt.Errorf("rebuild the views of %s: %w", showID, err)
		}
	}
	err = r.Locker.InTx(ctx, liveSchema, func(tx pgx.Tx, _ time.Time) error {
		if err := r.fillShow(ctx, spare, s); err != nil {
			return err
		}
		if err := checkNotBehind(ctx, tx, s); err != nil {
			return err
		}
		done.Version = s.Version
		return done.replaceRows(ctx, tx, spare, showID)
	})
	if err != nil {
		return RebuiltShow{}, fmt.Errorf("replace the rows of %s: %w", showID, err)
	}
	return done, nil
}

// fillShow takes a show in a spare schema to the live views' checkpoint, in the way that a stopped show resumes.
func (r *Runner) fillShow(ctx context.Context, spare string, s *readmodels.StoppedShow) error {
	cursor, err := checkpoint(ctx, r.Pool)
	if err != nil {
		return err
	}
	switch s.Passed, err = r.Log.VersionAt(ctx, domain.ShowStreams.Stream(s.ShowID), cursor); {
	case err != nil || s.Passed == s.Version:
		return err
	case s.Passed < s.Version:
		return domain.Refuse(domain.Unavailable, "the store has failed over in mid-read; try again")
	}
	_, err = r.Pool.Exec(ctx, `INSERT INTO `+spare+`.stopped VALUES ($1, $2, $3, '') ON CONFLICT (show_id) DO UPDATE SET passed = excluded.passed`,
		s.ShowID, s.Version, s.Passed)
	if err != nil {
		return err
	}
	return r.resumeShow(ctx, spare, s)
}

// checkNotBehind refuses rows that stop short of the live ones, as they do after a read of the log has failed.
func checkNotBehind(ctx context.Context, tx pgx.Tx, s *readmodels.StoppedShow) error {
	live := s.Passed
	err := tx.QueryRow(ctx, `SELECT version FROM `+liveSchema+`.stopped WHERE show_id = $1`, s.ShowID).Scan(&live)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return err
	}
	if s.Version < min(live, s.Passed) {
		return fmt.Errorf("nothing was changed, since version %d cannot be projected: %s", s.Version+1, s.Reason)
	}
	return nil
}

// viewTable is a table of the views. Key and Columns have quoted names.
type viewTable struct {
	Name         string
	Key, Columns []string
}

// replaceRows asks the database which tables there are, so that it fails for a new one and does not pass over it.
func (done *RebuiltShow) replaceRows(ctx context.Context, tx pgx.Tx, spare, showID string) error {
	// The spare tables have no statistics, and a nested loop over two large sets would take minutes.
	if _, err := tx.Exec(ctx, `SET LOCAL enable_nestloop = off`); err != nil {
		return err
	}
	rows, _ := tx.Query(ctx, `
		SELECT relname, array_agg(quote_ident(attname)) FILTER (WHERE attnum = ANY (conkey)),
		       array_agg(quote_ident(attname)) FILTER (WHERE attgenerated = '')
		FROM pg_class t JOIN pg_attribute ON attrelid = t.oid AND attnum > 0 AND NOT attisdropped
		LEFT JOIN pg_constraint ON conrelid = t.oid AND contype = 'p'
		WHERE relnamespace = $1::text::regnamespace AND relkind = 'r' AND relname <> 'checkpoint' GROUP BY relname`, liveSchema)
	tables, err := pgx.CollectRows(rows, pgx.RowToStructByPos[viewTable])
	if err != nil {
		return err
	}
	for _, t := range tables {
		if err := done.replaceIn(ctx, tx, t, spare, showID); err != nil {
			return fmt.Errorf("views.%s: %w", t.Name, err)
		}
	}
	return nil
}

// replaceIn writes only the rows that differ. It empties a cache.
func (done *RebuiltShow) replaceIn(ctx context.Context, tx pgx.Tx, t viewTable, spare, showID string) error {
	ofShow, isCache, err := readmodels.RowsOfShow(t.Name)
	if err != nil {
		return err
	}
	live, rebuilt, key := liveSchema+"."+t.Name, spare+"."+t.Name, strings.Join(t.Key, ", ")
	if isCache {
		_, err := tx.Exec(ctx, `DELETE FROM `+live+` WHERE `+ofShow, showID)
		return err
	}
	sameKey := qualified("old_row", t.Key) + ` = ` + qualified("new_row", t.Key)
	// Whole rows are compared by their bytes, since json has no equality.
	removed, err := tx.Exec(ctx, `
		DELETE FROM `+live+` old_row WHERE `+ofShow+`
		AND NOT EXISTS (SELECT FROM `+rebuilt+` new_row WHERE `+sameKey+` AND record_image_eq(old_row, new_row))`, showID)
	if err != nil {
		return err
	}
	// A conflict is with a row whose wrong values make it look like another show's.
	columns := strings.Join(t.Columns, ", ")
	added, err := tx.Exec(ctx, `
		INSERT INTO `+live+` (`+columns+`) SELECT `+columns+` FROM `+rebuilt+` new_row
		WHERE NOT EXISTS (SELECT FROM `+live+` old_row WHERE `+ofShow+` AND `+sameKey+`)
		ON CONFLICT (`+key+`) DO UPDATE SET (`+columns+`) = ROW`+qualified("excluded", t.Columns), showID)
	done.Removed, done.Added = done.Removed+removed.RowsAffected(), done.Added+added.RowsAffected()
	return err
}

// qualified writes columns as (table.a, table.b).
func qualified(table string, columns []string) string {
	return "(" + table + "." + strings.Join(columns, ", "+table+".") + ")"
}
