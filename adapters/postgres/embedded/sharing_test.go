package embedded_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"onsale/domain/testkit/expect"
)

const startTime = "SELECT pg_postmaster_start_time()::text"

func TestGuestUsesTheRunningServerAndLeavesItRunning(t *testing.T) {
	t.Parallel()
	dir, alias := t.TempDir(), filepath.Join(t.TempDir(), "alias")
	expect.OK(t, os.Symlink(dir, alias))
	serve := start(t, dir)
	since := ask(t, serve.URL(), startTime)

	guest := startCommand(t, alias)
	sell(t, guest.url(t))
	guest.finish(t)

	expectSold(t, serve.URL())
	wantAnswer(t, serve.URL(), startTime, since)
}

func TestProcessesThatStartTogetherShareOneServer(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "new")
	commands := []*command{startCommand(t, dir), startCommand(t, dir), startCommand(t, dir)}
	sell(t, commands[0].url(t))
	for _, c := range commands[1:] {
		expectSold(t, c.url(t))
	}
	for _, c := range commands {
		c.kill(t)
	}
	expectSold(t, start(t, dir).URL())
}

// lines is a log that a test can wait on.
type lines chan string

func (l lines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

func TestOwnerWaitsForAGuestToFinish(t *testing.T) {
	t.Parallel()
	dir, logged := t.TempDir(), make(lines, 1)
	opts := options()
	opts.Linger, opts.Log = time.Hour, slog.New(slog.NewTextHandler(logged, nil))
	owner := startWith(t, dir, opts)
	guest := startCommand(t, dir)
	url := guest.url(t)

	closed := make(chan error, 1)
	go func() { closed <- owner.Close() }()
	select {
	case <-logged:
	case err := <-closed:
		t.Fatalf("Close = %v while a guest was at work", err)
	}
	guest.finish(t)
	expect.OK(t, <-closed)
	if answers(t, url) {
		t.Error("the server outlived its last user")
	}
}

func TestGuestKeepsItsDatabaseWhenTheOwnerGoes(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(*command, *testing.T){"exits": (*command).finish, "is killed": (*command).kill} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			owner := startCommand(t, dir)
			sell(t, owner.url(t))
			serve := start(t, dir)
			since := ask(t, serve.URL(), startTime)

			leave(owner, t)
			expect.Eventually(t, "the guest runs the server", func() bool {
				now, err := query(t.Context(), serve.URL(), startTime)
				return err == nil && (now != since || runtime.GOOS != "linux")
			})
			expectSold(t, serve.URL())
		})
	}
}
