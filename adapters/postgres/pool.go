// Package postgres is onsale's use of PostgreSQL apart from the views: the log,
// turns, the clock, and the tables that do not come from events.
//
// Nothing here depends on a connection's state, so it works behind a pooler in
// transaction mode.
package postgres

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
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
	conn.OnNotice = noteWarning
	conn.DialFunc = (&watchdog{dial: conn.DialFunc, patience: conn.ConnectTimeout}).connect
	seekPrimary(&conn.Config, url)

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

// seekPrimary makes a pool connect to the primary. Otherwise it could stay on a standby after a failover.
func seekPrimary(conn *pgconn.Config, url string) {
	isOther := func(f *pgconn.FallbackConfig) bool { return f.Host != conn.Host || f.Port != conn.Port }
	if conn.ValidateConnect == nil && !strings.Contains(url, "target_session_attrs") && slices.ContainsFunc(conn.Fallbacks, isOther) {
		conn.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsPrimary
	}
	// Drop a connection that turns out to be read-only. The host name or proxy may lead to the
	// primary next time.
	keep := conn.OnPgError
	conn.OnPgError = func(c *pgconn.PgConn, err *pgconn.PgError) bool { return err.Code != readOnly && keep(c, err) }
}

const warningKey = "onsale.warning"

// noteWarning keeps a connection's last warning. A commit whose wait for the
// standby was cancelled reports success, and only a warning tells it apart.
func noteWarning(conn *pgconn.PgConn, notice *pgconn.Notice) {
	if notice.SeverityUnlocalized == "WARNING" {
		conn.CustomData()[warningKey] = notice.Message
	}
}

func takeWarning(conn *pgconn.PgConn) (message string, warned bool) {
	message, warned = conn.CustomData()[warningKey].(string)
	delete(conn.CustomData(), warningKey)
	return message, warned
}
