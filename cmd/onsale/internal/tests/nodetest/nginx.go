package nodetest

import (
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"onsale/domain/testkit/expect"
)

// Nginx runs the config that ships before two servers, given by URL, until the
// test ends. Only its addresses and its directory are changed.
func Nginx(tb testing.TB, first, second string) *Site {
	tb.Helper()
	dir, listen := tb.TempDir(), freeAddress(tb)
	config := shippedNginxConfig(tb,
		"/tmp/", dir+"/", "listen 8080", "listen "+listen,
		"node1:8080", strings.TrimPrefix(first, "http://"), "node2:8080", strings.TrimPrefix(second, "http://"))
	if os.Geteuid() == 0 {
		config += "user root;\n" // the default user cannot enter the test's directory
	}
	path := filepath.Join(dir, "nginx.conf")
	if err := os.WriteFile(path, []byte(config), 0o600); err != nil {
		tb.Fatal(err)
	}
	program, err := exec.LookPath("nginx")
	if err != nil {
		program = "/usr/sbin/nginx" // the same places as .ci/need searches
	}
	cmd := exec.Command(program, "-p", dir, "-c", path, "-e", "stderr", "-g", "daemon off;")
	cmd.Stderr = tb.Output()
	if err := cmd.Start(); err != nil {
		tb.Fatalf("%v: run make test, which installs nginx", err)
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // it has said why
		close(exited)
	}()
	tb.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // it may have exited
		<-exited
	})
	expect.Eventually(tb, "nginx listens", func() bool {
		select {
		case <-exited:
			tb.Fatal("nginx exited")
		default:
		}
		_, err := os.Stat(filepath.Join(dir, "nginx.pid")) // written once the port is its own
		return err == nil
	})
	return At(tb, "http://"+listen)
}

// shippedNginxConfig takes pairs of old and new text, each of which must occur.
func shippedNginxConfig(tb testing.TB, changes ...string) string {
	tb.Helper()
	root, err := checkout()
	if err != nil {
		tb.Fatal(err)
	}
	config, err := os.ReadFile(filepath.Join(root, "docs/deploy/nginx.conf"))
	if err != nil {
		tb.Fatal(err)
	}
	for i := 0; i < len(changes); i += 2 {
		if !strings.Contains(string(config), changes[i]) {
			tb.Fatalf("nginx.conf no longer holds %q", changes[i])
		}
	}
	return strings.NewReplacer(changes...).Replace(string(config))
}

func freeAddress(tb testing.TB) string {
	tb.Helper()
	listener, err := new(net.ListenConfig).Listen(tb.Context(), "tcp", "127.0.0.1:0")
	if err != nil || listener.Close() != nil {
		tb.Fatal(errors.Join(errors.New("found no free port"), err))
	}
	return listener.Addr().String()
}
