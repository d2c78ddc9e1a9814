package chaos

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// member is one node of several, across its restarts.
type member struct {
	t       *testing.T
	name    string // by which PostgreSQL knows its connections
	url     string // of its database
	link    *link
	program string // instead of the ordinary binary
	flags   []string
	process atomic.Pointer[nodetest.Process]
}

// newMember prepares a node with a link of its own to the database.
func newMember(db *database, name string, flags ...string) *member {
	l := newLink(db.t, db)
	return &member{t: db.t, name: name, url: db.urlAt(l.Listen), link: l, flags: flags}
}

func configOf(databaseURL string) node.Config {
	return node.Config{StoreConfig: node.StoreConfig{DatabaseURL: databaseURL}, Listen: "127.0.0.1:0", AdminKey: nodetest.AdminKey}
}

func (m *member) start() *member {
	m.t.Helper()
	cmd := nodetest.Command(m.t, configOf(m.url+"&application_name="+m.name), append([]string{"serve", "--payments", "sandbox"}, m.flags...)...)
	if m.program != "" {
		cmd.Path = m.program
	}
	m.process.Store(nodetest.Spawn(m.t, cmd))
	return m
}

func (m *member) site() *nodetest.Site { return m.process.Load().Site }

func (m *member) signal(s syscall.Signal) { expect.OK(m.t, m.process.Load().Cmd.Process.Signal(s)) }

func (m *member) freeze() { m.signal(syscall.SIGSTOP) }

func (m *member) thaw() { m.signal(syscall.SIGCONT) }

func (m *member) kill() {
	p := m.process.Load()
	p.Kill()
	expect.Equal(m.t, "what ended "+m.name, p.Cmd.ProcessState.Sys().(syscall.WaitStatus).Signal(), syscall.SIGKILL)
}

func (m *member) awaitReady() {
	m.t.Helper()
	insist(m.t, func() nodetest.Answer { return m.site().Public.Get("/readyz") }).Want(200)
}

// buildDayAhead builds onsale over a copy of package time whose Now is a day ahead. Go
// reads the clock without libc, so nothing can be preloaded, and this leaves no switch
// in the product. The first build compiles every dependency again.
func buildDayAhead(t *testing.T) string {
	const reading = "\n\tsec, nsec, mono := runtimeNow()\n"
	dir := t.TempDir()
	// Go takes no overlay for its module cache, where a downloaded toolchain lives.
	root := filepath.Join(dir, "go")
	expect.OK(t, os.Symlink(strings.TrimSpace(run(t, exec.Command("go", "env", "GOROOT"))), root))
	original, changed, overlay := filepath.Join(root, "src/time/time.go"), filepath.Join(dir, "time.go"), filepath.Join(dir, "overlay.json")

	source, err := os.ReadFile(original)
	expect.OK(t, err)
	ahead := strings.Replace(string(source), reading, strings.TrimSuffix(reading, "\n")+"; sec += 86400\n", 1)
	expect.OK(t, os.WriteFile(changed, []byte(ahead), 0o600))
	replacements, err := json.Marshal(M{"Replace": M{original: changed}})
	expect.OK(t, err)
	expect.OK(t, os.WriteFile(overlay, replacements, 0o600))

	program := filepath.Join(dir, "onsale")
	build := exec.Command(filepath.Join(root, "bin/go"), "build", "-trimpath", "-gcflags=all=-N -l -dwarf=false",
		"-overlay", overlay, "-o", program, "onsale/cmd/onsale")
	build.Env = append(os.Environ(), "GOROOT="+root, "GOTOOLCHAIN=local", "CGO_ENABLED=0")
	run(t, build)
	return program
}
