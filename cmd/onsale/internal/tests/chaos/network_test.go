package chaos

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"onsale/domain/testkit/expect"
)

var (
	withPatroni = flag.Bool("patroni", false, "run the tests on Patroni and etcd, as make failover does")
	onlyFault   = flag.String("fault", "", "cause only the faults of the cluster whose name has this text")
	enclosed    = flag.Bool("enclosed", false, "set by a test that runs itself again in namespaces of its own")
)

// enclose runs the test again as the first process of new network, mount and process namespaces, and
// reports whether this is that run. The network has no route out. When that process ends, for whatever
// reason, the kernel removes its processes, interfaces and mounts, so there is nothing to clean up.
func enclose(t *testing.T) (inside bool) {
	t.Helper()
	if *enclosed {
		if os.Getpid() != 1 {
			t.Fatal("-enclosed is not for the command line")
		}
		shell(t, `mount -t tmpfs -o mode=755 tmpfs /run && mkdir /run/postgresql /run/test && ip link set lo up`)
		t.Setenv("TMPDIR", "/run/test")
		return true
	}
	if runtime.GOOS != "linux" || os.Geteuid() != 0 {
		t.Fatal("this test makes network namespaces, which takes Linux and root")
	}
	runtime.LockOSThread() // the child is killed when the thread that started it ends
	defer runtime.UnlockOSThread()
	again := exec.Command("setpriv", "--pdeathsig", "KILL", "unshare", "--net", "--pid", "--mount-proc", "--kill-child", os.Args[0])
	again.Args = append(again.Args, "-patroni", "-enclosed", "-test.v", "-test.run", "^"+t.Name()+"$", "-seed", fmt.Sprint(*seed), "-fault", *onlyFault)
	again.Stdout, again.Stderr = os.Stdout, os.Stderr
	expect.OK(t, again.Run())
	return false
}

func onlyWithPatroni(t *testing.T) {
	t.Helper()
	if !*withPatroni {
		t.Skip("make failover runs this")
	}
}

func shell(t *testing.T, format string, args ...any) string {
	t.Helper()
	return run(t, exec.Command("sh", "-ec", fmt.Sprintf(format, args...)))
}

// port is a host's place on the bridge. The nodes and the fans are on the bridge's own address.
type port struct {
	t    *testing.T
	name string // of the host, its network namespace, and its end of the bridge
	n    int
}

func (p port) address() string { return fmt.Sprintf("10.77.0.%d", 10+p.n) }

func (p port) mac() string { return fmt.Sprintf("02:00:00:00:00:%02d", p.n) }

// newNetwork joins the hosts db1 to db3. The nodes' side knows their hardware addresses for good, so it
// gets no error for a host that is gone, as across a router.
func newNetwork(t *testing.T) (ports []port) {
	shell(t, `ip link add switch address 02:00:00:00:00:98 type bridge; ip address add 10.77.0.1/24 dev switch; ip link set switch up`)
	names := "127.0.0.1 localhost\n"
	for n := 1; n <= 3; n++ {
		p := port{t, fmt.Sprint("db", n), n}
		shell(t, `host=%s address=%s mac=%s
			ip netns add $host
			ip link add $host type veth peer name eth0 address $mac netns $host
			ip link set $host master switch up
			ip -n $host address add $address/24 dev eth0
			ip -n $host link set eth0 up
			ip -n $host link set lo up
			ip neighbour replace $address lladdr $mac dev switch nud permanent`, p.name, p.address(), p.mac())
		ports, names = append(ports, p), names+p.address()+" "+p.name+"\n"
	}
	hosts := filepath.Join(t.TempDir(), "hosts")
	expect.OK(t, os.WriteFile(hosts, []byte(names), 0o644))
	shell(t, `mount --bind %s /etc/hosts`, hosts)
	return ports
}

// unplug drops all packets to and from the host.
func (p port) unplug() { shell(p.t, `ip link set %s nomaster`, p.name) }

func (p port) plugIn() { shell(p.t, `ip link set %s master switch`, p.name) }

// separate drops the packets between two hosts, which go to a hardware address that nobody has.
func (p port) separate(q port) {
	const nobody = "02:00:00:00:00:99"
	p.send(q, nobody)
	q.send(p, nobody)
}

func (p port) rejoin(q port) {
	p.send(q, q.mac())
	q.send(p, p.mac())
}

func (p port) send(to port, mac string) {
	shell(p.t, `ip -n %s neighbour replace %s lladdr %s dev eth0 nud permanent`, p.name, to.address(), mac)
}
