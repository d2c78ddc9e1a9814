package readmodels

import "github.com/jackc/pgx/v5/pgxpool"

// Views queries the SQL views. They lag the log by a moment.
type Views struct {
	Pool *pgxpool.Pool
}
