package nodetest

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"onsale/cmd/onsale/internal/node"
	"onsale/domain/testkit/expect"
)

// checkout is the project's root directory.
var checkout = sync.OnceValues(func() (string, error) {
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	return filepath.Dir(string(bytes.TrimSpace(goMod))), err
})

// binary builds onsale once for a package's tests. It goes into the checkout's
// bin directory, where the next run finds it up to date.
var binary = sync.OnceValues(func() (string, error) {
	root, err := checkout()
	if err != nil {
		return "", err
	}
	path := filepath.Join(root, "bin", "test", filepath.Base(os.Args[0]), "onsale")
	if out, err := exec.Command("go", "build", "-ldflags=-w", "-o", path, "onsale/cmd/onsale").CombinedOutput(); err != nil {
		return "", fmt.Errorf("build onsale: %w\n%s", err, out)
	}
	return path, nil
})

// Command prepares a run of the real binary on a store.
func Command(tb testing.TB, c node.Config, args ...string) *exec.Cmd {
	tb.Helper()
	path, err := binary()
	if err != nil {
		tb.Fatal(err)
	}
	cmd := exec.Command(path, args...)
	// A developer's own settings, such as a Stripe key, must not reach a test.
	inherited := slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "ONSALE_") && !strings.HasPrefix(v, "ONSALE_POSTGRES_BIN=")
	})
	cmd.Env = append(inherited,
		"ONSALE_DATABASE_URL="+c.DatabaseURL, "ONSALE_DATA="+c.DataDir, "ONSALE_ESDB_URL="+c.ESDBURL,
		"ONSALE_LISTEN="+c.Listen, "ONSALE_PUBLIC_URL="+c.PublicURL, "ONSALE_ADMIN_KEY="+c.AdminKey)
	return cmd
}

// Output is what a finished command left.
type Output struct {
	Status         int
	Stdout, Stderr string
}

// Run runs a command of the real binary to its end.
func Run(tb testing.TB, c node.Config, args ...string) Output {
	tb.Helper()
	var stdout, stderr bytes.Buffer
	cmd := Command(tb, c, args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		tb.Fatal(err)
	}
	return Output{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// MustRun is Run for a command that must succeed. It returns standard output.
func MustRun(tb testing.TB, c node.Config, args ...string) string {
	tb.Helper()
	out := Run(tb, c, args...)
	if out.Status != 0 {
		tb.Fatalf("onsale %q: exit status %d\n%s%s", args, out.Status, out.Stdout, out.Stderr)
	}
	return out.Stdout
}

// Process is a server in a process of its own.
type Process struct {
	*Site
	Cmd *exec.Cmd

	output string
	exited chan struct{}
}

var listeningAt = regexp.MustCompile(`http://127\.0\.0\.1:\d+`)

// Serve starts `onsale serve` with the sandbox.
func Serve(tb testing.TB, c node.Config, flags ...string) *Process {
	tb.Helper()
	return Spawn(tb, Command(tb, c, append([]string{"serve", "--payments", "sandbox"}, flags...)...))
}

// Spawn starts a command that serves, and returns once it has said where. The
// process is stopped when the test ends.
func Spawn(tb testing.TB, cmd *exec.Cmd) *Process {
	tb.Helper()
	p := &Process{Cmd: cmd, output: filepath.Join(tb.TempDir(), "output"), exited: make(chan struct{})}
	file, err := os.Create(p.output)
	if err != nil {
		tb.Fatal(err)
	}
	cmd.Stdout, cmd.Stderr = file, file
	if err := errors.Join(cmd.Start(), file.Close()); err != nil {
		tb.Fatal(err)
	}
	go func() {
		_ = cmd.Wait() // its status is in cmd.ProcessState
		close(p.exited)
	}()
	tb.Cleanup(func() {
		if p.Stop(); tb.Failed() {
			tb.Logf("the server said:\n%.5000s", p.Output())
		}
	})
	expect.Eventually(tb, "the server listens", func() bool {
		select {
		case <-p.exited:
			tb.Fatal("the server exited")
		default:
		}
		return listeningAt.MatchString(p.Output())
	})
	p.Site = At(tb, listeningAt.FindString(p.Output()))
	return p
}

// Output is all that the process has printed.
func (p *Process) Output() string {
	text, _ := os.ReadFile(p.output) // Spawn made the file
	return string(text)
}

// Kill is kill -9.
func (p *Process) Kill() { p.end(syscall.SIGKILL) }

// Stop asks the process to finish, and waits for it.
func (p *Process) Stop() {
	if p.Site != nil {
		p.Public.http.CloseIdleConnections()
	}
	p.end(syscall.SIGCONT, syscall.SIGTERM)
}

func (p *Process) end(signals ...os.Signal) {
	for _, signal := range signals {
		_ = p.Cmd.Process.Signal(signal) // it may have exited
	}
	<-p.exited
}
