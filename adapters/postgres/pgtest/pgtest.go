// Package pgtest gives tests a real PostgreSQL, with fsync on, and needs no set-up beyond an installed server.
//
// ONSALE_TEST_DATABASE_URL makes URL use an existing server, as a role that may create databases.
// ONSALE_POSTGRES_BIN names the directory of the binaries to run otherwise.
package pgtest

import (
	"context"
	"crypto/rand"
	"errors"
	"log"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"go.uber.org/goleak"

	"onsale/adapters/postgres/embedded"
)

const statementLimit = 2 * time.Minute

// shared is the throwaway cluster of this test binary.
var shared struct {
	sync.Mutex
	inMain bool
	onDisk bool
	dir    string
	server *embedded.Server
}

// Main is the body of TestMain in a package that calls URL. It runs the tests, removes the cluster if they needed one,
// fails the run if a goroutine is left, and exits.
func Main(m *testing.M) {
	shared.inMain = true
	code := m.Run()
	err := errors.Join(dropMigrated(), removeShared())
	if err == nil && code == 0 {
		err = goleak.Find()
	}
	if err != nil {
		code = 1
		log.Println("pgtest:", err)
	}
	os.Exit(code)
}

// MainOnDisk is Main for a package whose commits must wait for a disk. Main keeps its cluster in memory where it can.
func MainOnDisk(m *testing.M) {
	shared.onDisk = true
	Main(m)
}

// URL gives the address of a new, empty database, which is dropped when the test ends. Parallel tests may call it.
func URL(tb testing.TB) string {
	tb.Helper()
	return copyOf(tb, "template0")
}

func newName() string { return "onsale_test_" + strings.ToLower(rand.Text()) }

func copyOf(tb testing.TB, template string) string {
	tb.Helper()
	server, err := serverURL(tb.Context())
	if err != nil {
		tb.Fatalf("pgtest: %v", err)
	}
	name := newName()
	address, err := withDatabase(server, name)
	if err != nil {
		tb.Fatalf("pgtest: %v", err)
	}
	if err := exec(server, "CREATE DATABASE "+name+" TEMPLATE "+template); err != nil {
		tb.Fatalf("pgtest: create a database: %v", err)
	}
	tb.Cleanup(func() {
		if err := exec(server, "DROP DATABASE "+name+" WITH (FORCE)"); err != nil {
			tb.Errorf("pgtest: drop the database: %v", err)
		}
	})
	return address
}

// NewCluster starts a server on disk for this test alone, and removes it when the test ends. It costs about a second, so it is
// for tests that need more than a database.
func NewCluster(tb testing.TB) *embedded.Server {
	tb.Helper()
	server, err := embedded.Start(tb.Context(), tb.TempDir(), options())
	if err != nil {
		tb.Fatalf("pgtest: %v", err)
	}
	tb.Cleanup(func() {
		if err := server.Close(); err != nil {
			tb.Errorf("pgtest: %v", err)
		}
	})
	return server
}

func options() embedded.Options {
	return embedded.Options{
		Bin: os.Getenv("ONSALE_POSTGRES_BIN"),
		// Each of many parallel tests brings its own pools.
		Settings: map[string]string{"max_connections": "500"},
	}
}

func serverURL(ctx context.Context) (string, error) {
	shared.Lock()
	defer shared.Unlock()
	if !shared.inMain {
		return "", errors.New("this package needs: func TestMain(m *testing.M) { pgtest.Main(m) }")
	}
	if existing := os.Getenv("ONSALE_TEST_DATABASE_URL"); existing != "" {
		return existing, nil
	}
	parent, opts := sharedPlace()
	var err error
	if shared.dir == "" {
		shared.dir, err = os.MkdirTemp(parent, "onsale-pgtest-")
		if err != nil {
			return "", err
		}
	}
	if shared.server == nil {
		shared.server, err = embedded.Start(ctx, shared.dir, opts)
		if err != nil {
			return "", err
		}
	}
	return shared.server.URL(), nil
}

func removeShared() error {
	shared.Lock()
	defer shared.Unlock()
	var err error
	if shared.server != nil {
		err = shared.server.Close()
	}
	return errors.Join(err, os.RemoveAll(shared.dir))
}

func withDatabase(server, name string) (string, error) {
	address, err := url.Parse(server)
	if err != nil || address.Scheme != "postgres" && address.Scheme != "postgresql" {
		return "", errors.New("ONSALE_TEST_DATABASE_URL is not a postgres:// URL")
	}
	query := address.Query()
	query.Del("dbname")
	// libpq reads a plus as itself, not as a space.
	address.Path, address.RawQuery = "/"+name, strings.ReplaceAll(query.Encode(), "+", "%20")
	return address.String(), nil
}

// exec takes no context from the test, because that has ended by the time of clean-up.
func exec(server, sql string) error {
	ctx, cancel := context.WithTimeout(context.Background(), statementLimit)
	defer cancel()
	conn, err := pgconn.Connect(ctx, server)
	if err != nil {
		return err
	}
	return errors.Join(conn.Exec(ctx, sql).Close(), conn.Close(ctx))
}
