package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// LogIdentity names a log. The zero value is the log in this very database.
type LogIdentity struct {
	Kind, ID string
}

func (l LogIdentity) String() string {
	if l == (LogIdentity{}) {
		return "the PostgreSQL log in this database"
	}
	return fmt.Sprintf("the %s log %s", l.Kind, l.ID)
}

// BindLog ties a new database to a log, for good, and then checks as CheckLog does.
func BindLog(ctx context.Context, pool *pgxpool.Pool, log LogIdentity) error {
	if _, err := pool.Exec(ctx, `INSERT INTO log_identity (kind, id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, log.Kind, log.ID); err != nil {
		return fmt.Errorf("record which log this database uses: %w", err)
	}
	return CheckLog(ctx, pool, log)
}

// CheckLog refuses a log other than the one that the database is tied to. Views built from one log
// would be wrong for the events of another.
func CheckLog(ctx context.Context, pool *pgxpool.Pool, log LogIdentity) error {
	var bound LogIdentity
	switch err := pool.QueryRow(ctx, `SELECT kind, id FROM log_identity`).Scan(&bound.Kind, &bound.ID); {
	case errors.Is(err, pgx.ErrNoRows):
	case err != nil:
		return fmt.Errorf("read which log this database uses: %w", err)
	case bound != log:
		return fmt.Errorf("this database's views come from %s, not from %s: use the --esdb-url that it was first started with (or none, if none), or another database", bound, log)
	}
	return nil
}
