package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/domain"
)

// Log keeps the events in PostgreSQL. domain/testkit/logtest states its contract.
type Log struct {
	pool   *pgxpool.Pool
	Locker *Locker
	// NoTurns leaves writers to race. Tests set it, to show that the version check
	// alone keeps a stream safe.
	NoTurns bool

	recent    recent
	durable   atomic.Int64 // a position of the feed that no failover can take back
	followers followers
}

// NewLog should get a pool of its own, so that a turn never waits behind queries.
func NewLog(pool *pgxpool.Pool) *Log {
	return &Log{pool: pool, Locker: NewLocker(pool), followers: followers{news: make(chan struct{})}}
}

// Streams names every stream that has a record, in order. It looks at the events
// themselves, so it also finds a stream that the feed does not know.
func (l *Log) Streams(ctx context.Context) ([]string, error) {
	rows, _ := l.pool.Query(ctx, `
		WITH RECURSIVE streams AS (
			SELECT min(stream) AS name FROM events
			UNION ALL
			SELECT (SELECT min(stream) FROM events WHERE stream > name) FROM streams WHERE name IS NOT NULL)
		SELECT name FROM streams WHERE name IS NOT NULL`)
	return pgx.CollectRows(rows, pgx.RowTo[string])
}

// Write takes the stream's turn, tells decide what came after head, and stores
// what it returns. It returns nil only once that is durable, domain.ErrConflict
// if it is certainly not stored, and any other error if it may be.
func (l *Log) Write(ctx context.Context, stream string, head domain.Head, decide domain.Decide) error {
	var sent []domain.Record
	err := l.turn(ctx, stream, head, func(t domain.Turn) (domain.Append, error) {
		a, err := decide(t)
		sent = a.Records
		return a, err
	})
	if errors.Is(err, errUnknownOutcome) && len(sent) > 0 {
		// Find out whether the commit succeeded. The next turn starts only after that transaction
		// has ended, and conflicts unless the stream holds its last record.
		err = l.turn(ctx, stream, sent[len(sent)-1].Head(), func(domain.Turn) (domain.Append, error) {
			return domain.Append{Confirm: true}, nil
		})
	}
	if err != nil {
		return fmt.Errorf("write %s: %w", stream, err)
	}
	if len(sent) > 0 {
		l.followers.wake()
	}
	return nil
}

var errUnknownOutcome = domain.Refuse(domain.Unavailable, "the store did not confirm a commit")

// turn waits for two round trips: one to lock and read, one to append and commit.
func (l *Log) turn(ctx context.Context, stream string, head domain.Head, decide domain.Decide) error {
	pooled, err := l.pool.Acquire(ctx)
	if err != nil {
		return err
	}
	defer pooled.Release()
	conn := pooled.Conn()
	defer rollback(ctx, conn)

	turn, err := l.begin(ctx, conn, stream, head)
	if err != nil {
		return err
	}
	appending := &appender{conn: conn}
	turn.Prefetch = func(records []domain.Record) { appending.prefetch(ctx, records) }
	a, err := decide(turn)
	if err := cmp.Or(appending.wait(), err); err != nil {
		return err
	}
	if len(a.Records) > 0 {
		if a.Records[0].Version != head.Version+int64(len(turn.Missed))+1 {
			return domain.ErrConflict
		}
		l.recent.keep(a.Records) // first, since a follower may find the commit before this goroutine hears of it
		return appending.commit(ctx, a.Records)
	}
	batch := &pgx.Batch{}
	if a.Confirm {
		queueConfirmation(batch, stream)
	}
	return commit(ctx, conn, batch)
}

func (l *Log) begin(ctx context.Context, conn *pgx.Conn, stream string, head domain.Head) (turn domain.Turn, err error) {
	err = l.Locker.retryForLock(ctx, conn, stream, func() error {
		batch := &pgx.Batch{}
		batch.Queue(`BEGIN ISOLATION LEVEL READ COMMITTED`)
		if l.NoTurns {
			queueStart(batch, &turn.Now)
		} else {
			l.Locker.queueLock(batch, stream, &turn.Now)
		}
		batch.Queue(`SELECT `+recordColumns+` FROM events WHERE stream = $1 AND version >= $2 ORDER BY version`,
			stream, head.Version,
		).Query(func(rows pgx.Rows) (err error) {
			turn.Missed, err = pgx.CollectRows(rows, scanRecord)
			return err
		})
		return conn.SendBatch(ctx, batch).Close()
	})
	if err != nil || head.Version == 0 {
		return turn, err
	}
	// The head itself was read too: after a restore, a writer may be ahead of the log.
	if len(turn.Missed) == 0 || turn.Missed[0].Head() != head {
		return turn, domain.ErrConflict
	}
	turn.Missed = turn.Missed[1:]
	return turn, nil
}

// queueConfirmation adds a write, so that the commit waits until all before it has
// reached the standby.
func queueConfirmation(batch *pgx.Batch, name string) {
	batch.Queue(`INSERT INTO confirmations VALUES ($1, now()) ON CONFLICT (stream) DO UPDATE SET at = now()`, name)
}

// commit sends the batch and a COMMIT together.
func commit(ctx context.Context, conn *pgx.Conn, batch *pgx.Batch) error {
	batch.Queue(`COMMIT`)
	return outcome(conn.SendBatch(ctx, batch).Close())
}

// outcome says what became of statements that end in a COMMIT.
func outcome(err error) error {
	switch pgErr, _ := errors.AsType[*pgconn.PgError](err); {
	case err == nil:
		return nil
	case pgErr == nil || pgErr.SeverityUnlocalized != "ERROR":
		return fmt.Errorf("%w: %w", errUnknownOutcome, err)
	case pgErr.Code == uniqueViolation:
		return domain.ErrConflict
	}
	return err
}
