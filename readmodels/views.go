package readmodels

import "github.com/jackc/pgx/v5/pgxpool"

// Views queries the SQL views. They lag the log by a moment, and by a few seconds in a rush.
type Views struct {
	Pool *pgxpool.Pool
}
