package chaos

import (
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/domain/testkit/expect"
)

// cluster is three hosts, each with etcd, Patroni and PostgreSQL, set up from docs/deploy as docs/failover.md says.
type cluster struct {
	t     *testing.T
	hosts []*host
	url   string // for nodes
	api   *http.Client
}

// host is one database machine, across its restarts.
type host struct {
	port
	disk string
	init *exec.Cmd // nil while it is off
}

func newPatroniCluster(t *testing.T) *cluster {
	deploy, err := filepath.Abs(checkout + "/docs/deploy")
	expect.OK(t, err)
	authority, password := t.TempDir(), rand.Text()
	shell(t, `cd %s; %q db1 db2 db3`, authority, deploy+"/certificates.sh")
	c := &cluster{t: t, api: trusting(t, authority+"/ca.crt")}
	c.url = "postgres://onsale:" + password + "@db1,db2,db3/onsale?sslmode=verify-full&sslrootcert=" + authority + "/ca.crt"

	secret := rand.Text()
	for _, p := range newNetwork(t) {
		h := &host{port: p, disk: t.TempDir()}
		// Only the names, the passwords and PostgreSQL's version are filled in.
		shell(t, `cd %s; host=%s deploy=%q authority=%s secret=%s
			mkdir ssl config etcd postgres
			cp -r $authority/$host ssl/etcd; chown -R etcd: ssl/etcd etcd
			cp -r $authority/$host ssl/patroni; chown -R postgres: ssl/patroni postgres
			install -m 644 "$deploy/patroni.yml" config/config.yml
			bin=${ONSALE_POSTGRES_BIN:-$(ls -dv /usr/lib/postgresql/*/bin | tail -1)}
			sed "s/THIS_HOST/$host/" "$deploy/etcd.env" >etcd.env
			sed "s/THIS_HOST/$host/; s/PASSWORD=$/&$secret/; s|BIN_DIR=.*|BIN_DIR=$bin|" "$deploy/patroni.env" >patroni.env`,
			h.disk, h.name, deploy, authority, secret)
		t.Cleanup(h.retire)
		h.start()
		c.hosts = append(c.hosts, h)
	}
	primary := c.awaitWhole().primary
	primary.run(`runuser -u postgres -- psql -c "CREATE ROLE onsale LOGIN PASSWORD '` + password + `'" -c 'CREATE DATABASE onsale OWNER onsale'`)
	t.Log(strings.Join(strings.Fields(primary.run(`patroni --version; etcd --version | head -1; $PATRONI_POSTGRESQL_BIN_DIR/postgres --version`)), " "))
	return c
}

func trusting(t *testing.T, authority string) *http.Client {
	certificate, err := os.ReadFile(authority)
	expect.OK(t, err)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(certificate)
	return &http.Client{Timeout: 5 * time.Second, Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true}}
}

func (h *host) start() {
	h.init = exec.Command("nsenter", "--net=/run/netns/"+h.name, "unshare", "--ipc", "--pid", "--mount-proc", "--kill-child", "sh", "testdata/host.sh", h.disk)
	h.init.Env, h.init.Stderr = []string{"PATH=/usr/sbin:/usr/bin:/sbin:/bin"}, os.Stderr
	expect.OK(h.t, h.init.Start())
	h.plugIn()
}

// losePower kills every process of the host at once, and nobody is told.
func (h *host) losePower() {
	h.unplug()
	expect.OK(h.t, h.init.Process.Kill())
	_ = h.init.Wait() // it reports having been killed
	h.init = nil
}

func (h *host) retire() {
	if h.init != nil {
		h.losePower()
	}
	if h.t.Failed() {
		h.t.Logf("%s said:\n%s", h.name, shell(h.t, `cd %s; tail -n 5 etcd.log; grep -v 'no action' patroni.log | tail -n 60`, h.disk))
	}
}

// run runs a script on the host, with Patroni's environment.
func (h *host) run(script string) string {
	h.t.Helper()
	ns := fmt.Sprintf("/proc/%d/ns/", h.init.Process.Pid)
	return run(h.t, exec.Command("nsenter", "--net="+ns+"net", "--mount="+ns+"mnt", "--pid="+ns+"pid_for_children",
		"sh", "-aec", ". "+h.disk+"/patroni.env; "+script))
}

// signal sends a signal to the host's etcd or patroni.
func (h *host) signal(service, signal string) {
	h.run(fmt.Sprintf(`kill -%s $(cat %s/%s.pid)`, signal, h.disk, service))
}

func (h *host) patronictl(args string) {
	h.t.Helper()
	h.run("patronictl -c /etc/patroni/config.yml " + args)
}

// roles says what each host of a whole cluster is.
type roles struct{ primary, synchronous, spare *host }

// awaitWhole waits until both standbys stream from one primary, and Patroni would promote one of them.
func (c *cluster) awaitWhole() (r roles) {
	c.t.Helper()
	within(c.t, 3*time.Minute, "the cluster is whole", func() bool {
		r = roles{}
		for _, h := range c.hosts {
			switch {
			case c.streamsToBoth(h):
				r.primary = h
			case c.get(h, "/synchronous", new(any)):
				r.synchronous = h
			case c.get(h, "/asynchronous", new(any)):
				r.spare = h
			}
		}
		return r.primary != nil && r.synchronous != nil && r.spare != nil
	})
	return r
}

func (c *cluster) streamsToBoth(h *host) bool {
	type standby struct{ State string }
	var status struct{ Replication []standby }
	return c.get(h, "/primary", &status) && slices.Equal(status.Replication, []standby{{"streaming"}, {"streaming"}})
}

// get reports whether a host's Patroni answers a health check with 200.
func (c *cluster) get(h *host, path string, into any) bool {
	response, err := c.api.Get("https://" + h.name + ":8008" + path)
	if err != nil {
		return false
	}
	defer func() { _ = response.Body.Close() }()
	return response.StatusCode == http.StatusOK && json.NewDecoder(response.Body).Decode(into) == nil
}

// database connects to whichever host is the primary now.
func (c *cluster) database() *database { return connect(c.t, c.url+"&target_session_attrs=primary") }

// within is expect.Eventually for what takes Patroni long, and is costly to ask.
func within(t *testing.T, patience time.Duration, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(500 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
