package postgres

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"golang.org/x/sync/singleflight"
)

// seekPrimary makes a pool connect to the primary. Otherwise it could stay on a standby, or on
// the old primary, after a failover.
func seekPrimary(conn *pgconn.Config, url string, watch *watchdog) {
	// Drop a connection that turns out to be read-only. The host name or proxy may lead to the
	// primary next time.
	keep := conn.OnPgError
	conn.OnPgError = func(c *pgconn.PgConn, err *pgconn.PgError) bool { return err.Code != readOnly && keep(c, err) }

	hosts := configsByHost(conn)
	if len(hosts) == 1 {
		return
	}
	s := &succession{hosts: hosts, suits: conn.ValidateConnect, watch: watch}
	if s.suits == nil && !strings.Contains(url, "target_session_attrs") {
		s.suits = pgconn.ValidateConnectTargetSessionAttrsPrimary
	}
	conn.ValidateConnect, watch.onSlow = s.validate, s.surveyInBackground
}

// configsByHost splits a config into one for each host, which takes a server of any kind.
func configsByHost(conn *pgconn.Config) (hosts []*pgconn.Config) {
	for _, f := range append([]*pgconn.FallbackConfig{{Host: conn.Host, Port: conn.Port, TLSConfig: conn.TLSConfig}}, conn.Fallbacks...) {
		if i := slices.IndexFunc(hosts, func(h *pgconn.Config) bool { return h.Host == f.Host && h.Port == f.Port }); i >= 0 {
			hosts[i].Fallbacks = append(hosts[i].Fallbacks, f) // the same host, with or without TLS
			continue
		}
		h := conn.Copy()
		h.Host, h.Port, h.TLSConfig, h.Fallbacks, h.ValidateConnect = f.Host, f.Port, f.TLSConfig, nil, nil
		hosts = append(hosts, h)
	}
	return hosts
}

// surveyInterval is the least time between two surveys, each of which logs in to every host.
const surveyInterval = 2 * time.Second

// succession moves a pool off a primary that has been replaced but still runs, as when its failover
// tool has crashed. Such a server confirms no commit, since its standbys have left, and its rows are stale.
//
// Each promotion begins a later timeline. That alone does not depose a primary: one that still has
// a standby, or needs none, may hold acknowledged commits that the promoted server lacks.
type succession struct {
	hosts []*pgconn.Config
	suits pgconn.ValidateConnectFunc // nil if any kind of server does
	watch *watchdog

	surveys  singleflight.Group
	surveyed time.Time // guarded by surveys

	mu     sync.Mutex
	latest uint64 // the latest timeline on which a primary was seen
}

// standing is what a server says of itself. It is zero for a standby.
type standing struct {
	timeline uint64
	stranded bool // its commits wait for a standby, and none is connected
}

func askStanding(ctx context.Context, conn *pgconn.PgConn) (s standing, err error) {
	results, err := conn.Exec(ctx, `
		SELECT left(pg_walfile_name(pg_current_wal_lsn()), 8),
		       current_setting('synchronous_standby_names') <> '' AND NOT EXISTS (SELECT FROM pg_stat_replication)
		WHERE NOT pg_is_in_recovery()`).ReadAll()
	if err != nil || len(results[0].Rows) == 0 {
		return s, err
	}
	row := results[0].Rows[0]
	s.stranded = string(row[1]) == "t"
	s.timeline, err = strconv.ParseUint(string(row[0]), 16, 32)
	return s, err
}

// replaced notes a server's timeline, and reports whether another server has taken its place.
func (s *succession) replaced(server standing) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.latest = max(s.latest, server.timeline)
	return server.stranded && server.timeline < s.latest
}

// validate refuses a new connection to a replaced primary, so that the next host is tried.
func (s *succession) validate(ctx context.Context, conn *pgconn.PgConn) error {
	if s.suits != nil {
		if err := s.suits(ctx, conn); err != nil {
			return err
		}
	}
	server, err := askStanding(ctx, conn)
	if err != nil {
		return err
	}
	if server.stranded && !s.replaced(server) {
		select {
		case <-s.surveys.DoChan("", s.survey):
		case <-time.After(probeAfter): // a host may be silent
		}
	}
	if s.replaced(server) {
		return fmt.Errorf("this primary is on timeline %d, and another has replaced it", server.timeline)
	}
	return nil
}

func (s *succession) surveyInBackground() { s.surveys.DoChan("", s.survey) }

// survey asks every host for its standing, and closes the connections to a replaced primary.
func (s *succession) survey() (any, error) {
	if time.Since(s.surveyed) < surveyInterval {
		return nil, nil
	}
	s.surveyed = time.Now()
	ctx, cancel := context.WithTimeout(context.Background(), s.watch.patience)
	defer cancel()
	addresses, standings := make([]string, len(s.hosts)), make([]standing, len(s.hosts))
	var asking sync.WaitGroup
	for i, host := range s.hosts {
		asking.Go(func() {
			conn, err := pgconn.ConnectConfig(ctx, host)
			if err != nil {
				return // a host that is away replaces nobody
			}
			addresses[i] = conn.Conn().RemoteAddr().String()
			standings[i], _ = askStanding(ctx, conn) // nor does one that fails to answer
			s.replaced(standings[i])
			_ = conn.Close(ctx)
		})
	}
	asking.Wait()
	for i, server := range standings {
		if s.replaced(server) && s.watch.disconnect(addresses[i]) {
			slog.Warn("leaving a primary that another has replaced", "address", addresses[i])
		}
	}
	return nil, nil
}
