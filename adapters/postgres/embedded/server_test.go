package embedded_test

import (
	"context"
	"errors"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"onsale/adapters/postgres/embedded"
	"onsale/domain/testkit/expect"
)

func TestServerIsDurablePrivateAndUnicode(t *testing.T) {
	t.Parallel()
	opts := options()
	opts.Settings = map[string]string{"work_mem": "7MB", "shared_buffers": "32MB"}
	server := startWith(t, t.TempDir(), opts)
	for sql, want := range map[string]string{
		"SELECT current_database()::text": "onsale",
		"SHOW fsync":                      "on",
		"SHOW synchronous_commit":         "on",
		"SHOW data_checksums":             "on",
		"SHOW listen_addresses":           "",
		"SHOW max_connections":            "200",
		"SHOW server_encoding":            "UTF8",
		"SELECT lower('BJÖRK')":           "björk",
		"SHOW work_mem":                   "7MB",
		"SHOW shared_buffers":             "32MB",
	} {
		wantAnswer(t, server.URL(), sql, want)
	}
	if mode := stat(t, socketDir(t, server)).Mode().Perm(); mode != 0o700 {
		t.Errorf("the socket's directory has mode %o", mode)
	}
	expect.OK(t, server.Close())
	if answers(t, server.URL()) || exists(socketDir(t, server)) {
		t.Error("the server or its socket outlived Close")
	}
}

func TestDataOutlivesARestartInALongRelativePathUnderAPrivateDirectory(t *testing.T) {
	private := t.TempDir()
	expect.OK(t, os.Chmod(private, 0o700))
	t.Chdir(private)
	dir := filepath.Join(strings.Repeat("long ", 30), `Zoë's "$data", 100%`)
	first := start(t, dir)
	sell(t, first.URL())
	expect.OK(t, first.Close())

	expectSold(t, start(t, filepath.Join(private, dir)).URL())
	for _, path := range []string{private, dir} {
		info := stat(t, path)
		if uid := info.Sys().(*syscall.Stat_t).Uid; info.Mode().Perm() != 0o700 || int(uid) != os.Geteuid() {
			t.Errorf("%s now has mode %v and owner %d", path, info.Mode(), uid)
		}
	}
}

func TestPlainCopyOfTheDirectoryIsAServerOfItsOwn(t *testing.T) {
	t.Parallel()
	dir, copied := t.TempDir(), t.TempDir()
	original := start(t, dir)
	sell(t, original.URL())
	expect.OK(t, original.Close())
	expect.OK(t, os.CopyFS(copied, os.DirFS(dir)))

	ask(t, start(t, dir).URL(), "DROP TABLE sold")
	expectSold(t, start(t, copied).URL())
}

func TestOrdinaryUserCanStartItAndRootCanStandIn(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("every other test already runs as an ordinary user")
	}
	const nobody = 65534
	home, err := os.MkdirTemp("/tmp", "onsale-user-")
	expect.OK(t, err)
	t.Cleanup(func() { expect.OK(t, os.RemoveAll(home)) })
	expect.OK(t, os.Chown(home, nobody, nobody))
	dir, program := filepath.Join(home, "my data"), filepath.Join(home, "onsale")
	asUser := func() *command {
		c := newCommand(t, dir)
		expect.OK(t, exec.CommandContext(t.Context(), "install", "-m", "755", c.Path, program).Run())
		c.Path, c.Dir, c.SysProcAttr.Credential = program, home, &syscall.Credential{Uid: nobody, Gid: nobody}
		expect.OK(t, c.Start())
		return c
	}

	first := asUser()
	sell(t, first.url(t))
	first.finish(t)

	root := start(t, dir)
	expectSold(t, root.URL())
	expect.OK(t, root.Close())

	again := asUser()
	expectSold(t, again.url(t))
	again.finish(t)
}

