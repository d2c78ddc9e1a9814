package embedded

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"onsale/commands/wait"
)

const duplicateDatabase = "42P04"

// predecessorRemains matches PostgreSQL's refusals to start while processes of an earlier server
// are still there. They have no exit status of their own, so the text is matched.
var predecessorRemains = regexp.MustCompile(`lock file ".*" already exists|shared memory block .* is still in use`)

// run returns a server that is ready for use. The caller holds the owner lock, so any server found has lost its owner.
func (c *cluster) run(ctx context.Context) (*process, error) {
	if err := c.initialise(ctx); err != nil {
		return nil, err
	}
	if err := c.makeSocketDir(); err != nil {
		return nil, err
	}
	for deadline := time.Now().Add(patience); ; {
		if orphan := c.orphan(ctx); orphan != nil {
			if !diesWithParent {
				return adopt(orphan), nil
			}
			// The orphan has probably been sent this signal already, when its parent died, so it
			// cannot be adopted.
			if err := orphan.Signal(fastShutdown); err != nil && !errors.Is(err, os.ErrProcessDone) {
				return nil, err
			}
		}
		server, err := c.launch(ctx)
		if err == nil || !predecessorRemains.MatchString(err.Error()) || time.Now().After(deadline) {
			return server, err
		}
		if cause := wait.For(ctx, watchInterval); cause != nil {
			return nil, errors.Join(cause, err)
		}
	}
}

// orphan is the server that answers on our socket, if any. The number in postmaster.pid alone proves nothing: it may be
// stale, or have been copied from another server's directory.
func (c *cluster) orphan(ctx context.Context) *os.Process {
	if c.ensureDatabase(ctx) != nil {
		return nil
	}
	pid, _ := c.postmaster()
	if pid <= 0 {
		return nil
	}
	server, _ := os.FindProcess(pid) // cannot fail on Unix
	return server
}

// postmaster reads the pid file, whose first line is the server's process id and whose eighth is its state.
func (c *cluster) postmaster() (pid int, ready bool) {
	text, err := os.ReadFile(filepath.Join(c.data, "postmaster.pid"))
	lines := strings.Split(string(text), "\n")
	if err != nil || len(lines) < 8 {
		return 0, false
	}
	pid, err = strconv.Atoi(lines[0])
	return pid, err == nil && strings.TrimSpace(lines[7]) == "ready"
}

func (c *cluster) launch(ctx context.Context) (*process, error) {
	server, err := c.spawn(postgresProgram, c.data, c.settings...)
	if err != nil {
		return nil, err
	}
	err = poll(ctx, func() (bool, error) {
		if !c.listening() {
			return server.exited(), nil
		}
		pid, ready := c.postmaster()
		return server.exited() || ready && pid == server.os.Pid, nil
	})
	if server.exited() {
		return nil, cmp.Or(server.err, errors.New("postgres was stopped while it started"))
	}
	if err == nil {
		err = c.ensureDatabase(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, server.stop())
	}
	return server, nil
}

func (c *cluster) ensureDatabase(ctx context.Context) error {
	if c.answers(ctx) {
		return nil
	}
	err := c.exec(ctx, "postgres", "CREATE DATABASE "+database)
	if refusal, ok := errors.AsType[*pgconn.PgError](err); err == nil || ok && refusal.Code == duplicateDatabase {
		return nil
	}
	return fmt.Errorf("create the database: %w", err)
}

// listening reports whether something accepts connections on the socket, which the server opens only after it has
// replaced the pid file. Until then a stale file may hold the very number that the new server was given.
func (c *cluster) listening() bool {
	conn, err := net.Dial("unix", filepath.Join(c.socketDir, ".s.PGSQL."+port))
	return err == nil && conn.Close() == nil
}
