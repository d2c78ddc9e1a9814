package rehearsal

import (
	"bufio"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
)

// server is `onsale serve` in a separate process, so that its memory can be measured alone.
type server struct {
	addr    string
	key     string // the operator's
	metrics crowd.Conn
	cmd     *exec.Cmd
	logged  chan struct{} // closed at the end of its log
	errors  []string      // the first that it logged
}

// startServer inherits no ONSALE_ variable: a rehearsal must never reach the
// operator's real database, processor, mail server or broker.
func startServer(ctx context.Context, databaseURL string) (*server, error) {
	binary, err := os.Executable()
	if err != nil {
		return nil, err
	}
	s := &server{key: rand.Text() + rand.Text(), logged: make(chan struct{})}
	s.cmd = exec.CommandContext(context.WithoutCancel(ctx), binary,
		"serve", "--payments", "sandbox", "--listen", "127.0.0.1:0", "--metrics-listen", "127.0.0.1:0", "--log-format", "json")
	s.cmd.Env = append(slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "ONSALE_") }),
		"ONSALE_DATABASE_URL="+databaseURL, "ONSALE_ADMIN_KEY="+s.key)
	log, err := s.cmd.StderrPipe()
	if err == nil {
		err = s.cmd.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("start the server: %w", err)
	}
	listening := make(chan struct{})
	go s.readLog(log, listening)
	select {
	case <-listening:
		return s, nil
	case <-s.logged:
	case <-ctx.Done():
	}
	_, err = s.stop()
	return nil, fmt.Errorf("the server did not start: %w", errors.Join(err, ctx.Err(), errors.New(strings.Join(s.errors, "\n"))))
}

func (s *server) readLog(log io.Reader, listening chan<- struct{}) {
	defer close(s.logged)
	const mostErrors = 5
	for lines := bufio.NewScanner(log); lines.Scan(); {
		var entry struct{ Level, Msg, URL string }
		err := json.Unmarshal(lines.Bytes(), &entry)
		host, _, _ := strings.Cut(strings.TrimPrefix(entry.URL, "http://"), "/")
		switch {
		case (err != nil || entry.Level == "ERROR") && len(s.errors) < mostErrors:
			s.errors = append(s.errors, lines.Text())
		case entry.Msg == "serving":
			s.addr = host
		case entry.Msg == "serving metrics":
			s.metrics.Addr = host
		}
		if listening != nil && s.addr != "" && s.metrics.Addr != "" {
			close(listening)
			listening = nil
		}
	}
	_, _ = io.Copy(io.Discard, log) // after a line too long to scan, the server must still be able to write
}

// generateCodes returns n single-use codes for a presale.
func (s *server) generateCodes(showID, presaleID string, n int) ([]string, error) {
	conn := crowd.Conn{Addr: s.addr}
	status, body, err := conn.Do(crowd.Request{
		Method: http.MethodPost, Path: "/admin/events/" + showID + "/presales/" + presaleID + "/codes", Token: s.key, Body: fmt.Appendf(nil, `{"generate":%d}`, n),
	})
	var answer struct{ Codes []string }
	if err == nil && (status != http.StatusCreated || json.Unmarshal(body, &answer) != nil || len(answer.Codes) != n) {
		err = fmt.Errorf("generate the codes of presale %s: %d %.200s", presaleID, status, body)
	}
	return answer.Codes, errors.Join(err, conn.Close())
}

// usage reads the server's resident bytes and goroutines from its metrics.
func (s *server) usage() (memory, goroutines int, err error) {
	_, page, err := s.metrics.Do(crowd.Request{Method: http.MethodGet, Path: "/metrics"})
	for line := range strings.Lines(string(page)) {
		name, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch value, _ := strconv.ParseFloat(text, 64); name {
		case "process_resident_memory_bytes":
			memory = int(value)
		case "go_goroutines":
			goroutines = int(value)
		}
	}
	return memory, goroutines, err
}

// stop ends the server, and returns the most bytes that it ever had resident.
func (s *server) stop() (peak int, err error) {
	_ = s.cmd.Process.Signal(syscall.SIGTERM) // it may have gone
	kill := time.AfterFunc(time.Minute, func() { _ = s.cmd.Process.Kill() })
	defer kill.Stop()
	<-s.logged
	err = errors.Join(s.cmd.Wait(), s.metrics.Close())
	if usage, ok := s.cmd.ProcessState.SysUsage().(*syscall.Rusage); ok {
		if peak = int(usage.Maxrss); runtime.GOOS != "darwin" {
			peak *= 1024
		}
	}
	return peak, err
}
