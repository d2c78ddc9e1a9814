package embedded

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	role     = "onsale"
	database = "onsale"
	port     = "5432" // only names the socket file
)

// socketDirFor names the socket's directory after the identity of dir, so that all processes agree on it however they
// spell the path. It is under /tmp because a socket's path holds only about 100 bytes, and TMPDIR differs between them.
func socketDirFor(dir string, a account) (string, error) {
	info, err := os.Stat(dir)
	if err != nil {
		return "", err
	}
	stat := info.Sys().(*syscall.Stat_t)
	return fmt.Sprintf("/tmp/onsale-%d-%x-%x", a.uid, stat.Dev, stat.Ino), nil
}

func (c *cluster) url(database string) string {
	query := url.Values{"host": {c.socketDir}, "port": {port}, "sslmode": {"disable"}}
	return fmt.Sprintf("postgres://%s@/%s?%s", role, database, query.Encode())
}

func (c *cluster) makeSocketDir() error {
	err := os.Mkdir(c.socketDir, 0o700)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	if err := c.checkSocketDir(); err != nil {
		return err
	}
	return c.account.own(c.socketDir)
}

// checkSocketDir checks that the socket's directory is private. This is the database's only access
// control: whoever reaches the socket is let in, and anybody can create a name in /tmp.
func (c *cluster) checkSocketDir() error {
	info, err := os.Lstat(c.socketDir)
	if err != nil {
		return err
	}
	uid := ownerOf(info).uid
	if !info.IsDir() || info.Mode().Perm()&0o077 != 0 || uid != c.account.uid && uid != os.Geteuid() {
		return fmt.Errorf("%s is meant for the server's socket but is not a private directory of its user; remove it", c.socketDir)
	}
	return nil
}

// removeSocketDir keeps a directory that is not ours, or that still holds a socket. The next start
// reuses the latter.
func (c *cluster) removeSocketDir() error {
	if c.checkSocketDir() != nil {
		return nil
	}
	err := os.Remove(c.socketDir)
	if errors.Is(err, syscall.ENOTEMPTY) {
		return nil
	}
	return err
}

// answers reports whether a server is ready with the onsale database.
func (c *cluster) answers(ctx context.Context) bool {
	return c.checkSocketDir() == nil && c.exec(ctx, database, "SELECT") == nil
}

func (c *cluster) exec(ctx context.Context, database, sql string) error {
	conn, err := pgconn.Connect(ctx, c.url(database))
	if err != nil {
		return err
	}
	return errors.Join(conn.Exec(ctx, sql).Close(), conn.Close(ctx))
}
