package embedded

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// installPatterns are where Debian, Red Hat, Homebrew and Postgres.app keep the server, none of them on PATH.
var installPatterns = []string{
	"/usr/lib/postgresql/*/bin",
	"/usr/pgsql-*/bin",
	"/opt/homebrew/opt/postgresql*/bin",
	"/usr/local/opt/postgresql*/bin",
	"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
	"/Applications/Postgres.app/Contents/Versions/*/bin",
}

var versionLine = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// findBin picks the directory of binaries for data of that major version, or the newest version if
// there is no data. If chosen is set, only that directory is considered.
func findBin(ctx context.Context, chosen, major string) (string, error) {
	dirs := []string{chosen}
	if chosen == "" {
		dirs = installedDirs()
	}
	var (
		best     string
		newest   int
		found    []string
		failures []error
	)
	for _, dir := range dirs {
		version, err := majorIn(ctx, dir)
		if err != nil {
			failures = append(failures, err)
			continue
		}
		found = append(found, fmt.Sprintf("%d in %s", version, dir))
		if version > newest && (major == "" || major == strconv.Itoa(version)) {
			best, newest = dir, version
		}
	}
	switch {
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case best != "":
		return filepath.Abs(best)
	case len(found) > 0:
		return "", fmt.Errorf("the data was written by PostgreSQL %s, but only found %s; install version %[1]s (the data was left as it is)",
			major, strings.Join(found, ", "))
	default:
		return "", errors.Join(append(failures, errors.New("found no PostgreSQL server; install one with: "+installCommand))...)
	}
}

func installedDirs() []string {
	var dirs []string
	for _, pattern := range installPatterns {
		matches, _ := filepath.Glob(pattern) // fails only on a malformed pattern
		dirs = append(dirs, matches...)
	}
	if path, err := exec.LookPath("postgres"); err == nil {
		if path, err := filepath.EvalSymlinks(path); err == nil && !slices.Contains(dirs, filepath.Dir(path)) {
			dirs = append(dirs, filepath.Dir(path))
		}
	}
	return dirs
}

func majorIn(ctx context.Context, dir string) (int, error) {
	postgres, err := filepath.Abs(filepath.Join(dir, "postgres"))
	if err != nil {
		return 0, err
	}
	if _, err := os.Stat(postgres); err != nil {
		return 0, err
	}
	out, err := exec.CommandContext(ctx, postgres, "--version").Output()
	if err != nil {
		return 0, fmt.Errorf("%s --version: %w", postgres, err)
	}
	match := versionLine.FindSubmatch(out)
	if match == nil {
		return 0, fmt.Errorf("%s --version printed %q", postgres, out)
	}
	return strconv.Atoi(string(match[1]))
}
