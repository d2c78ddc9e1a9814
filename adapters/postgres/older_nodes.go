package postgres

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"onsale/commands/wait"
)

// firstRelease is the schema of the first release. No node has run on an earlier one.
const firstRelease = 12

// refuseOlderNodes fails while a node runs on the schema that is about to change. That node would
// stop at the first event that it does not know, and could keep the views and the mail from the others.
//
// A node enrols in key_readers until it stops, but one that crashed stays there too. So a node counts
// as running only if it also has a session, known by a last statement that no starting node sends.
// That finds a frozen node, and misses one whose connections have timed out.
func refuseOlderNodes(ctx context.Context, db *sql.DB) error {
	var enrolled bool
	if err := db.QueryRowContext(ctx, `SELECT EXISTS (SELECT FROM secrets.key_readers)`).Scan(&enrolled); err != nil || !enrolled {
		return err
	}
	for range 10 { // a busy node's last statements may all be COMMIT
		var addresses string
		err := db.QueryRowContext(ctx, `
			SELECT coalesce(string_agg(DISTINCT coalesce(host(client_addr), 'a local socket'), ', '), '') FROM pg_stat_activity
			WHERE datname = current_database() AND usename = session_user AND query ~ $1`, `FROM (appends|secrets\.staff_keys|views\.)`).Scan(&addresses)
		if err != nil {
			return fmt.Errorf("look for nodes of an older release: %w", err)
		}
		if addresses != "" {
			return fmt.Errorf("an older onsale is still connected from %s: stop every node before this release migrates the database", addresses)
		}
		if err := wait.For(ctx, 30*time.Millisecond); err != nil {
			return err
		}
	}
	return nil
}