func TestUnusableDirectoryIsRefusedByCauseAndLeftAlone(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ file, text, want string }{
		"another major version": {"postgres/PG_VERSION", "9.6\n", "written by PostgreSQL 9.6"},
		"an empty version":      {"postgres/PG_VERSION", "", "PG_VERSION is missing or empty"},
		"somebody's files":      {"postgres/notes.txt", "keep me", "no PostgreSQL data"},
		"a bare cluster":        {"PG_VERSION", "15\n", "PostgreSQL's own data directory"},
		"a file in the way":     {"postgres", "keep me", "not a directory"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			path := filepath.Join(dir, c.file)
			expect.OK(t, os.MkdirAll(filepath.Dir(path), 0o700))
			expect.OK(t, os.WriteFile(path, []byte(c.text), 0o600))
			expectRefusal(t, dir, options(), c.want)
			entries, dirErr := os.ReadDir(dir)
			text, err := os.ReadFile(path)
			expect.OK(t, errors.Join(dirErr, err))
			if string(text) != c.text || len(entries) != 1 {
				t.Errorf("the directory now holds %v, and the file %q", entries, text)
			}
		})
	}
}

func TestBadOptionsAreRefusedByCauseAndDoNotWedgeTheDirectory(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	expectRefusal(t, "", options(), "no directory")
	expectRefusal(t, dir, embedded.Options{Bin: t.TempDir()}, "install one with")
	for setting, want := range map[string]string{
		"FSync":            "fsync cannot be changed",
		"listen-addresses": "listen_addresses cannot be changed",
		"no_such_setting":  `unrecognized configuration parameter "no_such_setting"`,
	} {
		opts := options()
		opts.Settings = map[string]string{setting: "off"}
		expectRefusal(t, dir, opts, want)
	}
	sell(t, start(t, dir).URL())
}

func TestSocketDirectoryThatOthersCanEnterIsRefused(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	server := start(t, dir)
	expect.OK(t, server.Close())
	open := socketDir(t, server)
	expect.OK(t, errors.Join(os.Mkdir(open, 0o700), os.Chmod(open, 0o755)))
	expectRefusal(t, dir, options(), "not a private directory")
	expect.OK(t, os.Remove(open))
}

func TestCancelledFirstStartLeavesNoHalfMadeData(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	failed := make(chan error, 1)
	go func() {
		_, err := embedded.Start(ctx, dir, options())
		failed <- err
	}()
	expect.Eventually(t, "initdb is at work", func() bool { return initdbAtWork(t, dir) })
	cancel()
	if err := <-failed; !errors.Is(err, context.Canceled) || initdbAtWork(t, dir) {
		t.Fatalf("Start = %v; half-made data remains: %v", err, initdbAtWork(t, dir))
	}
	sell(t, start(t, dir).URL())
}

func TestDefaultDirBelongsToTheUserNotTheWorkingDirectory(t *testing.T) {
	for _, c := range []struct{ xdg, home, want string }{
		{"/srv/state", "/home/fan", "/srv/state/"},
		{"relative", "/home/fan", "/home/fan/"},
		{"", "", "/"},
	} {
		t.Setenv("XDG_DATA_HOME", c.xdg)
		t.Setenv("HOME", c.home)
		got, err := embedded.DefaultDir("demo")
		if err != nil || !strings.HasPrefix(got, c.want) || !strings.HasSuffix(got, "/onsale/demo") {
			t.Errorf("%+v: DefaultDir = %q, %v", c, got, err)
		}
	}
}

func expectRefusal(t *testing.T, dir string, opts embedded.Options, want string) {
	t.Helper()
	server, err := embedded.Start(t.Context(), dir, opts)
	if err == nil {
		expect.OK(t, server.Close())
	}
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("Start = %v, want an error that says %q", err, want)
	}
}

func initdbAtWork(t *testing.T, dir string) bool {
	matches, err := filepath.Glob(filepath.Join(dir, "unfinished-initdb-*", "PG_VERSION"))
	expect.OK(t, err)
	return len(matches) > 0
}

func socketDir(t *testing.T, server *embedded.Server) string {
	address, err := url.Parse(server.URL())
	expect.OK(t, err)
	return address.Query().Get("host")
}

func stat(t *testing.T, path string) os.FileInfo {
	t.Helper()
	info, err := os.Stat(path)
	expect.OK(t, err)
	return info
}
