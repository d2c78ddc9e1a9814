package embedded_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"log/slog"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"go.uber.org/goleak"

	"onsale/adapters/postgres/embedded"
	"onsale/domain/testkit/expect"
)

// commandDir, when set, turns the test binary into a stand-in for an onsale command on that directory.
const commandDir = "EMBEDDED_TEST_COMMAND_DIR"

func TestMain(m *testing.M) {
	if dir := os.Getenv(commandDir); dir != "" {
		if err := runCommand(dir); err != nil {
			log.Fatal(err)
		}
		return
	}
	goleak.VerifyTestMain(m)
}

// runCommand prints the URL, waits for Ctrl-C or the end of its input, and writes a last batch before it goes.
func runCommand(dir string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	opts := options()
	opts.Linger = time.Millisecond
	server, err := embedded.Start(ctx, dir, opts)
	if err != nil {
		return err
	}
	conn, err := pgx.Connect(ctx, server.URL())
	if err != nil {
		return err
	}
	fmt.Println(server.URL())
	go func() {
		defer stop()
		if _, err := io.Copy(io.Discard, os.Stdin); err != nil {
			log.Print(err)
		}
	}()
	<-ctx.Done()
	// The statement lasts long enough for a stray signal to the server to cut it off.
	_, err = conn.Exec(context.Background(), "CREATE TABLE IF NOT EXISTS last_batch AS SELECT 'written' FROM pg_sleep(0.2)")
	return errors.Join(err, conn.Close(context.Background()), server.Close())
}

// command is a process that runs runCommand in a process group of its own, as a shell's job does.
type command struct {
	*exec.Cmd
	input  io.Closer
	output *bufio.Reader
}

func newCommand(t *testing.T, dir string) *command {
	t.Helper()
	self, err := os.Executable()
	expect.OK(t, err)
	cmd := exec.CommandContext(t.Context(), self)
	cmd.Env = append(os.Environ(), commandDir+"="+dir, "GORACE=atexit_sleep_ms=0")
	cmd.Stderr = os.Stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	input, err := cmd.StdinPipe()
	expect.OK(t, err)
	output, err := cmd.StdoutPipe()
	expect.OK(t, err)
	return &command{cmd, input, bufio.NewReader(output)}
}

func startCommand(t *testing.T, dir string) *command {
	t.Helper()
	c := newCommand(t, dir)
	expect.OK(t, c.Start())
	return c
}

// url waits until the command has its database.
func (c *command) url(t *testing.T) string {
	t.Helper()
	line, err := c.output.ReadString('\n')
	expect.OK(t, err)
	return strings.TrimSpace(line)
}

func (c *command) finish(t *testing.T) {
	t.Helper()
	expect.OK(t, errors.Join(c.input.Close(), c.Wait()))
}

func (c *command) kill(t *testing.T) {
	t.Helper()
	expect.OK(t, c.Process.Kill())
	if c.Wait() == nil {
		t.Fatal("the command ended well before it was killed")
	}
}

func options() embedded.Options {
	return embedded.Options{Bin: os.Getenv("ONSALE_POSTGRES_BIN"), Log: slog.New(slog.DiscardHandler)}
}

func start(t *testing.T, dir string) *embedded.Server { return startWith(t, dir, options()) }

func startWith(t *testing.T, dir string, opts embedded.Options) *embedded.Server {
	t.Helper()
	server, err := embedded.Start(t.Context(), dir, opts)
	expect.OK(t, err)
	t.Cleanup(func() { expect.OK(t, server.Close()) })
	return server
}

// query runs one statement on a connection of its own and returns its single value, if any.
func query(ctx context.Context, url, sql string) (answer string, err error) {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return "", err
	}
	if err = conn.QueryRow(ctx, sql).Scan(&answer); errors.Is(err, pgx.ErrNoRows) {
		err = nil
	}
	return answer, errors.Join(err, conn.Close(ctx))
}

func ask(t *testing.T, url, sql string) string {
	t.Helper()
	answer, err := query(t.Context(), url, sql)
	expect.OK(t, err)
	return answer
}

func wantAnswer(t *testing.T, url, sql, want string) {
	t.Helper()
	if got := ask(t, url, sql); got != want {
		t.Errorf("%s = %q, want %q", sql, got, want)
	}
}

func sell(t *testing.T, url string) {
	t.Helper()
	ask(t, url, "CREATE TABLE sold AS SELECT 'A-1' AS seat")
}

func expectSold(t *testing.T, url string) {
	t.Helper()
	wantAnswer(t, url, "TABLE sold", "A-1")
}

func answers(t *testing.T, url string) bool {
	_, err := query(t.Context(), url, "SELECT ''")
	return err == nil
}

func pidFile(dir string) string { return filepath.Join(dir, "postgres", "postmaster.pid") }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
