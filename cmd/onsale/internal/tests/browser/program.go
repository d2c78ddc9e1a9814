package browser

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"
)

func findProgram(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("found none of %q; make test and make browsers install what they need", names)
}

// program runs, with a home of its own, until its test ends.
type program struct {
	tb  testing.TB
	log string // the file with its output
}

// startProgram runs the first of names that is installed.
func startProgram(tb testing.TB, names, env []string, args ...string) program {
	tb.Helper()
	path, err := findProgram(names...)
	if err != nil {
		tb.Fatal(err)
	}
	home := tb.TempDir()
	log, err := os.Create(filepath.Join(home, "output"))
	if err != nil {
		tb.Fatal(err)
	}
	defer func() { _ = log.Close() }() // the program has its own descriptor

	cmd := exec.CommandContext(tb.Context(), path, args...)
	cmd.Env = append([]string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8"}, env...)
	cmd.Stdout, cmd.Stderr = log, log
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // a browser is many processes
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) }
	cmd.WaitDelay = 10 * time.Second
	if err := cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	p := program{tb, log.Name()}
	tb.Cleanup(func() {
		_ = cmd.Wait() // it reports the signal
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		if tb.Failed() {
			tb.Logf("%s printed:\n%s", path, p.output())
		}
	})
	return p
}

func (p program) output() string {
	output, _ := os.ReadFile(p.log) // a file that is gone reads as no output
	return string(output)
}

// announced waits until the output matches, and returns the first group.
func (p program) announced(pattern string) (found string) {
	p.tb.Helper()
	announcement := regexp.MustCompile(pattern)
	keepTrying(p.tb, func() error {
		match := announcement.FindStringSubmatch(p.output())
		if match == nil {
			return fmt.Errorf("no output matches %q", pattern)
		}
		found = match[1]
		return nil
	})
	return found
}

// keepTrying fails the test with the last error if attempt never succeeds.
func keepTrying(tb testing.TB, attempt func() error) {
	tb.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		err := attempt()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			tb.Fatal(err)
		}
	}
}
