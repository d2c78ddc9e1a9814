package chaos

import (
	"context"
	"io"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"onsale/adapters/postgres/embedded"
	"onsale/adapters/postgres/pgtest"
	"onsale/domain/testkit/expect"
)

// database is one that a test reaches directly, and its nodes over TCP.
type database struct {
	t       *testing.T
	url     string
	pool    *pgxpool.Pool
	address string       // on loopback
	dark    *atomic.Bool // its port answers nothing, and closes nothing

	// Only a database in a cluster of its own has these.
	server *embedded.Server
	dir    string
}

// newDatabase makes one in the cluster that tests share.
func newDatabase(t *testing.T) *database { return connect(t, pgtest.URL(t)) }

// newCluster makes a database whose server the test may kill.
func newCluster(t *testing.T) *database { return startCluster(t, t.TempDir(), nil) }

func startCluster(t *testing.T, dir string, settings map[string]string) *database {
	server, err := embedded.Start(t.Context(), dir, embedded.Options{Bin: os.Getenv("ONSALE_POSTGRES_BIN"), Settings: settings})
	expect.OK(t, err)
	t.Cleanup(func() { _ = server.Close() }) // it reports having been killed
	db := connect(t, server.URL())
	db.server, db.dir = server, dir
	return db
}

func connect(t *testing.T, direct string) *database {
	pool, err := pgxpool.New(context.WithoutCancel(t.Context()), direct)
	expect.OK(t, err)
	t.Cleanup(pool.Close)
	db := &database{t: t, url: direct, pool: pool, dark: new(atomic.Bool)}
	db.relay(pgconn.NetworkAddress(pool.Config().ConnConfig.Host, pool.Config().ConnConfig.Port))
	return db
}

// relay gives the server a TCP port: toxiproxy cannot reach a unix socket.
func (db *database) relay(network, address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	expect.OK(db.t, err)
	db.address = listener.Addr().String()
	var running sync.WaitGroup
	db.t.Cleanup(func() { _ = listener.Close(); running.Wait() })
	serve := func(client net.Conn) {
		if server, err := net.Dial(network, address); err == nil {
			running.Go(func() {
				if _, _ = io.Copy(client, server); !db.dark.Load() {
					_ = client.Close()
				}
			})
			_, _ = io.Copy(server, client)
			_ = server.Close()
		}
		if db.dark.Load() {
			_, _ = io.Copy(io.Discard, client)
		}
		_ = client.Close()
	}
	running.Go(func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			running.Go(func() { serve(client) })
		}
	})
}

// urlAt names this database at some addresses.
func (db *database) urlAt(addresses ...string) string {
	config := db.pool.Config().ConnConfig
	return "postgres://" + url.UserPassword(config.User, config.Password).String() + "@" + strings.Join(addresses, ",") +
		"/" + config.Database + "?sslmode=disable"
}

func (db *database) exec(sql string) {
	db.t.Helper()
	_, err := db.pool.Exec(db.t.Context(), sql)
	expect.OK(db.t, err)
}

func ask[T any](db *database, expression string, args ...any) (value T) {
	db.t.Helper()
	expect.OK(db.t, db.pool.QueryRow(db.t.Context(), `SELECT `+expression, args...).Scan(&value))
	return value
}

// await waits for a condition, and for the server if it is away.
func (db *database) await(what, condition string, args ...any) {
	db.t.Helper()
	expect.Eventually(db.t, what, func() (holds bool) {
		return db.pool.QueryRow(db.t.Context(), `SELECT `+condition, args...).Scan(&holds) == nil && holds
	})
}

// head is the version of a show's stream.
func (db *database) head(showID string) int64 {
	db.t.Helper()
	return ask[int64](db, `max(version) FROM events WHERE stream = 'show-' || $1`, showID)
}

// obstruct stalls whoever writes to a table, until the test calls clear.
func (db *database) obstruct(table string) (clear func()) {
	ctx := context.WithoutCancel(db.t.Context())
	tx, err := db.pool.BeginTx(ctx, pgx.TxOptions{})
	expect.OK(db.t, err)
	clear = func() { _ = tx.Rollback(ctx) } // the second call fails
	db.t.Cleanup(clear)
	_, err = tx.Exec(ctx, `LOCK `+table+` IN EXCLUSIVE MODE`)
	expect.OK(db.t, err)
	return clear
}

func (db *database) awaitStalled(table string, writers int) {
	db.t.Helper()
	db.await("writers stall at "+table, `count(*) >= $2 FROM pg_locks WHERE relation = $1::regclass AND NOT granted
		AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`, table, writers)
}

// kill is kill -9. The server starts again by itself, unless it is closed.
func (db *database) kill() {
	text, err := os.ReadFile(filepath.Join(db.dir, "postgres", "postmaster.pid"))
	expect.OK(db.t, err)
	line, _, _ := strings.Cut(string(text), "\n")
	pid, err := strconv.Atoi(line)
	expect.OK(db.t, err)
	expect.OK(db.t, syscall.Kill(pid, syscall.SIGKILL))
	db.pool.Reset()
}

// losePower kills the server for good, and its clients are never told.
func (db *database) losePower() {
	db.dark.Store(true)
	db.kill()
	_ = db.server.Close() // it reports having been killed
}

// recoveries counts the starts that followed a crash.
func (db *database) recoveries() int {
	text, err := os.ReadFile(filepath.Join(db.dir, "postgres.log"))
	expect.OK(db.t, err)
	return strings.Count(string(text), "automatic recovery in progress")
}

// newStandby returns a synchronous standby, and the link over which it is fed.
func (db *database) newStandby() (*database, *link) {
	dir, feed := db.t.TempDir(), newLink(db.t, db)
	data := filepath.Join(dir, "postgres")
	run(db.t, exec.Command(db.server.Program("pg_basebackup"), "--dbname", db.url, "--pgdata", data, "--checkpoint=fast", "--no-sync"))
	expect.OK(db.t, os.WriteFile(filepath.Join(data, "standby.signal"), nil, 0o600))
	standby := startCluster(db.t, dir, map[string]string{"primary_conninfo": db.urlAt(feed.Listen)})
	db.exec(`ALTER SYSTEM SET synchronous_standby_names = '*'`)
	db.exec(`SELECT pg_reload_conf()`)
	db.await("the standby is synchronous", `EXISTS (SELECT FROM pg_stat_replication WHERE sync_state = 'sync')`)
	return standby, feed
}

func run(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var remarks strings.Builder
	cmd.Stderr = &remarks
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &remarks)
	}
	return string(out)
}
