package chaos

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"onsale/adapters/mail/mailtest"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// pooledConnections is far fewer than two nodes open, so they must share.
const pooledConnections = 6

// behindPgBouncer returns the database as it is reached through PgBouncer in transaction mode.
func behindPgBouncer(db *database) *database {
	t, pooled, login := db.t, *db, db.pool.Config().ConnConfig
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	expect.OK(t, err)
	expect.OK(t, listener.Close())
	pooled.address = listener.Addr().String()
	_, port, _ := net.SplitHostPort(pooled.address)
	_, serverPort, _ := net.SplitHostPort(db.address)
	config := fmt.Sprintf(`[databases]
%s = host=127.0.0.1 port=%s user=%s
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %s
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = %d
server_round_robin = 1
`, login.Database, serverPort, login.User, port, pooledConnections)
	if os.Geteuid() == 0 {
		config += "user = postgres\n" // it refuses to run as root
	}
	path := filepath.Join(t.TempDir(), "pgbouncer.ini")
	expect.OK(t, os.WriteFile(path, []byte(config), 0o600))
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program = "/usr/sbin/pgbouncer" // the same places as .ci/need searches
	}
	cmd := exec.Command(program, "--quiet", path)
	cmd.Stderr = t.Output()
	expect.OK(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Process.Signal(syscall.SIGKILL); _ = cmd.Wait() })
	expect.Eventually(t, "PgBouncer answers", func() bool {
		conn, err := pgconn.Connect(t.Context(), db.urlAt(pooled.address))
		return err == nil && conn.Close(t.Context()) == nil
	})
	return &pooled
}

func TestBehindPgBouncerEachEffectHappensOnce(t *testing.T) {
	onlyInFull(t)
	t.Parallel()
	db, post := newCluster(t), mailtest.Start(t, mailtest.Options{})
	pooled := behindPgBouncer(db)
	nodes := []*member{newMember(pooled, "a", mailFlags(post)...).start(), newMember(pooled, "b", mailFlags(post)...).start()}
	s := newSale(db, nodes...).open()
	s.goOn()
	freezeInTurn(s, db, nodes[0])
	killInTurn(s, db, nodes[1])

	id, fans := nodes[0].site().CreateShow(nil), nodes[0].site().Fans(10)
	awaitShow(t, nodes[1], id)
	for i, fan := range fans {
		order := fan.On(nodes[i%2].site()).Buy(id, fmt.Sprint("C-1-", i+1))
		post.Wait(fan.Email, 1)
		for _, m := range nodes {
			m.site().Admin.With("Idempotency-Key", order.ID).Post("/admin/orders/"+order.ID+"/refunds", M{"reason": "asked"}).Want(201)
		}
	}
	nodetest.MustRun(t, configOf(db.urlAt(pooled.address)), "rebuild")
	s.check(db)
	for _, fan := range fans {
		post.Wait(fan.Email, 2)
	}
	expect.Equal(t, "mails", len(post.Messages()), 2*len(fans))
	expect.Equal(t, "refunds", ask[int](db, `count(*) FROM sandbox.refunds`), len(fans))
	if n := ask[int](db, `count(*) FROM pg_stat_activity WHERE application_name IN ('a', 'b')`); n == 0 || n > pooledConnections {
		t.Errorf("the nodes have %d server connections, so they did not share", n)
	}
}
