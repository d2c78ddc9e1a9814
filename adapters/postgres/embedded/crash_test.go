package embedded_test

import (
	"os"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"onsale/domain/testkit/expect"
)

func TestRestartRightAfterAKillKeepsTheData(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	c := startCommand(t, dir)
	sell(t, c.url(t))
	for range 3 {
		c.kill(t)
		c = startCommand(t, dir)
		expectSold(t, c.url(t))
	}
	c.finish(t)
}

func TestServerDiesWithItsKilledParent(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux tells a child of its parent's death")
	}
	t.Parallel()
	dir := t.TempDir()
	c := startCommand(t, dir)
	sell(t, c.url(t))
	c.kill(t)
	expect.Eventually(t, "the server has gone", func() bool { return !exists(pidFile(dir)) })
	expectSold(t, start(t, dir).URL())
}

func TestKillDuringTheFirstStartDoesNotWedgeTheDirectory(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	c := startCommand(t, dir)
	expect.Eventually(t, "initdb is at work", func() bool { return initdbAtWork(t, dir) })
	c.kill(t)
	sell(t, start(t, dir).URL())
	if runtime.GOOS == "linux" {
		expect.Eventually(t, "the first initdb has given up", func() bool { return !initdbAtWork(t, dir) })
	}
}

func TestCtrlCLeavesTheServerUpForTheLastBatch(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	c := startCommand(t, dir)
	c.url(t)
	expect.OK(t, syscall.Kill(-c.Process.Pid, syscall.SIGINT))
	expect.OK(t, c.Wait())
	wantAnswer(t, start(t, dir).URL(), "TABLE last_batch", "written")
}

func TestKilledServerIsStartedAgainWithItsData(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	server := start(t, dir)
	sell(t, server.URL())
	since := ask(t, server.URL(), startTime)

	text, err := os.ReadFile(pidFile(dir))
	expect.OK(t, err)
	pid, err := strconv.Atoi(strings.Fields(string(text))[0])
	expect.OK(t, err)
	expect.OK(t, syscall.Kill(pid, syscall.SIGKILL))

	expect.Eventually(t, "a new server answers", func() bool {
		now, err := query(t.Context(), server.URL(), startTime)
		return err == nil && now != since
	})
	expectSold(t, server.URL())
}
