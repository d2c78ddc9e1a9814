package embedded

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

const (
	fastShutdown      = syscall.SIGINT  // ends the sessions and writes a checkpoint
	immediateShutdown = syscall.SIGQUIT // leaves the next start to replay the write-ahead log
	shutdownLimit     = time.Minute

	logLimit  = 8 << 20 // a longer log is set aside at the next start
	tailLimit = 2 << 10 // how much of the log an error quotes
)

// program is one of PostgreSQL's executables, and the signal that asks it to end in good order.
type program struct {
	name string
	quit syscall.Signal
}

var (
	postgresProgram = program{"postgres", fastShutdown}
	initdbProgram   = program{"initdb", syscall.SIGTERM} // initdb ignores SIGINT while it waits for a subprocess
)

// process is a PostgreSQL program that is running or has run.
type process struct {
	os   *os.Process
	done chan struct{}
	quit syscall.Signal
	err  error // why it failed, with the end of its output; set before done closes
}

// spawn starts one of PostgreSQL's programs on a data directory, with its output going to the log.
func (c *cluster) spawn(prog program, data string, args ...string) (*process, error) {
	if err := c.account.own(data); err != nil {
		return nil, err
	}
	dir, err := os.Open(data)
	if err != nil {
		return nil, err
	}
	log, start, err := c.openLog()
	if err != nil {
		return nil, errors.Join(err, dir.Close())
	}

	cmd := exec.Command(filepath.Join(c.bin, prog.name))
	cmd.Dir, cmd.Stdout, cmd.Stderr = "/", log, log
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "PG") || strings.HasPrefix(v, "ONSALE_")
	})
	cmd.Env = append(cmd.Env, "LC_ALL=C")
	// A session of its own keeps a terminal's Ctrl-C from the server while onsale still has batches to write.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Credential: c.account.credential()}
	tieToParent(cmd.SysProcAttr, prog.quit)
	cmd.Args = append(append(cmd.Args, "-D", pathFor(cmd, dir)), args...)

	p := &process{done: make(chan struct{}), quit: prog.quit}
	started := make(chan error)
	go func() {
		// The child is tied to this thread, not to the process, so the thread must last as long as the child.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		defer close(p.done)
		if err := cmd.Start(); err != nil {
			started <- errors.Join(fmt.Errorf("start as user %d: %w", c.account.uid, err), dir.Close(), log.Close())
			return
		}
		p.os = cmd.Process
		started <- nil
		if err := cmd.Wait(); err != nil {
			p.err = fmt.Errorf("%s: %w: %s", prog.name, err, tail(log, start))
		}
		p.err = errors.Join(p.err, dir.Close(), log.Close())
	}()
	if err := <-started; err != nil {
		return nil, err
	}
	return p, nil
}

// adopt watches a server that is not our child.
func adopt(server *os.Process) *process {
	p := &process{os: server, done: make(chan struct{}), quit: fastShutdown}
	go func() {
		defer close(p.done)
		for server.Signal(syscall.Signal(0)) == nil {
			time.Sleep(watchInterval)
		}
	}()
	return p
}

func (p *process) exited() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// wait lets the program run to its end, or stops it when ctx ends first.
func (p *process) wait(ctx context.Context) error {
	select {
	case <-p.done:
		return p.err
	case <-ctx.Done():
		return errors.Join(context.Cause(ctx), p.stop())
	}
}

// stop returns once the program has ended. It sends a stronger signal after each time-out.
func (p *process) stop() error {
	for _, signal := range []os.Signal{p.quit, immediateShutdown, os.Kill} {
		if err := p.os.Signal(signal); err != nil && !errors.Is(err, os.ErrProcessDone) {
			return err
		}
		select {
		case <-p.done:
			return p.err
		case <-time.After(shutdownLimit):
		}
	}
	return fmt.Errorf("process %d does not end", p.os.Pid)
}

// openLog also says where the new output will start.
func (c *cluster) openLog() (*os.File, int64, error) {
	path := filepath.Join(c.dir, "postgres.log")
	var size int64
	if info, err := os.Stat(path); err == nil {
		size = info.Size()
	}
	if size > logLimit {
		if err := os.Rename(path, path+".old"); err != nil {
			return nil, 0, err
		}
		size = 0
	}
	log, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND|syscall.O_NOFOLLOW, 0o600)
	if err != nil || c.account.credential() == nil {
		return log, size, err
	}
	// When root runs onsale, the directory's usual user must still be able to write the log afterwards.
	if err := log.Chown(c.account.uid, c.account.gid); err != nil {
		return nil, 0, errors.Join(err, log.Close())
	}
	return log, size, nil
}

func tail(log *os.File, start int64) string {
	info, err := log.Stat()
	if err != nil {
		return err.Error()
	}
	text, err := io.ReadAll(io.NewSectionReader(log, max(start, info.Size()-tailLimit), tailLimit))
	if err != nil {
		return err.Error()
	}
	return strings.TrimSpace(string(text))
}
