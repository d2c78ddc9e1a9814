package readmodels

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
)

// Inspection is every row of the SQL views as they stood at one moment. It is not
// safe for concurrent use.
type Inspection struct {
	checkpoint domain.Cursor // how far into the feed the rows reach
	log        VersionLog
	tx         pgx.Tx
	stopped    []StoppedShow
	rebuildDue bool
}

// VersionLog can say how much of a stream lies before a cursor.
type VersionLog interface {
	VersionAt(ctx context.Context, stream string, cursor domain.Cursor) (int64, error)
}

// Version is how much of a stream lies before the views' checkpoint.
func (in *Inspection) Version(ctx context.Context, stream string) (int64, error) {
	return in.log.VersionAt(ctx, stream, in.checkpoint)
}

// StoppedAt returns the last version that the views hold of a show that has stopped, and why it has.
func (in *Inspection) StoppedAt(showID string) (version int64, reason string, stopped bool) {
	for _, s := range in.stopped {
		if s.ShowID == showID {
			return s.Version, s.Reason, true
		}
	}
	return 0, "", false
}

// Filled reports whether a view holds all that came before the checkpoint. After an
// upgrade a new one does not, until a node has rebuilt the views.
func (in *Inspection) Filled(table string) bool {
	return !in.rebuildDue || table != "waitlists" && table != "catalogue"
}

// Inspect calls look with one snapshot of the views, and writes nothing. A rebuild
// swaps the tables themselves, which no snapshot hides, so after one it calls look again.
func (v Views) Inspect(ctx context.Context, log VersionLog, look func(*Inspection) error) error {
	const checkpointTable = `SELECT to_regclass('views.checkpoint')::oid`
	for range 5 {
		var before, after uint32 // which table the checkpoint is in
		err := pgx.BeginTxFunc(ctx, v.Pool, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(tx pgx.Tx) error {
			in := &Inspection{tx: tx, log: log}
			// look may spend long on the log between two queries.
			if _, err := tx.Exec(ctx, `SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0`); err != nil {
				return err
			}
			if err := tx.QueryRow(ctx, checkpointTable).Scan(&before); err != nil {
				return fmt.Errorf("find the views: %w", err)
			}
			if err := tx.QueryRow(ctx, `SELECT cursor, rebuild_at IS NOT NULL FROM views.checkpoint`).Scan(&in.checkpoint, &in.rebuildDue); err != nil {
				return fmt.Errorf("read the views' checkpoint: %w", err)
			}
			var err error
			in.stopped, err = StoppedIn(ctx, tx, "views")
			if err != nil {
				return err
			}
			return look(in)
		})
		if before == 0 {
			return err
		}
		if again := v.Pool.QueryRow(ctx, checkpointTable).Scan(&after); again != nil || after == before {
			return cmp.Or(err, again)
		}
	}
	return errors.New("the views were rebuilt each time that they were read; try again when no rebuild runs")
}

// ShowIDs names every show that any row is about. It skips from show to show in each table's index.
func (in *Inspection) ShowIDs(ctx context.Context) ([]string, error) {
	var selects []string
	for table, column := range showColumns {
		selects = append(selects, fmt.Sprintf(`(
			WITH RECURSIVE firsts (found) AS (
				SELECT min(%[1]s) FROM views.%[2]s
				UNION ALL
				SELECT (SELECT min(%[1]s) FROM views.%[2]s WHERE %[1]s >= split_part(found, '.', 1) || CASE WHEN found LIKE '%%.%%' THEN '/' ELSE chr(1) END)
				FROM firsts WHERE found IS NOT NULL)
			SELECT split_part(found, '.', 1) FROM firsts WHERE found IS NOT NULL)`, column, table))
	}
	rows, _ := in.tx.Query(ctx, strings.Join(selects, " UNION "))
	return pgx.CollectRows(rows, pgx.RowTo[string])
}

// Rows visits some columns of one show's rows in a view.
func (in *Inspection) Rows(ctx context.Context, table string, columns []string, showID string, each func(values []any)) error {
	ofShow, _, err := RowsOfShow(table)
	if err != nil {
		return err
	}
	quoted := make([]string, len(columns))
	for i, column := range columns {
		quoted[i] = pgx.Identifier{column}.Sanitize()
	}
	rows, _ := in.tx.Query(ctx, `SELECT `+strings.Join(quoted, ", ")+` FROM views.`+table+` WHERE `+ofShow, showID)
	defer rows.Close()
	for rows.Next() {
		values, err := rows.Values()
		if err != nil {
			return err
		}
		each(values)
	}
	return rows.Err()
}
