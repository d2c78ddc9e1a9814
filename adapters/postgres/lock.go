package postgres

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// SQLSTATE codes.
const (
	uniqueViolation  = "23505"
	readOnly         = "25006"
	undefinedTable   = "42P01"
	lockNotAvailable = "55P03"
)

func hasCode(err error, code string) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.Code == code
}

// Locker runs transactions that hold a named lock, which is how nodes take turns.
type Locker struct {
	pool *pgxpool.Pool
	// Patience is how long a waiter waits for a single transaction before it terminates that transaction. No
	// server time-out frees a lock whose client froze in the middle of a statement.
	Patience time.Duration
}

// NewLocker returns a Locker with 5 s of patience.
func NewLocker(pool *pgxpool.Pool) *Locker {
	return &Locker{pool: pool, Patience: 5 * time.Second}
}

// InTx calls work in a transaction that holds the lock, with the server's time
// once it was granted, and commits unless work fails.
func (l *Locker) InTx(ctx context.Context, name string, work func(tx pgx.Tx, now time.Time) error) error {
	conn, err := l.pool.Acquire(ctx)
	if err != nil {
		return err
	}
	defer conn.Release()
	var tx pgx.Tx
	var now time.Time
	err = l.retryForLock(ctx, conn.Conn(), name, func() (err error) {
		if tx, err = conn.BeginTx(ctx, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}); err != nil {
			return err
		}
		batch := &pgx.Batch{}
		l.queueLock(batch, name, &now)
		return tx.SendBatch(ctx, batch).Close()
	})
	if err == nil {
		err = work(tx, now)
	}
	if err != nil {
		rollback(ctx, conn.Conn())
		return err
	}
	return tx.Commit(ctx)
}

// Hold calls work while it holds the lock. It provides the turn for a log outside PostgreSQL, so
// losing the lock after work has succeeded is not an error.
func (l *Locker) Hold(ctx context.Context, name string, work func(now time.Time) error) error {
	done := false
	err := l.InTx(ctx, name, func(_ pgx.Tx, now time.Time) error {
		err := work(now)
		done = err == nil
		return err
	})
	if done {
		return nil
	}
	return err
}

// queueLock adds the statements that take the lock and then read the clock.
func (l *Locker) queueLock(batch *pgx.Batch, name string, now *time.Time) {
	batch.Queue(`SELECT set_config('lock_timeout', $1, true)`, fmt.Sprint((l.Patience / 5).Milliseconds()))
	batch.Queue(`SELECT pg_advisory_xact_lock($1)`, lockKey(name))
	queueStart(batch, now)
}

// queueStart adds the statement that reads the clock. It also turns synchronous_commit on for this
// transaction, if the server has it off.
func queueStart(batch *pgx.Batch, now *time.Time) {
	batch.Queue(`
		SELECT clock_timestamp(), set_config('lock_timeout', '0', true),
		       set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), true)`,
	).QueryRow(func(row pgx.Row) error {
		err := row.Scan(now, nil, nil)
		*now = now.UTC()
		return err
	})
}

// retryForLock repeats begin, which starts a transaction and asks for the lock, until the lock is granted.
func (l *Locker) retryForLock(ctx context.Context, conn *pgx.Conn, name string, begin func() error) error {
	var last holder
	var since time.Time
	for {
		asked := time.Now()
		if err := begin(); !hasCode(err, lockNotAvailable) {
			return err
		}
		rollback(ctx, conn)
		current, err := findHolder(ctx, conn, name)
		switch {
		case errors.Is(err, pgx.ErrNoRows):
		case err != nil:
			return err
		case current != last:
			last, since = current, asked
		case time.Since(since) >= l.Patience:
			slog.WarnContext(ctx, "ending a transaction that does not give up its lock", "lock", name, "pid", current.pid)
			if err := current.terminate(ctx, conn); err != nil {
				return err
			}
		}
	}
}

// holder is one transaction of one server process.
type holder struct {
	pid         int32
	transaction string
}

func findHolder(ctx context.Context, conn *pgx.Conn, name string) (h holder, err error) {
	err = conn.QueryRow(ctx, `
		SELECT pid, virtualtransaction FROM pg_locks
		WHERE locktype = 'advisory' AND granted AND objsubid = 1
		  AND (classid::bigint << 32 | objid::bigint) = $1
		  AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`,
		lockKey(name)).Scan(&h.pid, &h.transaction)
	return h, err
}

// terminate spares the process if it has moved on to another transaction.
func (h holder) terminate(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `
		SELECT pg_terminate_backend(pid) FROM pg_locks
		WHERE locktype = 'virtualxid' AND pid = $1 AND virtualxid = $2`, h.pid, h.transaction)
	return err
}

func lockKey(name string) int64 {
	sum := sha256.Sum256([]byte("onsale " + name))
	return int64(binary.BigEndian.Uint64(sum[:]) >> 1)
}

// rollback ends an open transaction. If that fails, the pool closes the
// connection on its release, which ends the transaction too.
func rollback(ctx context.Context, conn *pgx.Conn) {
	if conn.PgConn().TxStatus() != 'I' {
		_, _ = conn.Exec(ctx, `ROLLBACK`)
	}
}
