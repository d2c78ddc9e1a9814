package embedded

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strings"
	"syscall"
)

// cluster is a directory laid out for PostgreSQL, with all it takes to run a server there.
//
// PostgreSQL's files go in a subdirectory, because PostgreSQL must be the sole owner of its
// directory, and we must not change the owner of the user's directory.
type cluster struct {
	dir       string
	data      string
	socketDir string
	bin       string
	account   account
	settings  []string
}

// DefaultDir is where the current user's data of that name lives when no directory is given: under $XDG_DATA_HOME/onsale
// or else the system's usual place in the home directory. It creates nothing.
func DefaultDir(name string) (string, error) {
	if base := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "onsale", name), nil
	}
	home := os.Getenv("HOME")
	if !filepath.IsAbs(home) {
		current, err := user.Current()
		if err != nil {
			return "", fmt.Errorf("find a home directory to keep the data in: %w", err)
		}
		home = current.HomeDir
	}
	return filepath.Join(home, userDataDir, "onsale", name), nil
}

func openCluster(ctx context.Context, dir string, opts Options) (c *cluster, err error) {
	if dir == "" {
		return nil, errors.New("no directory was given")
	}
	c = &cluster{}
	c.dir, err = filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	c.data = filepath.Join(c.dir, "postgres")
	if _, err := os.Stat(filepath.Join(c.dir, "PG_VERSION")); err == nil {
		return nil, errors.New("this is PostgreSQL's own data directory: name the directory above it if onsale made it, " +
			"or else start its server and give its URL")
	}
	major, err := c.major()
	if err != nil {
		return nil, err
	}
	c.bin, err = findBin(ctx, opts.Bin, major)
	if err != nil {
		return nil, err
	}
	c.account, err = accountFor(c.data)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(c.dir, 0o700); err != nil {
		return nil, err
	}
	c.socketDir, err = socketDirFor(c.dir, c.account)
	if err != nil {
		return nil, err
	}
	c.settings, err = settingFlags(c.socketDir, opts.Settings)
	return c, err
}

// major is the version of PostgreSQL that wrote the data, or empty when there is none yet.
func (c *cluster) major() (string, error) {
	entries, err := os.ReadDir(c.data)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(entries) == 0 {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	text, err := os.ReadFile(filepath.Join(c.data, "PG_VERSION"))
	major := strings.TrimSpace(string(text))
	if errors.Is(err, fs.ErrNotExist) || err == nil && major == "" {
		return "", fmt.Errorf("%s holds files but no PostgreSQL data (PG_VERSION is missing or empty); it was left as it is", c.data)
	}
	return major, err
}

// initialise creates the data unless it exists. It works in a directory of its own that gets its final name only when
// complete, so an interrupted attempt is never mistaken for data.
func (c *cluster) initialise(ctx context.Context) (err error) {
	if major, err := c.major(); major != "" || err != nil {
		return err
	}
	draft, err := os.MkdirTemp(c.dir, "unfinished-initdb-")
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, os.RemoveAll(draft))
		}
	}()
	initdb, err := c.spawn(initdbProgram, draft, "--username", role, "--auth-local", "trust", "--auth-host", "reject",
		"--encoding", "UTF8", "--locale", "C", "--lc-ctype", unicodeLocale, "--data-checksums")
	if err != nil {
		return err
	}
	if err := initdb.wait(ctx); err != nil {
		return err
	}
	// Unlike os.Rename, this replaces an empty directory; it still refuses one that holds anything.
	if err := syscall.Rename(draft, c.data); err != nil {
		return fmt.Errorf("rename %s to %s: %w", draft, c.data, err)
	}
	dir, err := os.Open(c.dir)
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}
