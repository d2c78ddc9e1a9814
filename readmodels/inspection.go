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
	// Checkpoint is how far into the feed the rows reach.
	Checkpoint domain.Cursor

	tx         pgx.Tx
	stopped    []StoppedShow
	rebuildDue bool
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
func (in *Inspection) Filled(table string) bool { return !in.rebuildDue || table != "waitlists" }

// showColumns has, for each view, an indexed column that is a show's id or begins
// with that and a dot.
var showColumns = map[string]string{
	"shows": "id", "orders": "id", "tickets": "order_id", "unsettled": "id", "seat_history": "show_id", "waitlists": "order_id",
	"transfers": "id",
}

// Inspect calls look with one snapshot of the views, and writes nothing. A rebuild
// swaps the tables themselves, which no snapshot hides, so after one it calls look again.
func (v Views) Inspect(ctx context.Context, look func(*Inspection) error) error {
	const checkpointTable = `SELECT to_regclass('views.checkpoint')::oid`
	for range 5 {
		var before, after uint32 // which table the checkpoint is in
		err := pgx.BeginTxFunc(ctx, v.Pool, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(tx pgx.Tx) error {
			in := &Inspection{tx: tx}
			// look may spend long on the log between two queries.
			if _, err := tx.Exec(ctx, `SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0`); err != nil {
				return err
			}
			if err := tx.QueryRow(ctx, checkpointTable).Scan(&before); err != nil {
				return fmt.Errorf("find the views: %w", err)
			}
			if err := tx.QueryRow(ctx, `SELECT cursor, rebuild_at IS NOT NULL FROM views.checkpoint`).Scan(&in.Checkpoint, &in.rebuildDue); err != nil {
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

// ShowIDs names every show that any row is about.
func (in *Inspection) ShowIDs(ctx context.Context) ([]string, error) {
	var selects []string
	for table, column := range showColumns {
		selects = append(selects, `SELECT DISTINCT split_part(`+column+`, '.', 1) FROM views.`+table)
	}
	rows, _ := in.tx.Query(ctx, strings.Join(selects, " UNION "))
	return pgx.CollectRows(rows, pgx.RowTo[string])
}

// Rows visits some columns of one show's rows in a view.
func (in *Inspection) Rows(ctx context.Context, table string, columns []string, showID string, each func(values []any)) error {
	of, known := showColumns[table]
	if !known {
		return fmt.Errorf("there is no view %q", table)
	}
	quoted := make([]string, len(columns))
	for i, column := range columns {
		quoted[i] = pgx.Identifier{column}.Sanitize()
	}
	rows, _ := in.tx.Query(ctx, fmt.Sprintf(`SELECT %s FROM views.%s WHERE %[3]s = $1 OR %[3]s >= $1 || '.' AND %[3]s < $1 || '/'`,
		strings.Join(quoted, ", "), table, of), showID)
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
