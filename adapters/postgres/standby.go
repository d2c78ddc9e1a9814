package postgres

import "github.com/jackc/pgx/v5/pgconn"

// failInterruptedCommit turns a commit whose wait for the standby was cancelled into a broken
// connection, so its caller knows that the outcome is open. PostgreSQL reports such a commit
// as a success, with only a warning, though a failover would lose it.
func failInterruptedCommit(conn *pgconn.PgConn, notice *pgconn.Notice) {
	if notice.Routine != "SyncRepWaitForLSN" { // the message itself depends on the server's language
		return
	}
	_ = conn.Conn().Close() // the caller's next read reports it
	for err := error(nil); err == nil; {
		_, err = conn.Frontend().Receive() // the report of success may be in the buffer already
	}
}

// confirmReads is a WITH clause that makes a statement's commit wait until all that it has read is on
// the standby. A retry needs it: it may find the rows of an interrupted commit, and so write nothing.
// Sessions write to different rows, so that they seldom wait for each other.
const confirmReads = `
	WITH confirmed AS (
		INSERT INTO confirmations SELECT 'session ' || pg_backend_pid() % 256, now()
		WHERE current_setting('synchronous_standby_names') <> ''
		ON CONFLICT (stream) DO UPDATE SET at = now())`
