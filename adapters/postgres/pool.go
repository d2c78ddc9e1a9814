// Package postgres is onsale's use of PostgreSQL apart from the views: the log,
// turns, the clock, and the tables that do not come from events.
//
// Nothing here depends on a connection's state, so it works behind a pooler in
// transaction mode.
package postgres

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// Open connects a pool. The URL's pool_max_conns and connect_timeout override
// the defaults of 16 and 3 s. Of several hosts it takes the primary, unless the
// URL's target_session_attrs says otherwise.
func Open(ctx context.Context, url string) (*pgxpool.Pool, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("read the database URL: %w", err)
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = 16
	}
	conn := config.ConnConfig
	if conn.ConnectTimeout == 0 {
		conn.ConnectTimeout = 3 * time.Second
	}
	conn.DefaultQueryExecMode, conn.StatementCacheCapacity = pgx.QueryExecModeCacheDescribe, 0 // no named statements
	conn.DescriptionCacheCapacity = 128                                                        // each connection allocates its cache in full
	conn.RuntimeParams["client_encoding"] = "UTF8"
	conn.OnNotice = failInterruptedCommit
	watch := &watchdog{dial: conn.DialFunc, patience: conn.ConnectTimeout}
	conn.DialFunc = watch.connect
	seekPrimary(&conn.Config, url, watch)

	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, fmt.Errorf("connect to PostgreSQL: %w", err)
	}
	var encoding string
	if err := pool.QueryRow(ctx, `SELECT current_setting('server_encoding')`).Scan(&encoding); err != nil {
		pool.Close()
		return nil, fmt.Errorf("connect to PostgreSQL: %w", err)
	}
	if encoding != "UTF8" {
		pool.Close()
		return nil, fmt.Errorf("the database's encoding is %s; create it with ENCODING 'UTF8'", encoding)
	}
	return pool, nil
}

// OpenSibling returns a second pool like the first. What either learns of the servers holds for both.
func OpenSibling(ctx context.Context, pool *pgxpool.Pool) (*pgxpool.Pool, error) {
	return pgxpool.NewWithConfig(ctx, pool.Config())
}
